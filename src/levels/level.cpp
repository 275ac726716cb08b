#include "levels/level.h"

#include <algorithm>
#include <gsl/assert>
#include <iterator>
#include <optional>
#include <tuple>
#include <utility>

#include "base/line_reader.h"
#include "base/odd_characters.h"
#include "base/text.h"
#include "levels/start.h"

namespace snake {
namespace {

int widthOf(const LevelRow& row) {
    return static_cast<int>(row.text.size());
}

// Judges the rows of a picture. It goes on after a mistake, so as to find them all.
class LevelPicture {
public:
    LevelPicture(std::span<const LevelRow> rows, std::vector<LevelMistake>& mistakes)
        : rows_(rows), mistakes_(mistakes) {
        std::vector<int> widths;
        std::ranges::transform(rows, std::back_inserter(widths), widthOf);
        map_ = {intendedWidth(widths), static_cast<int>(rows.size())};
    }

    // It means nothing if there are mistakes.
    Layout read() && {
        layout_.size = {map_.width - 2, map_.height - 2};
        const std::optional<Point> corner = cutCorner();
        const bool isInLimits = kBoardLimits.allow(layout_.size);
        if (corner) {
            note(*corner, "the outline must be a rectangle. Fill its corners with #.");
        } else if (!isInLimits && mistakes_.empty()) {  // else it may be half of the picture
            note({0, 0}, "a level has " + toText(kBoardLimits) + ", inside its outer walls.");
        }
        for (int y = 0; y < map_.height; ++y) {
            readCharacters(y);
            if (!corner && hasKnownWidth(y)) {
                checkOutline(y);
            }
        }
        if (!corner && isInLimits) {
            placeSnake();
        }
        return std::move(layout_);
    }

private:
    const LevelRow& row(int y) const { return rows_[static_cast<std::size_t>(y)]; }
    bool isInside(Point point) const { return layout_.size.contains(point - Point{1, 1}); }

    // A byte-order mark passes for a space in a row that is as wide as the others.
    char32_t at(Point point) const {
        const std::u32string& text = row(point.y).text;
        const auto x = static_cast<std::size_t>(point.x);
        const bool isBlank =
            x >= text.size() || (text[x] == U'\uFEFF' && std::ssize(text) == map_.width);
        return isBlank ? U' ' : text[x];
    }

    void note(Point point, std::string problem) {
        if (mistakes_.size() <= kMostLevelMistakes) {
            mistakes_.push_back(
                {row(point.y).line, row(point.y).firstColumn + point.x, std::move(problem)});
        }
    }

    // A slip spoils one end of one row. A rounded or stepped outline has a top or bottom wall that
    // is out of line at both ends, or along with another row.
    std::optional<Point> cutCorner() const {
        const auto wrongEnds = [&](const LevelRow& each) {
            const std::size_t first = each.text.find('#');
            const std::size_t last = each.text.rfind('#');
            return first == last ? 0
                                 : int{first != 0} + int{std::cmp_not_equal(last + 1, map_.width)};
        };
        for (const int y : {0, map_.height - 1}) {
            const LevelRow& next = row(std::clamp(y == 0 ? 1 : y - 1, 0, map_.height - 1));
            const int ends = wrongEnds(row(y));
            const bool hasCompany = wrongEnds(next) > 0 || wrongEnds(row(map_.height - 1 - y)) > 0;
            if (std::ranges::all_of(row(y).text, isMapCharacter) &&
                (ends == 2 || (ends == 1 && hasCompany))) {
                return Point{at({0, y}) == '#' ? std::min(widthOf(row(y)), map_.width) : 0, y};
            }
        }
        return std::nullopt;
    }

    void readCharacters(int y) {
        for (int x = 0; x < widthOf(row(y)) && mistakes_.size() <= kMostLevelMistakes; ++x) {
            const Point point{x, y};
            const char32_t character = at(point);
            if (!isMapCharacter(character)) {
                // A word is one mistake.
                if (x == 0 || isMapCharacter(at({x - 1, y}))) {
                    note(point, complaintAbout(character));
                }
            } else if (character == '#' && isInside(point)) {
                layout_.innerWalls.push_back(point);
            } else if ((character == '*' || character == '@') && isInside(point)) {
                readHead(point);
            }
        }
    }

    void readHead(Point point) {
        if (!head_) {
            head_ = point;
        } else if (at(point) == at(*head_)) {
            note(point, "there is a second " + toUtf8(std::u32string{at(point)}) +
                            ", and the snake has one head.");
        } else {
            note(point,
                 "* and @ both mark the head, and the snake has one. The game lays the food.");
        }
    }

    bool hasKnownWidth(int y) const {
        return widthOf(row(y)) == map_.width ||
               std::ranges::none_of(row(y).text,
                                    [](char32_t each) { return troubleWith(each).has_value(); });
    }

    void checkOutline(int y) {
        const LevelRow& each = row(y);
        const int width = widthOf(each);
        // A short row lacks its last wall if blanks stand there, or if it has no wall to end with.
        const bool isOpenEnded =
            width + each.trailingBlanks == map_.width || width <= 1 || !each.text.ends_with('#');
        const bool isRagged = width > map_.width || (width < map_.width && !isOpenEnded);
        const int end = isRagged ? std::min(width, map_.width) - 1 : map_.width;
        bool isInGap = false;
        for (int x = 0; x < end; ++x) {
            const char32_t character = at({x, y});
            const bool isOpen = character != '#' && isMapCharacter(character);
            const bool isGap = isOpen && !isInside({x, y});
            if (isGap && !isInGap) {
                note({x, y}, "the outer wall has a gap.");
            }
            isInGap = isGap || (isInGap && width == 0);
        }
        if (isRagged) {
            note({std::min(width, map_.width), y},
                 "this row has " + std::to_string(width) + " characters, and the picture has " +
                     std::to_string(map_.width) + ". The outline must be a rectangle.");
        }
    }

    void placeSnake() {
        const Board board(layout_);
        const std::optional<Point> head = head_ ? head_ : defaultHead(board);
        if (!head) {
            note({1, 1}, "there is no room for the snake.");
        } else if (const std::vector beside = floorBeside(board, *head); beside.size() < 2) {
            note(*head, "the head needs two free cells beside it, for the tail and a first move.");
        } else {
            layout_.head = *head;
            layout_.tail = beside.front();
        }
    }

    std::span<const LevelRow> rows_;
    std::vector<LevelMistake>& mistakes_;
    Size map_;
    Layout layout_;
    std::optional<Point> head_;
};

void sortByPlace(std::vector<LevelMistake>& mistakes) {
    std::ranges::sort(mistakes, {}, [](const LevelMistake& mistake) {
        return std::tie(mistake.line, mistake.column, mistake.problem);
    });
}

}  // namespace

LevelReading readLevel(std::string_view bytes) {
    LevelReading level;
    level.rows = findPicture(bytes, level.mistakes);
    if (!level.rows.empty()) {
        level.layout = LevelPicture(level.rows, level.mistakes).read();
    }
    sortByPlace(level.mistakes);
    return level;
}

void refuseFirstOf(std::span<const LevelMistake> mistakes, std::string_view ifMore) {
    if (!mistakes.empty()) {
        const auto& [line, column, problem] = mistakes.front();
        throw FileError(line, column, problem + std::string(mistakes.size() > 1 ? ifMore : ""));
    }
}

Layout parseLevel(std::string_view bytes) {
    LevelReading level = readLevel(bytes);
    refuseFirstOf(level.mistakes);
    return std::move(level.layout);
}

Layout layoutFromRows(std::span<const LevelRow> rows) {
    Expects(!rows.empty());
    std::vector<LevelMistake> mistakes;
    Layout layout = LevelPicture(rows, mistakes).read();
    sortByPlace(mistakes);
    refuseFirstOf(mistakes);
    return layout;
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
