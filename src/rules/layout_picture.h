// A layout as rows of text: # is wall, . is floor, and * is the head. A layout for two snakes has 1
// and 2 for the heads instead. The two ends of a pair of portals have its letter.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rules/board.h"

namespace snake {

std::vector<std::string> pictureOf(const Layout& layout);
constexpr bool isPortalLetter(char mark) {
    return kPortalLetters.find(mark) != std::string_view::npos;
}

// The other way round. Nothing if the rows are not such a picture, or the snake has no room.
std::optional<Layout> layoutOf(std::span<const std::string> picture);

// The floor next to a point, not counting open edges: left, right, up, down. A head needs two such
// cells, and the first is the usual place of its tail.
std::vector<Point> floorBeside(const Board& board, Point point);

// The classic start, or else the first place with room for a head, in the largest open area.
std::optional<Point> defaultHead(const Board& board);

}  // namespace snake
