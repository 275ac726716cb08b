// The menu's pages of levels.

#include <algorithm>

#include "app/menu/pages.h"
#include "app/modes/preparation.h"
#include "app/switches/switches.h"
#include "levels/built_in_levels.h"
#include "levels/random_level.h"
#include "ui/board/board_scene.h"

namespace snake {
namespace {

// The level as it would be played or checked.
GameSetup setupOfLevel(Menu& menu, const Menu::Switches& switches) {
    const Options options = parseOptions(withSetup(switches, menu.setup()));
    GameSetup setup = withLevelFound(options.setup, DataFolder(menu.loop().host()));
    // A game fits its board to the window, and a check does not.
    setup.fitTo(options.mode == Mode::check
                    ? kClassicSize
                    : boardFor(menu.loop().window(), menu.loop().preferences().wide));
    return withLevelRead(setup);
}

MenuPage ownLevelsPage(Menu& menu) {
    const auto tellWhere = [&menu] {
        try {
            const std::string folder = DataFolder(menu.loop().host()).levelsFolder();
            makeFolder(folder);
            menu.tell("Draw a level with # in a text file, and save it in " + printable(folder));
        } catch (const Failure& failure) {
            menu.tell(failure.what());
        }
    };
    const auto checkPage = [](Menu& same) -> MenuPage {
        return {"Snake > Levels > Check one", levelRows(same, {"/check"}, "Check")};
    };
    return {
        "Snake > Levels > Make your own",
        {{.label = "Where they go",
          .command = "snake /level:FILE",
          .hint = "Enter names the folder for your own levels.",
          .choose = tellWhere},
         menu.opens("Check one", "List a level's mistakes, or learn whether it can always be won.",
                    checkPage)}};
}

}  // namespace

std::vector<MenuRow> levelRows(Menu& menu, const Menu::Switches& before, const std::string& verb) {
    const DataFolder folder(menu.loop().host());
    const bool isCheck = before == Menu::Switches{"/check"};
    std::vector<MenuRow> rows;
    const auto add = [&](const std::string& label, const std::string& name,
                         const std::string& hint) {
        Menu::Switches switches = before;
        switches.push_back("/level:" + name);
        rows.push_back(isCheck ? menu.shows(label, switches, verb + hint)
                               : menu.starts(label, switches, verb + hint));
        rows.back().preview = [&menu, switches] { return setupOfLevel(menu, switches).newGame(1); };
    };
    const std::string whichBoard = isCheck ? " the board of seed 1." : " a new board each time.";
    for (const std::string_view name : levelNames()) {
        add(std::string(name), std::string(name),
            name == kMazeLevel || name == kRandomLevel ? whichBoard : " this level.");
    }
    for (const std::string& file : folder.levelFiles()) {
        const std::string name = nameOf(pathOf(file).filename());
        const bool isShadowed =
            folder.findLevel(name) != file || std::ranges::count(levelNames(), plainForm(name)) > 0;
        add(printable(name), isShadowed ? file : name, " this level of your own.");
    }
    return rows;
}

MenuPage levelsPage(Menu& menu) {
    MenuPage page{"Snake > Levels", levelRows(menu, {}, "Play")};
    const SharedFile<ScoreTable> scores = openScores(DataFolder(menu.loop().host()));
    for (MenuRow& row : page.rows) {
        if (std::ranges::count(levelNames(), row.label) > 0) {
            GameSetup setup = menu.setup();
            setup.level = row.label;
            row.record = bestText(scores.contents(), menu, setup);
            continue;
        }
        // A file is known by its picture, which is not read for this. Its scores have its name too.
        int best = 0;
        for (const auto& [list, entries] : scores.contents().lists()) {
            best = std::max(best, entries.front().note == row.label ? entries.front().points : 0);
        }
        row.record = best > 0 ? concat("best ", best) : "";
    }
    page.rows.push_back(menu.opens("Make your own", "Draw a level, and check it.", ownLevelsPage));
    return page;
}

}  // namespace snake
