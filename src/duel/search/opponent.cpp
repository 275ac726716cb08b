#include "duel/search/opponent.h"

#include <array>
#include <cstddef>

#include "base/text.h"
#include "duel/search/duel_search.h"

namespace snake {
namespace {

// Each wins about three rounds in four against the one before. tests/tools/duel_ladder.cpp checks
// that.
constexpr auto kSkills = std::to_array<Skill>({
    // style, depth, noise, lapsePercent, missPercent
    {PlayStyle::forager, 1, 300, 30, 40},
    {PlayStyle::forager, 1, 250, 22, 20},
    {PlayStyle::forager, 1, 200, 15, 10},
    {PlayStyle::forager, 1, 100, 10, 5},
    {PlayStyle::forager, 2, 50, 5, 2},
    {PlayStyle::hunter, 2, 80, 7, 1},
    {PlayStyle::hunter, 2, 55, 5, 0},
    {PlayStyle::hunter, 2, 30, 3, 0},
    {PlayStyle::hunter, 2, 15, 1, 0},
    {PlayStyle::bold, 24, 3, 0, 0},
});

template <int kLevel>
constexpr OpponentKind opponentOfLevel(std::string_view name, std::string_view nickname,
                                       std::string_view about) {
    const auto make = [](Seed seed) -> std::unique_ptr<Opponent> {
        return std::make_unique<DuelSearch>(std::get<kLevel - 1>(kSkills), seed);
    };
    return {name, make, nickname, about, kLevel};
}

constexpr std::array kOpponents{
    opponentOfLevel<1>("1", "Noodle", "It daydreams, and bumps into things."),
    opponentOfLevel<2>("2", "Wobble", "It wanders, and often turns too late."),
    opponentOfLevel<3>("3", "Sprout", "It finds the food, but its mind drifts."),
    opponentOfLevel<4>("4", "Dash", "It is quick to the food, and slips at times."),
    opponentOfLevel<5>("5", "Pebble", "It is quick and careful, but can be trapped."),
    opponentOfLevel<6>("6", "Bramble", "It gets in your way, but slips now and then."),
    opponentOfLevel<7>("7", "Knot", "It takes the middle, and sets short traps."),
    opponentOfLevel<8>("8", "Fang", "It hunts, but looks away at times."),
    opponentOfLevel<9>("9", "Shadow", "It hunts, and seldom looks away."),
    opponentOfLevel<10>("10", "Viper", "It chases you, and does not give way."),
};

constexpr OpponentKind renamed(std::size_t level, std::string_view name) {
    OpponentKind kind = kOpponents.at(level - 1);
    kind.name = name;
    return kind;
}

constexpr std::array kNamedOpponents{renamed(1, "easy"), renamed(5, "normal"), renamed(10, "hard")};

}  // namespace

std::span<const OpponentKind> allOpponents() {
    return kOpponents;
}

std::span<const OpponentKind> namedOpponents() {
    return kNamedOpponents;
}

std::string opponentNames() {
    return concat("1 to ", allOpponents().size(), ", ", alternatives(namesIn(namedOpponents())));
}

const OpponentKind* findOpponent(std::string_view name) {
    const auto found = std::ranges::find_if(kOpponents, [&](const OpponentKind& kind) {
        return kind.name == name || plainForm(kind.nickname) == name;
    });
    return found != kOpponents.end() ? &*found : findIn(kNamedOpponents, name);
}

}  // namespace snake
