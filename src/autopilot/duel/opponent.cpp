#include "autopilot/duel/opponent.h"

#include <array>

#include "autopilot/duel/duel_search.h"
#include "autopilot/duel/forager.h"

namespace snake {
namespace {

template <const Temper& kTemper>
std::unique_ptr<Opponent> makeForager(Seed seed) {
    return std::make_unique<Forager>(kTemper, seed);
}

std::unique_ptr<Opponent> makeSearch(Seed seed) {
    return std::make_unique<DuelSearch>(seed);
}

constexpr Temper kDreamy{.movesAwake = 3, .longestDream = 12, .isCareful = false};
constexpr Temper kSteady{.movesAwake = 12, .longestDream = 4, .isCareful = true};

constexpr auto kOpponents = std::to_array<OpponentKind>({
    {"easy", makeForager<kDreamy>, "It daydreams, and bumps into you.", 1},
    {"normal", makeForager<kSteady>, "It is quick to the food and careful, but can be trapped.", 2},
    {"hard", makeSearch, "It looks ahead, and it hunts.", 3},
});

}  // namespace

std::span<const OpponentKind> allOpponents() {
    return kOpponents;
}

}  // namespace snake
