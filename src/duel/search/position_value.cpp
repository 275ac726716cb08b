#include "duel/search/position_value.h"

#include <algorithm>

namespace snake {
namespace {

constexpr int kMeal = 2'500;
constexpr int kLonger = 3'000;
// Beyond a safe lead, a meal matters less than the hunt.
constexpr int kSafeLead = 2;
constexpr int kSpareMeal = 1'000;
constexpr int kWholeBoard = 1'000;  // as territory

// What the longer snake gains in a chase: for its share of the board, and for each move nearer.
constexpr int kChaseTerritory = 8'000;
constexpr int kChaseNearer = 100;

constexpr int kShutIn = 50'000;
constexpr int kTight = 4'000;
// These two are divided by the squares that a snake has left.
constexpr int kLittleRoom = 20'000;
constexpr int kLittleRoomForPrey = 80'000;  // a rival that is the shorter
constexpr int kWallBeside = 300;  // the shorter snake's head, which can be pinned against it

constexpr int kClaimPercent = 80;  // of a meal, for being first at the food
constexpr int kClaimRange = 50;    // moves, at which a claim is worth nothing
constexpr int kFarFood = 20;       // moves
constexpr int kMoveNearer = 100;   // to food that it just heads for

int valueOfLead(int lead) {
    return kLonger * std::clamp(lead, -1, 1) + kMeal * std::min(lead, kSafeLead) +
           kSpareMeal * std::max(lead - kSafeLead, 0);
}

int dangerTo(Side side, const Position& position, const Territory& territory, int littleRoom) {
    int danger = littleRoom / (territory.squares[side] + 4);
    if (territory.room[side] != Territory::Room::ample) {
        danger += territory.room[side] == Territory::Room::tight ? kTight : kShutIn;
    }
    if (position.lead(side) < 0) {
        for (const Direction direction : kDirections) {
            const Square beside = position.neighbour(position.head(side), direction);
            danger += position.playable().has(beside) ? 0 : kWallBeside;
        }
    }
    return danger;
}

}  // namespace

PositionValue::PositionValue(const Duel& duel, Side side, const Position& root,
                             const WayToFood& wayToFood, PlayStyle style)
    : side_(side),
      wayToFood_(wayToFood),
      lengths_(root.length(kFirst) + root.length(kSecond)),
      movesToFood_{wayToFood.movesFrom(duel.board().pointOf(duel.snake(kFirst).head())),
                   wayToFood.movesFrom(duel.board().pointOf(duel.snake(kSecond).head()))},
      movesUntilFoodMoves_(duel.movesUntilFoodMoves()),
      hunts_(style != PlayStyle::forager && root.head(rivalOf(side)) != kNoSquare),
      chases_(hunts_ && style == PlayStyle::bold && root.isOpen()),
      // On a large board, the way to far food may lead out of sight.
      races_(hunts_ && (root.showsWholeBoard() || movesToFood_[side] < Bitboard::kWidth / 2)) {}

int PositionValue::valueOf(const Position& position, const Territory& territory, int ply) const {
    const int lead = position.lead(side_);
    int value = valueOfLead(lead) - dangerTo(side_, position, territory, kLittleRoom) +
                (races_ ? valueOfRace(position, territory, ply) : valueOfApproach(position));
    if (hunts_) {
        const int own = territory.squares[side_];
        const int rivals = territory.squares[rivalOf(side_)];
        value += kWholeBoard * (own - rivals) / (own + rivals + 1) +
                 dangerTo(rivalOf(side_), position, territory,
                          lead > 0 ? kLittleRoomForPrey : kLittleRoom);
        if (chases_ && lead > 0) {
            const int gap = position.distance(position.head(kFirst), position.head(kSecond));
            value += kChaseTerritory * own / (own + rivals + 1) +
                     kChaseNearer * (Bitboard::kWidth - gap);
        }
    }
    return value;
}

int PositionValue::valueOfRace(const Position& position, const Territory& territory,
                               int ply) const {
    if (!territory.food) {
        return 0;
    }
    const auto [first, moves] = *territory.food;
    if (movesUntilFoodMoves_ && ply + moves > *movesUntilFoodMoves_) {
        return 0;
    }
    const int lead = position.lead(side_);
    const int meal = valueOfLead(first == side_ ? lead + 1 : lead - 1) - valueOfLead(lead);
    // Far food is valued as if it were `kFarFood` away now, so that each move to it still counts.
    const int excess = std::max(std::ranges::min(movesToFood_) - kFarFood, 0);
    const int nearness = std::clamp(kClaimRange - (moves - excess), 0, kClaimRange);
    return meal * kClaimPercent / 100 * nearness / kClaimRange;
}

int PositionValue::valueOfApproach(const Position& position) const {
    const bool isEaten = position.length(kFirst) + position.length(kSecond) > lengths_;
    const int moves = isEaten ? 0 : wayToFood_.movesFrom(position.mapPointOf(position.head(side_)));
    return kMoveNearer * (movesToFood_[side_] - moves);
}

}  // namespace snake
