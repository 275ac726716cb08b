#pragma once

#include <cstdint>
#include <optional>

#include "duel/search/position.h"
#include "duel/search/territory.h"
#include "duel/search/way_to_food.h"

namespace snake {

enum class PlayStyle : std::uint8_t {
    forager,  // it sees only the food and its own safety
    hunter,   // it also takes territory, and shuts its rival in
    bold,     // it also chases a shorter rival, and at equal length risks a draw to hold its ground
};

// What positions are worth to one snake, in the search for one move.
class PositionValue {
public:
    PositionValue(const Duel& duel, Side side, const Position& root, const WayToFood& wayToFood,
                  PlayStyle style);

    // Of a position `ply` moves after the root.
    int valueOf(const Position& position, const Territory& territory, int ply) const;

private:
    int valueOfRace(const Position& position, const Territory& territory, int ply) const;
    int valueOfApproach(const Position& position) const;

    Side side_;
    const WayToFood& wayToFood_;
    // The rest are as at the root.
    int lengths_;  // of both snakes together
    Both<int> movesToFood_;
    std::optional<int> movesUntilFoodMoves_;
    bool hunts_;
    bool chases_;
    bool races_;  // whether it asks who is first at the food, or just heads for it
};

}  // namespace snake
