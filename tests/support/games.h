// Ways to play games in tests.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "autopilot/autopilot.h"
#include "autopilot/bfs_pilot.h"
#include "classic/classic.h"
#include "duel/duel_rules.h"
#include "game/referee.h"
#include "stages/stage_rules.h"
#include "twists/twists.h"

namespace snake {

inline Game recorded(Game game) {
    game.record();
    return game;
}

inline Game classicGame(const SharedBoard& board, Seed seed) {
    return recorded(Game({classicRules(), board, seed, {"you"}}));
}

inline Game gameWithFoods(const SharedBoard& board, int foods, Seed seed) {
    return Game({.rules = classicRules(),
                 .board = board,
                 .seed = seed,
                 .modifiers = Mix{.foods = foods}.modifiers()});
}

inline Game duelGame(const SharedBoard& board, Seed seed,
                     const std::vector<std::string>& players = {"first", "second"}) {
    return recorded(Game({std::make_shared<DuelRules>(), board, seed, players}));
}

inline Game stagesGame(Seed seed, const std::shared_ptr<const Rules>& rules = tenStagesRules()) {
    return recorded(GameSetup{rules}.newGame(seed));
}

// Gives the fault that ended the round, if one did.
inline std::optional<Fault> playRound(Game& game, const std::vector<Player>& players) {
    Referee referee(game, players);
    while (!game.isRoundOver()) {
        referee.playMove(std::chrono::seconds(10));
    }
    return referee.fault() != nullptr ? std::optional(*referee.fault()) : std::nullopt;
}

inline Player pilotNamed(std::string_view name) {
    return pilotPlayer(*findIn(allPilots(), name), {classicRules()});
}

inline Player opponentNamed(std::string_view name) {
    return opponentPlayer(*findOpponent(name));
}

// Moves both snakes by their letters, such as "ddw" and "aas".
template <typename RoundOrGame>
void playLetters(RoundOrGame& duel, std::string_view first, std::string_view second) {
    for (std::size_t at = 0; at < first.size(); ++at) {
        duel.step(Both<Direction>{moveFor(first[at]), moveFor(second.at(at))});
    }
}

// Each snake turns right, and so goes round and round four cells.
template <typename RoundOrGame>
void circleOnce(RoundOrGame& duel) {
    duel.step(Both<Direction>{turnedRight(duel.snake(kFirst).heading()),
                              turnedRight(duel.snake(kSecond).heading())});
}

// The next move on a fixed tour of an open board whose sides are even.
inline Direction tourMove(const Round& round) {
    const auto [x, y] = round.board().pointOf(round.snake().head());
    const auto [width, height] = round.board().size();
    if (x == 1) {
        return y == 1 ? Direction::right : Direction::up;
    }
    if (y % 2 == 1) {
        return x == width ? Direction::down : Direction::right;
    }
    return x == 2 && y < height ? Direction::down : Direction::left;
}

// Any move that is not fatal, if there is one.
inline Direction wander(const Round& round, Side side, Random& random) {
    Direction move = kDirections.at(static_cast<std::size_t>(random.below(4)));
    for (int turns = 0; turns < 3 && !round.canMove(move, side); ++turns) {
        move = turnedRight(move);
    }
    return move;
}

inline void wanderOnce(Game& game, Random& random) {
    std::vector<Direction> moves(game.round().snakes().size());
    for (Side side = kFirst; side < moves.size(); ++side) {
        moves[side] = wander(game.round(), side, random);
    }
    game.step(moves);
}

inline void wanderToEndOfRound(Game& game, Random random) {
    while (!game.isRoundOver()) {
        wanderOnce(game, random);
    }
}

inline std::string movesOf(const Game& game) {
    std::string moves;
    for (const Recording::Part& round : game.recording().value().rounds) {
        moves += round.moves[kFirst];
    }
    return moves;
}

// Lets `bfs` play until the game is over, the condition holds, or the pilot has circled too long.
inline void pilotUntil(Game& game, const std::function<bool()>& isDone) {
    constexpr int kMostMoves = 10'000;
    auto pilot = std::make_unique<BfsPilot>(game.board());
    while (!game.isOver() && !isDone() && game.moves() < kMostMoves) {
        if (game.isRoundOver()) {
            game.startNextRound();
            pilot = std::make_unique<BfsPilot>(game.board());
        } else {
            game.step(pilot->chooseMove(game.round()).value_or(game.snake().heading()));
        }
    }
}

inline Game wonStages(Seed seed) {
    Game game = stagesGame(seed);
    pilotUntil(game, [] { return false; });
    return game;
}

}  // namespace snake
