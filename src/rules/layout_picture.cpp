#include "rules/layout_picture.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>

namespace snake {
namespace {

// False if a letter stands once, or more than twice.
bool readPortals(std::span<const std::string> picture, Layout& layout) {
    for (const char letter : kPortalLetters) {
        std::vector<Point> ends;
        std::ranges::copy_if(layout.innerWalls, std::back_inserter(ends), [&](Point wall) {
            return picture[static_cast<std::size_t>(wall.y)][static_cast<std::size_t>(wall.x)] ==
                   letter;
        });
        if (ends.size() == 2) {
            layout.portals.push_back({letter, {ends.front(), ends.back()}});
        } else if (!ends.empty()) {
            return false;
        }
    }
    return true;
}

// Gives false if the mark is none of a picture's, or a head for the second time.
bool readMark(char mark, Point point, Layout& layout, std::optional<Point>& head) {
    if (mark == '#' || isPortalLetter(mark)) {
        layout.innerWalls.push_back(point);
    } else if ((mark == '*' || mark == '@' || mark == '1') && !head) {
        head = point;
    } else if (mark == '2' && !layout.secondHead) {
        layout.secondHead = point;
    } else {
        return mark == '.' || mark == ' ';
    }
    return true;
}

}  // namespace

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
    for (const auto& [letter, ends] : layout.portals) {
        put(ends.front(), letter);
        put(ends.back(), letter);
    }
    put(layout.head, layout.secondHead ? '1' : '*');
    if (layout.secondHead) {
        put(*layout.secondHead, '2');
    }
    return rows;
}

std::optional<Layout> layoutOf(std::span<const std::string> picture) {
    if (picture.empty()) {
        return std::nullopt;
    }
    const Size map{static_cast<int>(picture.front().size()), static_cast<int>(picture.size())};
    Layout layout{.size = {map.width - 2, map.height - 2}};
    std::optional<Point> head;
    for (Point point; const std::string& row : picture) {
        for (point.x = 0; const char mark : row) {
            const bool isInside = layout.size.contains(point - Point{1, 1});
            if (isInside ? !readMark(mark, point, layout, head) : mark != '#') {
                return std::nullopt;
            }
            ++point.x;
        }
        if (point.x != map.width || !kBoardLimits.allow(layout.size)) {
            return std::nullopt;
        }
        ++point.y;
    }
    if (!readPortals(picture, layout)) {
        return std::nullopt;
    }
    const Board board(layout);
    head = head ? head : defaultHead(board);
    if (!head || floorBeside(board, *head).size() < 2) {
        return std::nullopt;
    }
    layout.head = *head;
    layout.tail = floorBeside(board, *head).front();
    return layout;
}

std::vector<Point> floorBeside(const Board& board, Point point) {
    std::vector<Point> floor;
    for (const Direction side : kDirections) {
        if (board.isFloor(board.cellAt(point + offsetOf(side)))) {
            floor.push_back(point + offsetOf(side));
        }
    }
    return floor;
}

std::optional<Point> defaultHead(const Board& board) {
    CellArray<std::uint8_t> seen(board.mapSize().area());
    std::optional<Point> head;
    std::size_t largest = 0;
    const auto consider = [&](Point point) {
        const Cell cell = board.cellAt(point);
        const bool isNew =
            seen[cell] == 0 && board.isFloor(cell) && floorBeside(board, point).size() >= 2;
        const std::size_t area = isNew ? board.flood(cell, seen).size() : 0;
        if (area > largest) {
            largest = area;
            head = point;
        }
    };
    consider(Layout().head);
    for (Cell cell = 0; cell < seen.size(); ++cell) {
        consider(board.pointOf(cell));
    }
    return head;
}

}  // namespace snake
