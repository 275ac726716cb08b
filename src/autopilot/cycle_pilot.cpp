#include "autopilot/cycle_pilot.h"

#include <algorithm>
#include <span>
#include <utility>

#include "rules/moves_to.h"

namespace snake {

namespace {

constexpr int kTriesToBend = 200;

}  // namespace

CyclePilot::CyclePilot(const Board& board, Circuit circuit)
    : circuit_(std::move(circuit)), place_(board.mapSize().area()) {
    numberCells();
}

std::optional<Direction> CyclePilot::chooseMove(const Round& round) {
    if (!tryToJoin(round)) {
        return joiningMove(round);
    }
    // A snake that fills the circuit can still take a last food that lies beside its head.
    const Cell next = foodOrCell(cellAfter(round.snake().head(), 1), round);
    return moveTo(round.snake().length() == circuit_.size() ? round.foodCell() : next, round);
}

std::vector<Cell> CyclePilot::plannedRoute(const Round& round) {
    const std::optional<Direction> first = chooseMove(round);
    if (!first) {
        return {};
    }
    std::vector route{round.targetOf(kFirst, *first)};
    while (hasJoined_ && round.itemAt(route.back()) == nullptr &&
           std::ssize(route) <= circuit_.size()) {
        route.push_back(foodOrCell(cellAfter(route.back(), 1), round));
    }
    return route;
}

Cell CyclePilot::foodOrCell(Cell cell, const Round& round) const {
    const std::span<const Item> foods = round.items();
    const auto food =
        std::ranges::find(foods, place_[cell], [&](const Item& item) { return place_[item.cell]; });
    return food == foods.end() ? cell : food->cell;
}

bool CyclePilot::tryToJoin(const Round& round) {
    if (!hasJoined_ && round.snake().length() == 2 && isBetweenFoods(round)) {
        bendThrough(round, kTriesToBend);
    }
    if (!hasJoined_ && liesAlong(round, -1)) {
        std::ranges::reverse(circuit_.cells);
        numberCells();
    }
    hasJoined_ = hasJoined_ || liesAlong(round, 1);
    return hasJoined_;
}

// The tail stays put while the snake eats, so the danger is a tail that lies further on in the
// circuit.
bool CyclePilot::joinsAmongFoods(const Round& round) && {
    // Each try passes over the circuit many times, so a large one gets only the first few.
    constexpr int kCellBudget = 10'000'000;
    if (tryToJoin(round) || std::ranges::count(circuit_.cells, round.snake().tail()) == 0) {
        return true;
    }
    if (place_[round.snake().head()] != kOffTheCircuit) {
        bendThrough(round, std::min(kTriesToBend, kCellBudget / circuit_.size()));
    }
    return tryToJoin(round);
}

void CyclePilot::numberCells() {
    place_.fill(kOffTheCircuit);
    int place = 0;
    for (const Cell cell : circuit_.cells) {
        place_[cell] = place++;
    }
    for (const auto [cell, original] : circuit_.spares) {
        place_[cell] = place_[original];
    }
}

Cell CyclePilot::cellAfter(Cell cell, int moves) const {
    return circuit_.cells[static_cast<std::size_t>((place_[cell] + circuit_.size() + moves) %
                                                   circuit_.size())];
}

bool CyclePilot::liesAlong(const Round& round, int forward) const {
    const auto isOutOfOrder = [&](Cell ahead, Cell behind) {
        return place_[behind] == kOffTheCircuit ||
               place_[cellAfter(behind, forward)] != place_[ahead];
    };
    return std::ranges::adjacent_find(round.snake().body(), isOutOfOrder) ==
           round.snake().body().end();
}

bool CyclePilot::isBetweenFoods(const Round& round) const {
    const Cell head = round.snake().head();
    return place_[head] != kOffTheCircuit && round.itemAt(cellAfter(head, 1)) != nullptr &&
           round.itemAt(cellAfter(head, -1)) != nullptr;
}

// Links the head to the tail, which makes the circuit a path, and turns the ends about until it
// closes again (Posa's rotations). Short tries come first, so that little changes. It may fail, and
// change nothing.
void CyclePilot::bendThrough(const Round& round, int mostTries) {
    const Cell head = round.snake().head();
    const Cell tail = round.snake().tail();
    std::vector<Cell> opened = circuit_.cells;
    std::ranges::rotate(opened, opened.begin() + place_[head] + 1);
    opened.back() = head;  // which may be a spare
    const auto link = std::ranges::find(opened, tail);
    if (link == opened.end()) {
        return;
    }
    std::reverse(link + 1, opened.end());
    const Floor floor(round.board(), Floor::Edges::asOnTheBoard);
    Random random(0);
    for (int tries = 0; tries < mostTries; ++tries) {
        Circuit bent{.cells = opened, .crossings = circuit_.crossings};
        std::vector<Cell>& path = bent.cells;
        for (int turns = 0; turns < tries && !floor.areNeighbours(path.front(), path.back());
             ++turns) {
            const auto pivot = std::ranges::find(
                path, floor.around(path.back()).at(static_cast<std::size_t>(random.below(4))));
            if (pivot != path.end() && std::minmax(pivot[0], pivot[1]) != std::minmax(head, tail)) {
                std::reverse(pivot + 1, path.end());
            }
            std::ranges::reverse(path);
        }
        findSpares(floor, bent);
        if (floor.areNeighbours(path.front(), path.back()) &&
            bent.spares.size() >= circuit_.spares.size()) {
            circuit_ = std::move(bent);
            numberCells();
            return;
        }
    }
}

std::optional<Direction> CyclePilot::joiningMove(const Round& round) const {
    const Cell head = round.snake().head();
    if (place_[head] != kOffTheCircuit) {
        const Cell ahead = cellAfter(head, 1);
        const Cell behind = cellAfter(head, -1);
        // Between foods, the longer way to its tail gives that the most moves in which to leave.
        const int toTail =
            (place_[round.snake().tail()] - place_[head] + circuit_.size()) % circuit_.size();
        const bool avoidsFood =
            isBetweenFoods(round) ? 2 * toTail < circuit_.size() : !round.isEmpty(ahead);
        const bool turnsBack = !round.isFree(ahead) || (avoidsFood && round.isFree(behind));
        return moveTo(turnsBack ? behind : ahead, round);
    }
    // The way out of a dead end may lead through a portal.
    const MovesTo fromHead(round.field(), head);
    const std::span<const Cell> reached = fromHead.nearestFirst();
    const auto nearest =
        std::ranges::find_if(reached, [&](Cell cell) { return place_[cell] != kOffTheCircuit; });
    if (nearest == reached.end()) {
        return std::nullopt;
    }
    const MovesTo moves(round.field(), *nearest);
    return std::ranges::min(kDirections, {},
                            [&](Direction way) { return moves.from(round.targetOf(kFirst, way)); });
}

std::optional<Direction> moveTo(Cell cell, const Round& round) {
    if (!round.board().leadsTo(round.snake().head(), cell) || !round.isFree(cell)) {
        return std::nullopt;
    }
    return round.board().directionBetween(round.snake().head(), cell);
}

}  // namespace snake
