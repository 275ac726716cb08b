// In the solid look: the plan of a program that steers, a ghost, and the dark.

#include <cstdlib>

#include "look/parts.h"

namespace snake {
namespace {

constexpr Tint kRoute{kGold.rgb, Shade::yellow};

Tint tourTintOf(const Scenery& scenery) {
    return {mixed(scenery.theme.floor, scenery.theme.ink(), 14).rgb, Shade::blue};
}

// From the middle of a cell towards that of the next.
void paintWay(Canvas& canvas, const BoardView& view, const Field& field, Cell from, Cell to,
              Tint tint) {
    const Point start = view.middleOf(field.board().pointOf(from));
    const Point step = offsetOf(field.directionBetween(from, to));
    for (int along = 0; along < view.zoom; ++along) {
        canvas.set(start + along * step, tint);
    }
}

}  // namespace

void paintPlan(Canvas& canvas, const BoardView& view, const Picture& picture) {
    const Board& board = picture.board();
    if (picture.plan.tour && view.zoom > 1) {
        const CellArray<Cell> next = picture.plan.tour();
        for (const Cell cell : board.playableCells()) {
            if (picture.field.isFree(cell) && next[cell] != kNoCell) {
                paintWay(canvas, view, picture.field, cell, next[cell],
                         tourTintOf(picture.scenery));
            }
        }
    }
    for (Cell from = picture.snakes.front().head(); const Cell to : picture.plan.route) {
        if (picture.field.leadsTo(from, to)) {
            paintWay(canvas, view, picture.field, from, to, kRoute);
        }
        from = to;
    }
}

std::vector<LegendEntry> solidLegendOf(const Picture& picture, int zoom) {
    std::vector<LegendEntry> legend{{kRoute, "its route"}};
    if (picture.plan.tour && zoom > 1) {
        legend.push_back({tourTintOf(picture.scenery), "then its tour"});
    }
    return legend;
}

// A ghost is thinner than a snake, so that it is taken neither for one nor for a wall. It shows
// only on floor that is lit.
void paintGhost(Canvas& canvas, const BoardView& view, const Picture& picture) {
    const auto [ghost, oldTail] = picture.ghost;
    if (ghost == nullptr) {
        return;
    }
    const Board& board = picture.board();
    const Theme& theme = picture.scenery.theme;
    const Tint bodyTint{mixed(theme.floor, theme.ink(), 24).rgb, Shade::grey};
    const Tint headTint{mixed(theme.floor, theme.ink(), 42).rgb, Shade::grey};
    const int full = view.snakeWidth();
    const int thin = full > 2 ? full - 2 * std::max(full / 4, 1) : 1;

    const auto shows = [&](Cell cell) {
        return cell != kNoCell && !picture.field.isWall(cell) && picture.isLit(cell);
    };
    // Nothing where it goes through an edge or a portal, or out of sight.
    const auto wayBetween = [&](Cell from, Cell to) {
        const Point way = board.pointOf(to) - board.pointOf(from);
        return shows(from) && shows(to) && std::abs(way.x) + std::abs(way.y) == 1 ? way : Point();
    };
    const auto paintSquare = [&](Cell cell, Point offset, int side, Tint tint) {
        if (shows(cell)) {
            const Point corner =
                view.snakePixelOf(board.pointOf(cell)) + (full - side) / 2 * Point{1, 1};
            canvas.fill({corner + offset, {side, side}}, tint);
        }
    };
    const auto paintLink = [&](Cell from, Cell to, int pixels) {
        for (int along = 0; along <= pixels; ++along) {
            paintSquare(from, along * wayBetween(from, to), thin, bodyTint);
        }
    };

    const auto& body = ghost->body();
    const int lag = oldTail == kNoCell ? 0 : picture.motion.lag;
    paintLink(ghost->tail(), oldTail, lag);
    for (std::size_t place = 1; place < body.size(); ++place) {
        paintLink(body[place], body[place - 1], place == 1 ? view.zoom - lag : view.zoom);
    }
    paintSquare(body[0], lag * wayBetween(body[0], body[1]), full, headTint);
}

void paintDarkness(Canvas& canvas, const BoardView& view, const Picture& picture) {
    if (!picture.darkness || picture.isRoundOver) {
        return;
    }
    constexpr Tint kNothing{{6, 8, 14}, Shade::black};
    const Tint faintWall{mixed(picture.scenery.theme.wall, kNothing, 60).rgb, Shade::grey};
    view.forEachPoint([&](Point point) {
        const Cell cell = picture.board().cellAt(point);
        const Area pixels{view.pixelOf(point), {view.zoom, view.zoom}};
        if (!picture.isLit(cell)) {
            canvas.fill(pixels, picture.isRemembered(cell) ? faintWall : kNothing);
        } else if (picture.board().isInside(point)) {
            canvas.blend(pixels, kNothing, 100 - picture.darkness->light(cell));
        }
        // In sixteen colours the floor is black, so it needs dots too.
        if (!view.style.abilities.hasTrueColour && view.zoom > 1 && picture.isLit(cell) &&
            picture.isEmpty(cell)) {
            canvas.set(view.middleOf(point), kUnlit);
        }
    });
}

}  // namespace snake
