// Games to put in a file, and the keys that play them again.
#pragma once

#include <string>

#include "game/game_setup.h"
#include "game/replay.h"
#include "support/fake_host.h"
#include "support/games.h"

namespace snake {

// As `bfs` plays it, until it has that score.
inline Game playedTo(int score, const GameSetup& setup, Seed seed) {
    Game game = recorded(setup.newGame(seed));
    pilotUntil(game, [&] { return game.score() >= score; });
    return game;
}

inline Game smallGame(int score, Seed seed = 1) {
    return playedTo(score, {classicRules(), Size{12, 8}}, seed);
}

// The switches of such a game.
inline std::string smallSwitches(Seed seed = 1) {
    return concat("/size:12x8 /seed:", seed, ' ');
}

// Types the moves of a game in time, and waits for each round after the first.
inline FakeHost& playAlong(FakeHost& host, const Game& game, int speed = kClassicSpeed) {
    Replay replay(game.recording().value());
    for (const char letter : movesOf(game)) {
        if (replay.game().isRoundOver()) {
            replay.seek(replay.moment() + 1);
            host.wait(10s);
        }
        const std::chrono::duration<double> period(1 / replay.game().speedFor(speed));
        host.type(std::string(1, letter)).wait(std::chrono::ceil<Duration>(period));
        replay.seek(replay.moment() + 1);
    }
    return host;
}

}  // namespace snake
