// A snake in the solid look: a square that is drawn along its path, pixel by pixel.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string_view>

#include "base/random.h"
#include "look/parts.h"

namespace snake {
namespace {

constexpr Tint kPupil{{10, 12, 30}, Shade::black};
constexpr Tint kShutEye{kPupil.rgb, Shade::red};
constexpr Tint kTongue{{240, 50, 80}, Shade::brightRed};
constexpr Tint kAsh{{120, 124, 136}};

class SnakePainter {
public:
    SnakePainter(Canvas& canvas, const BoardView& view, const Picture& picture, Side side,
                 bool isShadow)
        : canvas_(canvas),
          view_(view),
          picture_(picture),
          board_(picture.board()),
          snake_(picture.snakes[side]),
          skin_(picture.scenery.skinOf(side)),
          side_(side),
          isShadow_(isShadow),
          zoom_(view.zoom),
          width_(view.snakeWidth()) {}

    void paint() {
        const Motion& motion = picture_.motion;
        if (snake_.isGone()) {
            for (int place = 0;
                 place < snake_.length() && framesSinceCrash() < Motion::kCrashFrames; ++place) {
                paintPiece(place);
            }
            return;
        }
        const bool glides = side_ < motion.oldHeads.size() && motion.oldHeads[side_] == cellAt(1);
        const int lag = glides ? motion.lag : 0;
        const int last = snake_.length() - 1;
        if (glides && picture_.field.leadsTo(motion.oldTails[side_], snake_.tail())) {
            paintLink(motion.oldTails[side_], last + 1, zoom_ - lag, zoom_);
        }
        // After a crash it comes apart, from the tail to the head.
        const int whole = snake_.hasCrashed()
                              ? std::max(last - last * motion.endFrame / kFramesToBreak, 0)
                              : last;
        for (int place = last; place > whole; --place) {
            paintPiece(place);
        }
        for (int place = whole; place > 0; --place) {
            paintLink(cellAt(place), place, 0, place == 1 ? zoom_ - lag : zoom_);
        }
        for (const auto [side, place] : motion.swallows) {
            if (side == side_ && place > 0 && place < whole && width_ > 1) {
                paintSwallow(place);
            }
        }
        paintHead(cornerOf(snake_.head()) - lag * offsetOf(snake_.heading()));
    }

private:
    static constexpr int kFramesToBreak = Motion::kCrashFrames / 2;

    Cell cellAt(int place) const { return snake_.body()[static_cast<std::size_t>(place)]; }
    int framesSinceCrash() const {
        const Motion& motion = picture_.motion;
        if (!snake_.isGone()) {
            return std::min(motion.endFrame, Motion::kCrashFrames);
        }
        return side_ < motion.framesGone.size() ? motion.framesGone[side_] : Motion::kCrashFrames;
    }

    Point cornerOf(Cell cell) const { return view_.snakePixelOf(board_.pointOf(cell)); }

    // A cell's colour depends on the move in which the head entered it, so it does not change
    // while the snake lies on it.
    Tint tintAt(int place) const {
        const std::int64_t halfWave = std::max(board_.size().area() / 24, 12);
        const std::int64_t entered = std::abs(picture_.moves - place);
        const auto swing =
            static_cast<int>(std::abs((entered + halfWave) % (2 * halfWave) - halfWave));
        const Tint tint = mixed(skin_.light, skin_.dark, 100 * swing / static_cast<int>(halfWave));
        // Each rival has bands of its own, so that snakes differ in more than colour.
        constexpr std::array<std::string_view, kMostSnakes> kBands{".", ".#", "...#", "..##"};
        const std::string_view bands = kBands.at(side_);
        return bands[static_cast<std::size_t>(entered) % bands.size()] == '#' ? darkened(tint, 30)
                                                                              : tint;
    }

    Tint darkened(Tint tint, int percent) const {
        return {mixed(tint, kBackdrop, percent).rgb, skin_.dark.shade};
    }

    // At two pixels a cell there is no room for a shadow. The gap is then the snake's dark side.
    void paintSquare(Point corner, int side, Tint tint) {
        if (isShadow_ && zoom_ == 2) {
            canvas_.fill({corner, {2, 2}}, darkened(tint, 42));
            return;
        }
        corner.y += isShadow_ ? 1 : 0;
        tint = isShadow_ ? picture_.scenery.theme.shadow() : tint;
        // A large one lacks its corners, which rounds the nose and the bends.
        const int cut = side < 4 ? 0 : 1 + side / 10;
        canvas_.fill({corner + Point{cut, 0}, {side - 2 * cut, side}}, tint);
        if (cut > 0) {
            canvas_.fill({corner + Point{0, cut}, {side, side - 2 * cut}}, tint);
        }
    }

    // From a cell towards the one before it in the body, between two distances in pixels.
    void paintLink(Cell from, int place, int start, int end) {
        const Cell to = cellAt(place - 1);
        const Point step = offsetOf(picture_.field.directionBetween(from, to));
        const Point point = board_.pointOf(from);
        const bool wraps = point + step != board_.pointOf(to);
        Tint tint = tintAt(place);
        // With no gap between coils, runs along even and odd rows or columns differ.
        if (zoom_ == 1 && (step.y == 0 ? point.y : point.x) % 2 == 0) {
            tint = darkened(tint, 38);
        }
        const Point corner = view_.snakePixelOf(point);
        for (int along = start; along < end; ++along) {
            const int taper = zoom_ * 3 / 4;
            const int thinner =
                taper > fromTail_ ? (width_ * (taper - fromTail_) / taper + 1) / 2 * 2 : 0;
            const int side = std::max(width_ - thinner, 1);
            const Point inset{(width_ - side) / 2, (width_ - side) / 2};
            if (zoom_ != 2 || fromTail_ > 0 || !isShadow_) {
                paintSquare(corner + along * step + inset, side, tint);
            }
            if (wraps) {
                paintSquare(cornerOf(to) - (zoom_ - along) * step + inset, side, tint);
            }
            ++fromTail_;
        }
    }

    // The bulge stays on the meal's cell, and so runs down the body. It widens only over free
    // cells.
    void paintSwallow(int place) {
        const Tint tint{mixed(tintAt(place), kWhite, 30).rgb, skin_.light.shade};
        paintSquare(cornerOf(cellAt(place)), width_, tint);
        for (const Direction way : kDirections) {
            if (picture_.field.isFree(board_.neighbour(cellAt(place), way))) {
                paintSquare(cornerOf(cellAt(place)) + offsetOf(way), width_, tint);
            }
        }
    }

    void paintPiece(int place) {
        const int frame = framesSinceCrash();
        const Point flight{scatter(2 * place, zoom_ / 2) * frame / Motion::kCrashFrames,
                           scatter(2 * place + 1, zoom_ / 2) * frame / Motion::kCrashFrames};
        const Tint tint{mixed(tintAt(place), kAsh, 5 * frame).rgb, skin_.dark.shade};
        if (zoom_ > 2 || !isShadow_) {
            paintSquare(cornerOf(cellAt(place)) + flight, std::max(width_ - width_ / 3, 1), tint);
        }
    }

    // At two pixels a cell the head fills it, to have room for a face.
    int headSide() const { return zoom_ == 2 ? 2 : width_; }

    void paintHead(Point corner) {
        const Tint tint = zoom_ == 1 ? Tint{mixed(skin_.light, kWhite, 75).rgb, Shade::brightWhite}
                                     : Tint{tintAt(0).rgb, skin_.light.shade};
        paintSquare(corner, headSide(), tint);
        if (isShadow_ || zoom_ == 1) {
            return;
        }
        headSide() < 4 ? paintSmallEyes(corner, tint) : paintLargeEyes(corner);
        for (int ahead = 1; ahead <= headSide() / 2 && zoom_ > 2 && isFoodAhead(); ++ahead) {
            paintOnFace(corner, -ahead, headSide() / 2, 1, kTongue);
        }
    }

    // A square, so many pixels behind the nose and from one cheek.
    void paintOnFace(Point head, int behind, int across, int size, Tint tint) {
        const Direction facing = facingOf(snake_, picture_.field);
        const bool isBackwards = facing == Direction::left || facing == Direction::up;
        const int along = isBackwards ? behind : headSide() - behind - size;
        const Point place = offsetOf(facing).y == 0 ? Point{along, across} : Point{across, along};
        canvas_.fill({head + place, {size, size}}, tint);
    }

    // At three pixels a cell the body is too thin for two eyes, so the head has cheeks.
    void paintSmallEyes(Point head, Tint skin) {
        const int bulge = zoom_ == 3 ? 1 : 0;
        for (const int across : {-bulge, headSide() - 1 + bulge}) {
            paintOnFace(head, 2, across, bulge, skin);
            paintOnFace(head, zoom_ > 2 ? 1 : 0, across, 1,
                        snake_.hasCrashed() ? kShutEye : kWhite);
        }
    }

    // Large eyes bulge, and look ahead.
    void paintLargeEyes(Point head) {
        const int side = headSide();
        const int eye = (side + 1) / 2 - side / 7;
        const int pupil = eye / 2;
        for (const bool isLeft : {true, false}) {
            const int across = isLeft ? -1 : side - eye + 1;
            paintOnFace(head, 1 + side / 7, across, eye, kWhite);
            paintOnFace(head, 1 + side / 7, isLeft ? across + eye - pupil : across, pupil, kPupil);
        }
    }

    bool isFoodAhead() const {
        Cell cell = snake_.head();
        for (int moves = 0; moves < 3 && board_.isFloor(cell) && snake_.isAlive(); ++moves) {
            cell = board_.neighbour(cell, snake_.heading());
            if (const Item* const item = findIn(picture_.items, cell, &Item::cell);
                item != nullptr && !item->isHarmful()) {
                return true;
            }
        }
        return false;
    }

    Canvas& canvas_;
    const BoardView& view_;
    const Picture& picture_;
    const Board& board_;
    const Snake& snake_;
    const Skin& skin_;
    Side side_;
    bool isShadow_;
    int zoom_;
    int width_;
    int fromTail_ = 0;  // the pixels of its length that are painted
};

}  // namespace

void paintShadow(Canvas& canvas, const BoardView& view, const Picture& picture, Side side) {
    if (view.zoom > 1) {
        SnakePainter(canvas, view, picture, side, true).paint();
    }
}

void paintSnake(Canvas& canvas, const BoardView& view, const Picture& picture, Side side) {
    SnakePainter(canvas, view, picture, side, false).paint();
}

Direction facingOf(const Snake& snake, const Field& field) {
    const Cell hit = snake.loss().value_or(Loss()).cell;
    return snake.hasCrashed() && field.leadsTo(snake.head(), hit)
               ? field.directionBetween(snake.head(), hit)
               : snake.heading();
}

int scatter(int seed, int most) {
    return Random(static_cast<Seed>(seed)).below(2 * most + 1) - most;
}

}  // namespace snake
