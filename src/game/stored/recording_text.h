// A recording as text. docs/files.md describes the formats. Each kind of game reads and writes its
// own lines, with what is here.
#pragma once

#include <cstddef>
#include <functional>
#include <set>
#include <string>
#include <string_view>

#include "base/line_reader.h"
#include "game/game.h"

namespace snake {

inline constexpr std::size_t kLargestRecordingFile = std::size_t{64} << 20U;
inline constexpr std::string_view kRecordingMark = "snake-recording";
// In this format the second line names the kind. In each earlier one, the version does.
inline constexpr std::uint64_t kNamedKindFormat = 5;

// The game must have been recorded.
std::string recordingText(const Game& game);

// The mark of a kind's own format, if the game uses nothing newer, or else of format 5.
std::string markLines(std::uint64_t ownVersion, const GameStart& start);
// The size, the seed, the edges, the walls and the modifiers.
std::string boardLines(const GameStart& start);
// Each food, with the moves that were made while it lay there.
std::string foodLines(const Recording::Part& round);

// A recording's mark, and what stands above it: a title, a Markdown fence, or the speed.
struct Heading {
    std::string mark;  // the line, in plain form. Empty if there is none near the top.
    bool hasTitle = false;
    std::optional<int> speed;
};

Heading readHeading(LineReader& lines);

// Makes each line's moves in a real game as it reads, so what loads is valid.
class RecordingReader {
public:
    explicit RecordingReader(LineReader lines) : lines_(std::move(lines)) {}

    // Reads up to the first move. If `kind` is given, the lines that name it are already read.
    GameStart readStart(Features features, const Rules* kind = nullptr);
    // Reads the rest. With the seed as the source of food, the file must have that same food.
    Game readGame(const GameStart& start, FoodSource source);

    const Heading& heading() const { return heading_; }
    std::uint64_t version() const { return version_; }
    // The first word of the present line, and the rest. At the end the name is empty.
    std::string_view name() const { return name_; }
    std::string_view value() const { return value_; }
    // The value with its capitals.
    std::string valueAsWritten() const;
    void next();

    // Reads the board, the seed and the modifiers, up to a line that starts the play. `readOwn`
    // gets any other line, and is false if it does not know it.
    GameStart readSettings(std::shared_ptr<const Rules> rules, std::string_view firstOfPlay,
                           const std::function<bool()>& readOwn);
    // A `food` line. `afterMove` may lay food of its own.
    void readFood(Game& game, const std::function<void()>& afterMove = {});
    // A word of letters for each snake.
    void playLetters(Game& game, std::string_view text, const std::function<void()>& afterMove);
    // Throws unless the present line is `end`, and nothing follows it.
    void readEnd();

    std::uint64_t number(std::string_view text) const;
    Point position(std::string_view text) const;
    [[noreturn]] void fail(const std::string& problem) const;
    [[noreturn]] void failAsNotFromSeed() const;

private:
    const Rules& readKind();
    std::uint64_t readMark();
    Modifiers readModifiers() const;

    void requireMoveIsDue(const Game& game, std::size_t at) const;
    [[noreturn]] void refuseMove(std::size_t at, const std::string& problem) const;

    LineReader lines_;
    Features features_;
    Heading heading_;
    std::uint64_t version_ = 0;
    std::string line_;
    std::string_view name_;
    std::string_view value_;
};

}  // namespace snake
