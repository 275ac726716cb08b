// Ways to play games in tests.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "autopilot/bfs_pilot.h"
#include "play/campaign.h"
#include "play/match.h"
#include "play/referee.h"
#include "play/solo_game.h"
#include "play/steerers.h"

namespace snake {

// Gives the fault that ended the round, or one with no cause.
inline Fault playRound(LiveGame& game, const std::vector<Player>& players) {
    Referee referee(game, players);
    while (!game.isRoundOver()) {
        referee.playMove(std::chrono::seconds(10));
    }
    return referee.fault() != nullptr ? *referee.fault() : Fault{};
}

inline Player pilotNamed(std::string_view name) {
    return pilotPlayer(findIn(allPilots(), name), {});
}

inline Player opponentNamed(std::string_view name) {
    return opponentPlayer(*findOpponent(name));
}

// Moves both snakes by their letters, such as "ddw" and "aas".
template <typename DuelOrMatch>
void playLetters(DuelOrMatch& duel, std::string_view first, std::string_view second) {
    for (std::size_t at = 0; at < first.size(); ++at) {
        duel.step({moveFor(first[at]), moveFor(second.at(at))});
    }
}

// Each snake turns right, and so goes round and round four cells.
template <typename DuelOrMatch>
void circleOnce(DuelOrMatch& duel) {
    duel.step(
        {turnedRight(duel.snake(kFirst).heading()), turnedRight(duel.snake(kSecond).heading())});
}

// The next move on a fixed tour of an open board whose sides are even.
inline Direction tourMove(const Game& game) {
    const auto [x, y] = game.board().pointOf(game.head());
    const auto [width, height] = game.board().size();
    if (x == 1) {
        return y == 1 ? Direction::right : Direction::up;
    }
    if (y % 2 == 1) {
        return x == width ? Direction::down : Direction::right;
    }
    return x == 2 && y < height ? Direction::down : Direction::left;
}

// Any move that is not fatal, if there is one.
inline Direction wander(const Snake& snake, const Field& field, Random& random) {
    Direction move = kDirections.at(static_cast<std::size_t>(random.below(4)));
    for (int turns = 0; turns < 3 && !snake.canMove(field, move); ++turns) {
        move = turnedRight(move);
    }
    return move;
}

inline void wanderOnce(LiveGame& game, Random& random) {
    Both<Direction> moves{};
    for (const Side side : game.sides()) {
        moves[side] = wander(game.snake(side), game.field(), random);
    }
    game.step(moves);
}

inline void wanderToEndOfRound(LiveGame& game, Random random) {
    while (!game.isRoundOver()) {
        wanderOnce(game, random);
    }
}

inline Campaign recordedCampaign(Seed seed) {
    Campaign campaign(seed);
    campaign.record();
    return campaign;
}

inline std::string movesOf(const LiveGame& game) {
    std::string moves;
    for (const Recording::Round& round : game.recording().value().rounds) {
        moves += round.moves[kFirst];
    }
    return moves;
}

// Lets `bfs` play until the game is over, the condition holds, or the pilot has circled too long.
inline void pilotUntil(Campaign& campaign, const std::function<bool()>& isDone) {
    constexpr int kMostMoves = 10'000;
    auto pilot = std::make_unique<BfsPilot>(campaign.board());
    while (!campaign.isOver() && !isDone() && campaign.moves() < kMostMoves) {
        if (campaign.isRoundOver()) {
            campaign.startNextRound();
            pilot = std::make_unique<BfsPilot>(campaign.board());
        } else {
            campaign.step(pilot->chooseMove(campaign.game()).value_or(campaign.game().heading()));
        }
    }
}

inline Campaign wonCampaign(Seed seed) {
    Campaign campaign = recordedCampaign(seed);
    pilotUntil(campaign, [] { return false; });
    return campaign;
}

}  // namespace snake
