#include "maze/scenes/maze_view.h"

#include <string>

#include "look/canvas.h"

namespace snake {
namespace {

// The last column is left out, because the bottom right cell cannot be written.
Size usablePartOf(Size room) {
    return {room.width - 1, room.height};
}

}  // namespace

void MazeView::chooseLook(const Settings& settings, Size maze, const Frame& frame) {
    maze_ = maze;
    abilities_ = frame.abilities();
    const auto fits = [&](bool isSolid) {
        isSolid_ = isSolid;
        return smallestSize().width <= usablePartOf(frame.size()).width;
    };
    const bool fitsAsWell = fits(true) || !fits(false);
    isSolid_ = settings.style(abilities_).solid && fitsAsWell;
}

Size MazeView::pictureAt(int zoom) const {
    return isSolid_ ? Size{zoom * maze_.width + wallAt(zoom), zoom * maze_.height + wallAt(zoom)}
                    : Size{3 * maze_.width + 1, 2 * maze_.height + 1};
}

Size MazeView::smallestSize() const {
    const Size picture = pictureAt(kSmallestZoom);
    return isSolid_ ? Canvas::charactersFor(picture, abilities_) : picture;
}

int MazeView::zoomIn(Size room) const {
    int zoom = kSmallestZoom;
    while (isSolid_ &&
           pictureAt(zoom + 1).fitsIn(Canvas::pixelsIn(usablePartOf(room), abilities_))) {
        ++zoom;
    }
    return zoom;
}

void MazeView::place(Size room, Point focus) {
    const Size usable = usablePartOf(room);
    zoom_ = zoomIn(room);
    viewport_.follow(inPicture(focus), pictureAt(zoom_),
                     isSolid_ ? Canvas::pixelsIn(usable, abilities_) : usable);
    const Size size = area().size;
    corner_ =
        isSolid_ ? Point{(room.width - size.width) / 2, (room.height - size.height) / 2} : Point();
}

Area MazeView::area() const {
    return {corner_, isSolid_ ? Canvas::charactersFor(pixels(), abilities_) : viewport_.size()};
}

Point MazeView::placeOf(Point cell) const {
    const int middle = (corridor() - 1) / 2;
    return corner_ + (isSolid_ ? Canvas::placeOf(pixelOf(cell) + Point{middle, middle}, abilities_)
                               : pixelOf(cell));
}

void MazeView::drawClassic(Frame& frame, const MazePicture& picture) const {
    std::string line;
    for (int y = 0; y < viewport_.size().height; ++y) {
        line.clear();
        picture.appendPart(line, viewport_.origin() + Point{0, y}, viewport_.size().width);
        for (Point place = corner_ + Point{0, y}; const char character : line) {
            frame.put(place,
                      {static_cast<char32_t>(character), character == '.' ? kGreen : kPlain});
            ++place.x;
        }
    }
}

}  // namespace snake
