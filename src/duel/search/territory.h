#pragma once

#include <cstdint>
#include <optional>

#include "duel/search/position.h"

namespace snake {

// The Voronoi partition of a position: a square belongs to the head that can be there first.
struct Territory {
    enum class Room : std::uint8_t {
        ample,
        tight,   // it must fill its squares until a body round them has moved out of the way
        shutIn,  // it will have filled them before that
    };

    // Who reaches the food first, and in how many moves.
    struct Claim {
        Side side;
        int moves;
    };

    Both<int> squares{};
    Both<Room> room{};
    std::optional<Claim> food{};
    int work = 0;  // how many bitboard rows the flood fills visited
};

// A square that both reach at once goes to `winsTies`.
Territory territoryOf(const Position& position, Side winsTies);

}  // namespace snake
