#pragma once

#include <string_view>

#include "play/match.h"

namespace snake {

// Moves both snakes by their letters, such as "ddw" and "aas".
template <typename DuelOrMatch>
void playLetters(DuelOrMatch& duel, std::string_view first, std::string_view second) {
    for (std::size_t at = 0; at < first.size(); ++at) {
        duel.step({moveFor(first[at]), moveFor(second.at(at))});
    }
}

// Any move that is not fatal, if there is one.
class Wanderer final : public Duellist {
public:
    explicit Wanderer(Seed seed) : random_(seed) {}

    std::optional<Direction> chooseMove(const Duel& duel, Side side) override {
        Direction move = kDirections.at(static_cast<std::size_t>(random_.below(4)));
        for (int turns = 0; turns < 3 && !duel.snake(side).canMove(duel.field(), move); ++turns) {
            move = turnedRight(move);
        }
        return move;
    }

private:
    Random random_;
};

}  // namespace snake
