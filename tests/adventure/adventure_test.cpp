#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <string>

#include "adventure/adventure.h"
#include "autopilot/forager_pilot.h"
#include "game/stored/progress.h"
#include "game/stored/recording_file.h"
#include "game/stored/recording_text.h"
#include "look/frame_clock.h"
#include "support/fake_host.h"
#include "support/games.h"
#include "support/helpers.h"
#include "support/pixels.h"
#include "support/saved_forms.h"

namespace snake {
namespace {

std::string winOf(int stage) {
    return sample(concat("adventure/stage-", stage, ".txt"));
}

int starsOf(const Game& game, int stage) {
    Progress progress;
    game.rules().noteProgress(progress, game, {});
    return adventureStars(progress, stage);
}

Game gameOf(const Task& task, const Layout& layout = {.size = {22, 14}}) {
    return recorded(
        GameSetup{adventureRules(AdventureStage{.name = "Test", .task = task, .layout = layout})}
            .newGame(1));
}

Layout layoutForTwo() {
    return {.size = {22, 14}, .secondHead = Point{20, 12}};
}

void clearStages(FakeHost& host, int count) {
    std::string text = "snake-progress 2\n";
    for (int stage = 1; stage <= count; ++stage) {
        text += concat("adventure ", stage, " stars 2\n");
    }
    std::filesystem::create_directories(host.home.pathOf("data"));
    host.home.write("data/progress.txt", text);
}

// Types the moves of that stage's win, and gives its seed as a switch.
std::string typeWin(FakeHost& host, int stage) {
    const Game win = parseRecording(winOf(stage), programFeatures());
    for (const char letter : movesOf(win)) {
        host.type(std::string(1, letter)).wait(periodOf(win.speedFor(kClassicSpeed)));
    }
    return concat(" /seed:", win.start().seed.value());
}

// The person's moves are made in today's stage, against today's opponent.
TEST(Adventure, EachStageIsWonWithThreeStarsByItsRecording) {
    for (int stage = 1; stage <= kAdventureStages; ++stage) {
        const Game read = parseRecording(winOf(stage), programFeatures());
        Game game = recorded(adventureSetup(stage).newGame(read.start().seed.value()));
        Referee referee(game, game.rules().players());
        for (const char letter : movesOf(read)) {
            ASSERT_FALSE(game.isRoundOver()) << stage;
            referee.turnsOf(kFirst).push(moveFor(letter), game.snake().heading());
            referee.playMove({});
        }
        EXPECT_EQ(starsOf(game, stage), 3) << stage;
        EXPECT_EQ(recordingText(game), winOf(stage));
    }
}

TEST(Adventure, EachStageHasItsOwnBoardWithAllItsFloorInPlay) {
    std::set<std::string> boards;
    for (int number = 1; number <= kAdventureStages; ++number) {
        const Game game = adventureSetup(number).newGame(1);
        const Layout& layout = game.board().layout();
        EXPECT_EQ(layout.size, (Size{22, 14})) << number;
        EXPECT_EQ(game.board().playableCells().size(), game.board().reachableCells().size())
            << number << " has a dead end";
        EXPECT_LE(adventureStage(number).idea.size(), 90U) << number;
        boards.insert(boardLines({nullptr, makeBoard(layout)}));
    }
    EXPECT_EQ(boards.size(), 24U);
}

TEST(Adventure, NobodyCanDieInTheFirstTenSeconds) {
    const int moves = 10 * adventureStage(1).task.speed;
    ASSERT_TRUE(adventureStage(1).layout.innerWalls.empty() && adventureStage(1).layout.wraps);
    for (Seed seed = 0; seed < 100; ++seed) {
        Game game = adventureSetup(1).newGame(seed);
        while (game.moves() < moves) {
            for (const Direction way : kDirections) {
                ASSERT_TRUE(way == opposite(game.snake().heading()) || game.round().canMove(way))
                    << seed;
            }
            game.step(ForagerPilot(game.board()).chooseMove(game.round()).value());
        }
        EXPECT_GE(game.score(), 3) << "it has eaten enough to be long, if it could grow";
    }
}

TEST(Adventure, ACrashRepeatsTheStageAndCostsAStar) {
    Game game = gameOf({.count = 4, .speed = 5, .growth = 1});
    pilotUntil(game, [&] { return game.score() == 2; });
    game.step(opposite(game.snake().heading()));
    EXPECT_EQ(game.rules().verdict(game, {}).words, "Try again");
    ASSERT_FALSE(game.isOver());
    game.startNextRound();
    EXPECT_EQ(game.score(), 0);
    pilotUntil(game, [] { return false; });
    Card card;
    game.rules().fillCard(card, game, {});
    EXPECT_EQ(card.lines.front(), "One more star: clear it at the first try");
    EXPECT_EQ(card.stars, starsOf(game, 1));
    EXPECT_EQ(recordingText(parseRecording(recordingText(game), programFeatures())),
              recordingText(game));
}

TEST(Adventure, TheClockEndsATry) {
    Game game = gameOf({.count = 4, .seconds = 3, .speed = 5});
    while (!game.isRoundOver()) {
        game.step(turnedRight(game.snake().heading()));
    }
    EXPECT_EQ(game.moves(), 15);
    EXPECT_EQ(game.rules().verdict(game, {}).cause, "Time is up");
}

TEST(Adventure, ARivalWinsARaceByEatingFirst) {
    Game game = gameOf({.goal = Goal::race, .count = 4, .rival = 9, .speed = 5}, layoutForTwo());
    Referee referee(game, game.rules().players());
    while (!game.isRoundOver()) {
        referee.turnsOf(kFirst).push(turnedRight(game.snake().heading()), game.snake().heading());
        referee.playMove({});
    }
    EXPECT_EQ(game.rules().verdict(game, {}).cause, "Shadow was first");
}

TEST(Adventure, ARivalThatCrashesIsOutAndThePersonMustStillLast) {
    Game game =
        gameOf({.goal = Goal::outlast, .seconds = 2, .rival = 1, .speed = 5}, layoutForTwo());
    game.step(Both<Direction>{game.snake().heading(), opposite(game.snake(kSecond).heading())});
    EXPECT_TRUE(game.snake(kSecond).isGone());
    while (!game.isRoundOver()) {
        circleOnce(game);
    }
    EXPECT_EQ(game.moves(), 10);
    EXPECT_EQ(starsOf(game, 1), 2);
    EXPECT_TRUE(game.isWorthKeeping()) << "though nobody has eaten";
}

TEST(Adventure, ToOutlastARivalThatLivesOneMustBeTheLonger) {
    Game game =
        gameOf({.goal = Goal::outlast, .seconds = 2, .rival = 1, .speed = 5}, layoutForTwo());
    while (!game.isRoundOver()) {
        circleOnce(game);
    }
    EXPECT_EQ(game.rules().verdict(game, {}).cause, "You were not the longer");
}

TEST(Adventure, ARecordingReplaysItsOwnStageAndNotTodays) {
    Game game = gameOf({.goal = Goal::grow, .count = 8, .speed = 9, .growth = 3},
                       {.size = {9, 7}, .innerWalls = {{5, 5}}});
    pilotUntil(game, [] { return false; });
    const Game read = parseRecording(recordingText(game), programFeatures());
    EXPECT_EQ(read.board().layout(), game.board().layout());
    EXPECT_EQ(read.speedFor(kClassicSpeed), 9);
    EXPECT_EQ(starsOf(read, 1), starsOf(game, 1));
}

TEST(Adventure, ADamagedStageInARecordingIsNamed) {
    const auto complaint = [](const std::string& line, const std::string& other) {
        return complaintOf(
            [](std::string_view text) { return parseRecording(text, programFeatures()); },
            replaced(winOf(2), line, other));
    };
    EXPECT_TRUE(holds(complaint("goal eat", "goal sleep"),
                      "line 4: a goal is eat, grow, race or outlast."));
    EXPECT_TRUE(holds(complaint("goal eat", "goal race"), "or the rival is missing."));
    EXPECT_TRUE(holds(complaint("stage 2", "stage 25"), "\"25\" is not a number from 1 to 24."));
    EXPECT_TRUE(holds(complaint("seed ", "seed 9"), "line "));
}

TEST(AdventureMode, AWinIsSavedAtOnceAndLeadsOnToTheNextStage) {
    FakeHost host({120, 30});
    host.look().type("\r").look();
    const std::string seed = typeWin(host, 1);
    std::string saved;
    host.look().then([&] { saved = host.home.read("data/progress.txt"); });
    host.type("\r").look().type("q").look().type("q").expectEnd();
    ASSERT_EQ(host.run("/adventure /look:classic" + seed), 0) << host.errors;
    EXPECT_TRUE(host.shows(0, "> 1 <"));
    EXPECT_TRUE(host.shows(1, "Steer to the"));
    EXPECT_TRUE(host.shows(2, "*  *  *"));
    EXPECT_EQ(saved, "snake-progress 2\nadventure 1 stars 3\n");
    EXPECT_TRUE(host.shows(3, "Stage 2 of 24"));
    EXPECT_TRUE(host.shows(3, "Old oak"));
    EXPECT_TRUE(host.shows(4, "Adventure: 3 of 72 stars"));
    EXPECT_TRUE(host.shows(4, "> 2 <"));
}

TEST(AdventureMode, TheNextStageHasItsOwnMix) {
    FakeHost host({120, 30});
    clearStages(host, 4);
    const std::string seed = typeWin(host, 5);
    ASSERT_EQ(host.type("\r").look().run("/adventure:5 /look:classic" + seed), 0);
    EXPECT_TRUE(host.shows(0, "With runaway"));
    EXPECT_EQ(std::ranges::count(host.map(0), '@'), 1);
}

TEST(AdventureMode, StarsOfASecondWindowAreKept) {
    FakeHost host({120, 30});
    clearStages(host, 1);
    host.then([&] { clearStages(host, 3); });
    const std::string seed = typeWin(host, 2);
    ASSERT_EQ(host.type("q").run("/adventure:2" + seed), 0);
    EXPECT_EQ(host.home.read("data/progress.txt"),
              "snake-progress 2\nadventure 1 stars 2\nadventure 2 stars 3\nadventure 3 stars 2\n");
    EXPECT_EQ(host.output, "Adventure, stage 2: 3 stars\n");
}

TEST(AdventureMode, AFightIsKeptAndContinued) {
    FakeHost host({120, 30});
    clearStages(host, 11);
    const Game win = parseRecording(winOf(12), programFeatures());
    for (const char letter : movesOf(win).substr(0, 30)) {
        host.type(std::string(1, letter)).wait(periodOf(win.speedFor(kClassicSpeed)));
    }
    ASSERT_EQ(host.look().type("q").run(
                  concat("/adventure:12 /look:classic /seed:", win.start().seed.value())),
              0);
    ASSERT_EQ(host.look().run("/resume /look:classic"), 0) << host.errors;
    EXPECT_EQ(host.map(1), host.map(0));
    EXPECT_TRUE(host.shows(1, "Dash: "));
}

TEST(AdventureMode, OnlyStagesThatWereReachedAreOpen) {
    FakeHost host({120, 30});
    clearStages(host, 13);
    EXPECT_EQ(host.run("/adventure:15"), 1);
    EXPECT_TRUE(holds(host.errors, "you have not reached stage 15 yet. Clear stage 14 first."));
    host.type("aaa").look().type("w").look().type("a").look().run("/adventure");
    EXPECT_TRUE(host.shows(0, ">14 <"));
    EXPECT_TRUE(host.shows(1, ">11 <"));
    EXPECT_TRUE(host.shows(2, ">10 <"));
}

TEST(AdventureMode, PlaysInASmallWindowAndWithoutColour) {
    for (const Size window : {Size{42, 16}, Size{80, 24}}) {
        for (const Abilities abilities : {kTrueColour, kSixteenColours, kSpacesOnly}) {
            for (const std::string look : {"", " /mono"}) {
                FakeHost host(window);
                host.abilities = abilities;
                clearStages(host, 12);
                host.look().type("\r");
                const std::string seed = typeWin(host, 13);
                ASSERT_EQ(host.look().run(concat("/adventure", seed, look)), 0) << host.errors;
                EXPECT_TRUE(host.shows(0, ">13 <"));
                EXPECT_TRUE(host.shows(0, "Enter play"));
                EXPECT_TRUE(host.shows(1, "Stage cleared"));
            }
        }
    }
}

TEST(AdventureMode, IsFirstInTheMenuAndTheClassicCardPointsToIt) {
    FakeHost host({120, 30});
    host.wait(5s).look().type("m").look().run("");
    EXPECT_TRUE(host.shows(0, "Try the Adventure"));
    EXPECT_TRUE(host.shows(1, "> Adventure"));
}

}  // namespace
}  // namespace snake
