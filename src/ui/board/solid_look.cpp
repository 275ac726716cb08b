// Every cell has a background of its own, so the board looks the same on light and dark schemes.

#include <algorithm>
#include <array>
#include <deque>

#include "ui/board/look.h"

namespace snake {
namespace {

struct SnakeColours {
    Shade head;
    Shade light;
    Shade dark;
};

constexpr Both<SnakeColours> kSnakeColours{
    {{Shade::brightYellow, Shade::brightGreen, Shade::green},
     {Shade::brightWhite, Shade::brightMagenta, Shade::magenta}}};

// In the order of Direction.
constexpr std::array<Tile, 4> kHeads{{{'<', ':'}, {':', '>'}, {'/', '\\'}, {'\\', '/'}}};

// The outer wall changes its colour, which shows wherever the player is looking.
Shade outerWallOf(const LiveGame& game) {
    if (std::ranges::any_of(game.sides(),
                            [&](Side side) { return game.snake(side).fatalCell().has_value(); })) {
        return Shade::red;
    }
    if (game.roundWinner()) {
        return Shade::yellow;
    }
    return game.bonus() ? Shade::magenta : Shade::blue;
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

void drawSolidSnake(Frame& frame, const MapView& view, const LiveGame& game, Side side) {
    const Snake& snake = game.snake(side);
    Point next = game.board().pointOf(snake.head());
    Tile head = kHeads.at(indexOf(snake.heading()));
    head.colour = markOf(kSnakeColours[side].head);
    view.put(frame, next, head);
    for (auto cell = snake.body().begin() + 1; cell != snake.body().end(); ++cell) {
        const Point point = game.board().pointOf(*cell);
        view.put(frame, point, bodyTile(point, next, kSnakeColours[side]));
        next = point;
    }
}

// On the free cells round a head that has just eaten.
void drawFlash(Frame& frame, const MapView& view, const LiveGame& game, Cell head) {
    for (int around = 0; around < 9; ++around) {
        const Point point = game.board().pointOf(head) + Point{around % 3 - 1, around / 3 - 1};
        if (game.field().isFree(game.board().cellAt(point))) {
            view.put(frame, point, {.colour = markOf(Shade::yellow)});
        }
    }
}

}  // namespace

void drawSolidLook(Frame& frame, const MapView& view, const LiveGame& game, Style style) {
    const Board& board = game.board();
    const Shade outerWall = outerWallOf(game);
    view.forEachPoint(
        [&](Point point) { view.put(frame, point, groundTile(board, point, outerWall)); });
    if (const std::optional<Cell> eaten = game.justEaten(); eaten && style.marksMeal) {
        drawFlash(frame, view, game, *eaten);
    }
    if (const std::optional<Cell> food = game.field().food()) {
        const bool blinks = game.movesUntilFoodMoves().value_or(0) % 4 >= 2;
        view.put(
            frame, board.pointOf(*food),
            {'(', ')', blinks ? Colour{Shade::brightRed, Shade::black} : markOf(Shade::brightRed)});
    }
    if (const std::optional<Bonus> bonus = game.bonus()) {
        view.put(frame, board.pointOf(bonus->cell),
                 {'+', static_cast<char32_t>('0' + bonus->worth()), markOf(Shade::brightCyan)});
    }
    for (const Side side : game.sides()) {
        drawSolidSnake(frame, view, game, side);
    }
    for (const Side side : game.sides()) {
        if (const std::optional<Point> crash = crashOf(game, side)) {
            view.put(frame, *crash, {'>', '<', {Shade::red, Shade::brightWhite}});
        }
    }
}

Shade solidShadeOf(Side side) {
    return kSnakeColours[side].dark;
}

}  // namespace snake
