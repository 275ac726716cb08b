#include "editor/drawing_view.h"

#include <algorithm>
#include <string>

#include "look/board_view.h"
#include "rules/layout_picture.h"

namespace snake {
namespace {

bool isWallOrFloor(char cell) {
    return cell == Drawing::kWall || cell == Drawing::kFloor;
}

Tint inkOn(char cell) {
    if (cell == Drawing::kFloor) {
        return {{255, 110, 110}, Shade::brightRed};
    }
    return cell == Drawing::kWall ? kWhite : kBackdrop;
}

}  // namespace

void DrawingView::place(Size map, Point focus, Area room, Style style) {
    const int rows = std::clamp(
        std::min(room.size.width / (2 * map.width), room.size.height / map.height), 1, 3);
    cell_ = style.solid ? Size{2 * rows, rows} : Size{style.columnsPerCell(), 1};
    view_.style = style;
    view_.zoom = Canvas::pixelsIn(cell_, style.abilities).width;
    view_.rim = {view_.zoom, view_.zoom};
    view_.viewport.follow(focus, map,
                          {room.size.width / cell_.width, room.size.height / cell_.height});
    const int spare = std::max(room.size.width - area().size.width, 0);
    view_.corner = room.corner + Point{style.solid ? spare / 2 : 0, 0};
}

Point DrawingView::cellAt(Point place) const {
    const auto [x, y] = place - view_.corner;
    return view_.viewport.origin() + Point{x / cell_.width, y / cell_.height};
}

void DrawingView::draw(Frame& frame, const Drawing& drawing, const Marks& marks,
                       std::span<const Point> cursors) const {
    if (!view_.style.solid) {
        drawClassic(frame, drawing, marks, cursors);
        return;
    }
    Canvas canvas(frame, view_.corner, view_.pixels(), view_.style.abilities);
    view_.forEachPoint([&](Point point) { paintCell(canvas, drawing, point); });
    canvas.show();
    const std::string gap(static_cast<std::size_t>(cell_.width) - 2, ' ');
    for (const Point cursor : cursors) {
        const bool isOwn = cursor == cursors.front();
        for (int y = 0; y < view_.zoom; ++y) {
            canvas.write(view_.pixelOf(cursor) + Point{0, y},
                         isOwn ? '[' + gap + ']' : ':' + gap + ':', kGold);
        }
    }
    view_.forEachPoint([&](Point point) {
        const char cell = drawing.at(point);
        if (const char mark = isWallOrFloor(cell) ? marks(point) : cell; mark != 0) {
            canvas.write(view_.pixelOf(point) + (view_.zoom - 1) / 2 * Point{1, 1}, {&mark, 1},
                         inkOn(cell));
        }
    });
}

void DrawingView::paintCell(Canvas& canvas, const Drawing& drawing, Point point) const {
    const Scenery scenery{kNight};
    const Theme& theme = scenery.theme;
    const char cell = drawing.at(point);
    const Area square{view_.pixelOf(point), {view_.zoom, view_.zoom}};
    canvas.fill(square, theme.floor);
    if (cell == Drawing::kWall) {
        canvas.fill(square, drawing.isInside(point) ? theme.wallTop : theme.wall);
    } else if (isPortalLetter(cell)) {
        canvas.fill(square, tintOfPortal({.letter = cell}));
    } else if (cell != Drawing::kFloor) {
        canvas.fill(square, scenery.skinOf(cell == Drawing::kHead ? kFirst : kSecond).light);
    } else if ((point.x + point.y) % 2 == 1) {
        canvas.fill(square, theme.otherFloor);
    }
}

void DrawingView::drawClassic(Frame& frame, const Drawing& drawing, const Marks& marks,
                              std::span<const Point> cursors) const {
    view_.forEachPoint([&](Point point) {
        const char cell = drawing.at(point);
        const char mark = isWallOrFloor(cell) ? marks(point) : '\0';
        Tile tile{static_cast<char32_t>(cell), ' ', cell == Drawing::kWall ? kYellow : kBlue};
        if (mark != 0) {
            tile = {static_cast<char32_t>(mark), ' ', kRed};
        } else if (cell == Drawing::kFloor) {
            tile = {point != cursors.front() && std::ranges::count(cursors, point) > 0 ? U':'
                                                                                       : U' '};
        }
        tile.colour = point == cursors.front() ? kReversed : tile.colour;
        view_.put(frame, point, tile);
    });
}

}  // namespace snake
