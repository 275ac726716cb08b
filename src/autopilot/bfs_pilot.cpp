#include "autopilot/bfs_pilot.h"

#include <algorithm>

#include "autopilot/wall_detour.h"

namespace snake {
namespace {

constexpr int kUnreached = -1;

}  // namespace

std::optional<Direction> BfsPilot::chooseMove(const Game& game) {
    const Cell food = game.foodCell();
    if (detour_.empty()) {
        Game trial = game;
        const std::deque<Direction> shortest = playShortestPath(trial);
        if (!shortest.empty() && canReachTail(trial)) {
            return shortest.front();
        }
        if (!game.board().layout().innerWalls.empty()) {
            detour_ = detourToFood(game, shortest);
        }
    }
    if (!detour_.empty()) {
        const Direction move = detour_.front();
        detour_.pop_front();
        return move;
    }
    searchFrom(game, game.tail(), food, Prefer::farthest);
    if (const std::optional<Direction> move = bestMove(game, Prefer::farthest)) {
        return move;
    }
    searchFrom(game, food, std::nullopt, Prefer::nearest);
    if (const std::optional<Direction> move = bestMove(game, Prefer::nearest)) {
        return move;
    }
    for (const Direction direction : kDirections) {
        if (game.isFree(game.board().neighbour(game.head(), direction))) {
            return direction;
        }
    }
    return std::nullopt;
}

// Returns the moves made, which are none if there is no path.
std::deque<Direction> BfsPilot::playShortestPath(Game& game) {
    searchFrom(game, game.foodCell(), std::nullopt, Prefer::nearest);
    std::deque<Direction> moves;
    while (const std::optional<Direction> move = bestMove(game, Prefer::nearest)) {
        moves.push_back(*move);
        if (game.step(*move) == Game::Outcome::ate) {
            break;
        }
    }
    return moves;
}

bool BfsPilot::canReachTail(const Game& game) {
    const bool touchesTail = std::ranges::any_of(kDirections, [&](Direction direction) {
        return game.board().neighbour(game.head(), direction) == game.tail();
    });
    if (touchesTail) {
        return game.length() <= 3;
    }
    searchFrom(game, game.tail(), std::nullopt, Prefer::nearest);
    return bestMove(game, Prefer::nearest).has_value();
}

// Breadth first through the free cells. To find the nearest, it may stop on meeting the head.
void BfsPilot::searchFrom(const Game& game, Cell source, std::optional<Cell> extraWall,
                          Prefer prefer) {
    distance_.fill(kUnreached);
    distance_[source] = 0;
    queue_.assign(1, source);
    const Cell head = game.head();
    for (std::size_t at = 0; at < queue_.size(); ++at) {
        const Cell cell = queue_[at];
        for (const Direction direction : kDirections) {
            const Cell next = game.board().neighbour(cell, direction);
            if (next == head && prefer == Prefer::nearest && game.isFree(cell)) {
                return;
            }
            if (distance_[next] == kUnreached && game.isFree(next) && next != extraWall) {
                distance_[next] = distance_[cell] + 1;
                queue_.push_back(next);
            }
        }
    }
}

// Among the free neighbours that the last search reached, the first best one.
std::optional<Direction> BfsPilot::bestMove(const Game& game, Prefer prefer) const {
    std::optional<Direction> best;
    int bestDistance = 0;
    for (const Direction direction : kDirections) {
        const Cell next = game.board().neighbour(game.head(), direction);
        const int distance = distance_[next];
        const bool isBetter =
            prefer == Prefer::nearest ? distance < bestDistance : distance > bestDistance;
        if (game.isFree(next) && distance != kUnreached && (!best || isBetter)) {
            best = direction;
            bestDistance = distance;
        }
    }
    return best;
}

}  // namespace snake
