#include "levels/level.h"

#include <algorithm>
#include <gsl/assert>
#include <iterator>
#include <optional>
#include <tuple>
#include <utility>

#include "base/line_reader.h"
#include "base/text.h"
#include "levels/start.h"

namespace snake {
namespace {

std::string complaintAbout(char32_t character) {
    constexpr std::string_view kProblem = " is not #, a space, . or *.";
    if (character == '\t') {
        return concat("a tab", kProblem);
    }
    return troubleWith(character).value_or(concat(inQuotes(toUtf8({&character, 1})), kProblem));
}

// Such a character is reported itself, and is the likely cause if its row has the wrong width.
bool isOfUnknownWidth(char32_t character) {
    return troubleWith(character).has_value();
}

// Turns rows into a layout. It goes on after a mistake, to find them all.
class PictureReader {
public:
    PictureReader(std::span<const LevelRow> rows, std::vector<LevelMistake>& mistakes)
        : rows_(rows), mistakes_(mistakes) {
        std::vector<int> widths;
        std::ranges::transform(rows, std::back_inserter(widths), &LevelRow::width);
        map_ = {pictureWidth(widths), static_cast<int>(rows.size())};
        layout_.size = {map_.width - 2, map_.height - 2};
    }

    // The layout is valid only if there are no mistakes.
    Layout read() && {
        const bool isInLimits = kBoardLimits.allow(layout_.size);
        if (!isInLimits && mistakes_.empty()) {  // else it may be half of the picture
            note({0, 0}, concat("a level has ", toText(kBoardLimits), ", inside its outer walls."));
        }
        for (int y = 0; y < map_.height; ++y) {
            readCharacters(y);
            checkOutline(y);
        }
        if (isInLimits) {
            placeSnake();
        }
        std::ranges::sort(mistakes_, {}, [](const LevelMistake& mistake) {
            return std::tie(mistake.line, mistake.column, mistake.problem);
        });
        return std::move(layout_);
    }

private:
    const LevelRow& row(int y) const { return rows_[static_cast<std::size_t>(y)]; }
    char32_t at(Point point) const { return row(point.y).text[static_cast<std::size_t>(point.x)]; }
    bool isInside(Point point) const { return layout_.size.contains(point - Point{1, 1}); }

    void note(Point point, std::string problem) {
        if (mistakes_.size() <= kMostLevelMistakes) {
            mistakes_.push_back(
                {row(point.y).line, row(point.y).firstColumn + point.x, std::move(problem)});
        }
    }

    void readCharacters(int y) {
        for (int x = 0; x < row(y).width() && mistakes_.size() <= kMostLevelMistakes; ++x) {
            const Point point{x, y};
            const char32_t character = at(point);
            if (!isMapCharacter(character)) {
                // A word is one mistake.
                if (x == 0 || isMapCharacter(at({x - 1, y}))) {
                    note(point, complaintAbout(character));
                }
            } else if (character == '#' && isInside(point)) {
                layout_.innerWalls.push_back(point);
            } else if (character != ' ' && character != '.' && isInside(point)) {
                readHead(point, character == '2' ? layout_.secondHead : head_);
            }
        }
    }

    void readHead(Point point, std::optional<Point>& head) {
        if (!head) {
            head = point;
        } else if (at(point) == at(*head)) {
            note(point, concat("there is a second ", static_cast<char>(at(point)),
                               ", and the snake has one head."));
        } else if (at(point) == '1' || at(*head) == '1') {
            note(point, concat(static_cast<char>(at(*head)), " and ", static_cast<char>(at(point)),
                               " both mark the first snake's head. The game lays the food."));
        } else {
            note(point,
                 "* and @ both mark the head, and the snake has one. The game lays the food.");
        }
    }

    void checkOutline(int y) {
        const int width = row(y).width();
        if (width == 0) {
            note({0, y}, "the outer wall has a gap.");
        } else if (width == map_.width) {
            checkForGaps(y);
        } else if (std::ranges::none_of(row(y).text, isOfUnknownWidth)) {
            note({std::min(width, map_.width), y},
                 concat("this row has ", width, " characters, and the picture has ", map_.width,
                        ". The outline must be a rectangle."));
        }
    }

    void checkForGaps(int y) {
        bool wasGap = false;
        for (int x = 0; x < map_.width; ++x) {
            const bool isGap = !isInside({x, y}) && at({x, y}) != '#' && isMapCharacter(at({x, y}));
            const bool isCorner =
                (x == 0 || x == map_.width - 1) && (y == 0 || y == map_.height - 1);
            if (isGap && !wasGap) {
                note({x, y}, isCorner ? "the outline must be a rectangle. Fill its corners with #."
                                      : "the outer wall has a gap.");
            }
            wasGap = isGap;
        }
    }

    void placeSnake() {
        const Board board(layout_);
        const std::optional<Point> head = head_ ? head_ : defaultHead(board);
        if (!head) {
            note({1, 1}, "there is no room for the snake.");
        } else if (checkRoom(board, *head)) {
            layout_.head = *head;
            layout_.tail = floorBeside(board, *head).front();
        }
        if (layout_.secondHead && !head_) {
            note(*layout_.secondHead, "2 is the second snake's start. Mark the first with 1.");
        } else if (layout_.secondHead) {
            checkRoom(board, *layout_.secondHead);
        }
    }

    bool checkRoom(const Board& board, Point head) {
        const bool hasRoom = floorBeside(board, head).size() >= 2;
        if (!hasRoom) {
            note(head, "the head needs two free cells beside it, for the tail and a first move.");
        }
        return hasRoom;
    }

    std::span<const LevelRow> rows_;
    std::vector<LevelMistake>& mistakes_;
    Size map_;
    Layout layout_;
    std::optional<Point> head_;
};

}  // namespace

LevelReading readLevel(std::string_view bytes) {
    LevelReading level;
    level.rows = findPicture(bytes, level.mistakes);
    if (!level.rows.empty()) {
        level.layout = PictureReader(level.rows, level.mistakes).read();
    }
    return level;
}

void refuseFirstOf(std::span<const LevelMistake> mistakes, std::string_view ifMore) {
    if (!mistakes.empty()) {
        const auto& [line, column, problem] = mistakes.front();
        throw FileError(line, column, concat(problem, mistakes.size() > 1 ? ifMore : ""));
    }
}

Layout parseLevel(std::string_view bytes) {
    LevelReading level = readLevel(bytes);
    refuseFirstOf(level.mistakes);
    return std::move(level.layout);
}

std::string changedLevelFile(const Layout& layout, std::span<const LevelRow> rows,
                             std::span<const Point> changes) {
    const std::vector<std::string> plain = pictureOf(layout);
    std::string text;
    for (std::size_t y = 0; y < plain.size(); ++y) {
        text += (rows.empty() ? plain[y] : toUtf8(rows[y].text)) + '\n';
    }
    const auto at = [&](Point point) -> char& {
        const int place = point.y * (mapSizeOf(layout.size).width + 1) + point.x;
        return text.at(static_cast<std::size_t>(place));
    };
    const char floor = text.find('.') == std::string::npos ? ' ' : '.';
    for (const Point point : changes) {
        at(point) = at(point) == '#' ? floor : '#';
    }
    // A head that is not marked could move, even to another area.
    if (readLevel(text).layout.head != layout.head) {
        at(layout.head) = '*';
    }
    return text;
}

}  // namespace snake
