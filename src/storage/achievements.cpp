#include "storage/achievements.h"

#include <algorithm>
#include <vector>

namespace snake {
namespace {

constexpr FormatMark kProgressMark{"snake-progress", 1};
constexpr int kLargestCount = 1'000'000'000;

bool readAchievement(Achievements& achievements, std::vector<std::string_view> words) {
    const std::size_t count = words.size();
    words.resize(6);
    const auto isCount = [&](std::size_t at) {
        return parseNumber(words[at]).value_or(kLargestCount) < kLargestCount;
    };
    const auto countAt = [&](std::size_t at) { return countUpTo(kLargestCount, words[at]); };
    if (const int stage = countUpTo(kStageCount, words[1]),
        stars = countUpTo(Achievements::kMostStars, words[3]);
        words[0] == "stage" && stage > 0 && words[2] == "stars" && stars > 0 && count == 4) {
        achievements.stars.at(static_cast<std::size_t>(stage - 1)) = stars;
    } else if (words[0] == "opponent" && countAt(1) > 0 && words[2] == "won" && isCount(3) &&
               words[4] == "lost" && isCount(5) && count == 6) {
        achievements.matches[countAt(1)] = {countAt(3), countAt(5)};
    } else if (const std::optional<Date> day = parseDate(words[1]);
               words[0] == "daily" && day && words[2] == "best" && isCount(3) &&
               count == (words[4] == "late" ? 5U : 4U)) {
        achievements.days[*day] = {countAt(3), count == 4};
    } else {
        return false;
    }
    return true;
}

}  // namespace

int Achievements::stagesCleared() const {
    int cleared = 0;
    for (int stage = 1; const int count : stars) {
        cleared = count > 0 ? stage : cleared;
        ++stage;
    }
    return cleared;
}

int Achievements::levelBeaten() const {
    int highest = 0;
    for (const auto& [level, tally] : matches) {
        highest = tally.won > 0 ? level : highest;
    }
    return highest;
}

int Achievements::bestOn(Date day) const {
    const auto found = days.find(day);
    return found == days.end() ? 0 : found->second.best;
}

int Achievements::daysRunning(Date today) const {
    const auto wasPlayed = [&](int daysAgo) {
        const auto found = days.find(std::chrono::sys_days(today) - std::chrono::days(daysAgo));
        return found != days.end() && found->second.wasPlayedThatDay;
    };
    const int last = wasPlayed(0) ? 0 : 1;
    int count = 0;
    while (wasPlayed(last + count)) {
        ++count;
    }
    return count;
}

Parsed<Achievements> parseAchievements(std::string_view bytes) {
    Parsed<Achievements> parsed;
    LineReader lines(bytes);
    while (const std::optional<std::string> line = lines.nextPlain()) {
        const std::vector<std::string_view> words = wordsOf(*line);
        if (words.front() == kProgressMark.name ? !kProgressMark.isVersion(words.back(), lines)
                                                : !readAchievement(parsed.contents, words)) {
            parsed.noteBadLine(lines, "this is not the line of a stage, an opponent or a day");
        }
    }
    return parsed;
}

std::string toText(const Achievements& achievements) {
    std::string text = kProgressMark.line(1);
    for (int stage = 0; const int stars : achievements.stars) {
        ++stage;
        text += stars > 0 ? concat("stage ", stage, " stars ", stars, '\n') : "";
    }
    for (const auto& [level, tally] : achievements.matches) {
        text += concat("opponent ", level, " won ", tally.won, " lost ", tally.lost, '\n');
    }
    for (const auto& [day, daily] : achievements.days) {
        text += concat("daily ", toText(day), " best ", daily.best,
                       daily.wasPlayedThatDay ? "\n" : " late\n");
    }
    return text;
}

SharedFile<Achievements> openAchievements(const DataFolder& folder) {
    return {folder,
            {DataFolder::File::achievements, std::size_t{1} << 20U, parseAchievements, toText}};
}

std::string duelListing(const Achievements& achievements) {
    std::string rows;
    for (const auto& [level, tally] : achievements.matches) {
        rows += concat(rightAligned(concat(level), 7), rightAligned(concat(tally.won), 9),
                       rightAligned(concat(tally.lost), 9), '\n');
    }
    return rows.empty() ? "" : "Duels\n  Level      Won     Lost\n" + rows;
}

}  // namespace snake
