// The original's characters: # for a wall, * for the snake and @ for food.

#include "look/parts.h"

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
        return {'*', ' ', classicColourOf(picture.snakes.front(), cell)};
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

// Shows a cell in reverse video, in its first column only.
void highlight(Frame& frame, const BoardView& view, Point point) {
    if (const Point place = view.placeOf(point);
        view.area().contains(place) && frame.size().contains(place)) {
        frame.put(place, {frame.at(place).character, kReversed});
    }
}

}  // namespace

Colour classicColourOf(const Snake& snake, Cell cell) {
    const Colour unlessHead = cell == snake.tail() ? kGreen : kPlain;
    return cell == snake.head() ? kBlue : unlessHead;
}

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
        drawClassicSnake(frame, view, picture, side);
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
    drawClassicOverlays(frame, view, picture);
}

}  // namespace snake
