#include "storage/recording_reader.h"

#include <algorithm>

#include "base/text.h"
#include "levels/start.h"
#include "play/recording.h"

namespace snake {
namespace {

constexpr std::string_view kRecordingMark = "snake-recording";
constexpr int kMostLinesAbove = 100;

// Even with something unseen stuck to it, so that the message can name that.
bool isMark(std::string line) {
    std::erase_if(line, [](char each) { return static_cast<unsigned char>(each) > '~'; });
    std::string_view rest = line;
    return takeWord(rest) == kRecordingMark;
}

}  // namespace

std::string toText(Point point) {
    return std::to_string(point.x) + "," + std::to_string(point.y);
}

std::string recordingHeader(std::uint64_t format, const Layout& layout, std::optional<Seed> seed) {
    std::string text = std::string(kRecordingMark) + " " + std::to_string(format) + '\n';
    text += "size " + toText(layout.size) + '\n';
    if (seed) {
        text += "seed " + std::to_string(*seed) + '\n';
    }
    text += layout.wraps ? "wrap yes\n" : "";
    if (layout != Layout{.size = layout.size, .wraps = layout.wraps}) {
        for (const std::string& row : pictureOf(layout)) {
            text += "level " + row + '\n';
        }
        if (layout.tail != floorBeside(Board(layout), layout.head).front()) {
            text += "tail " + toText(layout.tail) + '\n';
        }
    }
    return text;
}

void appendMeals(std::string& text, std::span<const Recording::Meal> meals,
                 std::span<const std::string> moves) {
    for (auto meal = meals.begin(); meal != meals.end(); ++meal) {
        const std::size_t end = meal + 1 == meals.end() ? moves.front().size() : meal[1].firstMove;
        text += "food " + toText(meal->food);
        for (const std::string& letters : moves) {
            text.append(end == meal->firstMove ? "" : " ")
                .append(letters, meal->firstMove, end - meal->firstMove);
        }
        text += '\n';
    }
}

RecordingReader::RecordingReader(LineReader lines) : lines_(std::move(lines)) {
    // A title or a Markdown fence may come first.
    std::optional<std::string> line = lines_.nextPlain();
    while (line && !isMark(*line) && lines_.number() < kMostLinesAbove) {
        line = lines_.nextPlain();
    }
    const std::string notOne = "this is not a recording, which starts with \"snake-recording 1\".";
    if (!line || !isMark(*line)) {
        throw FileError(1, notOne);
    }
    std::string_view version = *line;
    format_ = takeWord(version) == kRecordingMark ? number(version) : 0;
    if (format_ == 0) {
        fail(notOne);
    }
    if (format_ > kDuelFormat) {
        fail("this recording has format " + std::string(version) +
             ", and needs a newer version of snake.");
    }
}

std::optional<RecordingReader::Line> RecordingReader::next() {
    std::optional<std::string> text = lines_.nextPlain();
    if (!text) {
        return std::nullopt;
    }
    line_ = std::move(*text);
    std::string_view value = line_;
    const std::string_view name = takeWord(value);
    if (name.starts_with("```") || name.starts_with("~~~")) {
        return std::nullopt;  // the end of a Markdown fence
    }
    if (name == kRecordingMark) {
        fail("a second recording starts here, and a file holds one game.");
    }
    return Line{name, value};
}

void RecordingReader::fail(const std::string& problem) const {
    lines_.refuseOddCharacters();
    lines_.fail(problem);
}

std::uint64_t RecordingReader::number(std::string_view text) const {
    const std::optional<std::uint64_t> value = parseNumber(text);
    if (!value) {
        fail(inQuotes(text) + " is not a whole number.");
    }
    return *value;
}

Point RecordingReader::position(std::string_view name, std::string_view text) const {
    const std::optional<Size> place = parseSize(text);
    if (!place) {
        fail("expected a position, such as \"" + std::string(name) + " 7,3\".");
    }
    return {place->width, place->height};
}

Direction RecordingReader::move(std::string_view letters, std::size_t at) const {
    const std::size_t index = kMoveLetters.find(letters[at]);
    if (index == std::string_view::npos) {
        const std::string letter = toUtf8(charactersOf(letters.substr(at)).substr(0, 1));
        refuseMove(at, "is " + inQuotes(letter) + ", not w, a, s or d.");
    }
    return kDirections.at(index);
}

void RecordingReader::refuseMove(std::size_t at, const std::string& problem) const {
    fail("move " + withCommas(at + 1) + " " + problem);
}

Point RecordingReader::takeFood(std::string_view& value, const Field& field) const {
    if (field.food()) {
        fail("there is new food, but the moves on the line before do not reach the last.");
    }
    const std::size_t split = std::min(value.find_first_not_of("0123456789, "), value.size());
    const Point food = position("food", value.substr(0, split));
    if (!field.board().mapSize().contains(food) || !field.isFree(field.board().cellAt(food))) {
        fail("the food at " + toText(food) + " is not on a free cell.");
    }
    value.remove_prefix(split);
    return food;
}

bool RecordingReader::readBoardSetting(Line line) {
    const auto [name, value] = line;
    if (!settings_.emplace(name).second && name != "level") {
        fail(inQuotes(name) + " is set twice.");
    }
    if (name == "size") {
        layout_.size = parseSize(value).value_or(Size{});
        if (!kBoardLimits.allow(layout_.size)) {
            fail(inQuotes(value) + " is not a size of " + toText(kBoardLimits) + ".");
        }
    } else if (name == "seed") {
        seed_ = number(value);
    } else if (name == "wrap") {
        if (value != "yes" && value != "no") {
            fail("wrap is yes or no, not " + inQuotes(value) + ".");
        }
        layout_.wraps = value == "yes";
    } else if (name == "level") {
        if (std::ssize(levelRows_) == kBoardLimits.most + 2) {
            fail("the level has too many rows.");
        }
        levelRows_.push_back(
            {charactersOf(value), lines_.number(), static_cast<int>(name.size()) + 2});
    } else if (name == "tail") {
        tail_ = position(name, value);
        tailLine_ = lines_.number();
    } else {
        return false;
    }
    return true;
}

Layout RecordingReader::takeLayout() {
    if (!settings_.contains("size")) {
        fail("the size must come before the first food.");
    }
    if (!levelRows_.empty()) {
        Layout level = layoutFromRows(levelRows_);
        if (level.size != layout_.size) {
            throw FileError(levelRows_.back().line, "the level is " + toText(level.size) +
                                                        ", which is not the size given.");
        }
        level.wraps = layout_.wraps;
        layout_ = std::move(level);
    }
    if (tail_) {
        const std::vector beside = floorBeside(Board(layout_), layout_.head);
        if (std::ranges::find(beside, *tail_) == beside.end()) {
            throw FileError(tailLine_, "the tail is not on a free cell beside the head.");
        }
        layout_.tail = *tail_;
    }
    return std::move(layout_);
}

}  // namespace snake
