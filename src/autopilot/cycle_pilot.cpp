#include "autopilot/cycle_pilot.h"

#include <algorithm>
#include <span>
#include <utility>

#include "rules/moves_to.h"

namespace snake {

CyclePilot::CyclePilot(const Board& board, Circuit circuit)
    : circuit_(std::move(circuit)), place_(board.mapSize().area(), kOffTheCircuit) {
    numberCells();
}

std::optional<Direction> CyclePilot::chooseMove(const Round& round) {
    if (!tryToJoin(round)) {
        return joiningMove(round);
    }
    // A snake that fills the circuit can still take a last food that lies beside its head.
    const Cell food = round.foodCell();
    const Cell next = cellAfter(round.snake().head(), 1);
    return moveTo(
        place_[next] == place_[food] || round.snake().length() == circuit_.size() ? food : next,
        round);
}

std::vector<Cell> CyclePilot::plannedRoute(const Round& round) {
    const std::optional<Direction> first = chooseMove(round);
    if (!first) {
        return {};
    }
    std::vector route{round.field().neighbour(round.snake().head(), *first)};
    const Cell food = round.foodCell();
    while (hasJoined_ && place_[food] != kOffTheCircuit && route.back() != food) {
        const Cell next = cellAfter(route.back(), 1);
        route.push_back(place_[next] == place_[food] ? food : next);
    }
    return route;
}

bool CyclePilot::tryToJoin(const Round& round) {
    if (!hasJoined_ && liesAlong(round, -1)) {
        std::ranges::reverse(circuit_.cells);
        numberCells();
    }
    hasJoined_ = hasJoined_ || liesAlong(round, 1);
    return hasJoined_;
}

void CyclePilot::numberCells() {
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

std::optional<Direction> CyclePilot::joiningMove(const Round& round) const {
    const Cell head = round.snake().head();
    if (place_[head] != kOffTheCircuit) {
        const Cell ahead = cellAfter(head, 1);
        const Cell behind = cellAfter(head, -1);
        const bool turnsBack =
            !round.isFree(ahead) || (ahead == round.foodCell() && round.isFree(behind));
        return moveTo(turnsBack ? behind : ahead, round);
    }
    const MovesTo fromHead(round.field(), head);
    const std::span<const Cell> reached = fromHead.nearestFirst();
    const auto nearest =
        std::ranges::find_if(reached, [&](Cell cell) { return place_[cell] != kOffTheCircuit; });
    if (nearest == reached.end()) {
        return std::nullopt;
    }
    const MovesTo moves(round.field(), *nearest);
    return std::ranges::min(kDirections, {},
                            [&](Direction way) { return moves.from(round.field().neighbour(head, way)); });
}

std::optional<Direction> moveTo(Cell cell, const Round& round) {
    if (!round.board().leadsTo(round.snake().head(), cell) || !round.isFree(cell)) {
        return std::nullopt;
    }
    return round.board().directionBetween(round.snake().head(), cell);
}

}  // namespace snake
