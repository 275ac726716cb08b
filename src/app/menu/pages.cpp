#include "app/menu/pages.h"

#include <algorithm>

#include "app/modes/preparation.h"
#include "app/switches/switches.h"
#include "levels/built_in_levels.h"
#include "play/campaign.h"
#include "play/match.h"
#include "storage/data_folder.h"
#include "storage/player_files.h"
#include "ui/board/board_scene.h"

namespace snake {
namespace {

using Switches = Menu::Switches;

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

        rows.push_back(isCheck ? menu.shows(label, switches, verb + hint)
                               : menu.starts(label, switches, verb + hint));
        rows.back().preview = [&loop, folder, isCheck, whole = withSetup(switches, menu.setup())] {
            GameSetup setup = parseOptions(whole).setup;
            setup.levelFile = folder.findLevel(setup.levelFile);
            // A game fits its board to the window, and a check does not.
            setup.fitTo(isCheck ? kClassicSize : boardFor(loop.window(), loop.preferences().wide));
            return withLevelRead(setup).layoutFor(1);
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
        page.rows.push_back(menu.starts(name, {"/auto:" + name}, std::string(kind.about)));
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
        page.rows.push_back(menu.starts(rival.label, {rival.duel}, rival.hint));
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
    const std::optional<KeptGame> kept = PlayerFiles(DataFolder(menu.loop().host())).keptGame();
    if (!kept) {
        return "";
    }
    if (const auto* const match = dynamic_cast<const Match*>(kept->game.get())) {
        return concat(": a duel, at ", match->wins(kFirst), " to ", match->wins(kSecond));
    }
    const auto* const campaign = dynamic_cast<const Campaign*>(kept->game.get());
    return concat(": ", campaign == nullptr ? "" : concat("stage ", campaign->stageNumber(), ", "),
                  "score ", dynamic_cast<const OneSnakeGame&>(*kept->game).score());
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

int firstUsefulRow(Menu& menu) {
    return menu.playBeneath() != Scene::Play::none || hasKeptGame(menu) ? 0 : 1;
}

MenuPage mainPage(Menu& menu) {
    return {
        "Snake",
        {
            continueRow(menu),
            menu.starts("Classic", {}, "Eat, grow, and keep off the walls and yourself."),
            menu.opens("Levels", "snake /level:NAME", "Play among walls.", levelsPage),
            menu.starts("Stages", {"/stages"}, "Ten stages of rising difficulty, with five lives."),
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
            {"Quit", "", "Your game is kept, if it has not ended.",
             [&menu] { menu.loop().stop(); }},
        }};
}

}  // namespace snake
