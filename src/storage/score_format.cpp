#include "storage/score_format.h"

#include <algorithm>

#include "base/line_reader.h"
#include "base/text.h"
#include "game/board.h"

namespace snake {
namespace {

constexpr std::string_view kScoresMark = "snake-scores";
constexpr std::uint64_t kScoresVersion = 1;

bool isDate(std::string_view text) {
    return std::ranges::equal(text, std::string_view("0000-00-00"), [](char actual, char pattern) {
        return pattern == '-' ? actual == '-' : actual >= '0' && actual <= '9';
    });
}

// 0 unless the text is a number from 1 to `most`.
int countUpTo(int most, std::string_view text) {
    const std::uint64_t number = parseNumber(text).value_or(0);
    return number <= static_cast<std::uint64_t>(most) ? static_cast<int>(number) : 0;
}

bool addScoreLine(ScoreTable& table, std::string_view line) {
    const Size size = parseSize(takeWord(line)).value_or(Size{});
    if (!kBoardLimits.allow(size)) {
        return false;
    }
    const int speed = countUpTo(1'000'000, takeWord(line));
    const std::string rules = plainForm(takeWord(line));
    const int length = countUpTo(size.area(), takeWord(line));
    const std::string date(takeWord(line));
    const std::optional<Seed> seed = parseNumber(takeWord(line));
    if (speed == 0 || length == 0 || !isDate(date) || !seed) {
        return false;
    }
    table.add({size, speed, rules}, {length, date, *seed, std::string(line)});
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
        if (first == kScoresMark) {
            const std::uint64_t version = parseNumber(takeWord(rest)).value_or(0);
            if (version > kScoresVersion) {
                throw FileError(lines.number(), "these scores are from a newer version of snake.");
            }
            isGood = hasMark = version == kScoresVersion;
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
    std::string text = std::string(kScoresMark) + " " + std::to_string(kScoresVersion) + '\n';
    for (const auto& [contest, scores] : table.contests()) {
        for (const Score& score : scores) {
            text += toText(contest.size) + " " + std::to_string(contest.speed) + " " +
                    contest.rules + " " + std::to_string(score.length) + " " + score.date + " " +
                    std::to_string(score.seed) + (score.levelFile.empty() ? "" : " ") +
                    printable(score.levelFile) + '\n';
        }
    }
    return text;
}

}  // namespace snake
