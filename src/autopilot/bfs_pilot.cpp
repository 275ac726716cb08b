#include "autopilot/bfs_pilot.h"

#include <algorithm>
#include <deque>

#include "rules/game.h"

namespace snake {
namespace {

std::ptrdiff_t countFreeMoves(const Game& game) {
    return std::ranges::count_if(kDirections, [&](Direction way) { return game.canMove(way); });
}

std::optional<Direction> firstFreeMove(const Game& game) {
    const auto way =
        std::ranges::find_if(kDirections, [&](Direction each) { return game.canMove(each); });
    return way == kDirections.end() ? std::nullopt : std::optional(*way);
}

bool hasInnerWalls(const Game& game) {
    return !game.board().layout().innerWalls.empty();
}

}  // namespace

BfsPilot::Plan BfsPilot::plan(const Game& game) {
    // 1. Find the shortest path to the food.
    const Path path = shortestPathToFood(game);

    // 2. Take it, if the tail can be reached afterwards.
    if (!path.empty() && canReachTailAfter(game, path)) {
        return {path};
    }

    // 3. Among walls, try another way to the food.
    if (const Path detour = hasInnerWalls(game) ? detourToFood(game, path) : Path();
        !detour.empty()) {
        return {.moves = detour, .isDetour = true};
    }

    // 4. Follow the tail, the long way round.
    searchFrom(game, game.tail(), Prefer::farthest);
    if (const std::optional<Direction> move = bestMove(game, game.head(), Prefer::farthest)) {
        return {{*move}};
    }

    // 5. Nothing is safe. Go towards the food, or else to any free cell.
    const std::optional<Direction> move = path.empty() ? firstFreeMove(game) : path.front();
    return {move ? Path{*move} : Path()};
}

// The pilot plans again at every move, unless it is on a detour or has no choice.
std::optional<Direction> BfsPilot::chooseMove(const Game& game) {
    if (!hasInnerWalls(game) && countFreeMoves(game) <= 1) {
        return firstFreeMove(game);
    }
    if (detour_.empty()) {
        const auto [moves, isDetour] = plan(game);
        if (!isDetour) {
            return moves.empty() ? std::nullopt : std::optional(moves.front());
        }
        detour_ = moves;
    }
    const Direction move = detour_.front();
    detour_.pop_front();
    return move;
}

std::vector<Cell> BfsPilot::plannedRoute(const Game& game) {
    std::vector<Cell> route;
    for (const Direction move : detour_.empty() ? plan(game).moves : detour_) {
        route.push_back(game.board().neighbour(route.empty() ? game.head() : route.back(), move));
    }
    return route;
}

// The path is empty if there is none.
BfsPilot::Path BfsPilot::shortestPathToFood(const Game& game) {
    searchFrom(game, game.foodCell(), Prefer::nearest);
    Path path;
    for (Cell cell = game.head(); cell != game.foodCell();) {
        const std::optional<Direction> move = bestMove(game, cell, Prefer::nearest);
        if (!move) {
            break;
        }
        path.push_back(*move);
        cell = game.board().neighbour(cell, *move);
    }
    return path;
}

bool BfsPilot::canReachTailAfter(Game game, const Path& path) {
    for (const Direction move : path) {
        game.step(move);
    }
    if (game.board().leadsTo(game.head(), game.tail())) {
        return game.length() <= 3;
    }
    searchFrom(game, game.tail(), Prefer::nearest);
    return bestMove(game, game.head(), Prefer::nearest).has_value();
}

// Measures distances from `source` through the free cells. To choose the nearest of the head's free
// neighbours it need reach only one of them, but for the farthest it must reach all. The way to the
// farthest may not lead over the food.
void BfsPilot::searchFrom(const Game& game, Cell source, Prefer prefer) {
    const Board& board = game.board();
    const Cell head = game.head();
    const Cell avoided = prefer == Prefer::farthest ? game.foodCell() : kNoCell;
    std::ptrdiff_t neighboursLeft = prefer == Prefer::farthest ? countFreeMoves(game) : 1;

    search_.run(source, [&](Cell cell, auto enter) {
        for (const Direction direction : kDirections) {
            const Cell next = board.neighbour(cell, direction);
            if (game.isFree(next) && next != avoided) {
                enter(next);
            } else if (next == head && game.isFree(cell)) {
                --neighboursLeft;
            }
        }
        return neighboursLeft > 0;
    });
}

// The first move to the nearest, or farthest, free neighbour that the last search reached.
std::optional<Direction> BfsPilot::bestMove(const Game& game, Cell from, Prefer prefer) const {
    std::optional<Direction> best;
    int bestDistance = 0;
    for (const Direction direction : kDirections) {
        const Cell next = game.board().neighbour(from, direction);
        const int distance = search_.distance(next);
        const bool isBetter =
            prefer == Prefer::nearest ? distance < bestDistance : distance > bestDistance;
        if (game.isFree(next) && distance != BreadthFirstSearch::kUnreached &&
            (!best || isBetter)) {
            best = direction;
            bestDistance = distance;
        }
    }
    return best;
}

// The rest of this file is step 3.
namespace {

// Whether the head can reach its tail, or twice its length in free cells.
bool hasRoom(const Game& game) {
    const Board& board = game.board();
    const int enough = 2 * game.length() + 2;
    const std::vector<Cell> room =
        board.roomFrom(game.head(), enough, [&](Cell cell) { return game.isFree(cell); });
    const auto leadsToTail = [&](Cell cell) {
        return cell != game.head() && board.leadsTo(cell, game.tail());
    };
    return std::ssize(room) == enough || std::ranges::any_of(room, leadsToTail) || game.isOver();
}

bool eatsWithRoom(Game game, const std::deque<Direction>& moves) {
    for (const Direction move : moves) {
        if (game.step(move) != Game::Outcome::moved) {
            return !game.crashed() && hasRoom(game);
        }
    }
    return false;
}

// Goes straight to a wall, and then follows it until the food, a dead end or a whole lap.
std::deque<Direction> alongTheWall(Game game, bool wallIsOnRight) {
    std::deque<Direction> moves;
    bool hasWall = false;
    while (game.food() && !game.isOver() && moves.size() < game.board().playableCells().size()) {
        const Direction ahead = game.heading();
        const Direction wallSide = wallIsOnRight ? turnedRight(ahead) : turnedLeft(ahead);
        hasWall = hasWall || !game.canMove(wallSide) || !game.canMove(ahead);
        Direction move =
            game.canMove(ahead) || !game.canMove(opposite(wallSide)) ? ahead : opposite(wallSide);
        if (hasWall && game.canMove(wallSide)) {
            move = wallSide;
        }
        moves.push_back(move);
        game.step(move);
    }
    return moves;
}

}  // namespace

// Among walls, the shortest path to the food often crosses a corridor and shuts off the tail, and
// the classic pilot circles while still short. This finds moves to the food that leave room to go
// on: along a wall, which leaves the other side of each corridor free, or else by the shortest path
// if that ends in a large space. The result is empty if there are none.
BfsPilot::Path BfsPilot::detourToFood(const Game& game, const Path& shortest) {
    for (const auto& moves : {alongTheWall(game, true), alongTheWall(game, false), shortest}) {
        if (eatsWithRoom(game, moves)) {
            return moves;
        }
    }
    return {};
}

}  // namespace snake
