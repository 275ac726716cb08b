#include "ui/maze/maze_view.h"

#include <string>

namespace snake {

void MazeView::draw(int rows, Frame& frame, const MazePicture& picture, Point focus) {
    // The last column is left out, because the bottom right cell cannot be written.
    viewport_.follow(MazePicture::placeOf(focus), picture.size(), {frame.size().width - 1, rows});
    const Size view = viewport_.size();
    std::string line;
    for (int y = 0; y < view.height; ++y) {
        line.clear();
        picture.appendPart(line, viewport_.origin() + Point{0, y}, view.width);
        for (int x = 0; const char character : line) {
            frame.put({x++, y}, {static_cast<char32_t>(character),
                                 character == '.' ? Colour::green : Colour::plain});
        }
    }
}

}  // namespace snake
