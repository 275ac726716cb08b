#include "ui/board/board_view.h"

#include <string_view>
#include <vector>

#include "autopilot/planner/street_map.h"

namespace snake {

Size roomFor(Size board, Style style) {
    const Size map = mapSizeOf(board);
    return {map.width * style.columnsPerCell(), map.height};
}

Style styleFor(const Preferences& preferences, Size board, int columns) {
    Style style{.wide = preferences.wide, .lines = preferences.lines, .marksCrash = true};
    const bool fitsAsWell =
        roomFor(board, {.solid = true}).width <= columns || roomFor(board, style).width > columns;
    style.solid = preferences.solid && preferences.colour && fitsAsWell;
    return style;
}

void BoardView::draw(Frame& frame, const LiveGame& game, Point corner, Size room, Style style) {
    map_.corner = corner;
    map_.columnsPerCell = style.columnsPerCell();
    map_.viewport.follow(game.board().pointOf(game.snake(kFirst).head()), game.board().mapSize(),
                         {room.width / map_.columnsPerCell, room.height});
    isSolid_ = style.solid;
    isSolid_ ? drawSolidLook(frame, map_, game, style) : drawClassicLook(frame, map_, game, style);
}

void BoardView::drawPlan(Frame& frame, const Game& game, Pilot& pilot) const {
    const Board& board = game.board();
    const auto isBlank = [&](Cell cell) { return game.isFree(cell) && cell != game.food(); };
    const auto arrow = [&](Cell from, Cell to) {
        return to == kNoCell
                   ? U' '
                   : std::u32string_view(U"<>^v")[indexOf(board.directionBetween(from, to))];
    };
    // The route comes first, for a pilot may lay new streets as it plans.
    const std::vector<Cell> route = pilot.plannedRoute(game);
    if (const StreetMap* const streets = pilot.streets()) {
        map_.forEachPoint([&](Point point) {
            if (const Cell cell = board.cellAt(point); isBlank(cell)) {
                const auto [first, second] = (*streets)[cell].exits;
                map_.put(frame, point,
                         {arrow(cell, first.to), arrow(cell, second.to),
                          isSolid_ ? Colour{Shade::grey, Shade::black} : kGreen});
            }
        });
    }
    for (const Cell cell : route) {
        if (isBlank(cell)) {
            map_.put(frame, board.pointOf(cell),
                     isSolid_ ? Tile{.colour = markOf(Shade::cyan)} : Tile{'o', ' ', kReversed});
        }
    }
}

}  // namespace snake
