#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "base/interface.h"
#include "base/names.h"
#include "base/random.h"
#include "rules/duel.h"

namespace snake {

// Plays one snake in one duel, and is asked for every move of it. It sees only the board.
class Opponent : public Interface {
public:
    virtual Direction chooseMove(const Duel& duel, Side side) = 0;
};

// One of the computer's levels.
struct OpponentKind {
    std::string_view name;
    std::unique_ptr<Opponent> (*make)(Seed seed);  // the seed is for its own random choices
    std::string_view about{};
    int level = 0;
};

// The weakest first.
std::span<const OpponentKind> allOpponents();

}  // namespace snake
