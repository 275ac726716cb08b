#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/date.h"
#include "base/random.h"
#include "rules/duel.h"

namespace snake {

enum class GameKind : std::uint8_t { solo, duel, stages };

// Which stages a game of stages has.
struct Course {
    bool isEndless = false;
    int firstStage = 1;
    std::optional<Date> day{};  // of a daily game, which is the endless one of that day's seed

    friend bool operator==(const Course&, const Course&) = default;
};

// 20261225 for 2026-12-25.
constexpr Seed seedOf(Date day) {
    return static_cast<Seed>(int{day.year()}) * 10'000 + Seed{unsigned{day.month()}} * 100 +
           unsigned{day.day()};
}

// The letter of each move, in the order of Direction.
inline constexpr std::string_view kMoveLetters = "adws";

constexpr Direction moveFor(char letter) {
    return kDirections.at(kMoveLetters.find(letter));
}

// All that is needed to play a game of any kind again. Only stages need their seed for that.
struct Recording {
    struct Meal {
        Point food;
        std::size_t firstMove = 0;  // of those made while the food lay there

        friend bool operator==(const Meal&, const Meal&) = default;
    };

    struct Round {
        Both<Placing> starts{};
        std::vector<Meal> meals{};
        Both<std::string> moves{};
        std::optional<Side> forfeitedBy{};  // after the last move of a duel's round

        friend bool operator==(const Round&, const Round&) = default;
    };

    GameKind kind = GameKind::solo;
    Layout layout{};
    std::optional<Seed> seed{};
    Both<std::string> players{"first", "second"};  // of a duel: words of small letters and digits
    Course course{};
    std::vector<Round> rounds{};

    // A game is recorded up to this move, which keeps its file small enough to read back.
    std::int64_t mostMoves() const { return kind == GameKind::duel ? 20'000'000 : 40'000'000; }

    friend bool operator==(const Recording&, const Recording&) = default;
};

}  // namespace snake
