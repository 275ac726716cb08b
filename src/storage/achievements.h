#pragma once

#include <array>
#include <map>
#include <string>

#include "base/date.h"
#include "files/shared_file.h"
#include "levels/stages.h"

namespace snake {

// What a player has done so far, besides the best scores.
struct Achievements {
    static constexpr int kMostStars = 3;

    struct Matches {
        int won = 0;
        int lost = 0;

        friend bool operator==(Matches, Matches) = default;
    };

    struct Daily {
        int best = 0;
        bool wasPlayedThatDay = false;

        friend bool operator==(Daily, Daily) = default;
    };

    std::array<int, kStageCount> stars{};  // 0 until a stage is cleared
    std::map<int, Matches> matches{};      // by the opponent's level
    std::map<Date, Daily> days{};

    int stagesCleared() const;
    // The highest level, or 0.
    int levelBeaten() const;
    int bestOn(Date day) const;
    // Days in a row with a daily game, up to today or, if today's is still to come, yesterday.
    int daysRunning(Date today) const;

    friend bool operator==(const Achievements&, const Achievements&) = default;
};

Parsed<Achievements> parseAchievements(std::string_view bytes);
std::string toText(const Achievements& achievements);
SharedFile<Achievements> openAchievements(const DataFolder& folder);

// The matches against each opponent, as a table for people. Empty if there are none.
std::string duelListing(const Achievements& achievements);

}  // namespace snake
