#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/round.h"

namespace snake {

// Why a player lost without a crash.
struct Forfeit {
    std::string_view cause;            // one word
    std::vector<std::string> message;  // for the user, in lines of plain text
};

// A program that plays one game, under a referee who sees that the game ends: a pilot or a bot.
class Contestant : public Player {
public:
    enum class Result : std::uint8_t { won, lost, stalled };

    // A game has stalled after this many moves for each cell of the board without a meal.
    static constexpr std::int64_t kLongestHunger = 50;

    // Of a round that is over.
    virtual Result resultOf(const Round& round) const = 0;
    virtual std::optional<Forfeit> forfeit() const { return std::nullopt; }
};

}  // namespace snake
