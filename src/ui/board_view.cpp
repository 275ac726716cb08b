#include "ui/board_view.h"

namespace snake {
namespace {

Glyph glyphAt(const Game& game, Point point, const BoardView::Marks& marks) {
    const Cell cell = game.board().cellAt(point);
    if (marks.crash && cell == game.fatalCell()) {
        return {'X', Colour::red};
    }
    if (game.board().ground(cell) == Board::Ground::wall) {
        return {'#', Colour::yellow};
    }
    if (game.board().ground(cell) == Board::Ground::openEdge) {
        const bool isSide = point.y > 0 && point.y <= game.board().size().height;
        return {isSide ? ':' : '.', Colour::yellow};
    }
    if (cell == game.head()) {
        return {'*', marks.head ? Colour::inverse : Colour::blue};
    }
    if (game.isBody(cell)) {
        return {'*', cell == game.tail() ? Colour::green : Colour::plain};
    }
    return cell == game.food() ? Glyph{'@', Colour::red} : Glyph{};
}

}  // namespace

Size BoardView::roomFor(Size board) const {
    const Size map = mapSizeOf(board);
    return {map.width * columnsPerCell_, map.height};
}

int BoardView::draw(Frame& frame, const Game& game, Size room, Marks marks) {
    viewport_.follow(game.board().pointOf(game.head()), game.board().mapSize(),
                     {room.width / columnsPerCell_, room.height});
    for (int y = 0; y < viewport_.size().height; ++y) {
        for (int x = 0; x < viewport_.size().width; ++x) {
            frame.put({x * columnsPerCell_, y},
                      glyphAt(game, viewport_.origin() + Point{x, y}, marks));
        }
    }
    return viewport_.size().width * columnsPerCell_;
}

}  // namespace snake
