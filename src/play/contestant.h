#pragma once

#include <cstdint>
#include <optional>

#include "play/solo_game.h"

namespace snake {

// A program that plays one game, under a referee who sees that the game ends: a pilot or a bot.
class Contestant : public Player {
public:
    enum class Result : std::uint8_t { won, lost, stalled, drawn };  // only a duel is drawn

    // A game has stalled after this many moves for each cell of the board without a meal.
    static constexpr std::int64_t kLongestHunger = 50;

    // Of a game that is over.
    virtual Result resultOf(const SoloGame& solo) const = 0;
    virtual std::optional<Forfeit> forfeit() const { return std::nullopt; }
};

}  // namespace snake
