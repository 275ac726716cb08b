#include "autopilot/forager_pilot.h"

#include <algorithm>
#include <functional>
#include <queue>
#include <tuple>
#include <utility>

namespace snake {
namespace {

// The room of a snake that can follow its tail, or has all the space that it could need.
constexpr int kWayOut = std::numeric_limits<int>::max();

// In moves without a meal, for each cell of the snake. First it stops going round the same way,
// then it gives up its margin, and in the end it takes a food that may trap it.
constexpr int kHungerToWander = 2;
constexpr int kHungerToCutItFine = 8;
constexpr int kHungerToRisk = 40;

// The moves that it likes to have in hand behind its tail, for a food or a wall may come between.
constexpr int kMargin = 6;

// Portals that came in play may close behind the tail, and so cut off a head that follows it. Only
// a snake that covers less than the board divided by this uses them.
constexpr int kShortDivisor = 10;

Cell stepFrom(const Round& round, Cell cell, Direction direction) {
    return std::cmp_less(kShortDivisor * round.snake().length(), round.field().capacity())
               ? round.field().neighbour(cell, direction)
               : round.board().landing(cell, direction);
}

int growthAt(const Round& round, Cell cell) {
    const Item* const item = round.itemAt(cell);
    return item != nullptr ? item->growth : 0;
}

bool isFood(const Item* item) {
    return item != nullptr && !item->isHarmful();
}

// As if there were no walls, by one pair of portals at most.
int movesToNearest(const Field& field, Cell cell, std::span<const Cell> goals) {
    const Board& board = field.board();
    int least = kWayOut;
    for (const Cell goal : goals) {
        least = std::min(least, board.movesBetween(cell, goal));
        for (const Portal& portal : field.portals()) {
            least = std::min(least, board.movesBetween(cell, portal.cell) - 1 +
                                        board.movesBetween(portal.twin, goal));
        }
    }
    return least;
}

}  // namespace

ForagerPilot::ForagerPilot(const Board& board)
    : life_(board.mapSize().area(), kNotBody), visits_(board.mapSize().area()) {}

std::optional<Direction> ForagerPilot::chooseMove(const Round& round) {
    route_ = plannedRoute(round);
    if (route_.empty()) {
        // A snake at rest cannot crash, and a way may open meanwhile.
        return round.snake().restLeft() > 0 ? std::optional(round.snake().heading()) : std::nullopt;
    }
    const Direction move = round.field().directionBetween(round.snake().head(), route_.front());
    if (round.snake().restLeft() == 0) {
        route_.erase(route_.begin());
    }
    return move;
}

std::vector<Cell> ForagerPilot::plannedRoute(const Round& round) {
    const Snake& snake = round.snake();
    lastMeal_ = round.outcomes()[kFirst].eaten ? round.moves() : lastMeal_;
    for (int life = snake.length() + snake.growthLeft(); const Cell cell : snake.body()) {
        life_[cell] = life--;
    }
    Route route = plan(round);
    for (const Cell cell : snake.body()) {
        life_[cell] = kNotBody;
    }
    return route;
}

ForagerPilot::Route ForagerPilot::plan(const Round& round) {
    const std::int64_t hunger = (round.moves() - lastMeal_) / round.snake().length();
    const auto freeCells = static_cast<int>(round.field().freeCells().size());
    const int margin = hunger <= kHungerToCutItFine ? std::min(kMargin, freeCells / 4) : 0;
    if (!route_.empty() && isFood(round.itemAt(route_.back())) &&
        roomAfter(round, route_, margin) == kWayOut) {
        return route_;
    }
    const Route route =
        routeToFood(round, hunger < kHungerToRisk ? std::optional(margin) : std::nullopt);
    return route.empty() ? waitingMove(round, margin, hunger >= kHungerToWander) : route;
}

// An A* search, which knows when the tail leaves each cell. Gives the first goal, or kNoCell.
template <typename Estimate, typename IsGoal>
Cell ForagerPilot::search(const Round& round, Cell start, int tailMoves, Estimate estimate,
                          IsGoal isGoal) {
    for (const Cell cell : visited_) {
        visits_[cell] = {};
    }
    visited_.assign(1, start);
    visits_[start] = {start, 0, tailMoves};
    // Of equal routes the one that is further on comes first, so an open board costs few cells.
    using Entry = std::tuple<int, int, Cell>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    for (open.emplace(0, 0, start); !open.empty();) {
        const Cell cell = std::get<2>(open.top());
        open.pop();
        if (cell != start && isGoal(cell)) {
            return cell;
        }
        const Visit here = visits_[cell];
        for (const Direction direction : kDirections) {
            const Cell next = stepFrom(round, cell, direction);
            if (visits_[next].from == kNoCell && isOpen(round, next, here.tailMoves)) {
                visits_[next] = {cell, here.moves + 1, here.tailMoves + 1 - growthAt(round, next)};
                visited_.push_back(next);
                const int toGo = estimate(next);
                open.emplace(here.moves + 1 + toGo, toGo, next);
            }
        }
    }
    return kNoCell;
}

// Without a margin it needs no way out. The route is empty if there is none.
ForagerPilot::Route ForagerPilot::routeToFood(const Round& round, std::optional<int> margin) {
    std::vector<Cell> foods;
    for (const Item& item : round.items()) {
        if (isFood(&item)) {
            foods.push_back(item.cell);
        }
    }
    const auto estimate = [&](Cell cell) { return movesToNearest(round.field(), cell, foods); };
    const auto isGoal = [&](Cell cell) { return std::ranges::count(foods, cell) > 0; };
    while (!foods.empty()) {
        const Cell food = search(round, round.snake().head(), 0, estimate, isGoal);
        if (food == kNoCell) {
            break;
        }
        Route route;
        for (Cell cell = food; cell != round.snake().head(); cell = visits_[cell].from) {
            route.push_back(cell);
        }
        std::ranges::reverse(route);
        if (!margin || roomAfter(round, route, *margin) == kWayOut) {
            return route;
        }
        std::erase(foods, food);
    }
    return {};
}

// The move with the most room. Of those with a way out, the farthest from the tail takes up slack.
ForagerPilot::Route ForagerPilot::waitingMove(const Round& round, int margin, bool isAtRandom) {
    Random random(static_cast<Seed>(round.moves()));
    Route best;
    std::tuple<bool, bool, int, int> bestRank;
    for (const Direction direction : kDirections) {
        const Route step{round.targetOf(kFirst, direction)};
        if (!round.isSafe(step.front())) {
            continue;
        }
        const int fromTail = round.board().movesBetween(step.front(), round.snake().tail());
        const int room = roomAfter(round, step, 0);
        const bool isLasting =
            room == kWayOut && step.front() == stepFrom(round, round.snake().head(), direction);
        const std::tuple rank{isLasting, isLasting && roomAfter(round, step, margin) == kWayOut,
                              room, isAtRandom ? random.below(100) : fromTail};
        if (best.empty() || rank > bestRank) {
            best = step;
            bestRank = rank;
        }
    }
    return best;
}

// The cells that the head can reach at the end of a route, or kWayOut. 0 if the route is blocked.
// From there on, the tail is taken to be late by `margin` moves.
int ForagerPilot::roomAfter(const Round& round, std::span<const Cell> route, int margin) {
    std::vector<std::pair<Cell, int>> earlierLives;
    Cell head = round.snake().head();
    int tailMoves = 0;
    for (const Cell next : route) {
        if (!round.field().leadsTo(head, next) || !isOpen(round, next, tailMoves)) {
            break;
        }
        tailMoves += 1 - growthAt(round, next);
        earlierLives.emplace_back(next, std::exchange(life_[next], life_[head] + 1));
        head = next;
    }
    int room = 0;
    if (earlierLives.size() == route.size()) {
        const int length = life_[head] - tailMoves;
        // Without an estimate every path is a shortest one, so the next move finds this way again.
        const auto estimate = [](Cell /*cell*/) { return 0; };
        // A head that enters a cell which the snake now covers can follow the tail from there.
        const auto isWayOut = [&](Cell cell) {
            room += round.board().isPlayable(cell) ? 1 : 0;
            return life_[cell] > tailMoves || room > 4 * length;
        };
        if (std::cmp_greater_equal(length, round.field().capacity()) ||
            search(round, head, tailMoves - margin, estimate, isWayOut) != kNoCell) {
            room = kWayOut;
        }
    }
    for (const auto& [cell, life] : earlierLives) {
        life_[cell] = life;
    }
    return room;
}

// Whether a head may enter the cell, once the tail has made so many moves.
bool ForagerPilot::isOpen(const Round& round, Cell cell, int tailMoves) const {
    return life_[cell] == kNotBody ? round.isSafe(cell) : life_[cell] <= tailMoves;
}

}  // namespace snake
