// The switches of levels, and their pages in the menu.
#include "levels/levels_feature.h"

#include <algorithm>
#include <iterator>

#include "classic/classic.h"
#include "game/game_pages.h"
#include "game/play.h"
#include "levels/built_in_levels.h"
#include "levels/level.h"
#include "levels/level_source.h"
#include "maze/maze_switches.h"

namespace snake {
namespace {

// Nothing if the level has a size of its own.
std::optional<int> smallestSideOf(const std::string& name) {
    return isBuiltInLevel(name) ? builtInLevel(name, classicAlgorithm()).smallestSide
                                : std::nullopt;
}

void setLevel(Request& request, std::string_view value) {
    setLevelName(request, value);
    const std::optional<int> least = smallestSideOf(request.options.get<LevelOptions>().name);
    if (request.size && !least) {
        throw UsageError("a level has a size of its own, so it takes no other");
    }
    if (request.size && least && !Size{*least, *least}.fitsIn(*request.size)) {
        throw UsageError("this level needs a size of at least " + toText(Size{*least, *least}));
    }
}

void setLevelAlgorithm(Request& request, std::string_view value) {
    if (request.options.get<LevelOptions>().name != kMazeLevel) {
        throw UsageError("of the levels, only /level:maze is carved");
    }
    setAlgorithm(request, value);
}

void setMendedFile(Request& request, std::string_view value) {
    if (formatOf(value) != MazeFormat::text || isUnwritableFormat(value)) {
        throw UsageError("a level is a text file. Use .txt");
    }
    request.options.get<LevelOptions>().out = value;
}

// A level with mistakes is told from other text by having more walls than letters.
Fit fitOfLevel(std::string_view bytes) {
    if (bytes.size() > kLargestLevelFile) {
        return Fit::no;
    }
    const LevelReading level = readLevel(bytes);
    if (level.mistakes.empty()) {
        return Fit::sure;
    }
    std::string picture(level.rows.empty() ? bytes : "");
    for (const LevelRow& row : level.rows) {
        picture += toUtf8(row.text);
    }
    const auto letters =
        std::ranges::count_if(picture, [](char each) { return each >= 'a' && each <= 'z'; });
    return std::ranges::count(picture, '#') > letters ? Fit::likely : Fit::no;
}

void addLevel(const Request& request, App& app, GameSetup& setup) {
    const std::string& name = request.options.get<LevelOptions>().name;
    if (isBuiltInLevel(name)) {
        setup.walls = builtInLevel(name, algorithmIn(request.options));
    } else if (!name.empty()) {
        setup.walls = levelFromFile(findLevelFile(name, DataFolder(app.host())));
    }
}

// A kept game brings its own picture, so its file is not read again.
void readKeptLevel(KeptLines& lines, const Layout& layout, GameSetup& setup) {
    const auto valueOf = [&](const std::string& name) {
        return lines.contains(name) ? lines[name] : "";
    };
    const Algorithm* const algorithm = findIn(allAlgorithms(), plainForm(valueOf("algorithm")));
    if (algorithm != nullptr) {
        lines.erase("algorithm");
    }
    if (const std::string name = plainForm(valueOf("level")); isBuiltInLevel(name)) {
        setup.walls = builtInLevel(name, algorithm != nullptr ? *algorithm : classicAlgorithm());
        lines.erase("level");
    }
    if (const std::string file = valueOf("file"); !file.empty()) {
        setup.walls =
            pictureLevel(printable(file), layout, printable(percentDecoded(valueOf("title"))));
        lines.erase("file");
        lines.erase("title");
    }
}

Request withLevel(Request request, const std::string& name, Menu& menu) {
    request.options.get<LevelOptions>().name = name;
    if (name == kMazeLevel) {
        request.options.get<Carving>() = menu.options().get<Carving>();
    }
    const std::optional<int> least = smallestSideOf(name);
    if (!least || !Size{*least, *least}.fitsIn(request.size.value_or(Size()))) {
        request.size.reset();
    }
    return request;
}

GameSetup setupInWindow(const Request& request, const std::shared_ptr<const Rules>& rules,
                        App& app) {
    GameSetup setup = setupFor(request, rules, app);
    setup.fitToWindow(app);
    return setup;
}

void addTitle(MenuRow& row, const std::string& file) {
    try {
        row.record +=
            concat(row.record.empty() ? "" : "  ", readLevel(readLevelFile(file)).title.text);
    } catch (const Failure& failure) {
        row.hint = failure.what();
    }
}

// The editor is a feature of its own, which takes the level's name from LevelOptions too.
std::vector<MenuRow> makingRows(Menu& menu) {
    Request edit = menu.request("edit");
    edit.size.reset();
    const auto changePage = [edit](Menu& same) -> MenuPage {
        return {levelRows(same, edit, classicRules(), "Start from")};
    };
    const auto checkPage = [](Menu& same) -> MenuPage {
        return {levelRows(same, same.request("check"), classicRules(), "Check")};
    };
    const DataFolder folder(menu.app().host());
    const std::string where =
        folder.isKnown() ? " Your levels are in " + printable(folder.inside("levels")) : "";
    return {
        menu.starts("Make your own", edit, "Draw a level with the keys or the mouse."),
        menu.opens("Change one", "Open a level in the editor." + where, changePage),
        menu.opens("Check one", "List a level's mistakes, or learn whether it can always be won.",
                   checkPage)};
}

MenuPage levelsPage(Menu& menu) {
    const Request request = menu.request("");
    MenuPage page{levelRows(menu, request, classicRules(), "Play")};
    auto row = page.rows.begin();
    for (const std::string_view name : levelNames()) {
        row++->record = bestText(menu, withLevel(request, std::string(name), menu), classicRules());
    }
    // A file is known by its picture, which is not read for this. Its scores have its name too.
    for (; row != page.rows.end(); ++row) {
        int best = 0;
        for (const auto& [list, entries] : filesOf(menu).scores().lists()) {
            best = std::max(best, entries.front().note == row->label ? entries.front().points : 0);
        }
        row->record = best > 0 ? concat("best ", best) : "";
    }
    std::ranges::move(makingRows(menu), std::back_inserter(page.rows));
    return page;
}

MenuRow levelsRow(Menu& menu) {
    return menu.opens("Levels", "Play among walls, or draw a level of your own.", levelsPage);
}

}  // namespace

void setLevelName(Request& request, std::string_view value) {
    request.options.get<LevelOptions>().name =
        isBuiltInLevel(plainForm(value)) ? plainForm(value) : value;
}

std::vector<MenuRow> levelRows(Menu& menu, const Request& request,
                               const std::shared_ptr<const Rules>& rules, const std::string& verb) {
    App& app = menu.app();
    const bool isCheck = request.mode == "check";
    std::vector<MenuRow> rows;
    const auto add = [&](const std::string& label, const std::string& name,
                         const std::string& hint) {
        Request own = withLevel(request, name, menu);
        // A check gets the board that a game would, which fits the window and so its preview.
        if (isCheck && !own.size && smallestSideOf(name)) {
            own.size = setupInWindow(own, rules, app).size;
        }
        rows.push_back(isCheck ? menu.shows(label, own, verb + hint)
                               : menu.starts(label, own, verb + hint));
        rows.back().preview = [&app, own, rules] {
            return setupInWindow(own, rules, app).newGame(1).preview();
        };
    };
    const std::string whichBoard = isCheck ? " the board of seed 1." : " a new board each time.";
    for (const std::string_view each : levelNames()) {
        const std::string name(each);
        add(name, name, smallestSideOf(name) ? whichBoard : " this level.");
    }
    const DataFolder folder(app.host());
    for (const std::string& file : ownLevelFiles(folder)) {
        const std::string name = nameOf(pathOf(file).filename());
        const bool isShadowed =
            findLevelFile(name, folder) != file || isBuiltInLevel(plainForm(name));
        add(printable(name), isShadowed ? file : name, " this level of your own.");
        rows.back().complete = [file](MenuRow& row) { addTitle(row, file); };
    }
    return rows;
}

Feature levelsFeature() {
    std::vector<std::string_view> suggested = levelNames();
    std::erase(suggested, kMazeLevel);  // that word more likely means /maze
    return {.switches = {{.name = "level",
                          .value = ":NAME",
                          .topic = Topic::board,
                          .help = "play among walls: a level named below, or a text file",
                          .order = 120,
                          .apply = setLevel,
                          .valueIn = valueOf(&LevelOptions::name),
                          .group = "board",
                          .valuesToSuggest = suggested,
                          .opens = {"a level", fitOfLevel}},
                         {.name = "algorithm",
                          .value = ":NAME",
                          .order = 130,
                          .apply = setLevelAlgorithm,
                          .valueIn = algorithmValueIn,
                          .group = "board",
                          .needs = "maze level"},
                         {.name = "check",
                          .topic = Topic::make,
                          .help = "with /level: its mistakes, if it can be won; /out mends it",
                          .order = 140,
                          .mode = {checkLevel, "board size wrap seed out mono", 90},
                          .needs = "level"},
                         {.name = "out", .value = ":FILE", .order = 310, .apply = setMendedFile}},
            .menu = {{levelsRow, 50}},
            .help = {{Topic::make, "\nTo make a level or a bot:\n"},
                     {Topic::names, concat("Levels: ", alternatives(levelNames()), ".\n")}},
            .addToSetup = addLevel,
            .readKeptLines = readKeptLevel};
}

}  // namespace snake
