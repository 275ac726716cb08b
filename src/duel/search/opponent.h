#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "base/interface.h"
#include "base/names.h"
#include "base/random.h"
#include "duel/duel.h"

namespace snake {

// Plays one snake in one duel, and is asked for every move of it. It sees only the board.
class Opponent : public Interface {
public:
    virtual Direction chooseMove(const Round& round, Side side) = 0;
};

// One of the computer's levels.
struct OpponentKind {
    std::string_view name;
    std::unique_ptr<Opponent> (*make)(Seed seed);  // the seed is for its own random choices
    std::string_view nickname{};
    std::string_view about{};
    int level = 0;  // from 1
};

// "1" to "10", the weakest first.
std::span<const OpponentKind> allOpponents();
// Three of those again, as "easy", "normal" and "hard".
std::span<const OpponentKind> namedOpponents();
// "1 to 10, easy, normal or hard"
std::string opponentNames();
// Finds "5" or "normal", and the result has the name asked for. "pebble" finds "5". Null if there
// is none.
const OpponentKind* findOpponent(std::string_view name);

}  // namespace snake
