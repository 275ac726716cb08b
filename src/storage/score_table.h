#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "base/geometry.h"
#include "base/random.h"

namespace snake {

// Scores are compared only within one of these.
struct Contest {
    Size size;
    int speed = 0;
    std::string rules;  // one word, such as "classic", "wrap" or "rooms+wrap"

    friend bool operator<(const Contest& a, const Contest& b) {
        return std::tie(a.rules, a.size.width, a.size.height, a.speed) <
               std::tie(b.rules, b.size.width, b.size.height, b.speed);
    }
};

struct Score {
    int points = 0;    // the snake's length, or what the stages gave
    std::string date;  // 2026-12-25
    Seed seed = 0;
    std::string note{};  // for show: a level file's name, or how far a game of stages came
};

struct ScoreEntry {
    Contest contest;
    Score score;
};

// The best ten of each contest, best first. Of equal scores the earlier stands higher.
class ScoreTable {
public:
    void add(const Contest& contest, const Score& score);
    // Takes out one with the same points, date and seed, if there is any.
    void remove(const Contest& contest, const Score& score);
    // 0 if there is none.
    int best(const Contest& contest) const;
    const std::map<Contest, std::vector<Score>>& contests() const { return contests_; }

private:
    std::map<Contest, std::vector<Score>> contests_;
};

// As a table for people.
std::string listing(const ScoreTable& table);

}  // namespace snake
