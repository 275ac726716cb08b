#include "game/stored/scores.h"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <limits>
#include <span>
#include <utility>

#include "base/size_text.h"
#include "base/text.h"
#include "console/frame.h"
#include "game/rules.h"

namespace snake {
namespace {

constexpr FormatMark kScoresMark{"snake-scores", 2};

// Of the kind whose name the list's rules start with. Other lists are named after their board.
Traits traitsOf(const ScoreList& list, Features features) {
    const Rules* const kind = findKind(features, list.rules.substr(0, list.rules.find('+')));
    return kind != nullptr ? kind->traits() : Traits{.name = "", .scoreFitsBoard = true};
}

bool isDate(std::string_view text) {
    return std::ranges::equal(text, std::string_view("0000-00-00"), [](char actual, char pattern) {
        return pattern == '-' ? actual == '-' : actual >= '0' && actual <= '9';
    });
}

bool addScoreLine(ScoreTable& table, std::string_view line, Features features) {
    const Size size = parseSize(takeWord(line)).value_or(Size{});
    if (!kBoardLimits.allow(size)) {
        return false;
    }
    const int speed = countUpTo(1'000'000, takeWord(line));
    const std::string rules = plainForm(takeWord(line));
    const int points = countUpTo(traitsOf({size, speed, rules}, features).scoreFitsBoard
                                     ? size.area()
                                     : std::numeric_limits<int>::max(),
                                 takeWord(line));
    const std::string date(takeWord(line));
    const std::optional<Seed> seed = parseNumber(takeWord(line));
    if (speed == 0 || points == 0 || !isDate(date) || !seed) {
        return false;
    }
    table.add({size, speed, rules}, {points, date, *seed, std::string(line)});
    return true;
}

}  // namespace

void ScoreTable::add(const ScoreList& list, const Score& score) {
    std::vector<Score>& scores = lists_[list];
    scores.insert(std::ranges::upper_bound(scores, score.points, std::greater(), &Score::points),
                  score);
    scores.resize(std::min(scores.size(), kPlacesKept));
}

void ScoreTable::remove(const ScoreList& list, const Score& score) {
    std::vector<Score>& scores = lists_[list];
    const auto found = std::ranges::find_if(scores, [&](const Score& each) {
        return each.points == score.points && each.date == score.date && each.seed == score.seed;
    });
    if (found != scores.end()) {
        scores.erase(found);
    }
    if (scores.empty()) {
        lists_.erase(list);
    }
}

std::optional<ScoreEntry> ScoreTable::entryOf(const ScoreEntry& kept, bool isSeedShared) const {
    const auto own = lists_.find(kept.list);
    if (own != lists_.end() && own->second.size() == kPlacesKept &&
        own->second.back().points > kept.score.points) {
        return std::nullopt;  // it has fallen off its list
    }
    const auto distance = [&](const ScoreEntry& entry) {
        return std::pair(std::abs(entry.score.points - kept.score.points),
                         entry.list.speed != kept.list.speed);
    };
    std::optional<ScoreEntry> nearest;
    for (const auto& [list, scores] : lists_) {
        for (const Score& score : scores) {
            const bool mayBeIt = list.rules == kept.list.rules && list.size == kept.list.size &&
                                 score.seed == kept.score.seed && score.date == kept.score.date &&
                                 (!isSeedShared || score.points >= kept.score.points);
            if (mayBeIt && (!nearest || distance({list, score}) < distance(*nearest))) {
                nearest = ScoreEntry{list, score};
            }
        }
    }
    return nearest;
}

Standing ScoreTable::standingOf(const ScoreList& list, int points) const {
    Standing standing;
    if (const auto own = lists_.find(list); own != lists_.end()) {
        standing.best = own->second.front().points;
        standing.rank =
            1 + static_cast<int>(std::ranges::count_if(
                    own->second, [&](const Score& each) { return each.points >= points; }));
    }
    int toBeat = standing.best;
    for (const auto& [other, scores] : lists_) {
        if (other.rules == list.rules && other.speed == list.speed &&
            scores.front().points > toBeat) {
            standing.bestElsewhere = {other, scores.front()};
            toBeat = scores.front().points;
        }
    }
    return standing;
}

std::string titleOf(const ScoreList& list, const Score& best, Features features) {
    const Traits traits = traitsOf(list, features);
    const std::string speed = traits.isSpeedFixed ? "" : concat(", speed ", list.speed);
    if (traits.ownBoards) {
        return capitalised(printable(list.rules)) + speed;
    }
    return toText(list.size) + speed + ", " + printable(list.rules) +
           (best.note.empty() ? "" : " " + inQuotes(best.note));
}

std::string listing(const ScoreTable& table, Features features) {
    std::string text;
    for (const auto& [list, scores] : table.lists()) {
        const Traits traits = traitsOf(list, features);
        const auto noteColumn = [&](const std::string& note) {
            return traits.noteHeading.empty() ? "" : rightAligned(printable(note), 10);
        };
        text += text.empty() ? "" : "\n";
        text += titleOf(list, scores.front(), features) + '\n';
        text += "  Place    Score" + noteColumn(std::string(traits.noteHeading)) +
                "  Date        Seed\n";
        for (int place = 0; const Score& score : std::span(scores).first(
                                std::min(scores.size(), ScoreTable::kPlacesShown))) {
            text += concat(rightAligned(concat(++place), 7), rightAligned(concat(score.points), 9),
                           noteColumn(score.note), "  ", score.date, "  ", score.seed, '\n');
        }
    }
    return text;
}

Parsed<ScoreTable> parseScores(std::string_view bytes, Features features) {
    Parsed<ScoreTable> parsed;
    LineReader lines(bytes);
    bool hasMark = false;
    while (const std::optional<std::string_view> line = lines.next()) {
        const std::string plain = plainForm(*line);
        std::string_view rest = plain;
        const std::string_view first = takeWord(rest);
        if (first == kScoresMark.name) {
            hasMark = kScoresMark.isVersion(takeWord(rest), lines);
        } else if (!first.empty() &&
                   !addScoreLine(parsed.contents, withPlainSpaces(*line), features)) {
            parsed.noteBadLine(lines, "a score is a size, speed, rules, points, date and seed");
        }
        if (!first.empty() && !hasMark) {
            parsed.noteBadLine(lines, "the file should start with \"snake-scores 1\"");
        }
    }
    return parsed;
}

// Version 2 adds scores that have no limit.
std::string toText(const ScoreTable& table, Features features) {
    std::string text = kScoresMark.line(
        std::ranges::any_of(
            table.lists(),
            [&](const auto& entry) { return !traitsOf(entry.first, features).scoreFitsBoard; })
            ? 2
            : 1);
    for (const auto& [list, scores] : table.lists()) {
        for (const Score& score : scores) {
            text += concat(toText(list.size), ' ', list.speed, ' ', list.rules, ' ', score.points,
                           ' ', score.date, ' ', score.seed, score.note.empty() ? "" : " ",
                           printable(score.note), '\n');
        }
    }
    return text;
}

SharedFile<ScoreTable> openScores(const DataFolder& folder, Features features) {
    return {folder,
            {DataFolder::File::scores, std::size_t{8} << 20U,
             [features](std::string_view bytes) { return parseScores(bytes, features); },
             [features](const ScoreTable& table) { return toText(table, features); }}};
}

}  // namespace snake
