#include "app/menu_pages.h"

#include <algorithm>

#include "app/level_loading.h"
#include "levels/built_in_levels.h"
#include "storage/data_folder.h"
#include "storage/kept_game_file.h"
#include "ui/board_scene.h"

namespace snake {
namespace {

using Switches = Menu::Switches;

Switches withShape(Menu& menu, Switches switches, bool takesSize) {
    if (const std::optional<Size> size = menu.setup().size; size && takesSize) {
        switches.push_back("/size:" + toText(*size));
    }
    if (menu.setup().wraps) {
        switches.emplace_back("/wrap");
    }
    return switches;
}

// With the settings that an open board takes.
Switches withBoard(Menu& menu, Switches switches) {
    return withSpeed(menu, withShape(menu, std::move(switches), true));
}

// A row for each level: the built-in ones, and then the player's own.
std::vector<MenuRow> levelRows(Menu& menu, const Switches& before, const std::string& verb) {
    Loop& loop = menu.loop();
    const DataFolder folder(loop.host());
    const bool isCheck = before == Switches{"/check"};
    std::vector<MenuRow> rows;
    const auto add = [&](const std::string& label, const std::string& name,
                         const std::string& hint) {
        Switches switches = before;
        switches.push_back("/level:" + name);
        if (name == kMazeLevel) {
            switches = withAlgorithm(menu, switches);
        }
        switches = withShape(menu, switches, name == kMazeLevel);
        rows.push_back(isCheck ? menu.shows(label, switches, verb + hint)
                               : menu.starts(label, withSpeed(menu, switches), verb + hint));
        rows.back().preview = [&loop, folder, switches] {
            const Options options = parseOptions(switches);
            GameSetup setup = options.setup;
            setup.levelFile = folder.findLevel(setup.levelFile);
            setup.fitTo(boardFor(loop.window(), false));
            setup = withLevelRead(setup);
            return options.duel ? setup.duelLayoutFor(1) : setup.layoutFor(1);
        };
    };
    const std::string whichMaze = isCheck ? " the maze of seed 1." : " a fresh maze each time.";
    for (const std::string_view name : levelNames()) {
        add(std::string(name), std::string(name), name == kMazeLevel ? whichMaze : " this level.");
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
    page.rows.push_back(
        menu.opens("Check one", "snake /check /level:NAME",
                   "List a level's mistakes, or learn whether it can always be won.",
                   [](Menu& same) -> MenuPage {
                       return {"Snake > Levels > Check one", levelRows(same, {"/check"}, "Check")};
                   }));
    page.rows.push_back(
        {"Your own", "snake /level:FILE", "Enter tells where levels of your own go.", [&menu] {
             try {
                 const std::string folder = DataFolder(menu.loop().host()).levelsFolder();
                 makeFolder(folder);
                 menu.tell("Draw a level with # in a text file, and save it in " +
                           printable(folder));
             } catch (const Failure& failure) {
                 menu.tell(failure.what());
             }
         }});
    return page;
}

MenuPage autopilotPage(Menu& menu) {
    MenuPage page{"Snake > Autopilot"};
    for (const PilotKind& kind : allPilots()) {
        const std::string name(kind.name);
        page.rows.push_back(
            menu.starts(name, withBoard(menu, {"/auto:" + name}), std::string(kind.about)));
    }
    page.rows.push_back(
        menu.opens("On a level", "snake /auto /level:NAME", "Watch the computer play among walls.",
                   [](Menu& same) -> MenuPage {
                       return {"Snake > Autopilot > On a level",
                               levelRows(same, {"/auto"}, "Watch the computer play")};
                   }));
    page.rows.push_back({"Your own bot", "snake /bot:COMMAND",
                         "Enter tells how a program of your own can steer.", [&menu] {
                             menu.tell(
                                 "A bot is started from the command line only. docs/bots.md shows "
                                 "how, and docs/bot.py is an example.");
                         }});
    return page;
}

MenuPage duelPage(Menu& menu) {
    struct Rival {
        std::string label;
        std::string duel;
        std::string hint;
    };
    std::vector<Rival> rivals{{"A friend", "/duel",
                               "One has " + steeringName(menu.loop().preferences().keys) +
                                   ", and the other the arrows."}};
    for (const OpponentKind& kind : allOpponents()) {
        const std::string name(kind.name);
        rivals.push_back(
            {name, "/duel:" + name, "Against the computer. " + std::string(kind.about)});
    }
    MenuPage page{"Snake > Duel"};
    for (const Rival& rival : rivals) {
        page.rows.push_back(menu.starts(rival.label, withBoard(menu, {rival.duel}), rival.hint));
    }
    const auto levelsFor = [](const Rival& rival) {
        return [rival](Menu& same) -> MenuPage {
            return {"Snake > Duel > On a level > " + rival.label,
                    levelRows(same, {rival.duel}, "Duel on")};
        };
    };
    page.rows.push_back(
        menu.opens("On a level", "snake /duel /level:NAME", "Duel among walls.", [=](Menu& same) {
            MenuPage choice{"Snake > Duel > On a level"};
            for (const Rival& rival : rivals) {
                choice.rows.push_back(same.opens(rival.label,
                                                 "snake " + rival.duel + " /level:NAME", rival.hint,
                                                 levelsFor(rival)));
            }
            return choice;
        }));
    return page;
}

bool hasKeptGame(Menu& menu) {
    return DataFolder(menu.loop().host()).has(DataFolder::File::keptGame);
}

// Empty if it cannot be read. To choose it then says why.
std::string progressOfKeptGame(Menu& menu) {
    try {
        const KeptGame kept = KeptGameFile(menu.loop().host()).read();
        const Campaign* const campaign = std::get_if<Campaign>(&kept.game);
        return ": " +
               (campaign == nullptr ? ""
                                    : "stage " + std::to_string(campaign->stageNumber()) + ", ") +
               "score " + std::to_string(kept.entry.score.points);
    } catch (const Failure&) {
        return "";
    }
}

// The game under the menu comes first, unless it is one that would not replace the kept game.
MenuRow continueRow(Menu& menu) {
    MenuRow row = menu.starts("Continue", {"/resume"}, "");
    const Scene::Play play = menu.playBeneath();
    if (play != Scene::Play::none && (play != Scene::Play::begun || !hasKeptGame(menu))) {
        row.command = play == Scene::Play::neverKept ? "" : row.command;
        row.hint = "Go back to your game.";
        row.choose = [&menu] { menu.close(); };
    } else if (hasKeptGame(menu)) {
        row.hint = "Go on with the game that you left" + progressOfKeptGame(menu) + ".";
    } else {
        row.hint = "A game that you leave before its end is kept for this.";
        row.choose = [&menu] { menu.tell("There is no game to continue."); };
    }
    return row;
}

}  // namespace

Menu::Switches withSpeed(Menu& menu, Menu::Switches switches) {
    if (const std::optional<int> speed = menu.setup().speed) {
        switches.push_back("/speed:" + std::to_string(*speed));
    }
    return switches;
}

int firstUsefulRow(Menu& menu) {
    return menu.playBeneath() != Scene::Play::none || hasKeptGame(menu) ? 0 : 1;
}

MenuPage mainPage(Menu& menu) {
    return {"Snake",
            {
                continueRow(menu),
                menu.starts("Classic", withBoard(menu, {}),
                            "Eat, grow, and keep off the walls and yourself."),
                menu.opens("Levels", "snake /level:NAME", "Play among walls.", levelsPage),
                menu.starts("Stages", withSpeed(menu, {"/stages"}),
                            "Ten stages of rising difficulty, with five lives."),
                menu.opens("Duel", "snake /duel", "Two snakes: against a friend or the computer.",
                           duelPage),
                menu.opens("Maze", "snake /maze", "Watch, walk, solve or print mazes.", mazePage),
                menu.opens("Autopilot", "snake /auto", "Watch the computer play.", autopilotPage),
                menu.starts("Replay of the last game", {"/replay"},
                            "Watch your last game again, and wind it back."),
                menu.shows("Scores", {"/scores"}, "The best ten for each board and speed."),
                menu.opens("Settings", "snake /speed:N /size:WxH /keys:KEYS ...",
                           "Speed, size, looks and keys.", settingsPage),
                menu.shows("Help", {"/?"}, "The keys and the switches."),
                {"Quit", "", "Your game of one snake is kept, if it has not ended.",
                 [&menu] { menu.loop().stop(); }},
            }};
}

}  // namespace snake
