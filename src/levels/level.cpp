#include "levels/level.h"

#include <algorithm>
#include <gsl/assert>
#include <iterator>
#include <map>
#include <optional>
#include <tuple>
#include <utility>

#include "base/line_reader.h"
#include "base/text.h"
#include "levels/level_file.h"
#include "levels/start.h"

namespace snake {
namespace {

std::string complaintAbout(char32_t character) {
    constexpr std::string_view kProblem = " is not #, a space, . or *.";
    if (character == '\t') {
        return concat("a tab", kProblem);
    }
    if (character == kOverfullCell) {
        return "this character has no cell of its own.";
    }
    if (character >= 'a' && character <= 'f') {
        return concat('"', static_cast<char>(character), '"', kProblem, " A portal is a capital.");
    }
    return troubleWith(character).value_or(concat(inQuotes(toUtf8({&character, 1})), kProblem));
}

// Turns rows with a closed outline into a layout, and leaves only walls, floor, portals and heads
// in them. It goes on after a mistake, to find them all.
class PictureReader {
public:
    PictureReader(std::span<LevelRow> rows, std::vector<LevelMistake>& mistakes)
        : rows_(rows), mistakes_(mistakes) {
        layout_.size = {rows.front().width() - 2, static_cast<int>(rows.size()) - 2};
    }

    // The layout is valid only if there are no mistakes.
    Layout read() && {
        std::ranges::for_each(kPortalLetters, [&](char letter) { readPortals(letter); });
        layout_.innerWalls = cellsWith('#');
        readSnakes();
        noteUnknownCharacters();
        placeSnake();
        for (const auto& [letter, ends] : layout_.portals) {
            at(ends.front()) = at(ends.back()) = static_cast<char32_t>(letter);
        }
        return std::move(layout_);
    }

private:
    LevelRow& row(int y) const { return rows_[static_cast<std::size_t>(y)]; }
    char32_t& at(Point point) const { return row(point.y).text[static_cast<std::size_t>(point.x)]; }
    bool isInside(Point point) const { return layout_.size.contains(point - Point{1, 1}); }

    void note(Point point, std::string problem) {
        if (mistakes_.size() <= kMostLevelMistakes) {
            mistakes_.push_back(
                {row(point.y).line, row(point.y).columnOf(point.x), std::move(problem)});
        }
    }

    // Inside the outer walls, in reading order.
    std::vector<Point> cellsWith(char32_t character) const {
        std::vector<Point> cells;
        for (int y = 1; y <= layout_.size.height; ++y) {
            for (int x = 1; x <= layout_.size.width; ++x) {
                if (at({x, y}) == character) {
                    cells.push_back({x, y});
                }
            }
        }
        return cells;
    }

    int countBeside(Point point, char32_t character) const {
        return static_cast<int>(std::ranges::count_if(
            kDirections, [&](Direction side) { return at(point + offsetOf(side)) == character; }));
    }

    // It leaves walls in their place, which is what they are to the steps that follow.
    void readPortals(char letter) {
        std::vector<Point> ends;
        for (int y = 0; y < std::ssize(rows_); ++y) {
            for (int x = 0; x < row(y).width(); ++x) {
                if (at({x, y}) == static_cast<char32_t>(letter)) {
                    at({x, y}) = '#';
                    ends.push_back({x, y});
                }
            }
        }
        if (ends.size() == 1) {
            note(ends.front(), concat("the portal ", letter, " needs a second ", letter, '.'));
        } else if (ends.size() > 2) {
            note(ends[2], concat("this is the third of ", ends.size(), " cells with ", letter,
                                 ", and a portal has two ends."));
        } else if (!ends.empty() && isInside(ends.front()) && isInside(ends.back())) {
            layout_.portals.push_back({letter, {ends.front(), ends.back()}});
        }
    }

    void readSnakes() {
        head_ = readHead('1', U"*o");
        layout_.secondHead = readHead('2', U"o");
        if (const std::optional<Point> star = readHead('*', U"*o"); star && head_) {
            note(*star, "1 and * both mark the first snake's head.");
        } else if (star) {
            head_ = star;
        }
        if (!head_) {
            head_ = readHead('@', U"");
            return;
        }
        // Beside a snake, @ is the food, which the game lays itself.
        for (const Point food : cellsWith('@')) {
            at(food) = ' ';
        }
    }

    // The head of the first snake that has the mark. Any other such snake is a mistake.
    std::optional<Point> readHead(char32_t mark, std::u32string_view body) {
        std::optional<Point> head;
        for (const Point point : cellsWith(mark)) {
            if (at(point) != mark) {
                continue;
            }
            if (head) {
                note(point, concat("there is a second ", static_cast<char>(mark),
                                   ", and the snake has one head."));
            }
            const Point end = eraseSnake(point, body);
            head = head.value_or(end);
        }
        if (head) {
            at(*head) = mark;
        }
        return head;
    }

    // Erases the cell and the body that is joined to it, and returns the head. Text does not show
    // which end of *** that is. A new snake heads right, so it is the last end that has room.
    Point eraseSnake(Point start, std::u32string_view body) {
        const char32_t mark = std::exchange(at(start), U' ');
        std::vector cells{start};
        std::vector heads{start};
        for (std::size_t next = 0; next < cells.size(); ++next) {
            for (const Direction side : kDirections) {
                const Point point = cells[next] + offsetOf(side);
                if (isInside(point) && body.find(at(point)) != std::u32string_view::npos) {
                    cells.push_back(point);
                    if (std::exchange(at(point), U' ') == mark) {
                        heads.push_back(point);
                    }
                }
            }
        }
        const auto drawHeads = [&](char32_t character) {
            std::ranges::for_each(heads, [&](Point point) { at(point) = character; });
        };
        drawHeads(mark);
        const Point head = std::ranges::max(heads, {}, [&](Point point) {
            return std::tuple(countBeside(point, '#') <= 2, -countBeside(point, mark), point.y,
                              point.x);
        });
        drawHeads(' ');
        return head;
    }

    // A word is one mistake, and so are all the words that start with one character.
    void noteUnknownCharacters() {
        std::map<char32_t, std::pair<Point, std::size_t>> words;  // the first, and how many
        for (int y = 0; y < std::ssize(rows_); ++y) {
            for (int x = 0; x < row(y).width(); ++x) {
                if (!isMapCharacter(at({x, y})) && (x == 0 || isMapCharacter(at({x - 1, y})))) {
                    ++words.try_emplace(at({x, y}), Point{x, y}, 0U).first->second.second;
                }
            }
        }
        for (const auto& [character, places] : words) {
            const auto [first, count] = places;
            note(first,
                 complaintAbout(character) +
                     (count > 1 ? " The same goes for " + counted(count - 1, "other place") + '.'
                                : ""));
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

    std::span<LevelRow> rows_;
    std::vector<LevelMistake>& mistakes_;
    Layout layout_;
    std::optional<Point> head_;
};

void readRows(LevelReading& level) {
    if (!level.rows.empty()) {
        closeOutline(level.rows, level.mistakes);
        level.layout = PictureReader(level.rows, level.mistakes).read();
    }
    std::ranges::sort(level.mistakes, {}, [](const LevelMistake& mistake) {
        return std::tie(mistake.line, mistake.column, mistake.problem);
    });
}

// Text beside a picture may have the letters of portals, so these are first taken as text.
std::vector<Notation> notationsToTry() {
    std::vector notations(kNotations.begin(), kNotations.end());
    for (Notation notation : std::span(kNotations).subspan(1)) {
        notation.hasPortals = true;
        notations.push_back(notation);
    }
    return notations;
}

// How many pairs of walls touch, by a side or a corner. In the wrong notation, fewer do.
int joinedWalls(std::span<const CellLine> lines) {
    int count = 0;
    const auto wallAt = [](std::u32string_view text, std::size_t x) {
        return x < text.size() && text[x] == '#' ? 1 : 0;
    };
    for (std::u32string_view above; const CellLine& line : lines) {
        for (std::size_t x = 0; x < line.text.size(); ++x) {
            count += wallAt(line.text, x) * (wallAt(line.text, x + 1) + wallAt(above, x - 1) +
                                             wallAt(above, x) + wallAt(above, x + 1));
        }
        above = line.text;
    }
    return count;
}

// The box that ends a game hides some cells, and each of its words would be a mistake.
std::optional<LevelMistake> findGameOverBox(std::span<const CellLine> lines) {
    for (const CellLine& line : lines) {
        const std::size_t corner = line.text.find(U"+-------");
        if (corner != std::u32string::npos && line.text.find('#') != std::u32string::npos) {
            return LevelMistake{line.line, line.columnOf(static_cast<int>(corner)),
                                "a message covers the board. Copy the screen of a paused game."};
        }
    }
    return std::nullopt;
}

}  // namespace

LevelReading readLevel(std::string_view bytes) {
    LevelReading likeliest;
    if (bytes.starts_with("{\\rtf") || bytes.starts_with("PK\x03\x04")) {
        likeliest.mistakes.push_back(
            {1, 1, "this is a document or an archive. Save the level as plain text or CSV."});
        return likeliest;
    }
    // The first notation that gives a level is the file's. If none does, the mistakes are those
    // of the one that fits best: it joins the most walls, finds a picture, and has fewest mistakes.
    std::tuple<int, bool, std::ptrdiff_t> bestFit(-1, false, 0);
    for (const Notation notation : notationsToTry()) {
        std::vector<CellLine> lines = cellLinesOf(bytes, notation);
        const int walls = joinedWalls(lines);
        LevelReading level;
        level.rows = findPicture(std::move(lines), notation, level.mistakes);
        readRows(level);
        if (!level.rows.empty()) {
            level.title = findTitle(bytes, level.rows.front().line, notation.separator);
        }
        if (level.mistakes.empty()) {
            return level;
        }
        const std::tuple fit(walls, !level.rows.empty(), -std::ssize(level.mistakes));
        if (fit >= bestFit) {
            bestFit = fit;
            likeliest = std::move(level);
        }
    }
    if (const std::optional<LevelMistake> box = findGameOverBox(cellLinesOf(bytes, {}))) {
        likeliest.mistakes = {*box};
    }
    return likeliest;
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
