#pragma once

#include <optional>
#include <string>
#include <vector>

#include "play/recording.h"
#include "rules/duel.h"

namespace snake {

// All that is needed to play a match again, with no random generator.
struct DuelRecording {
    // Over all rounds. A move takes two letters, so the file is no larger than one snake's.
    static constexpr std::int64_t kMostMoves = Recording::kMostMoves / 2;

    static constexpr std::size_t kLongestName = 8;

    struct RoundPlayed {
        Both<Placing> starts{};
        std::vector<Recording::Meal> meals{};
        Both<std::string> moves{};
        std::optional<Side> forfeitedBy{};  // after the last move

        friend bool operator==(const RoundPlayed&, const RoundPlayed&) = default;
    };

    Layout layout{};
    std::optional<Seed> seed{};
    Both<std::string> players{"first",
                              "second"};  // for show: each a word of small letters and digits
    std::vector<RoundPlayed> rounds{};

    friend bool operator==(const DuelRecording&, const DuelRecording&) = default;
};

}  // namespace snake
