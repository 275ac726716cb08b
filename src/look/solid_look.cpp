// The board as pixels: the floor, the walls, the items, and what happens on them.

#include <algorithm>
#include <array>
#include <cstdlib>

#include "look/solid_snake.h"

namespace snake {
namespace {

constexpr Tint kApple{{232, 48, 64}, Shade::brightRed};
constexpr Tint kAppleShine{{255, 160, 150}};
constexpr Tint kAppleShade{{170, 24, 52}, Shade::red};
constexpr Tint kLeaf{{36, 140, 56}, Shade::green};
constexpr Tint kBonus{{255, 176, 20}, Shade::brightYellow};
constexpr Tint kAlarm{{200, 44, 56}, Shade::red};
constexpr Tint kRoute{kGold.rgb, Shade::yellow};

// It changes its colour at the end of a round, which shows wherever the player is looking.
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
        return board.ground(board.cellAt(point)) == Board::Ground::wall;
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

Tint tourTintOf(const Scenery& scenery) {
    return {mixed(scenery.theme.floor, scenery.theme.ink(), 14).rgb, Shade::blue};
}

// From the middle of a cell towards that of the next.
void paintWay(Canvas& canvas, const BoardView& view, const Board& board, Cell from, Cell to,
              Tint tint) {
    const int middle = (view.snakeWidth() - 1) / 2;
    const Point start = view.snakePixelOf(board.pointOf(from)) + Point{middle, middle};
    const Point step = offsetOf(board.directionBetween(from, to));
    for (int along = 0; along < view.zoom; ++along) {
        canvas.set(start + along * step, tint);
    }
}

void paintPlan(Canvas& canvas, const BoardView& view, const Picture& picture) {
    const Board& board = picture.board();
    if (picture.plan.tour && view.zoom > 1) {
        const CellArray<Cell> next = picture.plan.tour();
        for (const Cell cell : board.playableCells()) {
            if (picture.field.isFree(cell) && next[cell] != kNoCell) {
                paintWay(canvas, view, board, cell, next[cell], tourTintOf(picture.scenery));
            }
        }
    }
    for (Cell from = picture.snakes.front().head(); const Cell to : picture.plan.route) {
        if (board.leadsTo(from, to)) {
            paintWay(canvas, view, board, from, to, kRoute);
        }
        from = to;
    }
}

// Food is an apple, and a bonus is a diamond. One that is about to go blinks.
void paintItem(Canvas& canvas, const BoardView& view, const Picture& picture, const Item& item) {
    const int side = view.zoom <= 3 ? view.zoom : view.snakeWidth();
    const Point corner = view.snakePixelOf(picture.board().pointOf(item.cell));
    const bool isFood = item.kind == Item::Kind::food;
    const bool isFaint = item.movesLeft % 4 >= 2;
    for (int at = 0; at < side * side; ++at) {
        // From the middle, in half pixels.
        const int x = 2 * (at % side) + 1 - side;
        const int y = 2 * (at / side) + 1 - side;
        if (isFood ? x * x + y * y > side * side : std::abs(x) + std::abs(y) > side) {
            continue;
        }
        const Point pixel = corner + Point{at % side, at / side};
        const Tint peel = isFaint || (side > 2 && x + y > side - 1) ? kAppleShade : kApple;
        canvas.set(pixel, isFood ? peel : kBonus);
    }
    if (const int dot = std::max(side / 4, 1); side > 1 && isFood && !isFaint) {
        canvas.fill({corner + Point{side / 5, side / 5}, {dot, dot}}, kAppleShine);
        canvas.fill({corner + Point{side / 2, -1}, {dot, dot}}, kLeaf);
    }
    // One pixel has no shape, so it gets four faint rays. Those of a bonus are diagonal.
    const Point point = picture.board().pointOf(item.cell);
    for (const Direction way : kDirections) {
        const Point ray = offsetOf(way) + (isFood ? Point() : offsetOf(turnedRight(way)));
        if (side == 1 && view.style.abilities.hasHalfBlocks &&
            picture.isEmpty(picture.board().cellAt(point + ray))) {
            canvas.set(corner + ray,
                       mixed(isFood ? kAppleShade : kBonus, picture.scenery.theme.floor, 40));
        }
    }
}

// A star, between a head and what it hit.
void paintCrash(Canvas& canvas, const BoardView& view, const Picture& picture, const Snake& snake) {
    const Board& board = picture.board();
    const int middle = (view.snakeWidth() - 1) / 2;
    const Point centre = view.snakePixelOf(board.pointOf(snake.head())) + Point{middle, middle} +
                         (view.zoom / 2 + 1) * offsetOf(facingOf(snake, board));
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
    constexpr std::array<std::string_view, 4> kFaces{"<:", ":>", "/\\", "\\/"};
    const Board& board = picture.board();
    const auto mark = [&](Cell cell, std::string_view text) {
        canvas.write(view.pixelOf(board.pointOf(cell)), text, kBackdrop);
    };
    for (const Item& item : picture.items) {
        mark(item.cell, "()");
    }
    for (Side side = kFirst; const Snake& snake : picture.snakes) {
        for (const Cell cell : snake.body()) {
            mark(cell, side == kFirst ? "" : "oo");
        }
        mark(snake.head(), kFaces.at(indexOf(facingOf(snake, board))));
        if (const std::optional<Point> crash = picture.crashOf(snake)) {
            mark(board.cellAt(*crash), "><");
        }
        ++side;
    }
}

void writeWorth(Canvas& canvas, const BoardView& view, const Board& board, const Item& item) {
    const bool hasHalfBlocks = view.style.abilities.hasHalfBlocks;
    // At one pixel a cell, a character would hide the cell above or below.
    if (item.worth == 0 || (view.zoom == 1 && hasHalfBlocks)) {
        return;
    }
    const bool isFood = item.kind == Item::Kind::food;
    const Tint ink = isFood ? kWhite : kBackdrop;
    const Point corner = view.snakePixelOf(board.pointOf(item.cell));
    if (view.zoom <= (hasHalfBlocks ? 2 : 1)) {
        canvas.write(corner + Point{0, view.zoom - 1}, concat(isFood ? ' ' : '+', item.worth), ink);
    } else {
        canvas.write(corner + view.snakeWidth() / 2 * Point{1, 1}, concat(item.worth), ink);
    }
}

void writeLabels(Canvas& canvas, const BoardView& view, const Picture& picture) {
    const Board& board = picture.board();
    const bool hasHalfBlocks = view.style.abilities.hasHalfBlocks;
    const int middle = view.snakeWidth() / 2;
    for (const Item& item : picture.items) {
        writeWorth(canvas, view, board, item);
    }
    for (const Motion::Popup& popup : picture.motion.popups) {
        const int length = static_cast<int>(popup.text.size()) / (hasHalfBlocks ? 1 : 2);
        const Point spot = view.snakePixelOf(board.pointOf(popup.cell)) + Point{middle, 0};
        canvas.write({std::max(std::min(spot.x - length / 2, canvas.size().width - length), 0),
                      std::max(spot.y - popup.rise * (hasHalfBlocks ? 2 : 1), 0)},
                     popup.text, picture.scenery.theme.ink());
    }
}

}  // namespace

void drawSolidLook(Frame& frame, const BoardView& view, const Picture& picture) {
    Canvas canvas(frame, view.corner, view.pixels(), view.style.abilities);
    paintGround(canvas, view, picture);
    paintPlan(canvas, view, picture);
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
    for (const Snake& snake : picture.snakes) {
        if (snake.hasCrashed()) {
            paintCrash(canvas, view, picture, snake);
        }
    }
    canvas.show();
    if (view.zoom == 1 && !view.style.abilities.hasHalfBlocks) {
        writeMarks(canvas, view, picture);
    }
    writeLabels(canvas, view, picture);
}

std::vector<LegendEntry> solidLegendOf(const Picture& picture, int zoom) {
    std::vector<LegendEntry> legend{{kRoute, "its route"}};
    if (picture.plan.tour && zoom > 1) {
        legend.push_back({tourTintOf(picture.scenery), "then its tour"});
    }
    return legend;
}

}  // namespace snake
