#include "autopilot/tour/tour.h"

#include <utility>

#include "autopilot/tour/circuit_search.h"
#include "autopilot/tour/forced_moves.h"

namespace snake {
namespace {

Circuit circuitWithinEdges(const Board& board, WorkMeter& work) {
    const Floor floor(board, Floor::Edges::closed);
    work.add(floor.size());
    return board.layout().innerWalls.empty() ? circuitOfOpenBoard(floor, work)
                                             : searchCircuit(floor, work);
}

// The reasons that are easiest to see in a picture come first.
std::optional<Obstacle> findObstacle(const Floor& floor, WorkMeter& work) {
    for (const auto find : {findCutCell, findUnequalColours, findForcedClash}) {
        work.add(floor.size());
        if (const std::optional<Obstacle> obstacle = find(floor)) {
            return obstacle;
        }
    }
    return findUncoverableCell(floor, work);
}

TourVerdict improveOn(Circuit circuit, const Board& board, WorkMeter& work) {
    const Floor floor(board, Floor::Edges::asOnTheBoard);
    if (board.layout().wraps && circuit.size() < floor.size()) {
        Circuit across = searchCircuit(floor, work);
        if (across.size() > circuit.size() || isSureToWin(board, across)) {
            circuit = std::move(across);
        }
    }
    std::optional<Obstacle> obstacle;
    if (circuit.size() < floor.size()) {
        obstacle = findObstacle(floor, work);
    }
    if (circuit.size() < floor.size() && !obstacle) {
        CompleteSearch search = tryEveryWay(floor, work);
        if (!search.tour.empty()) {
            circuit = {.cells = std::move(search.tour)};
        } else if (!search.gaveUp) {
            obstacle = {.kind = Obstacle::Kind::everyWayTried};
        }
    }
    using enum TourVerdict::Answer;
    const TourVerdict::Answer withoutTour = obstacle ? none : unknown;
    const bool isSure = isSureToWin(board, circuit);
    return {circuit.size() == floor.size() ? found : withoutTour, obstacle, std::move(circuit),
            isSure};
}

}  // namespace

TourVerdict findTour(const Board& board, const Progress& progress) {
    WorkMeter work(progress);
    return improveOn(circuitWithinEdges(board, work), board, work);
}

Circuit findCircuit(const Board& board, WorkMeter& work) {
    Circuit circuit = circuitWithinEdges(board, work);
    return isSureToWin(board, circuit) ? circuit
                                       : improveOn(std::move(circuit), board, work).circuit;
}

Circuit findCircuit(const Board& board) {
    WorkMeter work;
    return findCircuit(board, work);
}

}  // namespace snake
