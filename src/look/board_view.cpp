#include "look/board_view.h"

#include <algorithm>
#include <string_view>

namespace snake {

Size roomFor(Size board, Style style) {
    const Size map = mapSizeOf(board);
    return {map.width * style.columnsPerCell(), map.height};
}

Size windowFor(Size board, bool wide) {
    const Size map = roomFor(board, {.wide = wide});
    return {map.width + kPanelGap + kPanelWidth, map.height};
}

Size boardFor(Size window, bool wide) {
    int side = kClassicSize.width;
    while (side > kBoardLimits.least && !windowFor({side, side}, wide).fitsIn(window)) {
        --side;
    }
    return {side, side};
}

Style styleThatFits(Style wanted, Size board, int columns) {
    wanted.solid = wanted.solid && (roomFor(board, wanted).width <= columns ||
                                    roomFor(board, {.wide = wanted.wide}).width > columns);
    return wanted;
}

void BoardView::place(const Picture& picture, Area room, Style chosen) {
    style = chosen;
    corner = room.corner;
    viewport.follow(picture.board().pointOf(picture.snakes.front().head()),
                    picture.board().mapSize(),
                    {room.size.width / style.columnsPerCell(), room.size.height});
}

void BoardView::placeWithPanel(const Picture& picture, Size window, int panelWidth, Style wanted) {
    const Size room{window.width - kPanelGap - panelWidth, window.height};
    const Style chosen = styleThatFits(wanted, picture.board().size(), room.width);
    // The solid board is centred, as far as that leaves room for the panel.
    const Size map = roomFor(picture.board().size(), chosen);
    const Point centred{
        std::max(std::min((window.width - map.width) / 2, room.width - map.width), 0),
        std::max((window.height - map.height) / 2, 0)};
    place(picture, {chosen.solid ? centred : Point(), room}, chosen);

    constexpr int kRowsForPanel = 24;
    panelCorner = {
        corner.x + area().size.width + kPanelGap,
        std::clamp(window.height - kRowsForPanel, 0, std::max(corner.y, int{style.solid}))};
    besidePanel = panelCorner + Point{panelWidth + kPanelGap, 0};
}

Area BoardView::area() const {
    return {corner, {viewport.size().width * style.columnsPerCell(), viewport.size().height}};
}

Point BoardView::placeOf(Point point) const {
    const Point inView = point - viewport.origin();
    return corner + Point{inView.x * style.columnsPerCell(), inView.y};
}

void BoardView::put(Frame& frame, Point point, Tile tile) const {
    if (viewport.size().contains(point - viewport.origin())) {
        frame.put(placeOf(point), {tile.first, tile.colour});
        if (style.columnsPerCell() == 2) {
            frame.put(placeOf(point) + Point{1, 0}, {tile.second, tile.colour});
        }
    }
}

void drawPlan(Frame& frame, const BoardView& view, const Picture& picture) {
    const Board& board = picture.board();
    const bool isSolid = view.style.solid;
    const auto isBlank = [&](Cell cell) {
        return picture.field.isFree(cell) &&
               std::ranges::count(picture.items, cell, &Item::cell) == 0;
    };
    const auto arrow = [&](Cell from, Cell to) {
        return to == kNoCell
                   ? U' '
                   : std::u32string_view(U"<>^v")[indexOf(board.directionBetween(from, to))];
    };
    if (picture.plan.exits) {
        view.forEachPoint([&](Point point) {
            if (const Cell cell = board.cellAt(point); isBlank(cell)) {
                const auto [first, second] = picture.plan.exits(cell);
                view.put(frame, point,
                         {arrow(cell, first), arrow(cell, second),
                          isSolid ? Colour{Shade::grey, Shade::black} : kGreen});
            }
        });
    }
    for (const Cell cell : picture.plan.route) {
        if (isBlank(cell)) {
            view.put(frame, board.pointOf(cell),
                     isSolid ? Tile{.colour = markOf(Shade::cyan)} : Tile{'o', ' ', kReversed});
        }
    }
}

}  // namespace snake
