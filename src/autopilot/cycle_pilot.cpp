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

std::optional<Direction> CyclePilot::chooseMove(const Game& game) {
    if (!tryToJoin(game)) {
        return joiningMove(game);
    }
    // A snake that fills the circuit can still take a last food that lies beside its head.
    const Cell food = game.foodCell();
    const Cell next = cellAfter(game.head(), 1);
    return moveTo(place_[next] == place_[food] || game.length() == circuit_.size() ? food : next,
                  game);
}

std::vector<Cell> CyclePilot::plannedRoute(const Game& game) {
    const std::optional<Direction> first = chooseMove(game);
    if (!first) {
        return {};
    }
    std::vector route{game.board().neighbour(game.head(), *first)};
    const Cell food = game.foodCell();
    while (hasJoined_ && place_[food] != kOffTheCircuit && route.back() != food) {
        const Cell next = cellAfter(route.back(), 1);
        route.push_back(place_[next] == place_[food] ? food : next);
    }
    return route;
}

bool CyclePilot::tryToJoin(const Game& game) {
    if (!hasJoined_ && liesAlong(game, -1)) {
        std::ranges::reverse(circuit_.cells);
        numberCells();
    }
    hasJoined_ = hasJoined_ || liesAlong(game, 1);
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

bool CyclePilot::liesAlong(const Game& game, int forward) const {
    const auto isOutOfOrder = [&](Cell ahead, Cell behind) {
        return place_[behind] == kOffTheCircuit ||
               place_[cellAfter(behind, forward)] != place_[ahead];
    };
    return std::ranges::adjacent_find(game.body(), isOutOfOrder) == game.body().end();
}

std::optional<Direction> CyclePilot::joiningMove(const Game& game) const {
    const Cell head = game.head();
    if (place_[head] != kOffTheCircuit) {
        const Cell ahead = cellAfter(head, 1);
        const Cell behind = cellAfter(head, -1);
        const bool turnsBack =
            !game.isFree(ahead) || (ahead == game.foodCell() && game.isFree(behind));
        return moveTo(turnsBack ? behind : ahead, game);
    }
    const Board& board = game.board();
    const MovesTo fromHead(game.field(), head);
    const std::span<const Cell> reached = fromHead.nearestFirst();
    const auto nearest =
        std::ranges::find_if(reached, [&](Cell cell) { return place_[cell] != kOffTheCircuit; });
    if (nearest == reached.end()) {
        return std::nullopt;
    }
    const MovesTo moves(game.field(), *nearest);
    return std::ranges::min(kDirections, {},
                            [&](Direction way) { return moves.from(board.neighbour(head, way)); });
}

std::optional<Direction> moveTo(Cell cell, const Game& game) {
    if (!game.board().leadsTo(game.head(), cell) || !game.isFree(cell)) {
        return std::nullopt;
    }
    return game.board().directionBetween(game.head(), cell);
}

}  // namespace snake
