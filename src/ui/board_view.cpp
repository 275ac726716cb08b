#include "ui/board_view.h"

#include <array>

#include "base/text.h"

namespace snake {
namespace {

Glyph glyphAt(const Field& field, const Snake& snake, Point point, bool marksHead) {
    const Cell cell = field.board().cellAt(point);
    if (field.board().ground(cell) == Board::Ground::wall) {
        return {'#', Colour::yellow};
    }
    if (field.board().ground(cell) == Board::Ground::openEdge) {
        const bool isSide = point.y > 0 && point.y <= field.board().size().height;
        return {isSide ? U':' : U'.', Colour::yellow};
    }
    if (cell == snake.head()) {
        return {'*', marksHead ? Colour::inverse : Colour::blue};
    }
    if (field.isBody(cell)) {
        return {'*', cell == snake.tail() ? Colour::green : Colour::plain};
    }
    return cell == field.food() ? Glyph{'@', Colour::red} : Glyph{};
}

// For each side that a body cell is entered by and left by, in the order of Direction. Every
// console font has these, for code page 437 did.
using Bends = std::array<std::u32string_view, 4>;
constexpr Bends kSingleLine{U"\u2500\u2500\u2518\u2510", U"\u2500\u2500\u2514\u250C",
                            U"\u2518\u2514\u2502\u2502", U"\u2510\u250C\u2502\u2502"};
constexpr Bends kDoubleLine{U"\u2550\u2550\u255D\u2557", U"\u2550\u2550\u255A\u2554",
                            U"\u255D\u255A\u2551\u2551", U"\u2557\u2554\u2551\u2551"};
constexpr std::u32string_view kSolidArrows = U"\u25C4\u25BA\u25B2\u25BC";

// The two snakes of a duel differ in shape as well as in colour.
struct Skin {
    char32_t head{};
    char32_t body{};
    Bends line{};
    std::u32string_view pointingHeads{};
    Colour colour{};
};
constexpr Both<Skin> kSkins{{{'1', '*', kSingleLine, kArrows, Colour::blue},
                             {'2', 'o', kDoubleLine, kSolidArrows, Colour::green}}};

constexpr Glyph kCrash{'X', Colour::red};

}  // namespace

Size BoardView::roomFor(Size board, bool wide) {
    const Size map = mapSizeOf(board);
    return {map.width * (wide ? 2 : 1), map.height};
}

int BoardView::draw(Frame& frame, const Game& game, Size room, Style style) {
    const int columns = drawField(frame, game.field(), game.snake(), room, style);
    if (style.lines) {
        drawAsLine(frame, game.board(), game.snake(), kFirst);
    }
    if (const std::optional<Cell> fatal = game.fatalCell(); fatal && style.marksCrash) {
        put(frame, game.board().pointOf(*fatal), kCrash);
    }
    return columns;
}

int BoardView::draw(Frame& frame, const Duel& duel, Size room, Style style) {
    const Board& board = duel.board();
    const int columns = drawField(frame, duel.field(), duel.snake(kFirst), room, style);
    for (const Side side : kSides) {
        const Snake& snake = duel.snake(side);
        const Skin& skin = kSkins[side];
        for (const Cell cell : snake.body()) {
            put(frame, board.pointOf(cell),
                {cell == snake.head() ? skin.head : skin.body, skin.colour});
        }
        if (style.lines) {
            drawAsLine(frame, board, snake, side);
        }
    }
    for (const Side side : kSides) {
        // The head that lived through a meeting stays in view.
        const std::optional<Cell> fatal = duel.snake(side).fatalCell();
        if (fatal && style.marksCrash) {
            const bool isWinnersHead = duel.winner() && fatal == duel.snake(rivalOf(side)).head();
            put(frame, board.pointOf(isWinnersHead ? duel.snake(side).head() : *fatal), kCrash);
        }
    }
    return columns;
}

std::string BoardView::sampleOf(Side side, bool lines) {
    const Skin& skin = kSkins[side];
    const char32_t head = lines ? skin.pointingHeads[indexOf(Direction::right)] : skin.head;
    return toUtf8(std::u32string(2, lines ? skin.line.front().front() : skin.body) + head);
}

// Every body is drawn as the classic snake's.
int BoardView::drawField(Frame& frame, const Field& field, const Snake& followed, Size room,
                         Style style) {
    const Board& board = field.board();
    columnsPerCell_ = style.wide ? 2 : 1;
    viewport_.follow(board.pointOf(followed.head()), board.mapSize(),
                     {room.width / columnsPerCell_, room.height});
    for (int y = 0; y < viewport_.size().height; ++y) {
        for (int x = 0; x < viewport_.size().width; ++x) {
            frame.put({x * columnsPerCell_, y},
                      glyphAt(field, followed, viewport_.origin() + Point{x, y}, style.marksHead));
        }
    }
    return viewport_.size().width * columnsPerCell_;
}

void BoardView::put(Frame& frame, Point point, Glyph glyph) const {
    if (isInView(point)) {
        frame.put(placeOf(point), glyph);
    }
}

void BoardView::putBeside(Frame& frame, Point point, Glyph glyph) const {
    if (columnsPerCell_ == 2 && isInView(point)) {
        frame.put(placeOf(point) + Point{1, 0}, glyph);
    }
}

// Over the stars, whose colours it keeps.
void BoardView::drawAsLine(Frame& frame, const Board& board, const Snake& snake, Side side) const {
    const Bends& bends = kSkins[side].line;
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
        const char32_t shape = isHead ? kSkins[side].pointingHeads[indexOf(snake.heading())]
                                      : bends.at(indexOf(ahead))[indexOf(behind)];
        frame.put(place, {shape, frame.at(place).colour});
        if (columnsPerCell_ == 2 && (ahead == Direction::right || behind == Direction::right)) {
            frame.put(place + Point{1, 0}, {bends.front().front()});
        }
    }
}

Point BoardView::placeOf(Point point) const {
    const Point inView = point - viewport_.origin();
    return {inView.x * columnsPerCell_, inView.y};
}

}  // namespace snake
