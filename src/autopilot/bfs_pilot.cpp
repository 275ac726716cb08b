#include "autopilot/bfs_pilot.h"

#include <algorithm>

#include "rules/round.h"

namespace snake {
namespace {

// As the source of a search.
constexpr Cell kEveryFood = kNoCell;

std::ptrdiff_t countFreeMoves(const Round& round) {
    return std::ranges::count_if(kDirections, [&](Direction way) { return round.canMove(way); });
}

std::optional<Direction> firstFreeMove(const Round& round) {
    const auto way =
        std::ranges::find_if(kDirections, [&](Direction each) { return round.canMove(each); });
    return way == kDirections.end() ? std::nullopt : std::optional(*way);
}

bool hasFood(const Round& round, Cell cell) {
    const Item* const item = round.itemAt(cell);
    return item != nullptr && item->kind == Item::Kind::food;
}

bool hasInnerWalls(const Round& round) {
    return !round.board().layout().innerWalls.empty();
}

}  // namespace

BfsPilot::Plan BfsPilot::plan(const Round& round) {
    // 1. Find the shortest path to a food.
    const Path path = shortestPathToFood(round);

    // 2. Take it, if the tail can be reached afterwards.
    if (!path.empty() && canReachTailAfter(round, path)) {
        return {path};
    }

    // 3. Among walls, try another way to the food.
    if (const Path detour = hasInnerWalls(round) ? detourToFood(round, path) : Path();
        !detour.empty()) {
        return {.moves = detour, .isDetour = true};
    }

    // 4. Follow the tail, the long way round.
    searchFrom(round, round.snake().tail(), Prefer::farthest);
    if (const std::optional<Direction> move =
            bestMove(round, round.snake().head(), Prefer::farthest)) {
        return {{*move}};
    }

    // 5. Nothing is safe. Go towards the food, or else to any free cell.
    const std::optional<Direction> move = path.empty() ? firstFreeMove(round) : path.front();
    return {move ? Path{*move} : Path()};
}

// The pilot plans again at every move, unless it is on a detour or has no choice.
std::optional<Direction> BfsPilot::chooseMove(const Round& round) {
    if (!hasInnerWalls(round) && countFreeMoves(round) <= 1) {
        return firstFreeMove(round);
    }
    if (detour_.empty()) {
        const auto [moves, isDetour] = plan(round);
        if (!isDetour) {
            return moves.empty() ? std::nullopt : std::optional(moves.front());
        }
        detour_ = moves;
    }
    const Direction move = detour_.front();
    detour_.pop_front();
    return move;
}

std::vector<Cell> BfsPilot::plannedRoute(const Round& round) {
    std::vector<Cell> route;
    for (const Direction move : detour_.empty() ? plan(round).moves : detour_) {
        route.push_back(
            round.board().neighbour(route.empty() ? round.snake().head() : route.back(), move));
    }
    return route;
}

// The path is empty if there is none.
BfsPilot::Path BfsPilot::shortestPathToFood(const Round& round) {
    searchFrom(round, kEveryFood, Prefer::nearest);
    Path path;
    for (Cell cell = round.snake().head(); !hasFood(round, cell);) {
        const std::optional<Direction> move = bestMove(round, cell, Prefer::nearest);
        if (!move) {
            break;
        }
        path.push_back(*move);
        cell = round.board().neighbour(cell, *move);
    }
    return path;
}

bool BfsPilot::canReachTailAfter(Round round, const Path& path) {
    for (const Direction move : path) {
        round.step(move);
    }
    if (round.board().leadsTo(round.snake().head(), round.snake().tail())) {
        return round.snake().length() <= 3;
    }
    searchFrom(round, round.snake().tail(), Prefer::nearest);
    return bestMove(round, round.snake().head(), Prefer::nearest).has_value();
}

// Measures distances from `source` through the free cells. To choose the nearest of the head's free
// neighbours it need reach only one of them, but for the farthest it must reach all. The way to the
// farthest may not lead over a food.
void BfsPilot::searchFrom(const Round& round, Cell source, Prefer prefer) {
    const Board& board = round.board();
    const Cell head = round.snake().head();
    std::ptrdiff_t neighboursLeft = prefer == Prefer::farthest ? countFreeMoves(round) : 1;

    search_.run(source, [&](Cell cell, auto enter) {
        if (cell == kEveryFood) {
            for (const Item& item : round.items()) {
                enter(hasFood(round, item.cell) ? item.cell : kNoCell);
            }
            return true;
        }
        for (const Direction direction : kDirections) {
            const Cell next = board.neighbour(cell, direction);
            if (round.isFree(next) && (prefer == Prefer::nearest || !hasFood(round, next))) {
                enter(next);
            } else if (next == head && round.isFree(cell)) {
                --neighboursLeft;
            }
        }
        return neighboursLeft > 0;
    });
}

// The first move to the nearest, or farthest, free neighbour that the last search reached.
std::optional<Direction> BfsPilot::bestMove(const Round& round, Cell from, Prefer prefer) const {
    std::optional<Direction> best;
    int bestDistance = 0;
    for (const Direction direction : kDirections) {
        const Cell next = round.board().neighbour(from, direction);
        const int distance = search_.distance(next);
        const bool isBetter =
            prefer == Prefer::nearest ? distance < bestDistance : distance > bestDistance;
        if (round.isFree(next) && distance != BreadthFirstSearch::kUnreached &&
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
bool hasRoom(const Round& round) {
    const Board& board = round.board();
    const int enough = 2 * round.snake().length() + 2;
    const std::vector<Cell> room =
        board.roomFrom(round.snake().head(), enough, [&](Cell cell) { return round.isFree(cell); });
    const auto leadsToTail = [&](Cell cell) {
        return cell != round.snake().head() && board.leadsTo(cell, round.snake().tail());
    };
    return std::ssize(room) == enough || std::ranges::any_of(room, leadsToTail) || round.isFull();
}

bool eatsWithRoom(Round round, const std::deque<Direction>& moves) {
    for (const Direction move : moves) {
        if (const Outcome outcome = round.step(move); outcome.eaten || outcome.loss) {
            return outcome.eaten && hasRoom(round);
        }
    }
    return false;
}

// Goes straight to a wall, and then follows it until the food, a dead end or a whole lap.
std::deque<Direction> alongTheWall(Round round, bool wallIsOnRight) {
    std::deque<Direction> moves;
    bool hasWall = false;
    bool hasEaten = false;
    while (!hasEaten && round.snake().isAlive() &&
           moves.size() < round.board().playableCells().size()) {
        const Direction ahead = round.snake().heading();
        const Direction wallSide = wallIsOnRight ? turnedRight(ahead) : turnedLeft(ahead);
        hasWall = hasWall || !round.canMove(wallSide) || !round.canMove(ahead);
        Direction move =
            round.canMove(ahead) || !round.canMove(opposite(wallSide)) ? ahead : opposite(wallSide);
        if (hasWall && round.canMove(wallSide)) {
            move = wallSide;
        }
        moves.push_back(move);
        hasEaten = round.step(move).isMeal();
    }
    return moves;
}

}  // namespace

// Among walls, the shortest path to the food often crosses a corridor and shuts off the tail, and
// the classic pilot circles while still short. This finds moves to the food that leave room to go
// on: along a wall, which leaves the other side of each corridor free, or else by the shortest path
// if that ends in a large space. The result is empty if there are none.
BfsPilot::Path BfsPilot::detourToFood(const Round& round, const Path& shortest) {
    for (const auto& moves : {alongTheWall(round, true), alongTheWall(round, false), shortest}) {
        if (eatsWithRoom(round, moves)) {
            return moves;
        }
    }
    return {};
}

}  // namespace snake
