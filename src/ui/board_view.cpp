#include "ui/board_view.h"

#include <array>

namespace snake {
namespace {

Glyph glyphAt(const Game& game, Point point, bool marksHead) {
    const Cell cell = game.board().cellAt(point);
    if (game.board().ground(cell) == Board::Ground::wall) {
        return {'#', Colour::yellow};
    }
    if (game.board().ground(cell) == Board::Ground::openEdge) {
        const bool isSide = point.y > 0 && point.y <= game.board().size().height;
        return {isSide ? U':' : U'.', Colour::yellow};
    }
    if (cell == game.head()) {
        return {'*', marksHead ? Colour::inverse : Colour::blue};
    }
    if (game.isBody(cell)) {
        return {'*', cell == game.tail() ? Colour::green : Colour::plain};
    }
    return cell == game.food() ? Glyph{'@', Colour::red} : Glyph{};
}

// For each side that a body cell is entered by and left by, in the order of Direction. Every
// console font has these, for code page 437 did.
constexpr std::array<std::u32string_view, 4> kBends{
    U"\u2500\u2500\u2518\u2510", U"\u2500\u2500\u2514\u250C", U"\u2518\u2514\u2502\u2502",
    U"\u2510\u250C\u2502\u2502"};
constexpr std::u32string_view kPointingHeads = U"<>^v";

}  // namespace

Size BoardView::roomFor(Size board, bool wide) {
    const Size map = mapSizeOf(board);
    return {map.width * (wide ? 2 : 1), map.height};
}

int BoardView::draw(Frame& frame, const Game& game, Size room, Style style) {
    const Board& board = game.board();
    columnsPerCell_ = style.wide ? 2 : 1;
    viewport_.follow(board.pointOf(game.head()), board.mapSize(),
                     {room.width / columnsPerCell_, room.height});
    for (int y = 0; y < viewport_.size().height; ++y) {
        for (int x = 0; x < viewport_.size().width; ++x) {
            frame.put({x * columnsPerCell_, y},
                      glyphAt(game, viewport_.origin() + Point{x, y}, style.marksHead));
        }
    }
    if (style.lines) {
        drawAsLine(frame, board, game.snake());
    }
    if (const std::optional<Cell> fatal = game.fatalCell(); fatal && style.marksCrash) {
        put(frame, board.pointOf(*fatal), {'X', Colour::red});
    }
    return viewport_.size().width * columnsPerCell_;
}

void BoardView::put(Frame& frame, Point point, Glyph glyph) const {
    if (isInView(point)) {
        frame.put(placeOf(point), glyph);
    }
}

// Over the stars, whose colours it keeps.
void BoardView::drawAsLine(Frame& frame, const Board& board, const Snake& snake) const {
    const std::deque<Cell>& body = snake.body();
    for (auto cell = body.begin(); cell != body.end(); ++cell) {
        const Point point = board.pointOf(*cell);
        if (!isInView(point) || !frame.size().contains(placeOf(point))) {
            continue;
        }
        const bool isHead = cell == body.begin();
        const Direction ahead = board.directionBetween(*cell, isHead ? cell[1] : cell[-1]);
        const Direction behind =
            cell + 1 == body.end() ? ahead : board.directionBetween(*cell, cell[1]);
        const Point place = placeOf(point);
        const char32_t shape = isHead ? kPointingHeads[indexOf(snake.heading())]
                                      : kBends.at(indexOf(ahead))[indexOf(behind)];
        frame.put(place, {shape, frame.at(place).colour});
        if (columnsPerCell_ == 2 && (ahead == Direction::right || behind == Direction::right)) {
            frame.put(place + Point{1, 0}, {kBends.front().front()});
        }
    }
}

Point BoardView::placeOf(Point point) const {
    const Point inView = point - viewport_.origin();
    return {inView.x * columnsPerCell_, inView.y};
}

}  // namespace snake
