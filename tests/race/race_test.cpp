#include "race/race.h"

#include <algorithm>
#include <string>
#include <vector>

#include "game/stored/recording_file.h"
#include "game/stored/recording_text.h"
#include "levels/level_source.h"
#include "support/helpers.h"
#include "support/pixels.h"
#include "support/recorded_games.h"
#include "support/saved_forms.h"
#include "support/stage_games.h"
#include "template/feast.h"
#include "twists/twists.h"

namespace snake {
namespace {

class Racing : public testing::Test {
protected:
    std::string against(const Game& ghost, std::optional<int> speed = std::nullopt) const {
        return "/race:" + host.home.write("ghost.txt", toText(ghost, speed));
    }

    // The same moves must give the same game, so the two are level all the way.
    void expectLevelWith(const Game& ghost, const std::string& listOfScores) {
        playAlong(host, ghost).look();
        ASSERT_EQ(host.run(against(ghost) + " /record:" + host.home / "own.txt"), 0) << host.errors;
        EXPECT_EQ(host.home.read("own.txt"), recordingText(ghost));
        EXPECT_TRUE(host.shows(host.seen.size() - 1, concat("Ghost: ", ghost.score(), '\n')));
        EXPECT_TRUE(holds(host.home.read("data/scores.txt"), listOfScores));
        host.look().run("/resume");
        EXPECT_TRUE(host.shows(host.seen.size() - 1, concat("To beat: ", ghost.score(), '\n')));
    }

    FakeHost host{{120, 40}};
};

TEST_F(Racing, HasTheGhostsBoardRulesAndSeedWhateverTheSettings) {
    makeFolder(host.home / "data");
    host.home.write("data/settings.txt", "snake-settings 2\nsize 20x15\nwrap yes\nspeed 6\n");
    expectLevelWith(smallGame(8), "12x8 10 classic 8 ");
    expectLevelWith(playedTo(5, {classicRules(), Size{9, 9}, true}, 7), "9x9 10 wrap 5 ");
    const Modifiers mix = Mix{.foods = 3, .twists = {"walls", "dark", "faster"}}.modifiers();
    expectLevelWith(playedTo(6, {.rules = classicRules(), .modifiers = mix}, 3),
                    concat("29x29 10 classic", namesOf(mix, '+'), " 6 "));
}

TEST_F(Racing, ALevelEntersItsOwnListOfScores) {
    const auto on = [](const BoardSource& level) {
        return playedTo(4, {classicRules(), Size{20, 14}, false, level}, 5);
    };
    expectLevelWith(on(builtInLevel("rooms", classicAlgorithm())), " 10 rooms 4 ");
    expectLevelWith(on(builtInLevel("random", classicAlgorithm())), " 10 random 4 ");
    expectLevelWith(on(builtInLevel("maze", *findIn(allAlgorithms(), "prim"))), " 10 maze-prim 4 ");

    const std::string file = host.home.write("Mine.txt", sample("level-1.txt"));
    const BoardSource own = levelFromFile(file);
    playAlong(host, playedTo(3, {.rules = classicRules(), .walls = own}, 5)).run("/seed:5 " + file);
    expectLevelWith(on(own), concat(own.name, " 4 2026-12-25 5 Mine.txt\n"));
}

TEST_F(Racing, WorksForEveryKindOfOneSnake) {
    host.features.push_back(feastFeature());
    expectLevelWith(playedTo(35, {tenStagesRules()}, 1), " stages ");
    expectLevelWith(playedTo(90, {endlessRules()}, 2), " endless ");
    expectLevelWith(playedTo(10, {dailyRules(host.date)}, seedOf(host.date)), " daily 10 ");
    expectLevelWith(playedTo(5, {std::make_shared<FeastRules>(), Size{9, 9}}, 1), " feast ");
}

TEST_F(Racing, APilotsGameIsRacedAtTheClassicSpeed) {
    host.wait(1s).run(smallSwitches() + "/auto /speed:5000 /record:" + host.home / "pilot");
    host.look().run("/race:" + host.home / "pilot");
    EXPECT_TRUE(host.shows(0, "To beat: 96"));
    EXPECT_TRUE(host.shows(0, "Speed: 10"));
}

TEST_F(Racing, HasTheGhostsSpeedAndTellsOfASlowerOne) {
    host.look().run(against(smallGame(3), 20));
    playAlong(host, smallGame(5), 4).wait(9s).look().run(against(smallGame(3), 20) + " /speed:4");
    EXPECT_TRUE(host.shows(0, "Speed: 20"));
    EXPECT_TRUE(host.shows(1, "At speed 4, not 20"));
    EXPECT_TRUE(holds(host.home.read("data/scores.txt"), "12x8 4 classic "));
}

TEST_F(Racing, ThePanelSaysWhoIsAheadAndTheCardWhoWon) {
    const Game ghost = smallGame(6);
    // Round four cells, where no food lies.
    for (int lap = 0; lap < ghost.moves() / 4 + 1; ++lap) {
        for (const char* key : {"s", "a", "w", "d"}) {
            host.type(key).wait(100ms);
        }
    }
    host.look().type("w").wait(1s).look().send(Event::Kind::enter).look();
    playAlong(host, smallGame(8)).look().wait(9s).look().run(against(ghost));
    EXPECT_TRUE(host.shows(0, "Behind by 4"));
    EXPECT_TRUE(host.shows(0, "Ghost has ended"));
    EXPECT_TRUE(host.shows(1, "The ghost wins"));
    EXPECT_TRUE(host.shows(1, "You 2, ghost 6"));
    EXPECT_TRUE(host.shows(2, "Ghost: 2"));
    EXPECT_TRUE(host.shows(3, "Ahead by 2"));
    EXPECT_TRUE(host.shows(4, "You beat the ghost"));
    EXPECT_TRUE(host.shows(4, "New best!"));
    EXPECT_TRUE(host.shows(4, "#  You win"));
}

TEST_F(Racing, OfEqualScoresTheQuickerWins) {
    Game slow = recorded(Game(smallGame(2).start()));
    for (const char letter : "sawd" + movesOf(smallGame(4))) {
        slow.step(moveFor(letter));
    }
    ASSERT_EQ(slow.score(), 4);
    playAlong(host, smallGame(4)).wait(9s).look().run(against(slow));
    playAlong(host, slow).wait(9s).look().run(against(smallGame(4)));
    playAlong(host, slow).wait(9s).look().run(against(slow));
    EXPECT_TRUE(host.shows(0, "You beat the ghost"));
    EXPECT_TRUE(host.shows(0, "Won by 4 moves"));
    EXPECT_TRUE(host.shows(1, "The ghost wins"));
    EXPECT_TRUE(host.shows(2, "A draw"));
}

TEST_F(Racing, AFullBoardIsNoWinIfTheGhostFilledItSooner) {
    const auto filledAfter = [](std::string_view detour) {
        Game game = recorded(GameSetup{classicRules(), Size{4, 4}}.newGame(1));
        for (const char letter : detour) {
            game.step(moveFor(letter));
        }
        while (!game.isOver()) {
            game.step(tourMove(game.round()));
        }
        return game;
    };
    std::vector<Game> games{filledAfter(""), filledAfter("sawd")};
    ASSERT_EQ(games[0].score(), games[1].score());
    ASSERT_NE(games[0].moves(), games[1].moves());
    const std::size_t slower = games[0].moves() > games[1].moves() ? 0 : 1;
    playAlong(host, games[slower]).look().run(against(games[1 - slower]));
    EXPECT_TRUE(host.shows(0, "The board is full"));
    EXPECT_TRUE(host.shows(0, "The ghost wins"));
    EXPECT_FALSE(host.shows(0, "You win"));
}

TEST_F(Racing, GoesOnWithItsGhostThoughTheFileIsGone) {
    playAlong(host, smallGame(3)).wait(200ms).type("p").look().run(against(smallGame(9), 10));
    removeFile(host.home / "ghost.txt", Patience::none);
    host.choose("Continue").look().run("/menu");
    host.look().type("r").look().run("/resume");
    EXPECT_TRUE(host.shows(1, "Race: Classic"));
    EXPECT_TRUE(host.shows(0, "*:o"));
    EXPECT_EQ(replaced(host.screen(2), "  Steer to go on", ""), host.screen(0));
    EXPECT_TRUE(host.shows(3, "To beat: 9"));
}

TEST_F(Racing, TheLastGameStaysWhileItIsRaced) {
    playAlong(host, smallGame(9)).run(smallSwitches());
    const std::string ghost = host.home.read("data/last-game.txt");
    playAlong(host, smallGame(4)).run("/race");
    EXPECT_EQ(host.home.read("data/last-game.txt"), ghost);
    host.look().run("/race");
    EXPECT_TRUE(host.shows(0, "To beat: 9"));

    // A kept race has its own copy of the ghost, and other games may have come between.
    host.type("p").wait(9s).look().run("/resume");
    EXPECT_TRUE(host.shows(1, "The ghost wins"));
    EXPECT_NE(host.home.read("data/last-game.txt"), ghost);

    playAlong(host, smallGame(4)).run(against(smallGame(9)));
    EXPECT_EQ(host.home.read("data/last-game.txt"), recordingText(smallGame(4)));
}

TEST_F(Racing, ADamagedGhostOfAKeptRaceIsNamed) {
    makeFolder(host.home / "data");
    host.home.write("data/kept-games.txt", replaced(sample("kept-games-2-race.txt"), "sss", "sxs"));
    EXPECT_EQ(host.run("/resume"), 1);
    EXPECT_TRUE(holds(host.errors, "\"ghost 15 "));
}

TEST_F(Racing, AGhostWhoseFoodNoSeedGivesSaysSo) {
    const std::string text = recordingText(smallGame(9));
    for (const std::string seed : {"", "seed 2\n"}) {
        const std::string file = host.home.write("ghost.txt", replaced(text, "seed 1\n", seed));
        host.seen.clear();
        host.look().type("r").look().run("/race:" + file);
        EXPECT_TRUE(host.shows(0, "other food"));
        EXPECT_TRUE(host.shows(0, "To beat: 9"));
        EXPECT_EQ(host.screen(1), host.screen(0));
    }
}

TEST_F(Racing, AStageThatWasNotReachedEarnsNothing) {
    Game ghost = stagesGame(1, tenStagesRules(7));
    pilotUntil(ghost, [&] { return ghost.roundWinner().has_value(); });
    playAlong(host, ghost).wait(1s).look().run(against(ghost));
    EXPECT_TRUE(host.shows(0, "Stars are not kept"));
    host.wait(1s).run("/resume");
    EXPECT_EQ(host.home.read("data/progress.txt") + host.home.read("data/scores.txt"), "");
    EXPECT_EQ(host.run("/stages:7"), 1);
}

TEST_F(Racing, AStageOfTheAdventureLeadsToNoOtherAndUnlocksNothing) {
    for (const char* name :
         {"adventure/stage-1.txt", "adventure/stage-13.txt", "adventure/stage-21.txt"}) {
        const Game ghost = parseRecording(sample(name), host.features);
        host.seen.clear();
        playAlong(host, ghost).wait(5s).look().send(Event::Kind::enter).look().run(against(ghost));
        EXPECT_TRUE(host.shows(0, "A draw"));
        EXPECT_TRUE(host.shows(0, "Stars are not kept"));
        EXPECT_TRUE(host.shows(1, stageTitle(ghost).at(0)));
        EXPECT_TRUE(host.shows(1, "To beat: "));
    }
    EXPECT_EQ(host.home.read("data/progress.txt"), "");
}

TEST_F(Racing, ADailyCountsAsThatDaysGameWould) {
    const Date before = 2026y / 12 / 20;
    for (const Date day : {before, host.date}) {
        const Game own = playedTo(5, {dailyRules(day)}, seedOf(day));
        playAlong(host, own).run(against(playedTo(20, {dailyRules(day)}, seedOf(day))));
        EXPECT_EQ(host.home.read(concat("data/best/daily-", toText(day), ".txt")),
                  recordingText(own));
    }
    EXPECT_EQ(host.home.read("data/progress.txt"),
              "snake-progress 1\ndaily 2026-12-20 best 5 late\ndaily 2026-12-25 best 5\n");
    host.wait(24h).type("r").look().run("/race:" + host.home / "ghost.txt");
    EXPECT_TRUE(host.shows(0, "Daily 2026-12-25"));
    EXPECT_EQ(host.run("/speed:5 /race:" + host.home / "ghost.txt"), 2);
}

TEST_F(Racing, AReplayHasAKeyForIt) {
    host.look().type("g").look().type("q").expectEnd();
    host.run("/speed:500 " + host.home.write("game", toText(smallGame(5), 15)));
    EXPECT_TRUE(host.shows(0, "g     race it"));
    EXPECT_TRUE(host.shows(1, "To beat: 5"));
    EXPECT_TRUE(host.shows(1, "Speed: 15"));
    EXPECT_EQ(host.output, "Score: 2\n");
}

TEST_F(Racing, ABoardTooLargeForTheWindowLeadsBackToTheReplay) {
    const std::string line = against(playedTo(3, {classicRules(), Size{200, 90}}, 1));
    EXPECT_EQ(host.run(line), 1);
    EXPECT_TRUE(holds(host.errors, "a board of 200x90 needs a window of"));
    host.type("g").look().type("q").expectEnd().run(host.home / "ghost.txt");
    EXPECT_TRUE(host.shows(0, "A board of 200x90 needs a window of"));
    EXPECT_TRUE(host.shows(0, "Replay"));
}

TEST_F(Racing, WhatCannotBeRacedIsRefusedWithTheCause) {
    EXPECT_EQ(host.run("/race"), 1);
    EXPECT_TRUE(holds(host.errors, "there is no last game to race yet."));
    const std::string duel = host.home.write("duel", sample("recording-4.txt"));
    EXPECT_EQ(host.run("/race:" + duel), 1);
    EXPECT_TRUE(holds(host.errors, "is a game of 2 snakes"));
    host.type("g").look().run(duel);
    EXPECT_FALSE(host.shows(0, "race"));
    EXPECT_EQ(host.run(against(smallGame(3)) + " /record:" + host.home / "ghost.txt"), 2);
    EXPECT_TRUE(holds(host.errors, "would overwrite the ghost"));
}

TEST(GhostGame, StartsEachBoardWithThePlayerAndKeepsInStepThroughLostLives) {
    const Game quick = playedTo(70, {tenStagesRules()}, 1);
    ASSERT_GT(stageNumberOf(quick), 2);
    // The player loses a life at once, and so is late from then on.
    Game player = stagesGame(1);
    while (!player.isRoundOver()) {
        player.step(Direction::up);
    }
    GhostGame ghost(quick.recording().value());
    int movesWaited = 0;
    pilotUntil(player, [&] {
        ghost.follow(player);
        movesWaited += ghost.ghost().snake == nullptr ? 1 : 0;
        EXPECT_EQ(stageNumberOf(ghost.game()), stageNumberOf(player));
        if (stageNumberOf(player) == 1 && ghost.ghost().snake != nullptr) {
            EXPECT_EQ(ghost.game().moves(), player.moves());
        }
        return stageNumberOf(player) == 2;
    });
    EXPECT_GT(movesWaited, 0);
    EXPECT_EQ(ghost.game().round().moves(), 0);
    EXPECT_NE(ghost.ghost().snake, nullptr);

    // The other way round, the ghost skips what is left of its first stage, and then has ended.
    GhostGame late(player.recording().value());
    late.follow(quick);
    EXPECT_TRUE(late.hasEnded());
    late.follow(stagesGame(1));
    EXPECT_FALSE(late.hasEnded());
    EXPECT_EQ(late.game().moves(), 0);
}

Frame frameOf(const Picture& picture, Style style, BoardView& view) {
    Frame frame({70, 30}, style.abilities);
    view.place(picture, {{}, frame.size()}, style);
    drawBoard(frame, view, picture);
    return frame;
}

// False if nothing differs at all.
bool expectOnlyLitFloorDiffers(const Game& game, const Ghost& ghost, Style style) {
    Picture picture = game.picture();
    BoardView view;
    const Frame without = frameOf(picture, style, view);
    picture.ghost = ghost;
    const Frame with = frameOf(picture, style, view);
    view.forEachPoint([&](Point point) {
        const Cell cell = game.board().cellAt(point);
        if (!game.board().isInside(point) || (picture.isEmpty(cell) && picture.isLit(cell))) {
            return;
        }
        if (style.solid && style.abilities.hasHalfBlocks) {
            const Point pixel = view.middleOf(point);
            EXPECT_EQ(pixelAt(with, pixel), pixelAt(without, pixel)) << toText(point);
        } else {
            EXPECT_EQ(with.at(view.placeOf(point)), without.at(view.placeOf(point)))
                << toText(point);
        }
    });
    bool differs = false;
    for (int at = 0; at < with.size().area(); ++at) {
        const Point place{at % with.size().width, at / with.size().width};
        differs = differs || with.at(place) != without.at(place);
    }
    return differs;
}

TEST(GhostLook, ShowsInEveryLookAndHidesOrBetraysNothing) {
    for (const Style style : {Style{}, Style{.wide = true, .lines = true},
                              Style{.solid = true, .abilities = kTrueColour},
                              Style{.solid = true, .abilities = kSixteenColours},
                              Style{.solid = true, .abilities = kSpacesOnly}}) {
        for (const char* twist : {"dark", "faster"}) {
            const GameSetup setup{
                .rules = classicRules(),
                .size = Size{20, 14},
                .wraps = true,
                .modifiers = Mix{.foods = 5, .twists = {twist, "walls"}}.modifiers()};
            GhostGame ghost(playedTo(14, setup, 2).recording().value());
            Game player = recorded(setup.newGame(1));
            int framesWithGhost = 0;
            pilotUntil(player, [&] {
                ghost.follow(player);
                framesWithGhost += expectOnlyLitFloorDiffers(player, ghost.ghost(), style) ? 1 : 0;
                return player.moves() == 50;
            });
            EXPECT_GT(framesWithGhost, 10) << twist;
        }
    }
}

}  // namespace
}  // namespace snake
