// What the rules of a duel and the computer's search both know of a round.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "rules/round.h"

namespace snake {

inline constexpr std::array kSides{kFirst, kSecond};

template <typename T>
using Both = std::array<T, 2>;

constexpr Side rivalOf(Side side) {
    return 1 - side;
}

// Until time is up.
inline std::int64_t movesLeftIn(const Round& round) {
    constexpr int kMovesPerCell = 10;
    return kMovesPerCell * std::ssize(round.board().reachableCells()) - round.moves();
}

// Nothing until the food is about to move.
inline std::optional<int> movesUntilFoodMoves(const Round& round) {
    const Item* const food = round.find(Item::Kind::food);
    return food != nullptr && food->movesLeft > 0 ? std::optional(food->movesLeft) : std::nullopt;
}

}  // namespace snake
