#include "look/board_view.h"

namespace snake {

Size roomFor(Size board, Style style) {
    const Size map = mapSizeOf(board);
    return style.solid ? Canvas::charactersFor(map, style.abilities)
                       : Size{map.width * style.columnsPerCell(), map.height};
}

Size windowFor(Size board, Style style) {
    style.solid = style.solid && style.abilities.hasHalfBlocks;
    const Size map = roomFor(board, style);
    return {map.width + kPanelGap + kPanelWidth, map.height};
}

Size boardFor(Size window, bool wide) {
    int side = kClassicSize.width;
    while (side > kBoardLimits.least && !windowFor({side, side}, {.wide = wide}).fitsIn(window)) {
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
    Size cells{room.size.width / style.columnsPerCell(), room.size.height};
    if (style.solid) {
        const Size board = picture.board().size();
        cells = Canvas::pixelsIn(room.size, style.abilities);
        const auto zoomInside = [&](int wall) {
            return std::min((cells.width - 2) / board.width,
                            (cells.height - 2 * wall) / board.height);
        };
        // From three pixels a cell, the walls above and below can lie on the edge of the floor. So
        // 28x20 fills a window of 30 rows.
        zoom = zoomInside(0) >= 3 ? zoomInside(0) : std::max(zoomInside(1), 1);
        const int thickest = std::max(zoom / 2, std::min(zoom, 2));
        rim = {std::clamp((cells.width - zoom * board.width) / 2, 1, thickest),
               std::clamp((cells.height - zoom * board.height) / 2, zoom >= 3 ? 0 : 1, thickest)};
        rim.width = std::min(rim.width, std::max(rim.height, 1));
        rim.height = std::min(rim.height, rim.width);
    }
    const auto followed = std::ranges::min_element(picture.snakes, {}, &Snake::isGone);
    viewport.follow(picture.board().pointOf(followed->head()), picture.board().mapSize(), cells);
}

void BoardView::placeWithPanel(const Picture& picture, Size window, int panelWidth, Style wanted) {
    const Size room{window.width - kPanelGap - panelWidth, window.height};
    place(picture, {{}, room}, styleThatFits(wanted, picture.board().size(), room.width));
    if (style.solid) {
        // It is centred, as far as that leaves room for the panel and a large score.
        constexpr int kMargin = 7;
        const Size map = area().size;
        const int spare = room.width - map.width;
        corner = {
            std::max({std::min((window.width - map.width) / 2, spare - kMargin), spare / 4, 0}),
            std::max((window.height - map.height) / 2, 0)};
    }

    constexpr int kRowsForPanel = 24;
    panelCorner = {
        corner.x + area().size.width + kPanelGap,
        std::clamp(window.height - kRowsForPanel, 0, std::max(corner.y, int{style.solid}))};
    besidePanel = panelCorner + Point{panelWidth + kPanelGap, 0};
}

Size BoardView::pixels() const {
    return {zoom * viewport.size().width - 2 * (zoom - rim.width),
            zoom * viewport.size().height - 2 * (zoom - rim.height)};
}

Area BoardView::area() const {
    const Size cells = viewport.size();
    return {corner, style.solid ? Canvas::charactersFor(pixels(), style.abilities)
                                : Size{cells.width * style.columnsPerCell(), cells.height}};
}

Point BoardView::placeOf(Point point) const {
    if (style.solid) {
        return corner + Canvas::placeOf(pixelOf(point) + zoom / 2 * Point{1, 1}, style.abilities);
    }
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

}  // namespace snake
