#include "game/replay.h"

#include <gtest/gtest.h>

#include "bots/bot.h"
#include "game/stored/recording_file.h"
#include "game/stored/recording_text.h"
#include "levels/level_source.h"
#include "support/fake_host.h"
#include "support/games.h"
#include "support/helpers.h"
#include "support/parsers.h"

namespace snake {
namespace {

Cell fatalCellOf(const Snake& snake) {
    return snake.loss().value_or(Loss()).cell;
}

void expectSamePosition(const Game& actual, const Game& expected) {
    ASSERT_EQ(actual.moves(), expected.moves());
    EXPECT_EQ(actual.round().food(), expected.round().food());
    EXPECT_EQ(movesUntilFoodMoves(actual.round()), movesUntilFoodMoves(expected.round()));
    EXPECT_EQ(actual.rules().resultLine(actual), expected.rules().resultLine(expected));
    for (Side side = kFirst; side < expected.round().snakes().size(); ++side) {
        EXPECT_EQ(actual.snake(side).body(), expected.snake(side).body());
        EXPECT_EQ(fatalCellOf(actual.snake(side)), fatalCellOf(expected.snake(side)));
    }
}

// Through its text, and with seeks back and on.
void expectToPlayBack(const std::vector<Game>& moments, Random& random) {
    const std::string text = recordingText(moments.back());
    SCOPED_TRACE(text);
    Replay replay(parseRecording(text, programFeatures()).recording().value());
    ASSERT_TRUE(parsers::isSameRecording(replay.recording(), moments.back().recording().value()));
    ASSERT_EQ(replay.lastMoment() + 1, std::ssize(moments));
    for (int jump = 0; jump < 8; ++jump) {
        replay.seek(jump == 0 ? replay.lastMoment()
                              : random.below(static_cast<int>(moments.size())));
        expectSamePosition(replay.game(), moments.at(static_cast<std::size_t>(replay.moment())));
    }
}

// Each plays badly in its own way. The bot may turn back or talk nonsense, and the person is away.
Player anyPlayer(const Rules& rules, FakeHost& host, Random& random) {
    switch (random.below(3)) {
        case 0:
            return {"you"};
        case 1:
            return botPlayer(host, "bot");
        default:
            return rules.traits().snakes > 1 ? opponentNamed("easy") : pilotNamed("bfs");
    }
}

TEST(Replay, WhateverIsWrittenIsReadAndPlaysBackAsItWent) {
    FakeHost host;
    Random random(1);
    host.program.reply = [&](const std::string&) {
        return concat("wasdwasdwasddd?"[random.below(15)], '\n');
    };
    const std::vector<std::shared_ptr<const Rules>> kinds{
        classicRules(), std::make_shared<DuelRules>(), tenStagesRules()};
    for (Seed seed = 0; seed < 120; ++seed) {
        GameSetup setup{.rules = kinds[seed % kinds.size()],
                        .size = Size{5 + random.below(8), 5},
                        .wraps = random.below(2) == 0};
        if (random.below(3) == 0) {
            setup.walls = builtInLevel("maze", classicAlgorithm());
        }
        std::vector<Player> players;
        while (players.size() < setup.rules->traits().snakes) {
            players.push_back(anyPlayer(*setup.rules, host, random));
        }
        Game game = recorded(setup.newGame(seed, namesOf(players)));
        Referee referee(game, players);
        std::vector<Game> moments{game};
        for (int turns = random.below(200); turns > 0 && !game.isOver(); --turns) {
            const std::int64_t moves = game.moves();
            if (game.isRoundOver()) {
                referee.startNextRound();
            } else if (referee.playMove(1s) && game.moves() == moves) {
                moments.pop_back();  // a fault ends the round without a move
            }
            moments.push_back(game);
        }
        expectToPlayBack(moments, random);
    }
}

TEST(Replay, ADuelPlaysBackAcrossMovesOfItsFood) {
    Random random(1);
    int moved = 0;
    for (Seed seed = 0; seed < 10; ++seed) {
        Game match = duelGame(makeBoard({.size = {8, 8}, .wraps = seed % 2 == 0}), seed);
        std::vector<Game> moments{match};
        for (int moves = 40 + random.below(100); moves > 0 && !match.isRoundOver(); --moves) {
            moved += movesUntilFoodMoves(match.round()) == 1 ? 1 : 0;
            circleOnce(match);
            moments.push_back(match);
        }
        expectToPlayBack(moments, random);
    }
    EXPECT_GE(moved, 5);
}

TEST(Replay, ASeekInALongGameGivesWhatPlayingGives) {
    Game solo = classicGame(makeBoard({.size = {18, 18}}), 1);
    Game again = classicGame(makeBoard({.size = {18, 18}}), 1);
    while (!solo.isOver()) {
        solo.step(solo.moves() < 13'000 ? tourMove(solo.round()) : solo.snake().heading());
    }
    ASSERT_TRUE(solo.snake().hasCrashed());
    Replay replay(solo.recording().value());
    for (const char letter : movesOf(solo)) {
        again.step(moveFor(letter));
        if (again.moves() % 1024 <= 1 || again.isOver()) {
            replay.seek(again.moves() % 3 == 0 ? 0 : replay.lastMoment());
            replay.seek(again.moves());
            expectSamePosition(replay.game(), again);
        }
    }
}

}  // namespace
}  // namespace snake
