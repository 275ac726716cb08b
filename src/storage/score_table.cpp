#include "storage/score_table.h"

#include <algorithm>
#include <functional>

#include "base/text.h"
#include "levels/stages.h"

namespace snake {
namespace {

std::string rightAligned(const std::string& text, std::size_t width) {
    return std::string(width - std::min(width, text.size()), ' ') + text;
}

std::string titleOf(const Contest& contest, const std::string& file) {
    const std::string speed = ", speed " + std::to_string(contest.speed);
    if (contest.rules == kStagesRules) {
        return "Stages" + speed;
    }
    return toText(contest.size) + speed + ", " + printable(contest.rules) +
           (file.empty() ? "" : " " + inQuotes(file));
}

}  // namespace

void ScoreTable::add(const Contest& contest, const Score& score) {
    constexpr std::size_t kPlaces = 10;
    std::vector<Score>& scores = contests_[contest];
    scores.insert(std::ranges::upper_bound(scores, score.points, std::greater(), &Score::points),
                  score);
    scores.resize(std::min(scores.size(), kPlaces));
}

void ScoreTable::remove(const Contest& contest, const Score& score) {
    std::vector<Score>& scores = contests_[contest];
    const auto found = std::ranges::find_if(scores, [&](const Score& each) {
        return each.points == score.points && each.date == score.date && each.seed == score.seed;
    });
    if (found != scores.end()) {
        scores.erase(found);
    }
    if (scores.empty()) {
        contests_.erase(contest);
    }
}

int ScoreTable::best(const Contest& contest) const {
    const auto found = contests_.find(contest);
    return found == contests_.end() ? 0 : found->second.front().points;
}

std::string listing(const ScoreTable& table) {
    std::string text;
    for (const auto& [contest, scores] : table.contests()) {
        const auto reached = [isStages = contest.rules == kStagesRules](const std::string& stage) {
            return isStages ? rightAligned(printable(stage), 10) : "";
        };
        text += text.empty() ? "" : "\n";
        text += titleOf(contest, scores.front().note) + '\n';
        text += "  Place    Score" + reached("Reached") + "  Date        Seed\n";
        for (int place = 0; const Score& score : scores) {
            text += rightAligned(std::to_string(++place), 7) +
                    rightAligned(std::to_string(score.points), 9) + reached(score.note) + "  " +
                    score.date + "  " + std::to_string(score.seed) + '\n';
        }
    }
    return text.empty() ? "No scores yet.\n" : text;
}

}  // namespace snake
