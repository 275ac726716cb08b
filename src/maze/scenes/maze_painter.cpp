#include "maze/scenes/maze_painter.h"

#include <algorithm>
#include <cstdlib>

namespace snake {
namespace {

constexpr Tint kTile{{38, 44, 58}, Shade::grey};
constexpr Tint kFeatures{kWhite.rgb, Shade::black};

}  // namespace

MazePainter::MazePainter(Frame& frame, const MazeView& view, const MazePicture& picture,
                         const Theme& theme)
    : view_(view),
      maze_(picture.maze),
      canvas_(frame, view.area().corner, view.pixels()),
      spellsOut_(view.corridor() == 1 && !frame.abilities().hasHalfBlocks) {
    const auto isVisited = [&](Point cell) {
        return picture.unvisited == nullptr || !picture.unvisited->test(cell);
    };
    const int wall = view.wall();
    const int corridor = view.corridor();
    view.forEachCell([&](Point cell) {
        canvas_.fill(floorOf(cell, isVisited(cell) ? -wall : 0),
                     isVisited(cell) ? theme.wall : kTile);
    });
    view.forEachCell([&](Point cell) {
        if (isVisited(cell)) {
            canvas_.fill(floorOf(cell), theme.floor);
        }
        for (const Direction side : kDirections) {
            if (maze_.isOpen(cell, side)) {
                canvas_.fill(through(cell, side, 0), theme.floor);
            }
        }
    });
    // Each wall along a row casts a shadow, and so does the post at its left end.
    view.forEachCell([&](Point cell) {
        const Point corner = view.pixelOf(cell);
        if (corridor > 3 && isVisited(cell) && !maze_.isOpen(cell, Direction::up)) {
            canvas_.fill({corner, {corridor, 1}}, theme.shadow());
        }
        if (corridor > 3 && maze_.isOpen(cell, Direction::left)) {
            canvas_.fill({corner - Point{wall, 0}, {wall, 1}}, theme.shadow());
        }
    });
}

Area MazePainter::floorOf(Point cell, int inset) const {
    const int side = view_.corridor() - 2 * inset;
    return {view_.pixelOf(cell) + Point{inset, inset}, {side, side}};
}

Area MazePainter::through(Point cell, Direction side, int inset) const {
    const auto [corner, size] = floorOf(cell, inset);
    const Point reach = (view_.wall() + inset) * offsetOf(side);
    return {corner + Point{std::min(reach.x, 0), std::min(reach.y, 0)},
            {size.width + std::abs(reach.x), size.height + std::abs(reach.y)}};
}

void MazePainter::join(const Tints& tintOf, int inset) {
    view_.forEachCell([&](Point cell) {
        const std::optional<Tint> tint = tintOf(cell);
        if (!tint) {
            return;
        }
        canvas_.fill(floorOf(cell, inset), *tint);
        for (const Direction side : kDirections) {
            const Point next = cell + offsetOf(side);
            if (maze_.isOpen(cell, side) && (!maze_.size().contains(next) || tintOf(next))) {
                canvas_.fill(through(cell, side, inset), *tint);
            }
        }
    });
}

void MazePainter::disc(Point cell, Tint tint) {
    const int side = view_.corridor();
    // A disc of three pixels would be a square, like a tile.
    canvas_.shape(view_.pixelOf(cell), side, tint,
                  [&](Point offset) { return isInDisc(offset, side == 3 ? 2 : side); });
}

void MazePainter::face(Point cell, Direction heading, Tint tint) {
    const int side = view_.corridor();
    if (side < 5) {
        // It has room only for eyes, and they need its corners.
        canvas_.fill(floorOf(cell), tint);
        for (const int x : {0, side - 1}) {
            if (side > 2) {
                canvas_.set(view_.pixelOf(cell) + Point{x, 1}, kFeatures);
            }
        }
        return;
    }
    disc(cell, tint);
    const int dot = std::max(side / 6, 1);
    const int margin = (side + 1) / 4;
    const Point corner = view_.pixelOf(cell) + (side / 12) * offsetOf(heading);
    for (const int x : {margin, side - margin - dot}) {
        canvas_.fill({corner + Point{x, margin}, {dot, side < 7 ? 1 : dot + 1}}, kFeatures);
    }
    const int mouth = side - side / 5 - dot;
    const int cheek = side < 6 ? margin : margin + 1;
    canvas_.fill({corner + Point{cheek, mouth}, {side - 2 * cheek, dot}}, kFeatures);
    for (const int x : {cheek - dot, side - cheek}) {
        if (side > 7) {
            canvas_.fill({corner + Point{x, mouth - dot}, {dot, dot}}, kFeatures);
        }
    }
}

void MazePainter::arrow(Point cell, Tint tint) {
    const int side = view_.corridor();
    const int rows = side + view_.wall();
    for (int row = 0; row < rows; ++row) {
        const int inset = (side + 1) / 2 * row / rows;
        canvas_.fill({view_.pixelOf(cell) + Point{inset, row}, {side - 2 * inset, 1}}, tint);
    }
}

void MazePainter::spell(Point cell, const MazeMark& mark) {
    if (spellsOut_) {
        canvas_.write(view_.pixelOf(cell), mark.text, kBackdrop);
    }
}

}  // namespace snake
