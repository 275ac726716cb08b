#pragma once

#include <algorithm>
#include <optional>

#include "duel/search/position.h"

namespace snake {

// What positions are worth to one snake, in the search for one move.
class PositionValue {
public:
    PositionValue(const Round& round, Side side, const Position& root, const WayToFood& wayToFood,
                  PlayStyle style)
        : side_(side),
          wayToFood_(wayToFood),
          lengths_(root.length(kFirst) + root.length(kSecond)),
          movesToFood_{wayToFood.movesFrom(round.snake(kFirst).head()),
                       wayToFood.movesFrom(round.snake(kSecond).head())},
          movesUntilFoodMoves_(movesUntilFoodMoves(round)),
          hunts_(style != PlayStyle::forager && root.head(rivalOf(side)) != kNoSquare),
          chases_(hunts_ && style == PlayStyle::bold && root.isOpen()),
          // On a large board, the way to far food may lead out of sight.
          races_(hunts_ && (root.showsWholeBoard() || movesToFood_[side] < Bitboard::kWidth / 2)) {}

    // Of a position `ply` moves after the root.
    int valueOf(const Position& position, const Territory& territory, int ply) const {
        const int lead = position.lead(side_);
        int value = valueOfLead(lead) - dangerTo(side_, position, territory, worth::kLittleRoom) +
                    (races_ ? valueOfRace(position, territory, ply) : valueOfApproach(position));
        if (hunts_) {
            const int own = territory.squares[side_];
            const int rivals = territory.squares[rivalOf(side_)];
            value += kWholeBoard * (own - rivals) / (own + rivals + 1) +
                     dangerTo(rivalOf(side_), position, territory,
                              lead > 0 ? kLittleRoomForShorterRival : worth::kLittleRoom);
            if (chases_ && lead > 0) {
                const int gap = position.distance(position.head(kFirst), position.head(kSecond));
                value += kChaseTerritory * own / (own + rivals + 1) +
                         kChaseNearer * (Bitboard::kWidth - gap);
            }
        }
        return value;
    }

private:
    static constexpr int kExtraMeal = 1'000;   // beyond a safe lead
    static constexpr int kWholeBoard = 1'000;  // the value of having all of it as territory

    // What the longer snake gains in a chase: for its share of the board, and for each move nearer.
    static constexpr int kChaseTerritory = 8'000;
    static constexpr int kChaseNearer = 100;

    static constexpr int kLittleRoomForShorterRival = 80'000;
    static constexpr int kWallBeside = 300;  // for each wall beside the shorter snake's head

    static constexpr int kClaimPercent = 80;  // of a meal, for being first at the food
    static constexpr int kClaimRange = 50;    // moves, at which a claim is worth nothing

    static int valueOfLead(int lead) {
        return worth::kLonger * std::clamp(lead, -1, 1) +
               worth::kMeal * std::min(lead, worth::kSafeLead) +
               kExtraMeal * std::max(lead - worth::kSafeLead, 0);
    }

    static int dangerTo(Side side, const Position& position, const Territory& territory,
                        int littleRoom) {
        int danger = worth::ofDanger(territory.squares[side], territory.room[side], littleRoom);
        if (position.lead(side) < 0) {
            for (const Direction direction : kDirections) {
                const Square beside = position.neighbour(position.head(side), direction);
                danger += position.playable().has(beside) ? 0 : kWallBeside;
            }
        }
        return danger;
    }

    int valueOfRace(const Position& position, const Territory& territory, int ply) const {
        if (!territory.food) {
            return 0;
        }
        const auto [first, moves] = *territory.food;
        if (movesUntilFoodMoves_ && ply + moves > *movesUntilFoodMoves_) {
            return 0;
        }
        const int lead = position.lead(side_);
        const int meal = valueOfLead(first == side_ ? lead + 1 : lead - 1) - valueOfLead(lead);
        // Far food is valued as if it were `kFarFood` away now, so each move to it still counts.
        const int excess = std::max(std::ranges::min(movesToFood_) - worth::kFarFood, 0);
        const int nearness = std::clamp(kClaimRange - (moves - excess), 0, kClaimRange);
        return meal * kClaimPercent / 100 * nearness / kClaimRange;
    }

    int valueOfApproach(const Position& position) const {
        const bool isEaten = position.length(kFirst) + position.length(kSecond) > lengths_;
        const int moves = isEaten ? 0 : wayToFood_.movesFrom(position.cellOf(position.head(side_)));
        return worth::kMoveNearer * (movesToFood_[side_] - moves);
    }

    Side side_;
    const WayToFood& wayToFood_;
    // The rest describe the position at the root of the search.
    int lengths_;  // of both snakes together
    Both<int> movesToFood_;
    std::optional<int> movesUntilFoodMoves_;
    bool hunts_;
    bool chases_;
    bool races_;  // whether it asks who is first at the food, or just heads for it
};

}  // namespace snake
