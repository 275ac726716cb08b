#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace snake::e2e {

struct Position {
    int column = 0;
    int row = 0;

    friend bool operator==(Position, Position) = default;
    friend std::ostream& operator<<(std::ostream& out, Position at) {
        return out << '(' << at.column << ',' << at.row << ')';
    }
};

struct Window {
    int columns = 120;
    int rows = 40;
};

// A text colour without its brightness, in the order of the VT colour codes.
enum class Hue : unsigned char { black, red, green, yellow, blue, magenta, cyan, white };

// An ink or a paper is 0 to 15 in the order of the VT colour codes, or one of these.
inline constexpr int kOwnPaint = -1;  // a Windows console gives 7 and 0 in its place
constexpr int rgbPaint(int red, int green, int blue) {
    return 1 << 24 | red << 16 | green << 8 | blue;
}

struct Glyph {
    char character = ' ';  // '?' stands in each column of anything outside ASCII
    Hue hue = Hue::white;
    int ink = kOwnPaint;
    int paper = kOwnPaint;
    bool isHalfBlock = false;  // U+2584
};

using Row = std::vector<Glyph>;

// What a terminal shows at one moment.
struct Screen {
    std::vector<Row> rows;

    // A blank for a position off the screen.
    [[nodiscard]] Glyph at(Position where) const {
        const auto row = static_cast<std::size_t>(where.row);
        const auto column = static_cast<std::size_t>(where.column);
        return row < rows.size() && column < rows[row].size() ? rows[row][column] : Glyph{};
    }

    // The paint of a pixel. A cell is two of them, one above the other.
    [[nodiscard]] int pixel(int x, int y) const {
        const Glyph glyph = at({x, y / 2});
        return glyph.isHalfBlock && y % 2 == 1 ? glyph.ink : glyph.paper;
    }

    // One line a row, without trailing blanks or trailing empty lines.
    [[nodiscard]] std::string text() const {
        std::string lines;
        for (const Row& row : rows) {
            for (const Glyph glyph : row) {
                lines += glyph.character;
            }
            lines.erase(lines.find_last_not_of(' ') + 1);
            lines += '\n';
        }
        lines.erase(lines.find_last_not_of('\n') + 1);
        return lines + '\n';
    }

    [[nodiscard]] bool shows(std::string_view words) const {
        return text().find(words) != std::string::npos;
    }

    // Every position of a character, in reading order.
    [[nodiscard]] std::vector<Position> find(char character) const {
        std::vector<Position> found;
        for (Position where; static_cast<std::size_t>(where.row) < rows.size(); ++where.row) {
            const auto width = static_cast<int>(rows[static_cast<std::size_t>(where.row)].size());
            for (where.column = 0; where.column < width; ++where.column) {
                if (at(where).character == character) {
                    found.push_back(where);
                }
            }
        }
        return found;
    }

    // Whether the walls of a map this many characters wide and high, and no others, are in view.
    [[nodiscard]] bool showsWalls(int width, int height) const {
        std::vector<Position> walls = find('#');
        std::ranges::copy(find('X'), std::back_inserter(walls));  // the one that was hit
        const auto onEdge = [&](Position wall) {
            return wall.column < width && wall.row < height &&
                   (wall.column % (width - 1) == 0 || wall.row % (height - 1) == 0);
        };
        return static_cast<int>(walls.size()) == (2 * (width + height)) - 4 &&
               std::ranges::all_of(walls, onEdge);
    }
};

}  // namespace snake::e2e
