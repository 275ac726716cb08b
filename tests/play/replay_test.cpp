#include "play/replay.h"

#include <gtest/gtest.h>

#include "bots/bot.h"
#include "storage/recording_format.h"
#include "support/fake_host.h"
#include "support/games.h"
#include "support/helpers.h"
#include "ui/board/commentary.h"

namespace snake {
namespace {

void expectSamePosition(const LiveGame& actual, const LiveGame& expected) {
    ASSERT_EQ(actual.moves(), expected.moves());
    EXPECT_EQ(actual.field().food(), expected.field().food());
    EXPECT_EQ(actual.movesUntilFoodMoves(), expected.movesUntilFoodMoves());
    EXPECT_EQ(resultLine(actual, {}), resultLine(expected, {}));
    for (const Side side : expected.sides()) {
        EXPECT_EQ(actual.snake(side).body(), expected.snake(side).body());
        EXPECT_EQ(actual.snake(side).fatalCell(), expected.snake(side).fatalCell());
    }
}

// Through its text, and with seeks back and on.
void expectToPlayBack(const std::vector<std::unique_ptr<LiveGame>>& moments, Random& random) {
    const Recording& recording = moments.back()->recording().value();
    const std::string text = toText(recording);
    SCOPED_TRACE(text);
    Replay replay(parseRecording(text));
    ASSERT_EQ(replay.recording(), recording);
    ASSERT_EQ(replay.lastMoment() + 1, std::ssize(moments));
    for (int jump = 0; jump < 8; ++jump) {
        replay.seek(jump == 0 ? replay.lastMoment()
                              : random.below(static_cast<int>(moments.size())));
        expectSamePosition(replay.game(), *moments.at(static_cast<std::size_t>(replay.moment())));
    }
}

// Each plays badly in its own way. The bot may turn back or talk nonsense, and the person is away.
Player anyPlayer(GameKind kind, FakeHost& host, Random& random) {
    switch (random.below(3)) {
        case 0:
            return personPlayer("you");
        case 1:
            return botPlayer(host, {"bot"});
        default:
            return kind == GameKind::duel ? opponentNamed("easy") : pilotNamed("bfs");
    }
}

TEST(Replay, WhateverIsWrittenIsReadAndPlaysBackAsItWent) {
    FakeHost host;
    Random random(1);
    host.program.reply = [&](const std::string&) {
        return concat("wasdwasdwasddd?"[random.below(15)], '\n');
    };
    for (Seed seed = 0; seed < 120; ++seed) {
        const GameSetup setup{.kind = static_cast<GameKind>(seed % 3),
                              .size = Size{5 + random.below(8), 5},
                              .wraps = random.below(2) == 0,
                              .level = random.below(3) == 0 ? "maze" : ""};
        const std::unique_ptr<LiveGame> game = setup.newGame(seed);
        std::vector<Player> players;
        while (players.size() < game->sides().size()) {
            players.push_back(anyPlayer(setup.kind, host, random));
        }
        game->record(namesOf(players));
        Referee referee(*game, players);
        std::vector<std::unique_ptr<LiveGame>> moments;
        moments.push_back(game->copy());
        for (int turns = random.below(200); turns > 0 && !game->isOver(); --turns) {
            const std::int64_t moves = game->moves();
            if (game->isRoundOver()) {
                referee.startNextRound();
            } else if (referee.playMove(1s) && game->moves() == moves) {
                moments.pop_back();  // a fault ends the round without a move
            }
            moments.push_back(game->copy());
        }
        expectToPlayBack(moments, random);
    }
}

TEST(Replay, ADuelPlaysBackAcrossMovesOfItsFood) {
    Random random(1);
    int moved = 0;
    for (Seed seed = 0; seed < 10; ++seed) {
        Match match(makeBoard({.size = {8, 8}, .wraps = seed % 2 == 0}), seed);
        match.record();
        std::vector<std::unique_ptr<LiveGame>> moments;
        moments.push_back(match.copy());
        for (int moves = 40 + random.below(100); moves > 0 && !match.isRoundOver(); --moves) {
            moved += match.movesUntilFoodMoves() == 1 ? 1 : 0;
            circleOnce(match);
            moments.push_back(match.copy());
        }
        expectToPlayBack(moments, random);
    }
    EXPECT_GE(moved, 5);
}

TEST(Replay, ASeekInALongGameGivesWhatPlayingGives) {
    SoloGame solo(makeBoard({.size = {18, 18}}), 1);
    solo.record();
    SoloGame again(makeBoard({.size = {18, 18}}), 1);
    while (!solo.isOver()) {
        solo.step(solo.moves() < 13'000 ? tourMove(solo.game()) : solo.game().heading());
    }
    ASSERT_TRUE(solo.game().crashed());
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
