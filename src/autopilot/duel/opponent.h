#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "base/names.h"
#include "play/match.h"

namespace snake {

// One of the computer's levels. An opponent sees the board alone. Its seed is only for its own
// whims.
struct OpponentKind {
    std::string_view name;
    std::unique_ptr<Duellist> (*make)(Seed seed);
    std::string_view about{};

    // For the round that is about to start.
    std::unique_ptr<Duellist> enter(const Match& match, Side side) const;
};

// The weakest first.
std::span<const OpponentKind> allOpponents();

}  // namespace snake
