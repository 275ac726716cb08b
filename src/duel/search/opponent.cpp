#include "duel/search/opponent.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>

#include "base/text.h"
#include "duel/search/graph_position.h"

namespace snake {
namespace {

// Whether the bitboards of searchDuel hold all that there is to know.
bool isPlainDuel(const Round& round) {
    const auto isPlain = [](const Snake& snake) {
        return snake.isAlive() && snake.restLeft() == 0 && snake.growthLeft() == 0;
    };
    return round.snakes().size() == 2 && std::ranges::all_of(round.snakes(), isPlain) &&
           round.items().size() == 1 && round.food() && round.items().front().growth == 1 &&
           round.field().portals().empty() && round.field().builtWalls().empty();
}

class SearchingOpponent final : public Opponent {
public:
    SearchingOpponent(const Skill& skill, Seed seed) : skill_(skill), random_(seed) {}

    Direction chooseMove(const Round& round, Side side) override {
        if (lapses(round, side)) {
            return round.snake(side).heading();
        }
        WayToFood& wayToFood = wayToFood_ ? *wayToFood_ : wayToFood_.emplace(round.board());
        if (isPlainDuel(round)) {
            return searchDuel(round, side, skill_, wayToFood, random_);
        }
        Sight& sight = sight_ ? *sight_ : sight_.emplace(round.board());
        return searchGraph(round, side, skill_, sight, wayToFood, random_);
    }

private:
    static constexpr int kLongestLapse = 5;

    // Whether the snake goes straight on with no search. A lapse ends if it sees danger ahead.
    bool lapses(const Round& round, Side side) {
        if (lapseLeft_ == 0 && random_.below(100) < skill_.lapsePercent) {
            lapseLeft_ = 1 + random_.below(kLongestLapse);
        }
        if (lapseLeft_ == 0) {
            return false;
        }
        const Board& board = round.board();
        const Snake& own = round.snake(side);
        const Cell ahead = round.targetOf(side, own.heading());
        const bool mayMeet = std::ranges::any_of(round.snakes(), [&](const Snake& other) {
            return &other != &own && other.isAlive() && other.length() >= own.length() &&
                   round.field().leadsTo(other.head(), ahead);
        });
        const bool isDanger = !round.isFree(ahead) || !board.isPlayable(ahead) || mayMeet;
        // No level overlooks a portal or poison.
        const bool standsOut = ahead != board.neighbour(own.head(), own.heading()) ||
                               round.isFree(ahead) != round.isSafe(ahead);
        const bool seesDanger = standsOut || (isDanger && random_.below(100) >= skill_.missPercent);
        lapseLeft_ = seesDanger ? 0 : lapseLeft_ - 1;
        return !seesDanger;
    }

    Skill skill_;
    Random random_;
    int lapseLeft_ = 0;
    std::optional<WayToFood> wayToFood_;
    std::optional<Sight> sight_;
};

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
        return std::make_unique<SearchingOpponent>(std::get<kLevel - 1>(kSkills), seed);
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
