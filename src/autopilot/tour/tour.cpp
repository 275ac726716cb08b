#include "autopilot/tour/tour.h"

#include <utility>

#include "autopilot/tour/circuit_search.h"
#include "autopilot/tour/forced_moves.h"

namespace snake {
namespace {

Circuit circuitWithinEdges(const Board& board) {
    const Floor floor(board, Floor::Edges::closed);
    return board.layout().innerWalls.empty() ? circuitOfOpenBoard(floor) : searchCircuit(floor);
}

// The reasons that are easiest to see in a picture come first.
std::optional<Obstacle> findObstacle(const Floor& floor) {
    for (const auto find :
         {findCutCell, findUnequalColours, findForcedClash, findUncoverableCell}) {
        if (const std::optional<Obstacle> obstacle = find(floor)) {
            return obstacle;
        }
    }
    return std::nullopt;
}

TourVerdict improveOn(Circuit circuit, const Board& board, const Floor& floor) {
    if (board.layout().wraps && circuit.size() < floor.size()) {
        Circuit across = searchCircuit(floor);
        if (across.size() > circuit.size() || isSureToWin(floor, across)) {
            circuit = std::move(across);
        }
    }
    std::optional<Obstacle> obstacle;
    if (circuit.size() < floor.size()) {
        obstacle = findObstacle(floor);
    }
    if (circuit.size() < floor.size() && !obstacle) {
        CompleteSearch search = tryEveryWay(floor);
        if (!search.tour.empty()) {
            circuit = {.cells = std::move(search.tour)};
        } else if (!search.gaveUp) {
            obstacle = {.kind = Obstacle::Kind::everyWayTried};
        }
    }
    using enum TourVerdict::Answer;
    const TourVerdict::Answer withoutTour = obstacle ? none : unknown;
    const bool isSure = isSureToWin(floor, circuit);
    return {circuit.size() == floor.size() ? found : withoutTour, obstacle, std::move(circuit),
            isSure};
}

}  // namespace

TourVerdict findTour(const Board& board) {
    return improveOn(circuitWithinEdges(board), board, Floor(board, Floor::Edges::asOnTheBoard));
}

Circuit findCircuit(const Board& board) {
    const Floor floor(board, Floor::Edges::asOnTheBoard);
    Circuit circuit = circuitWithinEdges(board);
    return isSureToWin(floor, circuit) ? circuit
                                       : improveOn(std::move(circuit), board, floor).circuit;
}

bool isSureToWinOn(const Board& board) {
    return board.layout().innerWalls.empty() ||
           isSureToWin(Floor(board, Floor::Edges::asOnTheBoard), findCircuit(board));
}

}  // namespace snake
