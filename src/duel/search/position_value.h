#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "duel/search/position.h"
#include "duel/search/territory.h"
#include "duel/search/way_to_food.h"

namespace snake {

enum class PlayStyle : std::uint8_t {
    forager,  // it sees only the food and its own safety
    hunter,   // it also takes territory, and shuts its rival in
    bold,     // it also chases a shorter rival, and at equal length risks a draw for a square
};

// What positions are worth to one snake, in the search for one move.
class PositionValue {
public:
    PositionValue(const Round& round, Side side, const Position& root, const WayToFood& wayToFood,
                  PlayStyle style)
        : side_(side),
          wayToFood_(wayToFood),
          lengths_(root.length(kFirst) + root.length(kSecond)),
          movesToFood_{wayToFood.movesFrom(round.board().pointOf(round.snake(kFirst).head())),
                       wayToFood.movesFrom(round.board().pointOf(round.snake(kSecond).head()))},
          movesUntilFoodMoves_(movesUntilFoodMoves(round)),
          hunts_(style != PlayStyle::forager && root.head(rivalOf(side)) != kNoSquare),
          chases_(hunts_ && style == PlayStyle::bold && root.isOpen()),
          // On a large board, the way to far food may lead out of sight.
          races_(hunts_ && (root.showsWholeBoard() || movesToFood_[side] < Bitboard::kWidth / 2)) {}

    // Of a position `ply` moves after the root.
    int valueOf(const Position& position, const Territory& territory, int ply) const {
        const int lead = position.lead(side_);
        int value = valueOfLead(lead) - dangerTo(side_, position, territory, kLittleRoom) +
                    (races_ ? valueOfRace(position, territory, ply) : valueOfApproach(position));
        if (hunts_) {
            const int own = territory.squares[side_];
            const int rivals = territory.squares[rivalOf(side_)];
            value += kWholeBoard * (own - rivals) / (own + rivals + 1) +
                     dangerTo(rivalOf(side_), position, territory,
                              lead > 0 ? kLittleRoomForShorterRival : kLittleRoom);
            if (chases_ && lead > 0) {
                const int gap = position.distance(position.head(kFirst), position.head(kSecond));
                value += kChaseTerritory * own / (own + rivals + 1) +
                         kChaseNearer * (Bitboard::kWidth - gap);
            }
        }
        return value;
    }

private:
    static constexpr int kMeal = 2'500;
    static constexpr int kLonger = 3'000;
    // Beyond a safe lead, a meal matters less than shutting the rival in.
    static constexpr int kSafeLead = 2;
    static constexpr int kExtraMeal = 1'000;
    static constexpr int kWholeBoard = 1'000;  // the value of having all of it as territory

    // What the longer snake gains in a chase: for its share of the board, and for each move nearer.
    static constexpr int kChaseTerritory = 8'000;
    static constexpr int kChaseNearer = 100;

    static constexpr int kShutIn = 50'000;
    static constexpr int kTight = 4'000;
    // These two are divided by the squares that a snake has left.
    static constexpr int kLittleRoom = 20'000;
    static constexpr int kLittleRoomForShorterRival = 80'000;
    static constexpr int kWallBeside = 300;  // for each wall beside the shorter snake's head

    static constexpr int kClaimPercent = 80;  // of a meal, for being first at the food
    static constexpr int kClaimRange = 50;    // moves, at which a claim is worth nothing
    static constexpr int kFarFood = 20;       // moves
    static constexpr int kMoveNearer = 100;   // to the food, when the snake is not racing for it

    static int valueOfLead(int lead) {
        return kLonger * std::clamp(lead, -1, 1) + kMeal * std::min(lead, kSafeLead) +
               kExtraMeal * std::max(lead - kSafeLead, 0);
    }

    static int dangerTo(Side side, const Position& position, const Territory& territory,
                        int littleRoom) {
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
        const int excess = std::max(std::ranges::min(movesToFood_) - kFarFood, 0);
        const int nearness = std::clamp(kClaimRange - (moves - excess), 0, kClaimRange);
        return meal * kClaimPercent / 100 * nearness / kClaimRange;
    }

    int valueOfApproach(const Position& position) const {
        const bool isEaten = position.length(kFirst) + position.length(kSecond) > lengths_;
        const int moves =
            isEaten ? 0 : wayToFood_.movesFrom(position.mapPointOf(position.head(side_)));
        return kMoveNearer * (movesToFood_[side_] - moves);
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
