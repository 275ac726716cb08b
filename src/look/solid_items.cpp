// Items and portals in the solid look.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <initializer_list>
#include <string>

#include "look/parts.h"

namespace snake {
namespace {

constexpr Tint kApple{{232, 48, 64}, Shade::brightRed};
constexpr Tint kAppleShine{{255, 160, 150}};
constexpr Tint kAppleShade{{170, 24, 52}, Shade::red};
constexpr Tint kLeaf{{36, 140, 56}, Shade::green};
constexpr Tint kBonus{{255, 176, 20}, Shade::brightYellow};
constexpr Tint kPoison{{176, 40, 236}, Shade::brightMagenta};
constexpr Tint kPoisonShade{{110, 20, 160}, Shade::magenta};
constexpr Tint kStem{{236, 226, 200}, Shade::white};

void paintApple(Canvas& canvas, Point corner, int side, bool isFaint) {
    canvas.disc(corner, side, isFaint ? kAppleShade : kApple);
    canvas.shape(corner, side, kAppleShade, [&](Point offset) {
        return side > 2 && isInDisc(offset, side) && offset.x + offset.y >= side;
    });
    if (const int dot = std::max(side / 4, 1); side > 1 && !isFaint) {
        canvas.fill({corner + Point{side / 5, side / 5}, {dot, dot}}, kAppleShine);
        canvas.fill({corner + Point{side / 2, -1}, {dot, dot}}, kLeaf);
    }
}

void paintToadstool(Canvas& canvas, Point corner, int side, bool isFaint) {
    const auto isCap = [&](Point offset) { return side <= 2 || offset.y <= side / 4; };
    canvas.shape(corner, side, isFaint ? kPoisonShade : kPoison,
                 [&](Point offset) { return isCap(offset) && isInDisc(offset, side); });
    canvas.shape(corner, side, kStem,
                 [&](Point offset) { return !isCap(offset) && 3 * std::abs(offset.x) <= side; });
    if (side > 2) {
        canvas.set(corner + Point{side / 3, side / 4}, kWhite);
    }
}

// One pixel has no shape, so it gets faint rays: each kind its own.
void paintRays(Canvas& canvas, const BoardView& view, const Picture& picture, Cell cell, Tint tint,
               std::initializer_list<Point> rays) {
    if (view.zoom > 1 || !view.style.abilities.hasHalfBlocks) {
        return;
    }
    const Point point = picture.board().pointOf(cell);
    for (const Point ray : rays) {
        for (const Point lit : {point + ray, point - ray}) {
            if (picture.isEmpty(picture.board().cellAt(lit))) {
                canvas.set(view.pixelOf(lit), mixed(tint, picture.scenery.theme.floor, 40));
            }
        }
    }
}

void writeWorth(Canvas& canvas, const BoardView& view, const Board& board, const Item& item) {
    const bool hasHalfBlocks = view.style.abilities.hasHalfBlocks;
    const bool isFood = item.kind == Item::Kind::food;
    const Tint ink = isFood ? kWhite : kBackdrop;
    const Point corner = view.snakePixelOf(board.pointOf(item.cell));
    if (view.zoom <= (hasHalfBlocks ? 2 : 1)) {
        canvas.write(corner + Point{0, view.zoom - 1}, concat(isFood ? ' ' : '+', item.worth), ink);
    } else {
        canvas.write(corner + view.snakeWidth() / 2 * Point{1, 1}, concat(item.worth), ink);
    }
}

}  // namespace

void paintItem(Canvas& canvas, const BoardView& view, const Picture& picture, const Item& item) {
    const int side = view.zoom <= 3 ? view.zoom : view.snakeWidth();
    const Point point = picture.board().pointOf(item.cell);
    const bool isFaint = item.movesLeft % 4 >= 2;  // One that is about to go blinks.
    if (item.kind == Item::Kind::food) {
        paintApple(canvas, view.snakePixelOf(point), side, isFaint);
        paintRays(canvas, view, picture, item.cell, kAppleShade, {{1, 0}, {0, 1}});
    } else if (item.kind == Item::Kind::bonus) {
        canvas.shape(view.snakePixelOf(point), side, kBonus,
                     [&](Point offset) { return std::abs(offset.x) + std::abs(offset.y) <= side; });
        paintRays(canvas, view, picture, item.cell, kBonus, {{1, 1}, {1, -1}});
    } else {
        paintToadstool(canvas, view.pixelOf(point), view.zoom, isFaint);
        paintRays(canvas, view, picture, item.cell, kPoison, {{1, 0}});
    }
}

Tint tintOfPortal(const Portal& portal) {
    constexpr std::array<Tint, 6> kTints{{{{255, 132, 24}, Shade::brightYellow},
                                          {{20, 200, 130}, Shade::brightGreen},
                                          {{255, 84, 190}, Shade::brightMagenta},
                                          {{20, 190, 255}, Shade::brightCyan},
                                          {{255, 255, 255}, Shade::brightWhite},
                                          {{120, 130, 255}, Shade::brightBlue}}};
    return kTints.at(static_cast<std::size_t>(portal.letter - 'A') % kTints.size());
}

void paintPortal(Canvas& canvas, const BoardView& view, const Picture& picture,
                 const Portal& portal) {
    const Tint tint = tintOfPortal(portal);
    // From three pixels a cell it reaches a little beyond its own, to have room for a hole.
    const int overlap = view.zoom >= 3 ? 1 : 0;
    const int side = view.zoom + 2 * overlap;
    const Point corner =
        view.pixelOf(picture.board().pointOf(portal.cell)) - Point{overlap, overlap};
    canvas.disc(corner, side, tint);
    if (side > 2) {
        canvas.shape(corner, side, kBackdrop,
                     [&](Point offset) { return isInDisc(offset, side - 2 - side / 8); });
    }
    paintRays(canvas, view, picture, portal.cell, tint, {{1, 0}, {0, 1}, {1, 1}, {1, -1}});
}

void writeOnItems(Canvas& canvas, const BoardView& view, const Picture& picture) {
    const Board& board = picture.board();
    const bool hasHalfBlocks = view.style.abilities.hasHalfBlocks;
    // At one pixel a cell, a character would hide the cell above or below.
    if (view.zoom == 1 && hasHalfBlocks) {
        return;
    }
    for (const Item& item : picture.items) {
        const bool isPoison = item.kind == Item::Kind::poison;
        if (picture.isLit(item.cell) && (view.zoom == 1 || (view.zoom == 2 && isPoison))) {
            canvas.write(view.pixelOf(board.pointOf(item.cell)), isPoison ? "!!" : "()", kBackdrop);
        }
        if (picture.isLit(item.cell) && item.worth > 0) {
            writeWorth(canvas, view, board, item);
        }
    }
    for (const Portal& portal : picture.field.portals()) {
        if (picture.isLit(portal.cell)) {
            canvas.write(view.pixelOf(board.pointOf(portal.cell)) + view.zoom / 2 * Point{1, 1},
                         std::string(1, portal.letter),
                         view.zoom >= 3 ? tintOfPortal(portal) : kBackdrop);
        }
    }
}

}  // namespace snake
