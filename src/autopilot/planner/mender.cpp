#include "autopilot/planner/mender.h"

#include <algorithm>
#include <utility>

#include "autopilot/planner/free_paths.h"

namespace snake {
namespace {

// Attempts at one mend: to take the food in, and then to win back the cells that this has cost.
constexpr int kAttemptsToTakeIn = 12;
constexpr int kAttemptsToLengthen = 24;

// A circling snake tries for the food about so many times as it moves through the free stretch.
constexpr int kTriesPerStretch = 4;
constexpr int kReshapesPerLap = 12;

// It risks its life only after so many moves for each cell, or when its circuit no longer changes.
constexpr int kPatience = 20;

// A mend risks little if it costs no more than the free cells of the circuit over this.
constexpr int kLittleLossDivisor = 4;

}  // namespace

Mender::Mender(const Board& board, Circuit circuit)
    : floor_(board, Floor::Edges::asOnTheBoard), crossings_(circuit.crossings) {
    if (!circuit.cells.empty()) {
        planner_.emplace(board, std::move(circuit));
    }
}

std::optional<Direction> Mender::chooseMove(const Game& game) {
    think(game);
    if (planner_) {
        return planner_->chooseMove(game);
    }
    if (phase_ == Phase::circling) {
        const Cell next = way_[game.body().size()];
        std::ranges::rotate(way_, way_.begin() + 1);
        ++movesCircled_;
        return moveTo(next, game);
    }
    if (way_.empty()) {
        return std::nullopt;
    }
    const Cell next = way_.front();
    way_.erase(way_.begin());
    phase_ = way_.empty() ? Phase::undecided : Phase::errand;
    return moveTo(next, game);
}

std::vector<Cell> Mender::plannedRoute(const Game& game) {
    think(game);
    if (planner_) {
        return planner_->plannedRoute(game);
    }
    return {way_.begin() + (phase_ == Phase::circling ? length_ : 0), way_.end()};
}

// Once for each move, however often it is asked.
void Mender::think(const Game& game) {
    if (std::exchange(thoughtAt_, game.moves()) == game.moves()) {
        return;
    }
    if (std::exchange(length_, game.length()) != game.length() || phase_ == Phase::undecided) {
        decide(game);
    }
    if (phase_ == Phase::circling) {
        if (movesCircled_ % (static_cast<int>(way_.size()) / kReshapesPerLap + 1) == 0) {
            reshape(game);
        }
        swapFoodIn(game);
        const int pause = (static_cast<int>(way_.size()) - length_) / kTriesPerStretch + 1;
        if (movesCircled_ % pause == 0) {
            tryForFood(game);
        }
    }
}

void Mender::decide(const Game& game) {
    RouteChoice* const choice = planner_ ? planner_->choice(game) : nullptr;
    if (choice != nullptr) {
        const StreetMap& streets = choice->streets();
        // To eat the last free stop would end the game, and a mend may yet find more.
        if (streets.stopAt(game.foodCell()) != kNoMark && streets.stopCount() > length_ + 1) {
            phase_ = Phase::planning;
            return;
        }
        way_ = choice->tourAhead(game);
        std::copy(game.body().rbegin(), game.body().rend(), way_.begin());  // It may use spares.
    } else if (planner_ && planner_->chooseMove(game)) {
        return;  // It is still boarding its first circuit.
    } else if (phase_ == Phase::circling) {
        std::ranges::rotate(way_, way_.end() - 1);  // It ate, and so the tail stayed.
    }
    planner_.reset();
    movesCircled_ = reshapedAt_ = 0;
    hasSeenSafeWay_ = false;
    if ((choice != nullptr || phase_ == Phase::circling) && std::ssize(way_) > length_) {
        phase_ = Phase::circling;
    } else if (std::vector<Cell> circuit = circuitThroughSnake(game, floor_); !circuit.empty()) {
        way_ = std::move(circuit);
        phase_ = Phase::circling;
    } else {
        way_.resize(phase_ == Phase::errand ? way_.size() : 0);
        way_ = findEscape(game, floor_, way_, random_).way;
        phase_ = Phase::errand;
    }
}

// Food that can stand in for the next cell costs nothing, and needs no search.
void Mender::swapFoodIn(const Game& game) {
    const Cell food = game.foodCell();
    if (floor_.areNeighbours(game.head(), food) &&
        floor_.areNeighbours(food, way_[(game.body().size() + 1) % way_.size()]) &&
        std::ranges::count(way_, food) == 0) {
        way_[game.body().size()] = food;
    }
}

void Mender::tryForFood(const Game& game) {
    std::vector<Cell> errand = wayToFood(game, floor_);
    if (errand.empty()) {
        return;
    }
    Circuit circuit{.cells = mended(game), .crossings = crossings_};
    const int lap = static_cast<int>(way_.size());
    Risk risk = Risk::life;
    if (circuit.size() > length_ + 1) {
        risk = losesLittle(circuit.size()) ? Risk::little : Risk::cells;
    } else if (Escape escape = findEscape(game, floor_, errand, random_); escape.isSafe) {
        errand = std::move(escape.way);
        risk = 2 * length_ < lap ? Risk::little : Risk::cells;
        circuit.cells.clear();
    }
    hasSeenSafeWay_ = hasSeenSafeWay_ || risk != Risk::life;
    if (risk > bearableRisk()) {
        return;
    }
    if (circuit.cells.empty()) {
        way_ = std::move(errand);
        phase_ = Phase::errand;
    } else {
        findSpares(floor_, circuit);
        planner_.emplace(game.board(), std::move(circuit));
        phase_ = Phase::planning;
    }
}

// A circuit through the snake and the food. Empty if none was found.
std::vector<Cell> Mender::mended(const Game& game) {
    CircuitClimber climber = climberOn(way_, game);
    if (!climber.takeIn(game.foodCell(), kAttemptsToTakeIn)) {
        return {};
    }
    climber.lengthen(kAttemptsToLengthen);
    return climber.cells();
}

// Another circuit may pass the food at a better angle.
void Mender::reshape(const Game& game) {
    const int lap = static_cast<int>(way_.size());
    // After a lap, it often starts afresh from the shortest way back to the tail.
    const bool startsAfresh = movesCircled_ > lap && random_.below(2) == 0;
    CircuitClimber climber =
        climberOn(startsAfresh ? circuitThroughSnake(game, floor_) : way_, game);
    climber.lengthen(kAttemptsToLengthen);
    std::vector<Cell> cells = climber.cells();
    std::ranges::rotate(cells, std::ranges::find(cells, game.tail()));
    if (cells != way_ && losesLittle(climber.length())) {
        way_ = std::move(cells);
        reshapedAt_ = movesCircled_;
    }
}

CircuitClimber Mender::climberOn(std::span<const Cell> circuit, const Game& game) {
    CycleCover cover(floor_);
    cover.addCycle(circuit);
    // The ends stay free to lead anywhere, unless they are all that there is to pin.
    const std::size_t last = std::max<std::size_t>(game.body().size() - 2, 1);
    for (std::size_t at = 1; at <= last; ++at) {
        cover.pin(game.body()[at]);
    }
    return {std::move(cover), game.body()[1], random_};
}

bool Mender::losesLittle(int newLap) const {
    const int lap = static_cast<int>(way_.size());
    return lap - newLap <= (lap - length_) / kLittleLossDivisor;
}

Mender::Risk Mender::bearableRisk() const {
    const int lap = static_cast<int>(way_.size());
    const int lapsToWait = hasSeenSafeWay_ ? 2 : 1;
    if (movesCircled_ >= reshapedAt_ + lapsToWait * lap ||
        movesCircled_ > kPatience * floor_.size()) {
        return Risk::life;
    }
    return movesCircled_ < lap ? Risk::little : Risk::cells;
}

}  // namespace snake
