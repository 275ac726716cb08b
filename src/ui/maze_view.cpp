#include "ui/maze_view.h"

#include <algorithm>
#include <string>

namespace snake {

void MazeView::draw(Frame& frame, const MazePicture& picture, Point focus,
                    std::string_view caption) {
    // The last column is left out, because the bottom right cell cannot be written.
    const Size room{frame.size().width - 1, frame.size().height - (caption.empty() ? 0 : 1)};
    viewport_.follow(MazePicture::placeOf(focus), picture.size(), room);
    const Size view = viewport_.size();
    std::string line;
    for (int y = 0; y < view.height; ++y) {
        line.clear();
        picture.appendPart(line, viewport_.origin() + Point{0, y}, view.width);
        for (int x = 0; const char character : line) {
            frame.put({x++, y}, {character, character == '.' ? Colour::green : Colour::plain});
        }
    }
    frame.write({0, std::min(view.height + 1, frame.size().height - 1)}, caption, Colour::yellow);
}

}  // namespace snake
