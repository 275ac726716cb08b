// The original's characters: # for a wall, * for the snake and @ for food.

#include <array>
#include <deque>
#include <string_view>

#include "base/text.h"
#include "look/board_view.h"
#include "look/classic_snakes.h"

namespace snake {
namespace {

// Every body is drawn as the classic snake's.
Tile tileAt(const Picture& picture, Point point) {
    const Board& board = picture.board();
    const Cell cell = board.cellAt(point);
    if (picture.field.isWall(cell)) {
        return {'#', ' ', kYellow};
    }
    if (board.ground(cell) == Board::Ground::openEdge) {
        return {point.y > 0 && point.y <= board.size().height ? U':' : U'.', ' ', kYellow};
    }
    if (picture.field.isBody(cell)) {
        const Snake& first = picture.snakes.front();
        const Colour unlessHead = cell == first.tail() ? kGreen : kPlain;
        return {'*', ' ', cell == first.head() ? kBlue : unlessHead};
    }
    return {};
}

Tile tileOf(const Item& item) {
    if (item.kind == Item::Kind::bonus) {
        return {static_cast<char32_t>('0' + item.worth)};
    }
    if (item.kind == Item::Kind::poison) {
        return {'!', ' ', kMagenta};
    }
    return {item.movesLeft > 0 ? U'?' : U'@', ' ', kRed};
}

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

// As a line, or as one of several snakes.
void drawSnake(Frame& frame, const BoardView& view, const Picture& picture, Side side) {
    const Snake& snake = picture.snakes[side];
    const SnakeGlyphs& glyphs = kSnakeGlyphs.at(side);
    for (auto cell = snake.body().begin(); cell != snake.body().end() && !snake.isGone(); ++cell) {
        const Point point = picture.board().pointOf(*cell);
        Tile tile = view.style.lines ? lineTile(picture.field, snake, cell, glyphs)
                                     : Tile{*cell == snake.head() ? glyphs.head : glyphs.body};
        tile.colour = picture.snakes.size() > 1 ? glyphs.colour : tileAt(picture, point).colour;
        view.put(frame, point, tile);
    }
}

// In reverse, and in its first column only.
void highlight(Frame& frame, const BoardView& view, Point point) {
    if (const Point place = view.placeOf(point);
        view.area().contains(place) && frame.size().contains(place)) {
        frame.put(place, {frame.at(place).character, kReversed});
    }
}

}  // namespace

void drawClassicLook(Frame& frame, const BoardView& view, const Picture& picture) {
    const Board& board = picture.board();
    view.forEachPoint([&](Point point) { view.put(frame, point, tileAt(picture, point)); });
    for (const Portal& portal : picture.field.portals()) {
        view.put(frame, board.pointOf(portal.cell),
                 {static_cast<char32_t>(portal.letter), ' ', kBlue});
    }
    for (const Item& item : picture.items) {
        view.put(frame, board.pointOf(item.cell), tileOf(item));
        if (item.kind == Item::Kind::bonus) {
            highlight(frame, view, board.pointOf(item.cell));
        }
    }
    const bool isAlone = picture.snakes.size() == 1;
    for (Side side = kFirst; side < picture.snakes.size() && (view.style.lines || !isAlone);
         ++side) {
        drawSnake(frame, view, picture, side);
    }
    if (view.style.marksHead && isAlone) {
        highlight(frame, view, board.pointOf(picture.snakes.front().head()));
    }
    for (const Snake& snake : picture.snakes) {
        if (const std::optional<Point> crash = picture.crashOf(snake);
            crash && view.style.marksCrash) {
            view.put(frame, *crash, {'X', ' ', kRed});
        }
    }
    drawClassicDarkness(frame, view, picture);
    drawClassicGhost(frame, view, picture);
    drawClassicPlan(frame, view, picture);
}

std::string classicSampleOf(Side side, bool lines) {
    const SnakeGlyphs& glyphs = kSnakeGlyphs[side];
    const char32_t head = lines ? glyphs.pointingHeads[indexOf(Direction::right)] : glyphs.head;
    return toUtf8(std::u32string(2, lines ? glyphs.line.front().front() : glyphs.body) + head);
}

}  // namespace snake
