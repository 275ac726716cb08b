// The snake of another game, faintly, in both looks. It is drawn only on floor that is lit.

#include <algorithm>
#include <cstdlib>

#include "look/board_view.h"

namespace snake {

// It has the plain colour, since some schemes do not show grey.
void drawClassicGhost(Frame& frame, const BoardView& view, const Picture& picture) {
    const Snake* const ghost = picture.ghost.snake;
    if (ghost == nullptr) {
        return;
    }
    for (const Cell cell : ghost->body()) {
        if (picture.isEmpty(cell) && picture.isLit(cell)) {
            view.put(frame, picture.board().pointOf(cell), {cell == ghost->head() ? U'o' : U':'});
        }
    }
}

// It is thinner than a snake, so that it is taken neither for one nor for a wall.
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

}  // namespace snake
