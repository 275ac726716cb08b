#include "editor/editor.h"

#include <algorithm>
#include <filesystem>
#include <system_error>
#include <utility>

#include "autopilot/autopilot.h"
#include "classic/classic.h"
#include "editor/drawing_file.h"
#include "editor/editor_scene.h"
#include "game/play.h"
#include "levels/level_file.h"
#include "levels/level_source.h"
#include "levels/levels_feature.h"
#include "shell/menu/entry_scene.h"

namespace snake {
namespace {

constexpr std::string_view kKeptDrawing = "drawing";
constexpr Size kNewLevelSize{28, 20};  // as the built-in levels

// The list of all that the editor can do. It takes the keys that it shows, as the editor does.
class KeyList final : public Scene {
public:
    KeyList(MenuScene& rows, EditorScene& editor) : rows_(rows), editor_(editor) {}

    bool handle(Event event, Command command) override {
        if (editor_.performKey(event)) {
            end(Ending::finished);
            return true;
        }
        const bool isTaken = rows_.handle(event, command);
        if (rows_.hasEnded()) {
            end(Ending::finished);
        }
        return isTaken;
    }

    void draw(Frame& frame) override { rows_.draw(frame); }

private:
    MenuScene& rows_;
    EditorScene& editor_;
};

// From opening a drawing until the person leaves it.
class Editor {
public:
    Editor(StoredDrawing opened, Request request, PlayerFiles& files, App& app)
        : app_(app),
          files_(files),
          request_(std::move(request)),
          file_(std::move(opened.file)),
          wraps_(opened.wraps),
          scene_(
              std::move(opened.drawing), wraps_, [this] { keep(); }, app.host(), app.settings()) {}

    // Undo stops here, or it could drop in one step all the work of an earlier day.
    void goOnWith(StoredDrawing kept) {
        const bool hasChanged =
            !file_.fingerprint.empty() && file_.fingerprint != kept.file.fingerprint;
        file_ = std::move(kept.file);
        scene_.startFrom(std::move(kept.drawing));
        scene_.tell(concat("This is the drawing that you left unsaved. ",
                           hasChanged
                               ? "Its file has changed since, so it will be saved to a new one."
                               : "Only Del under Continue drops it."));
    }

    void run() {
        app_.loop().requireConsole();
        app_.currentSettings().suggestLook(true);
        try {
            while (!app_.isLeavingMode() && app_.show(scene_) == Ending::finished) {
                keep();
                performOrTell(scene_.asked());
            }
        } catch (...) {
            finishFiles();
            throw;
        }
        finishFiles();
        app_.print(savedLine_);
        if (!scene_.isSaved()) {
            app_.print("The drawing is not saved yet. It waits under Continue in the menu.\n");
        }
    }

private:
    void keep() {
        files_.keep(kKeptDrawing, keptLinesOf({scene_.drawing(), file_, wraps_}), scene_.isSaved());
    }

    void finishFiles() {
        keep();
        for (const std::string& warning : files_.finish()) {
            app_.warn(warning);
        }
    }

    void performOrTell(EditAction action) {
        try {
            perform(action);
        } catch (const Failure& failure) {
            scene_.tell(capitalised(failure.what()));
        } catch (const Stopped&) {
            scene_.tell("Stopped.");
        }
    }

    void perform(EditAction action) {
        if (action == EditAction::resize) {
            resize();
        } else if (action == EditAction::title) {
            retitle();
        } else if (action == EditAction::save) {
            const std::string report =
                saveDrawing(scene_.drawing(), file_, DataFolder(app_.host()));
            savedLine_ = concat("Saved ", printable(file_.name), '\n');
            scene_.markSaved();
            scene_.tell(report);
            keep();
        } else if (action == EditAction::listAll) {
            chooseFromList();
        } else {
            tryOut(action == EditAction::watch);
        }
    }

    std::optional<std::string> ask(std::string question, std::string_view text) {
        EntryScene entry(std::move(question), text, [](std::string_view typed) {
            if (charactersOf(typed).size() > kLongestLevelTitle) {
                throw Failure(concat("there is room for ", kLongestLevelTitle, " characters"));
            }
        });
        const bool isDone = app_.loop().run(entry) == Ending::finished;
        return isDone ? std::optional(std::string(trimmed(withPlainSpaces(entry.text()))))
                      : std::nullopt;
    }

    // It asks again after a wrong size, or the next one would be taken for commands.
    void resize() {
        Drawing next = scene_.drawing();
        std::string text =
            ask("The new width and height. They are now " + toText(next.size()), "").value_or("");
        while (!text.empty() && !kBoardLimits.allow(parseSize(text).value_or(Size()))) {
            text = ask(concat("Give a size such as 28x20, with ", toText(kBoardLimits)), "")
                       .value_or("");
        }
        if (const std::optional<Size> size = parseSize(text)) {
            next.resize(*size);
            const auto isLost = [&](char mark) {
                return next.find(mark).size() < scene_.drawing().find(mark).size();
            };
            const bool losesMarks =
                isLost(Drawing::kSecondHead) || std::ranges::any_of(kPortalLetters, isLost);
            scene_.change(std::move(next));
            if (losesMarks) {
                scene_.tell("A portal or the second start no longer fits. Undo brings it back.");
            }
        }
    }

    void retitle() {
        Drawing next = scene_.drawing();
        next.setTitle(ask("The level's title", next.title()).value_or(next.title()));
        scene_.change(std::move(next));
    }

    // It needs no letter keys, which an input method may keep for itself.
    void chooseFromList() {
        MenuPage page{.title = "Level editor"};
        for (const EditKey& each : kEditKeys) {
            page.rows.push_back(
                {.label = capitalised(std::string(each.label)),
                 .record = scene_.nameOfKey(each.key),
                 .hint = std::string(each.hint),
                 .choose = [this, action = each.action] { scene_.perform(action); }});
        }
        MenuScene rows(std::move(page), listRow_, "", app_.settings());
        KeyList list(rows, scene_);
        if (app_.loop().run(list) == Ending::finished && rows.action()) {
            rows.action()();
        }
        listRow_ = rows.selected();
    }

    void tryOut(bool isByPilot) {
        const std::string& title = scene_.drawing().title();
        const GameSetup setup{
            .rules = classicRules(),
            .wraps = wraps_,
            .walls = pictureLevel("", scene_.drawing().layout(),
                                  concat(title, title.empty() ? "" : "\n", "Esc back to edit")),
            .seed = request_.seed,
            .speed = request_.speed ? request_.speed : app_.settings().speed,
            .isTrial = true};
        const ChoosePlayers pilot = [&](const GameSetup& same) {
            return std::vector{pilotPlayer(Request(), same, app_)};
        };
        playGames({.isFromMenu = true}, setup, app_, isByPilot ? pilot : ChoosePlayers());
        scene_.tell(std::string(trimmed(app_.takeOutput())));
    }

    App& app_;
    PlayerFiles& files_;
    Request request_;
    DrawingFile file_;
    bool wraps_;
    EditorScene scene_;
    int listRow_ = 0;
    std::string savedLine_;
};

Drawing blankDrawing(std::optional<Size> size, App& app) {
    const Size window = app.loop().window();
    const bool fits = windowFor(kNewLevelSize, {.wide = app.settings().wide}).fitsIn(window);
    return Drawing(Layout{
        .size = size.value_or(fits ? kNewLevelSize : boardFor(window, app.settings().wide))});
}

// A bare word that names no file is a new level in the levels folder, where /level finds it.
std::string fileToEdit(const std::string& name, const DataFolder& folder) {
    std::string file = findLevelFile(name, folder);
    if (!isThere(file) && name.find_first_of("./\\") == std::string::npos) {
        makeFolder(folder.inside("levels"));
        file = inLevelsFolder(name + ".txt", folder);
    }
    // A kept drawing may be continued from another folder.
    std::error_code ignored;
    return nameOf(std::filesystem::absolute(pathOf(file), ignored).lexically_normal());
}

StoredDrawing drawingToEdit(const Request& request, App& app) {
    const std::string& name = request.options.get<LevelOptions>().name;
    if (name.empty()) {
        return {blankDrawing(request.size, app)};
    }
    if (isBuiltInLevel(name)) {
        const GameSetup setup = setupFor(request, classicRules(), app);
        if (request.size && !setup.accepts(*request.size)) {
            throw UsageError("this level cannot have that size.");
        }
        return {Drawing(setup.layoutFor(chooseSeed(request.seed)))};
    }
    const DataFolder folder(app.host());
    const std::string file = fileToEdit(name, folder);
    const std::optional<StoredDrawing> stored = readDrawing(file);
    if (!stored) {
        folder.requireFitToWrite(file, "a level", nullptr);
        return {blankDrawing(request.size, app), {file}};
    }
    if (request.size) {
        throw UsageError("a level has a size of its own. Change it in the editor.");
    }
    return *stored;
}

// The newest drawing for that file, or for none, that was left unsaved.
std::optional<StoredDrawing> takeKeptDrawing(const std::string& file, PlayerFiles& files) {
    std::optional<StoredDrawing> taken;
    for (const KeptGame& kept : files.keptGames()) {
        if (!taken && kept.mode == kKeptDrawing && percentDecoded(kept.lines()["file"]) == file) {
            try {
                files.takeKeptGame(kept.number, [&](const KeptGame& same) {
                    taken = same.readWith(readKeptDrawing);
                });
            } catch (const Failure&) {
                continue;  // It is damaged, which Continue and the warning at the end both say.
            }
        }
    }
    return taken;
}

void edit(const Request& request, App& app) {
    StoredDrawing opened = drawingToEdit(request, app);
    opened.wraps = request.wraps.value_or(app.settings().wraps);
    PlayerFiles files(app.host(), app.features());
    // Whoever asks for a size or a built-in level wants a fresh start.
    const bool isFresh = request.size || isBuiltInLevel(request.options.get<LevelOptions>().name);
    const std::optional<StoredDrawing> kept =
        isFresh ? std::nullopt : takeKeptDrawing(opened.file.name, files);
    Editor editor(std::move(opened), request, files, app);
    if (kept) {
        editor.goOnWith(*kept);
    }
    editor.run();
}

// A drawing with neither a title nor a file is told from others by its walls.
std::string summaryOfDrawing(const KeptLines& lines) {
    const StoredDrawing kept = readKeptDrawing(lines);
    const Drawing& drawing = kept.drawing;
    std::string name = drawing.title().empty()
                           ? printable(nameOf(pathOf(kept.file.name).filename()))
                           : drawing.title();
    if (name.empty()) {
        const auto isInside = [&](Point wall) { return drawing.isInside(wall); };
        name = counted(
            static_cast<std::size_t>(std::ranges::count_if(drawing.find(Drawing::kWall), isInside)),
            "wall");
    }
    return concat(toText(drawing.size()), ", ", name);
}

std::function<void()> openDrawing(const KeptLines& lines, PlayerFiles& files, App& app) {
    return [kept = readKeptDrawing(lines), &files, &app] {
        StoredDrawing opened{Drawing(Layout{.size = kept.drawing.size()}), kept.file, kept.wraps};
        try {
            opened = readDrawing(kept.file.name).value_or(opened);
            opened.wraps = kept.wraps;
        } catch (const Failure& failure) {
            app.warn(failure.what());
        }
        Editor editor(std::move(opened), {}, files, app);
        editor.goOnWith(kept);
        editor.run();
    };
}

}  // namespace

Feature editorFeature() {
    return {.switches = {{.name = "edit",
                          .value = "[:FILE]",
                          .topic = Topic::make,
                          .help = "draw a level, with the keys or the mouse",
                          .order = 135,
                          .mode = {edit, concat("size speed wrap seed", kLookSwitches), 95},
                          .apply = setLevelName,
                          .valueIn = valueOf(&LevelOptions::name)}},
            .keptModes = {{kKeptDrawing, "Level drawing", summaryOfDrawing, openDrawing}}};
}

}  // namespace snake
