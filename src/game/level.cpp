#include "game/level.h"

#include <algorithm>
#include <gsl/assert>
#include <optional>
#include <utility>

#include "base/line_reader.h"
#include "base/text.h"
#include "game/start.h"

namespace snake {
namespace {

class LevelPicture {
public:
    explicit LevelPicture(std::span<const LevelRow> rows)
        : rows_(rows),
          map_{static_cast<int>(rows.front().text.size()), static_cast<int>(rows.size())} {}

    Layout layout() const {
        Layout layout{.size = {map_.width - 2, map_.height - 2}};
        std::optional<Point> star;
        for (int y = 0; y < map_.height; ++y) {
            checkRow(y);
        }
        if (!kBoardLimits.allow(layout.size)) {
            fail({0, 0}, "a level has " + toText(kBoardLimits) + ", inside its outer walls.");
        }
        for (int index = 0; index < map_.area(); ++index) {
            const Point point{index % map_.width, index / map_.width};
            const bool isInside = layout.size.contains(point - Point{1, 1});
            if (!isInside && at(point) != '#') {
                fail(point, "the outer wall has a gap.");
            } else if (isInside && at(point) == '#') {
                layout.innerWalls.push_back(point);
            } else if (at(point) == '*' && std::exchange(star, point)) {
                fail(point, "there is a second *, and the snake has one head.");
            }
        }
        const Board board(layout);
        const std::optional<Point> head = star ? star : defaultHead(board);
        if (!head) {
            fail({1, 1}, "there is no room for the snake.");
        }
        layout.head = *head;
        const std::vector<Point> beside = floorBeside(board, layout.head);
        if (beside.size() < 2) {
            fail(layout.head,
                 "the head needs two free cells beside it, for the tail and a first move.");
        }
        layout.tail = beside.front();
        return layout;
    }

private:
    const LevelRow& row(int y) const { return rows_[static_cast<std::size_t>(y)]; }
    char at(Point point) const { return row(point.y).text[static_cast<std::size_t>(point.x)]; }

    [[noreturn]] void fail(Point point, const std::string& problem) const {
        throw FileError(row(point.y).line, row(point.y).firstColumn + point.x, problem);
    }

    void checkRow(int y) const {
        const std::string_view text = row(y).text;
        if (const std::size_t odd = text.find_first_not_of("#.* "); odd != std::string_view::npos) {
            const std::string character = toUtf8(charactersOf(text).substr(odd, 1));
            fail({static_cast<int>(odd), y}, (character == "\t" ? "a tab" : inQuotes(character)) +
                                                 " is not #, a space, . or *.");
        }
        if (const auto width = static_cast<int>(text.size()); width != map_.width) {
            fail({std::min(width, map_.width), y}, "this row has " + std::to_string(width) +
                                                       " characters, and the first has " +
                                                       std::to_string(map_.width) + ".");
        }
    }

    std::span<const LevelRow> rows_;
    Size map_;
};

// In plain form and without trailing blanks. A tab stays, for nobody can tell how wide it was.
std::string plainRow(std::string_view line) {
    std::u32string characters = charactersOf(line);
    for (char32_t& character : characters) {
        const char32_t plain = plainForm(character);
        const bool isPartOfMap = plain == '#' || plain == '.' || plain == '*' || plain == ' ';
        character = isPartOfMap && character != '\t' ? plain : character;
    }
    std::string text = toUtf8(characters);
    text.erase(text.find_last_not_of(" \t") + 1);
    return text;
}

}  // namespace

Layout parseLevel(std::string_view bytes) {
    LineReader lines(bytes);
    std::vector<LevelRow> rows;
    std::string indent;
    while (const std::optional<std::string_view> line = lines.next()) {
        const std::string text = plainRow(*line);
        if (text.empty()) {
            continue;
        }
        if (rows.empty()) {
            indent = text.substr(0, text.find_first_not_of(" \t"));
        } else if (std::ssize(rows) == kBoardLimits.most + 2) {
            throw FileError(lines.number(), 1, "a level has " + toText(kBoardLimits) + ".");
        }
        const std::size_t skipped = text.starts_with(indent) ? indent.size() : 0;
        rows.push_back({text.substr(skipped), lines.number(), static_cast<int>(skipped) + 1});
    }
    if (rows.empty()) {
        throw FileError(1, 1, "the file is empty.");
    }
    return layoutFromRows(rows);
}

Layout layoutFromRows(std::span<const LevelRow> rows) {
    Expects(!rows.empty());
    return LevelPicture(rows).layout();
}

std::vector<std::string> pictureOf(const Layout& layout) {
    const auto width = static_cast<std::size_t>(layout.size.width);
    std::vector rows(static_cast<std::size_t>(layout.size.height) + 2,
                     '#' + std::string(width, '.') + '#');
    rows.front() = rows.back() = std::string(width + 2, '#');
    const auto put = [&](Point point, char character) {
        rows.at(static_cast<std::size_t>(point.y)).at(static_cast<std::size_t>(point.x)) =
            character;
    };
    for (const Point wall : layout.innerWalls) {
        put(wall, '#');
    }
    put(layout.head, '*');
    return rows;
}

}  // namespace snake
