#include "app/menu/pages.h"

#include <algorithm>

#include "storage/player_files.h"
#include "ui/board/board_scene.h"

namespace snake {
namespace {

std::string labelOf(const OpponentKind& kind) {
    return concat("Level ", kind.level);
}

std::string labelOf(const GameSetup& setup) {
    if (setup.kind == GameKind::duel) {
        const OpponentKind* const opponent = setup.opponents[kSecond];
        return opponent != nullptr ? concat("Duel, level ", opponent->level) : "Duel, a friend";
    }
    if (setup.course.day) {
        return "Daily " + toText(*setup.course.day);
    }
    if (!setup.levelFile.empty()) {
        return printable(nameOf(pathOf(setup.levelFile).filename()));
    }
    return capitalised(setup.rules());
}

MenuPage continuePage(Menu& menu) {
    MenuPage page{"Snake > Continue"};
    for (const KeptGame& kept : PlayerFiles(menu.loop().host()).keptGames()) {
        page.rows.push_back(withRecord(
            menu.starts(
                labelOf(kept.setup), {concat("/resume:", kept.number)},
                concat("Go on with this game, after ",
                       counted(static_cast<std::uint64_t>(kept.game->moves()), "move"), '.')),
            progressOf(*kept.game)));
        page.rows.back().preview = [game = kept.game] { return game->copy(); };
    }
    if (page.rows.empty()) {
        page.rows.push_back(dimmedIf(
            "A game is kept here if you eat, and then leave before its end.", {"No game is left"}));
    }
    return page;
}

MenuPage stagesPage(Menu& menu) {
    const Achievements done = PlayerFiles(menu.loop().host()).achievements();
    MenuPage page{"Snake > Stages"};
    for (int number = 1; const int stars : done.stars) {
        const std::string label =
            concat(number < 10 ? " " : "", number, ' ', drawnStage(number).name);
        MenuRow row = number == 1
                          ? menu.starts(label, {"/stages"},
                                        "All ten stages, with five lives. Clear one, lose no life "
                                        "and be quick for three stars.")
                          : menu.starts(label, {concat("/stages:", number)},
                                        "Start here, for stars. The game enters no best scores.");
        row.preview = [number] {
            return GameSetup{.kind = GameKind::stages, .course = {.firstStage = number}}.newGame(1);
        };
        page.rows.push_back(dimmedIf(
            number > done.stagesCleared() + 1 ? concat("Clear stage ", number - 1, " first.") : "",
            withRecord(row, starsText(stars))));
        ++number;
    }
    return page;
}

// With `onLevel`, each rival leads on to the levels.
MenuPage rivalsPage(Menu& menu, bool onLevel) {
    const Achievements done = PlayerFiles(menu.loop().host()).achievements();
    MenuPage page{
        .title = onLevel ? "Snake > Duel > On a level" : "Snake > Duel",
        .firstRow = std::min(done.levelBeaten() + 1, static_cast<int>(allOpponents().size()))};
    const auto add = [&](const std::string& label, const std::string& duel,
                         const std::string& hint) {
        const auto levels = [label, duel](Menu& same) -> MenuPage {
            return {"Snake > Duel > " + label, levelRows(same, {duel}, "Duel on")};
        };
        page.rows.push_back(onLevel ? menu.opens(label, hint, levels)
                                    : menu.starts(label, {duel}, hint));
    };
    add("A friend", "/duel",
        concat("One has ", steeringName(menu.loop().preferences().keys),
               ", and the other the arrows."));
    for (const OpponentKind& kind : allOpponents()) {
        add(labelOf(kind), concat("/duel:", kind.name), std::string(kind.about));
        const auto tally = done.matches.find(kind.level);
        page.rows.back().record =
            concat(tally == done.matches.end()
                       ? ""
                       : concat("won ", tally->second.won, ", lost ", tally->second.lost, "  "),
                   kind.level == done.levelBeaten() + 1 ? "next to beat" : "");
    }
    if (!onLevel) {
        page.rows.push_back(menu.opens("On a level", "Duel among walls.",
                                       [](Menu& same) { return rivalsPage(same, true); }));
    }
    return page;
}

MenuPage pilotsPage(Menu& menu) {
    MenuPage page{"Snake > Watch > Pilots"};
    for (const PilotKind& kind : allPilots()) {
        page.rows.push_back(menu.starts(std::string(kind.name), {concat("/auto:", kind.name)},
                                        std::string(kind.about)));
    }
    page.rows.push_back(withRecord(
        dimmedIf("A bot is started with /bot. docs/bots.md shows how.", {"Your own bot"}),
        "command line only"));
    return page;
}

MenuPage watchPage(Menu& menu) {
    const bool hasLastGame =
        DataFolder(menu.loop().host()).has(DataFolder::File::lastGame) || menu.isOverPlay();
    const auto levels = [](Menu& same) -> MenuPage {
        return {"Snake > Watch > On a level",
                levelRows(same, {"/auto"}, "Watch the computer play")};
    };
    return {"Snake > Watch",
            {menu.starts("The computer", {"/auto"}, "It fills the whole board, and never loses."),
             menu.opens("On a level", "The computer plays among walls.", levels),
             dimmedIf(hasLastGame ? "" : "There is no last game to replay yet.",
                      menu.starts("Your last game", {"/replay"},
                                  "Watch it again, and go back and on in it.")),
             menu.opens("Pilots", "Other ways in which the computer can play.", pilotsPage)}};
}

std::string dailyText(const Achievements& done, Date today) {
    const auto played = done.days.find(today);
    const int days = done.daysRunning(today);
    return concat(
        played == done.days.end() ? "new today" : concat("best today ", played->second.best),
        days > 0 ? concat("; ", days, days == 1 ? " day" : " days", " running") : "");
}

std::string listed(std::string first, const std::string& second) {
    return first.append(first.empty() || second.empty() ? "" : "; ").append(second);
}

}  // namespace

std::string bestText(const ScoreTable& scores, const Menu& menu, GameSetup setup) {
    setup.size = setup.size && setup.accepts(*setup.size) ? setup.size : std::nullopt;
    setup.fitTo(boardFor(menu.loop().window(), menu.loop().preferences().wide));
    const Standing standing = scores.standingOf(
        {setup.layoutFor(0).size, setup.speed.value_or(kClassicSpeed), setup.rules()}, 0);
    if (const std::optional<ScoreEntry>& other = standing.bestElsewhere) {
        return concat("best ", other->score.points, " on ", toText(other->list.size));
    }
    return standing.best > 0 ? concat("best ", standing.best) : "";
}

MenuPage mainPage(Menu& menu) {
    PlayerFiles files(menu.loop().host());
    const Achievements& done = files.achievements();
    const KeptGames kept = files.keptGames();
    const auto bestOf = [&](const Course& course) {
        return bestText(files.scores(), menu,
                        {.kind = GameKind::stages, .speed = menu.setup().speed, .course = course});
    };
    const auto outOfTen = [](int count, std::string_view what) {
        return count > 0 ? concat(count, " of 10 ", what) : "";
    };
    MenuRow continues = menu.opens("Continue", "The games that you left.", continuePage);
    continues.record =
        kept.empty() ? ""
                     : concat(labelOf(kept.front().setup),
                              kept.size() > 1 ? concat(" (", kept.size(), " games in all)") : "");
    MenuPage page{
        .title = "Snake",
        .rows =
            {
                dimmedIf(
                    kept.empty()
                        ? "There is no game to continue. One is kept if you eat and then leave."
                        : "",
                    continues),
                withRecord(menu.starts("Classic", {"/classic"},
                                       "Eat, grow, and keep off the walls and yourself."),
                           bestText(files.scores(), menu, menu.setup())),
                withRecord(menu.opens("Stages", "Ten stages of rising difficulty, with five lives.",
                                      stagesPage),
                           listed(outOfTen(done.stagesCleared(), "cleared"), bestOf({}))),
                withRecord(menu.starts("Endless", {"/endless"},
                                       "Ever harder stages on new boards, with three lives."),
                           bestOf({.isEndless = true})),
                withRecord(menu.starts("Daily", {"/daily"},
                                       "New boards every day, the same for everyone."),
                           dailyText(done, menu.loop().host().today())),
                withRecord(menu.opens("Duel", "Two snakes: against the computer or a friend.",
                                      [](Menu& same) { return rivalsPage(same, false); }),
                           done.levelBeaten() > 0
                               ? "level " + outOfTen(done.levelBeaten(), "beaten")
                               : ""),
                menu.opens("Levels", "Play among walls.", levelsPage),
                menu.opens("Maze", "Walk, watch or print mazes.", mazePage),
                menu.opens("Watch", "The computer's play, or your last game.", watchPage),
                dimmedIf(
                    files.scores().lists().empty() && done.matches.empty() ? "No scores yet." : "",
                    menu.shows("Scores", {"/scores"}, "The best ten for each board and speed.")),
                menu.opens("Settings", "The look, speed, size and keys.", settingsPage),
                menu.shows("Help", {"/?"}, "How to play, and the switches."),
                {.label = "Quit",
                 .hint = "Your game is kept, if you have eaten and it has not ended.",
                 .choose = [&menu] { menu.loop().stop(); }},
            },
        .firstRow = kept.empty() && !menu.isOverPlay() ? 1 : 0,
        .isMain = true};
    if (menu.isOverPlay()) {
        page.rows.insert(page.rows.begin(), {.label = "Back",
                                             .hint = "Go back to your game.",
                                             .choose = [&menu] { menu.close(); }});
    }
    return page;
}

}  // namespace snake
