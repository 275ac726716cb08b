// Every cell has a background of its own, so the board looks the same on light and dark schemes.

#include <algorithm>
#include <array>
#include <deque>

#include "look/board_view.h"

namespace snake {
namespace {

struct SnakeColours {
    Shade head;
    Shade light;
    Shade dark;
};

constexpr std::array<SnakeColours, 2> kSnakeColours{
    {{Shade::brightYellow, Shade::brightGreen, Shade::green},
     {Shade::brightWhite, Shade::brightMagenta, Shade::magenta}}};

// In the order of Direction.
constexpr std::array<Tile, 4> kHeads{{{'<', ':'}, {':', '>'}, {'/', '\\'}, {'\\', '/'}}};

// The outer wall changes its colour, which shows wherever the player is looking.
Shade outerWallOf(const Picture& picture) {
    if (std::ranges::any_of(picture.snakes, &Snake::hasCrashed)) {
        return Shade::red;
    }
    if (picture.winner) {
        return Shade::yellow;
    }
    return std::ranges::count(picture.items, Item::Kind::bonus, &Item::kind) > 0 ? Shade::magenta
                                                                                 : Shade::blue;
}

Tile groundTile(const Board& board, Point point, Shade outerWall) {
    switch (board.ground(board.cellAt(point))) {
        case Board::Ground::wall:
            return {.colour = markOf(board.isInside(point) ? Shade::blue : outerWall)};
        case Board::Ground::openEdge:
            return {
                ':', ':', {outerWall == Shade::blue ? Shade::brightBlue : outerWall, Shade::black}};
        default:
            // Dots help the eye to follow a row or a column.
            return {point.x % 3 == 2 && point.y % 3 == 2 ? U'.' : U' ',
                    ' ',
                    {Shade::grey, Shade::black}};
    }
}

// Runs along even and odd rows, or columns, differ. So two coils side by side never look alike, and
// no cell changes while the snake lies on it. The pattern is for schemes with only one green.
Tile bodyTile(Point point, Point next, const SnakeColours& colours) {
    const bool isLight = (point.y == next.y ? point.y : point.x) % 2 == 1;
    return isLight ? Tile{.colour = markOf(colours.light)} : Tile{':', ':', markOf(colours.dark)};
}

void drawSolidSnake(Frame& frame, const BoardView& view, const Picture& picture, Side side) {
    const Snake& snake = picture.snakes[side];
    Point next = picture.board().pointOf(snake.head());
    Tile head = kHeads.at(indexOf(snake.heading()));
    head.colour = markOf(kSnakeColours[side].head);
    view.put(frame, next, head);
    for (auto cell = snake.body().begin() + 1; cell != snake.body().end(); ++cell) {
        const Point point = picture.board().pointOf(*cell);
        view.put(frame, point, bodyTile(point, next, kSnakeColours[side]));
        next = point;
    }
}

// On the free cells round a head that has just eaten.
void drawFlash(Frame& frame, const BoardView& view, const Picture& picture, Cell head) {
    for (int around = 0; around < 9; ++around) {
        const Point point = picture.board().pointOf(head) + Point{around % 3 - 1, around / 3 - 1};
        if (picture.field.isFree(picture.board().cellAt(point))) {
            view.put(frame, point, {.colour = markOf(Shade::yellow)});
        }
    }
}

}  // namespace

void drawSolidLook(Frame& frame, const BoardView& view, const Picture& picture) {
    const Board& board = picture.board();
    const Shade outerWall = outerWallOf(picture);
    view.forEachPoint(
        [&](Point point) { view.put(frame, point, groundTile(board, point, outerWall)); });
    if (picture.justEaten) {
        drawFlash(frame, view, picture, *picture.justEaten);
    }
    for (const Item& item : picture.items) {
        const bool blinks = item.movesLeft % 4 >= 2;
        view.put(
            frame, board.pointOf(item.cell),
            item.kind == Item::Kind::bonus
                ? Tile{'+', static_cast<char32_t>('0' + item.worth), markOf(Shade::brightCyan)}
                : Tile{'(', ')',
                       blinks ? Colour{Shade::brightRed, Shade::black} : markOf(Shade::brightRed)});
    }
    for (Side side = kFirst; side < picture.snakes.size(); ++side) {
        drawSolidSnake(frame, view, picture, side);
    }
    for (const Snake& snake : picture.snakes) {
        if (const std::optional<Point> crash = picture.crashOf(snake)) {
            view.put(frame, *crash, {'>', '<', {Shade::red, Shade::brightWhite}});
        }
    }
}

Shade solidShadeOf(Side side) {
    return kSnakeColours[side].dark;
}

}  // namespace snake
