// The board as pixels: the floor, the walls, the items, and what happens on them.

#include <algorithm>
#include <array>
#include <cstdlib>

#include "look/parts.h"

namespace snake {
namespace {

constexpr Tint kAlarm{{200, 44, 56}, Shade::red};

// The wall changes colour at the end of a round, so that shows wherever the player is looking.
Tint outerWallOf(const Picture& picture) {
    if (picture.tone == Tone::good || picture.motion.isWallLit) {
        return kGold;
    }
    return picture.tone == Tone::bad ? kAlarm : picture.scenery.theme.wall;
}

void paintGround(Canvas& canvas, const BoardView& view, const Picture& picture) {
    const Board& board = picture.board();
    const Theme& theme = picture.scenery.theme;
    const Tint outerWall = outerWallOf(picture);
    const Size cell{view.zoom, view.zoom};
    const auto isWall = [&](Point point) {
        const Cell at = board.cellAt(point);
        return picture.field.isWall(at) &&
               std::ranges::count(picture.field.portals(), at, &Portal::cell) == 0;
    };
    canvas.fill({{}, canvas.size()}, theme.floor);
    const auto edgeAt = [&](Point point) {
        // An open edge is a dashed line.
        return isWall(point) || (point.x + point.y) % 2 == 1 ? outerWall : kBackdrop;
    };
    view.forEachPoint([&](Point point) {
        const Point corner = view.pixelOf(point);
        const bool isOdd = (point.x + point.y) % 2 == 1;
        if (!board.isInside(point)) {
            canvas.fill({corner, cell}, edgeAt(point));
        } else if (isWall(point)) {
            canvas.fill({corner, cell}, theme.wall);
            if (view.zoom > 1 && !isWall(point - Point{0, 1})) {
                canvas.fill({corner, {view.zoom, std::max(view.zoom / 4, 1)}}, theme.wallTop);
            }
        } else {
            if (isOdd && view.zoom > 1) {
                canvas.fill({corner, cell}, theme.otherFloor);
            }
            if (view.zoom > 1 && isWall(point - Point{0, 1})) {
                canvas.fill({corner, {view.zoom, 1}}, theme.shadow());
            }
        }
    });
    for (int x = 0; x < board.mapSize().width && view.rim.height == 0; ++x) {
        for (const int y : {0, canvas.size().height - 1}) {
            canvas.fill({{view.pixelOf({x, 0}).x, y}, {view.zoom, 1}}, edgeAt({x, 0}));
        }
    }
}

// A star, between a head and what it hit.
void paintCrash(Canvas& canvas, const BoardView& view, const Picture& picture, const Snake& snake) {
    const Point centre = view.middleOf(picture.board().pointOf(snake.head())) +
                         (view.zoom / 2 + 1) * offsetOf(facingOf(snake, picture.field));
    const int reach = std::min(view.zoom / 2, 1 + picture.motion.endFrame);
    for (const Direction way : kDirections) {
        for (int along = 1; along <= reach; ++along) {
            canvas.set(centre + along * offsetOf(way), kGold);
        }
    }
    canvas.set(centre, kWhite);
}

// Each piece falls from above the board, and comes to rest at a place of its own.
void paintConfetti(Canvas& canvas, const BoardView& view, int frame) {
    constexpr std::array<Tint, 5> kColours{{kGold,
                                            kWhite,
                                            {{255, 96, 160}, Shade::brightMagenta},
                                            {{64, 208, 255}, Shade::brightCyan},
                                            {{255, 120, 48}, Shade::brightRed}}};
    const auto [width, height] = canvas.size();
    const int side = std::clamp(view.zoom / 3, 1, 2);
    const int framesLeft = Motion::kConfettiFrames - frame;
    for (int piece = 0; piece < width * height / (60 * side * side); ++piece) {
        const Point rest{width / 2 + scatter(3 * piece, width / 2),
                         height / 2 + scatter(3 * piece + 1, height / 2)};
        const int fall = (3 + scatter(3 * piece + 2, 1)) * height / 2;
        const int left =
            fall * framesLeft * framesLeft / (Motion::kConfettiFrames * Motion::kConfettiFrames);
        canvas.fill(
            {rest + Point{framesLeft > 0 ? (frame / 3 + piece) % 2 : 0, -left}, {side, side}},
            kColours.at(static_cast<std::size_t>(piece) % kColours.size()));
    }
}

// Where a cell is two spaces, characters give it a shape.
void writeMarks(Canvas& canvas, const BoardView& view, const Picture& picture) {
    constexpr std::array<std::string_view, kMostSnakes> kBodies{"", "oo", "++", "=="};
    constexpr std::array<std::string_view, 4> kFaces{"<:", ":>", "/\\", "\\/"};
    const Board& board = picture.board();
    const auto mark = [&](Cell cell, std::string_view text) {
        if (picture.isLit(cell)) {
            canvas.write(view.pixelOf(board.pointOf(cell)), text, kBackdrop);
        }
    };
    for (Side side = kFirst; side < picture.snakes.size(); ++side) {
        const Snake& snake = picture.snakes[side];
        if (snake.isGone()) {
            continue;
        }
        for (const Cell cell : snake.body()) {
            mark(cell, kBodies.at(side));
        }
        mark(snake.head(), kFaces.at(indexOf(facingOf(snake, picture.field))));
        if (const std::optional<Point> crash = picture.crashOf(snake)) {
            mark(board.cellAt(*crash), "><");
        }
    }
}

void writePopups(Canvas& canvas, const BoardView& view, const Picture& picture) {
    const Board& board = picture.board();
    const bool hasHalfBlocks = view.style.abilities.hasHalfBlocks;
    const int middle = view.snakeWidth() / 2;
    for (const Motion::Popup& popup : picture.motion.popups) {
        const int length = static_cast<int>(popup.text.size()) / (hasHalfBlocks ? 1 : 2);
        const Point spot = view.snakePixelOf(board.pointOf(popup.cell)) + Point{middle, 0};
        canvas.write({std::max(std::min(spot.x - length / 2, canvas.size().width - length), 0),
                      std::max(spot.y - popup.rise * (hasHalfBlocks ? 2 : 1), 0)},
                     popup.text, picture.darkness ? kWhite : picture.scenery.theme.ink());
    }
}

}  // namespace

void drawSolidLook(Frame& frame, const BoardView& view, const Picture& picture) {
    Canvas canvas(frame, view.corner, view.pixels(), view.style.abilities);
    paintGround(canvas, view, picture);
    paintPlan(canvas, view, picture);
    paintGhost(canvas, view, picture);
    for (Side side = kFirst; side < picture.snakes.size(); ++side) {
        paintShadow(canvas, view, picture, side);
    }
    for (const Item& item : picture.items) {
        paintItem(canvas, view, picture, item);
    }
    if (picture.tone == Tone::good) {
        paintConfetti(canvas, view, picture.motion.endFrame);
    }
    for (Side side = kFirst; side < picture.snakes.size(); ++side) {
        paintSnake(canvas, view, picture, side);
    }
    for (const Portal& portal : picture.field.portals()) {
        paintPortal(canvas, view, picture, portal);
    }
    paintDarkness(canvas, view, picture);
    for (const Snake& snake : picture.snakes) {
        if (picture.crashOf(snake)) {
            paintCrash(canvas, view, picture, snake);
        }
    }
    canvas.show();
    if (view.zoom == 1 && !view.style.abilities.hasHalfBlocks) {
        writeMarks(canvas, view, picture);
    }
    writeOnItems(canvas, view, picture);
    writePopups(canvas, view, picture);
}

}  // namespace snake
