// What each look hides of a board in the dark, once it has drawn all of it.

#include "look/board_view.h"

namespace snake {

// Dots show how far the light reaches.
void drawClassicDarkness(Frame& frame, const BoardView& view, const Picture& picture) {
    if (!picture.darkness || picture.isRoundOver) {
        return;
    }
    constexpr Colour kFaint{Shade::grey};
    view.forEachPoint([&](Point point) {
        const Cell cell = picture.board().cellAt(point);
        if (!picture.isLit(cell)) {
            view.put(frame, point, picture.isRemembered(cell) ? Tile{'#', ' ', kFaint} : Tile());
        } else if (picture.isEmpty(cell)) {
            view.put(frame, point, {'.', ' ', kFaint});
        }
    });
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
