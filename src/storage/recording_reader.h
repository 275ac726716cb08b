// What the recordings of one snake and of a duel have in common.
#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "base/line_reader.h"
#include "levels/level.h"
#include "play/recording.h"
#include "rules/field.h"

namespace snake {

inline constexpr std::uint64_t kOneSnakeFormat = 1;
inline constexpr std::uint64_t kDuelFormat = 2;

std::string toText(Point point);
// The first line, and the settings that describe the board.
std::string recordingHeader(std::uint64_t format, const Layout& layout, std::optional<Seed> seed);
// A `food` line for each meal, with the moves of each snake.
void appendMeals(std::string& text, std::span<const Recording::Meal> meals,
                 std::span<const std::string> moves);

// Reads a recording line by line. All that is wrong is thrown as a FileError, with its line.
class RecordingReader {
public:
    struct Line {
        std::string_view name;
        std::string_view value;
    };

    // Reads the first line.
    explicit RecordingReader(LineReader lines);

    std::uint64_t format() const { return format_; }
    // It lasts until the next call.
    std::optional<Line> next();

    [[noreturn]] void fail(const std::string& problem) const;
    std::uint64_t number(std::string_view text) const;
    Point position(std::string_view name, std::string_view text) const;
    // The move of a line's letter number `at`, from 0.
    Direction move(std::string_view letters, std::size_t at) const;
    [[noreturn]] void refuseMove(std::size_t at, const std::string& problem) const;
    // Takes the position from the front of a `food` line, and checks that food can be laid there.
    Point takeFood(std::string_view& value, const Field& field) const;

    // False for a setting that is not about the board. No setting may come twice.
    bool readBoardSetting(Line line);
    // After the last setting.
    Layout takeLayout();
    std::optional<Seed> seed() const { return seed_; }

private:
    LineReader lines_;
    std::string line_;
    std::uint64_t format_ = 0;
    std::set<std::string> settings_;
    Layout layout_;
    std::optional<Seed> seed_;
    std::vector<LevelRow> levelRows_;
    std::optional<Point> tail_;
    int tailLine_ = 0;
};

}  // namespace snake
