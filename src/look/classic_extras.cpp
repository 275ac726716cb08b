// What the classic look adds to the original: a snake as a line or as one of several, the dark, a
// ghost, and the plan of a program that steers.

#include <array>
#include <deque>

#include "look/parts.h"

namespace snake {
namespace {

// For each side that a body cell is entered by and left by, in the order of Direction. Every
// console font has these, for code page 437 did.
using Bends = std::array<std::u32string_view, 4>;
constexpr Bends kSingleLine{U"\u2500\u2500\u2518\u2510", U"\u2500\u2500\u2514\u250C",
                            U"\u2518\u2514\u2502\u2502", U"\u2510\u250C\u2502\u2502"};
constexpr Bends kDoubleLine{U"\u2550\u2550\u255D\u2557", U"\u2550\u2550\u255A\u2554",
                            U"\u255D\u255A\u2551\u2551", U"\u2557\u2554\u2551\u2551"};
constexpr Bends kDoubleAcross{U"\u2550\u2550\u255B\u2555", U"\u2550\u2550\u2558\u2552",
                              U"\u255B\u2558\u2502\u2502", U"\u2555\u2552\u2502\u2502"};
constexpr Bends kDoubleDown{U"\u2500\u2500\u255C\u2556", U"\u2500\u2500\u2559\u2553",
                            U"\u255C\u2559\u2551\u2551", U"\u2556\u2553\u2551\u2551"};
constexpr std::u32string_view kSolidArrows = U"\u25C4\u25BA\u25B2\u25BC";

// Snakes differ in shape as well as in colour.
struct SnakeGlyphs {
    char32_t head{};
    char32_t body{};
    Bends line{};
    std::u32string_view pointingHeads{};
    Colour colour{};
};
constexpr std::array<SnakeGlyphs, kMostSnakes> kSnakeGlyphs{
    {{'1', '*', kSingleLine, kArrows, kBlue},
     {'2', 'o', kDoubleLine, kSolidArrows, kGreen},
     {'3', '+', kDoubleAcross, U"3333", kMagenta},
     {'4', '=', kDoubleDown, U"4444", kPlain}}};

Tile lineTile(const Field& field, const Snake& snake, const std::deque<Cell>::const_iterator& cell,
              const SnakeGlyphs& glyphs) {
    const bool isHead = cell == snake.body().begin();
    const Direction ahead = field.directionBetween(*cell, isHead ? cell[1] : cell[-1]);
    const Direction behind =
        cell + 1 == snake.body().end() ? ahead : field.directionBetween(*cell, cell[1]);
    return {isHead ? glyphs.pointingHeads[indexOf(snake.heading())]
                   : glyphs.line.at(indexOf(ahead))[indexOf(behind)],
            ahead == Direction::right || behind == Direction::right ? glyphs.line.front().front()
                                                                    : U' '};
}

// Dots show how far the light reaches.
void drawDarkness(Frame& frame, const BoardView& view, const Picture& picture) {
    constexpr Colour kFaint{Shade::grey};
    view.forEachPoint([&](Point point) {
        const Cell cell = picture.board().cellAt(point);
        if (!picture.isLit(cell)) {
            view.put(frame, point, picture.isRemembered(cell) ? Tile{'#', ' ', kFaint} : Tile());
        } else if (picture.isEmpty(cell)) {
            view.put(frame, point, {'.', ' ', kFaint});
        }
    });
}

// A ghost has the plain colour, since some schemes do not show grey.
void drawGhost(Frame& frame, const BoardView& view, const Picture& picture, const Snake& ghost) {
    for (const Cell cell : ghost.body()) {
        if (picture.isEmpty(cell) && picture.isLit(cell)) {
            view.put(frame, picture.board().pointOf(cell), {cell == ghost.head() ? U'o' : U':'});
        }
    }
}

void drawPlan(Frame& frame, const BoardView& view, const Picture& picture) {
    const Board& board = picture.board();
    const auto arrow = [&](Cell from, Cell to) {
        return to == kNoCell ? U' ' : kArrows[indexOf(board.directionBetween(from, to))];
    };
    if (picture.plan.exits) {
        view.forEachPoint([&](Point point) {
            if (const Cell cell = board.cellAt(point); picture.isEmpty(cell)) {
                const auto [first, second] = picture.plan.exits(cell);
                view.put(frame, point, {arrow(cell, first), arrow(cell, second), kGreen});
            }
        });
    }
    for (const Cell cell : picture.plan.route) {
        if (picture.isEmpty(cell)) {
            view.put(frame, board.pointOf(cell), {'o', ' ', kReversed});
        }
    }
}

}  // namespace

void drawClassicSnake(Frame& frame, const BoardView& view, const Picture& picture, Side side) {
    const Snake& snake = picture.snakes[side];
    const SnakeGlyphs& glyphs = kSnakeGlyphs.at(side);
    for (auto cell = snake.body().begin(); cell != snake.body().end() && !snake.isGone(); ++cell) {
        const Point point = picture.board().pointOf(*cell);
        Tile tile = view.style.lines ? lineTile(picture.field, snake, cell, glyphs)
                                     : Tile{*cell == snake.head() ? glyphs.head : glyphs.body};
        tile.colour = picture.snakes.size() > 1 ? glyphs.colour : classicColourOf(snake, *cell);
        view.put(frame, point, tile);
    }
}

void drawClassicOverlays(Frame& frame, const BoardView& view, const Picture& picture) {
    if (picture.darkness && !picture.isRoundOver) {
        drawDarkness(frame, view, picture);
    }
    if (picture.ghost.snake != nullptr) {
        drawGhost(frame, view, picture, *picture.ghost.snake);
    }
    drawPlan(frame, view, picture);
}

std::string classicSampleOf(Side side, bool lines) {
    const SnakeGlyphs& glyphs = kSnakeGlyphs[side];
    const char32_t head = lines ? glyphs.pointingHeads[indexOf(Direction::right)] : glyphs.head;
    return toUtf8(std::u32string(2, lines ? glyphs.line.front().front() : glyphs.body) + head);
}

std::vector<std::string> classicLegendOf(const Picture& picture) {
    return {"o     its route", picture.plan.exits ? "<>^v  its ways" : ""};
}

}  // namespace snake
