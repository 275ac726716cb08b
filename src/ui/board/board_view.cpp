#include "ui/board/board_view.h"

#include <array>

#include "autopilot/planner/street_map.h"
#include "base/text.h"
#include "play/campaign.h"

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
constexpr Both<Skin> kSkins{{{'1', '*', kSingleLine, kArrows, Colour::blue},
                             {'2', 'o', kDoubleLine, kSolidArrows, Colour::green}}};

constexpr Glyph kCrash{'X', Colour::red};

}  // namespace

Size BoardView::roomFor(Size board, bool wide) {
    const Size map = mapSizeOf(board);
    return {map.width * (wide ? 2 : 1), map.height};
}

int BoardView::draw(Frame& frame, const LiveGame& game, Size room, Style style) {
    const Board& board = game.board();
    const int columns = drawField(frame, game.field(), game.snake(kFirst), room, style);
    for (const Side side : game.sides()) {
        const Snake& snake = game.snake(side);
        if (game.kind() == GameKind::duel) {
            const Skin& skin = kSkins[side];
            for (const Cell cell : snake.body()) {
                put(frame, board.pointOf(cell),
                    {cell == snake.head() ? skin.head : skin.body, skin.colour});
            }
        }
        if (style.lines) {
            drawAsLine(frame, board, snake, side);
        }
    }
    for (const Side side : game.sides()) {
        // The head that lived through a meeting stays in view.
        if (const std::optional<Cell> fatal = game.snake(side).fatalCell();
            fatal && style.marksCrash) {
            const std::optional<Side> winner = game.roundWinner();
            const bool isWinnersHead = winner && fatal == game.snake(*winner).head();
            put(frame, board.pointOf(isWinnersHead ? game.snake(side).head() : *fatal), kCrash);
        }
    }
    if (const auto* const campaign = dynamic_cast<const Campaign*>(&game)) {
        if (const std::optional<Bonus>& bonus = campaign->bonus()) {
            put(frame, board.pointOf(bonus->cell),
                {static_cast<char32_t>('0' + bonus->worth()), Colour::inverse});
        }
    }
    return columns;
}

void BoardView::drawPlan(Frame& frame, const Game& game, Pilot& pilot) const {
    const Board& board = game.board();
    const auto isBlank = [&](Cell cell) { return game.isFree(cell) && cell != game.food(); };
    const auto arrow = [&](Cell from, Cell to) {
        return to == kNoCell
                   ? Glyph{}
                   : Glyph{kArrows[indexOf(board.directionBetween(from, to))], Colour::green};
    };
    // The route comes first, for a pilot may lay new streets as it plans.
    const std::vector<Cell> route = pilot.plannedRoute(game);
    const StreetMap* const streets = pilot.streets();
    for (int at = 0; streets != nullptr && at < viewport_.size().area(); ++at) {
        const Point point =
            viewport_.origin() + Point{at % viewport_.size().width, at / viewport_.size().width};
        if (const Cell cell = board.cellAt(point); isBlank(cell)) {
            put(frame, point, arrow(cell, (*streets)[cell].exits[0].to));
            putBeside(frame, point, arrow(cell, (*streets)[cell].exits[1].to));
        }
    }
    for (const Cell cell : route) {
        if (isBlank(cell)) {
            put(frame, board.pointOf(cell), {'o', Colour::inverse});
            putBeside(frame, board.pointOf(cell), {});
        }
    }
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
