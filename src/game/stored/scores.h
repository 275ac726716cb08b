#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "base/geometry.h"
#include "base/random.h"
#include "files/shared_file.h"
#include "shell/feature.h"

namespace snake {

// Scores are compared only within one of these.
struct ScoreList {
    Size size;
    int speed = 0;
    std::string rules;  // one word, such as "classic", "wrap" or "rooms+wrap"

    friend bool operator<(const ScoreList& a, const ScoreList& b) {
        return std::tie(a.rules, a.size.width, a.size.height, a.speed) <
               std::tie(b.rules, b.size.width, b.size.height, b.speed);
    }
};

struct Score {
    int points = 0;
    std::string date;  // 2026-12-25: the player's own day on which the game began
    Seed seed = 0;
    std::string note{};  // the name of the board's file, or how far the game came
};

struct ScoreEntry {
    ScoreList list;
    Score score;
};

// How a score compares with those before it.
struct Standing {
    int best = 0;                               // 0 if its list is empty
    std::optional<int> rank = 1;                // none where only the best try counts
    std::optional<ScoreEntry> bestElsewhere{};  // if a board of another size has a better one
};

// The best scores of each list, best first. Of equal scores the earlier stands higher.
class ScoreTable {
public:
    static constexpr std::size_t kPlacesShown = 10;
    // A game that was left can move to another list when it goes on, and those below then move up.
    static constexpr std::size_t kPlacesKept = 20;

    void add(const ScoreList& list, const Score& score);
    // Takes out one with the same points, date and seed, if there is any.
    void remove(const ScoreList& list, const Score& score);
    // The entry of a kept game. A kill between the writes of the two files leaves it other points.
    // The scores are written first, so where tries share a seed, a lower entry is another try's.
    std::optional<ScoreEntry> entryOf(const ScoreEntry& kept, bool isSeedShared) const;
    Standing standingOf(const ScoreList& list, int points) const;

    const std::map<ScoreList, std::vector<Score>>& lists() const { return lists_; }

private:
    std::map<ScoreList, std::vector<Score>> lists_;
};

// "29x29, speed 10, classic". A board's file is named as in the list's best score.
std::string titleOf(const ScoreList& list, const Score& best, Features features);
// As a table for people. Empty if there are none.
std::string listing(const ScoreTable& table, Features features);

Parsed<ScoreTable> parseScores(std::string_view bytes, Features features);
std::string toText(const ScoreTable& table, Features features);

SharedFile<ScoreTable> openScores(const DataFolder& folder, Features features);

}  // namespace snake
