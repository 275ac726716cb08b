#include "autopilot/bfs_pilot.h"

#include <algorithm>
#include <deque>

#include "rules/game.h"

namespace snake {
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

// Among walls, the shortest path to the food often crosses a corridor and shuts off the tail, and
// the classic pilot circles while still short. This finds moves to the food that leave room to go
// on: along a wall, which leaves the other side of each corridor free, or else by the shortest path
// if that ends in a large space. Empty if there are none.
std::deque<Direction> detourToFood(const Game& game, const std::deque<Direction>& shortest) {
    for (const auto& moves : {alongTheWall(game, true), alongTheWall(game, false), shortest}) {
        if (eatsWithRoom(game, moves)) {
            return moves;
        }
    }
    return {};
}

std::ptrdiff_t countFreeMoves(const Game& game) {
    return std::ranges::count_if(kDirections, [&](Direction way) { return game.canMove(way); });
}

std::optional<Direction> firstFreeMove(const Game& game) {
    for (const Direction direction : kDirections) {
        if (game.canMove(direction)) {
            return direction;
        }
    }
    return std::nullopt;
}

}  // namespace

// It searches again at every move, so a copy is asked. While it follows its tail, the route is one
// move.
std::vector<Cell> BfsPilot::plannedRoute(const Game& game) {
    BfsPilot copy(game.board());
    copy.detour_ = detour_;
    copy.foodIsShutInUntil_ = foodIsShutInUntil_;
    Path path = detour_.empty() ? copy.shortestPathToFood(game) : Path();
    if (path.empty() || !copy.canReachTailAfter(game, path)) {
        const std::optional<Direction> first = copy.chooseMove(game);
        path = copy.detour_;
        if (first) {
            path.push_front(*first);
        }
    }
    std::vector<Cell> route;
    for (const Direction move : path) {
        route.push_back(game.board().neighbour(route.empty() ? game.head() : route.back(), move));
    }
    return route;
}

std::optional<Direction> BfsPilot::chooseMove(const Game& game) {
    // With no choice there is nothing to search for, but for a detour, which may start here.
    const bool isLevel = !game.board().layout().innerWalls.empty();
    if (!isLevel && countFreeMoves(game) <= 1) {
        return firstFreeMove(game);
    }

    // 1. Go for the food, if the tail can be reached afterwards.
    const Path path = detour_.empty() ? shortestPathToFood(game) : Path();
    if (!path.empty() && canReachTailAfter(game, path)) {
        return path.front();
    }

    // 2. Among walls, try another way to it.
    if (isLevel && detour_.empty()) {
        detour_ = detourToFood(game, path);
    }
    if (!detour_.empty()) {
        const Direction move = detour_.front();
        detour_.pop_front();
        return move;
    }

    // 3. Follow the tail, the long way round.
    searchFrom(game, game.tail(), Prefer::farthest);
    if (const std::optional<Direction> move = bestMove(game, game.head(), Prefer::farthest)) {
        return move;
    }

    // 4. Nothing is safe.
    return path.empty() ? firstFreeMove(game) : path.front();
}

// Empty if there is none.
BfsPilot::Path BfsPilot::shortestPathToFood(const Game& game) {
    Path path;
    if (game.moves() < foodIsShutInUntil_) {
        return path;
    }
    const Cell food = game.foodCell();
    searchFrom(game, food, Prefer::nearest);
    for (Cell cell = game.head(); cell != food;) {
        const std::optional<Direction> move = bestMove(game, cell, Prefer::nearest);
        if (!move) {
            foodIsShutInUntil_ = game.moves() + movesUntilPocketOpens(game);
            break;
        }
        path.push_back(*move);
        cell = game.board().neighbour(cell, *move);
    }
    return path;
}

// A search that fails has filled a pocket, which stays shut until the tail leaves a cell beside it.
int BfsPilot::movesUntilPocketOpens(const Game& game) const {
    const auto isBesidePocket = [&](Cell cell) {
        return bestMove(game, cell, Prefer::nearest).has_value();
    };
    const std::deque<Cell>& body = game.body();
    const auto first = std::ranges::find_if(body.rbegin(), body.rend(), isBesidePocket);
    return static_cast<int>(first - body.rbegin()) + 1;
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

// Breadth first through the free cells, until it has come to the head from enough sides: one for
// the nearest, and all for the farthest. The way to the farthest does not lead over the food.
void BfsPilot::searchFrom(const Game& game, Cell source, Prefer prefer) {
    const Board& board = game.board();
    const Cell head = game.head();
    const Cell avoided = prefer == Prefer::farthest ? game.foodCell() : kNoCell;
    std::ptrdiff_t sidesWanted = prefer == Prefer::farthest ? countFreeMoves(game) : 1;

    search_.run(source, [&](Cell cell, auto enter) {
        const auto look = [&](Direction direction) {
            const Cell next = board.neighbour(cell, direction);
            if (game.isFree(next) && next != avoided) {
                enter(next);
            } else if (next == head && game.isFree(cell)) {
                --sidesWanted;
            }
        };
        // Nearly all of the pilot's time is spent here, and a `for` over the four is slower.
        look(Direction::left);
        look(Direction::right);
        look(Direction::up);
        look(Direction::down);
        return sidesWanted > 0;
    });
}

// Among the free neighbours that the last search reached, the first best one.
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

}  // namespace snake
