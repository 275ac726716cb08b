#include <array>
#include <deque>
#include <string_view>

#include "base/text.h"
#include "ui/board/look.h"

namespace snake {
namespace {

// In the order of Direction.
constexpr std::u32string_view kArrows = U"<>^v";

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
constexpr Both<Skin> kSkins{
    {{'1', '*', kSingleLine, kArrows, kBlue}, {'2', 'o', kDoubleLine, kSolidArrows, kGreen}}};

Tile classicTile(char32_t character, Colour colour) {
    return {character, ' ', colour};
}

// Every body is drawn as the classic snake's.
Tile classicTileAt(const Field& field, const Snake& first, Point point) {
    const Board& board = field.board();
    const Cell cell = board.cellAt(point);
    if (board.ground(cell) == Board::Ground::wall) {
        return classicTile('#', kYellow);
    }
    if (board.ground(cell) == Board::Ground::openEdge) {
        return classicTile(point.y > 0 && point.y <= board.size().height ? U':' : U'.', kYellow);
    }
    if (field.isBody(cell)) {
        const Colour unlessHead = cell == first.tail() ? kGreen : kPlain;
        return classicTile('*', cell == first.head() ? kBlue : unlessHead);
    }
    return cell == field.food() ? classicTile('@', kRed) : Tile();
}

Tile lineTile(const Board& board, const Snake& snake, const std::deque<Cell>::const_iterator& cell,
              const Skin& skin) {
    const bool isHead = cell == snake.body().begin();
    const Direction ahead = board.directionBetween(*cell, isHead ? cell[1] : cell[-1]);
    const Direction behind =
        cell + 1 == snake.body().end() ? ahead : board.directionBetween(*cell, cell[1]);
    return {
        isHead ? skin.pointingHeads[indexOf(snake.heading())]
               : skin.line.at(indexOf(ahead))[indexOf(behind)],
        ahead == Direction::right || behind == Direction::right ? skin.line.front().front() : U' '};
}

void drawClassicSnake(Frame& frame, const MapView& view, const LiveGame& game, Side side,
                      bool lines) {
    const Snake& snake = game.snake(side);
    const Skin& skin = kSkins[side];
    for (auto cell = snake.body().begin(); cell != snake.body().end(); ++cell) {
        const Point point = game.board().pointOf(*cell);
        Tile tile = lines ? lineTile(game.board(), snake, cell, skin)
                          : Tile{*cell == snake.head() ? skin.head : skin.body};
        tile.colour = game.kind() == GameKind::duel
                          ? skin.colour
                          : classicTileAt(game.field(), snake, point).colour;
        view.put(frame, point, tile);
    }
}

// In reverse, and in its first column only.
void highlight(Frame& frame, const MapView& view, Point point) {
    if (const Point place = view.placeOf(point);
        view.size().contains(place - view.corner) && frame.size().contains(place)) {
        frame.put(place, {frame.at(place).character, kReversed});
    }
}

}  // namespace

void drawClassicLook(Frame& frame, const MapView& view, const LiveGame& game, Style style) {
    const Board& board = game.board();
    const Field& field = game.field();
    const Snake& first = game.snake(kFirst);
    view.forEachPoint(
        [&](Point point) { view.put(frame, point, classicTileAt(field, first, point)); });
    if (field.food() && game.movesUntilFoodMoves()) {
        view.put(frame, board.pointOf(field.foodCell()), classicTile('?', kRed));
    }
    for (const Side side : game.sides()) {
        if (style.lines || game.kind() == GameKind::duel) {
            drawClassicSnake(frame, view, game, side, style.lines);
        }
    }
    if (style.marksHead && game.kind() != GameKind::duel) {
        highlight(frame, view, board.pointOf(first.head()));
    }
    for (const Side side : game.sides()) {
        if (const std::optional<Point> crash = crashOf(game, side); crash && style.marksCrash) {
            view.put(frame, *crash, classicTile('X', kRed));
        }
    }
    if (const std::optional<Bonus> bonus = game.bonus()) {
        view.put(frame, board.pointOf(bonus->cell),
                 classicTile(static_cast<char32_t>('0' + bonus->worth()), kPlain));
        highlight(frame, view, board.pointOf(bonus->cell));
    }
}

std::string classicSampleOf(Side side, bool lines) {
    const Skin& skin = kSkins[side];
    const char32_t head = lines ? skin.pointingHeads[indexOf(Direction::right)] : skin.head;
    return toUtf8(std::u32string(2, lines ? skin.line.front().front() : skin.body) + head);
}

}  // namespace snake
