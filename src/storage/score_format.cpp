#include "storage/score_format.h"

#include <algorithm>

#include "base/line_reader.h"
#include "base/text.h"
#include "rules/board.h"
#include "storage/format_mark.h"

namespace snake {
namespace {

constexpr FormatMark kScoresMark{"snake-scores", 1,
                                 "these scores are from a newer version of snake."};

bool isDate(std::string_view text) {
    return std::ranges::equal(text, std::string_view("0000-00-00"), [](char actual, char pattern) {
        return pattern == '-' ? actual == '-' : actual >= '0' && actual <= '9';
    });
}

bool addScoreLine(ScoreTable& table, std::string_view line) {
    const Size size = parseSize(takeWord(line)).value_or(Size{});
    if (!kBoardLimits.allow(size)) {
        return false;
    }
    const int speed = countUpTo(1'000'000, takeWord(line));
    const std::string rules = plainForm(takeWord(line));
    const int points = countUpTo(size.area(), takeWord(line));
    const std::string date(takeWord(line));
    const std::optional<Seed> seed = parseNumber(takeWord(line));
    if (speed == 0 || points == 0 || !isDate(date) || !seed) {
        return false;
    }
    table.add({size, speed, rules}, {points, date, *seed, std::string(line)});
    return true;
}

}  // namespace

ParsedScores parseScores(std::string_view bytes) {
    ParsedScores parsed;
    LineReader lines(bytes);
    bool hasMark = false;
    while (const std::optional<std::string_view> line = lines.next()) {
        const std::string plain = plainForm(*line);
        std::string_view rest = plain;
        const std::string_view first = takeWord(rest);
        bool isGood = first.empty();
        if (first == kScoresMark.name) {
            isGood = hasMark = kScoresMark.isVersion(takeWord(rest), lines);
        } else if (!isGood) {
            isGood = addScoreLine(parsed.table, withPlainSpaces(*line)) && hasMark;
        }
        if (!isGood && parsed.firstBadLine == 0) {
            parsed.firstBadLine = lines.number();
        }
    }
    return parsed;
}

std::string toText(const ScoreTable& table) {
    std::string text = kScoresMark.line();
    for (const auto& [contest, scores] : table.contests()) {
        for (const Score& score : scores) {
            text += toText(contest.size) + " " + std::to_string(contest.speed) + " " +
                    contest.rules + " " + std::to_string(score.points) + " " + score.date + " " +
                    std::to_string(score.seed) + (score.note.empty() ? "" : " ") +
                    printable(score.note) + '\n';
        }
    }
    return text;
}

}  // namespace snake
