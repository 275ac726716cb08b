#include "maze/maze_svg.h"

namespace snake {
namespace {

// A cell is two units wide, so that its centre is a whole number too.
std::string svgHeader(Size size) {
    const std::string width = std::to_string(2 * size.width + 4);
    const std::string height = std::to_string(2 * size.height + 4);
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
           R"(<svg xmlns="http://www.w3.org/2000/svg" width="185mm" height="250mm" viewBox="-2 -2 )" +
           width + " " + height + "\">\n<title>Amazing maze, " + toText(size) + "</title>\n" +
           R"(<rect x="-2" y="-2" width=")" + width + R"(" height=")" + height +
           "\" fill=\"white\"/>\n" +
           "<g fill=\"none\" stroke=\"black\" stroke-width=\"0.2\" stroke-linecap=\"round\">\n";
}

// One path of strokes along a line. `isDrawn(i)` says whether the stretch from i to i + 1 is.
template <typename Predicate>
void appendStrokes(std::string& text, std::string_view style, Point origin, bool isAcross,
                   int count, Predicate isDrawn) {
    std::string data;
    for (int at = 0; at < count; ++at) {
        const int first = at;
        while (at < count && isDrawn(at)) {
            ++at;
        }
        if (at > first) {
            const Point start = origin + (isAcross ? Point{2 * first, 0} : Point{0, 2 * first});
            data += 'M' + std::to_string(start.x) + ' ' + std::to_string(start.y) +
                    (isAcross ? 'h' : 'v') + std::to_string(2 * (at - first));
        }
    }
    if (!data.empty()) {
        text.append("<path").append(style).append(" d=\"").append(data).append("\"/>\n");
    }
}

// The wall before one row or column of cells, and the way where it runs along them.
void appendGridLine(std::string& text, const MazePicture& picture, bool isAcross, int line) {
    const Maze& maze = picture.maze;
    const auto along = [&](int at, int across) {
        return isAcross ? Point{at, across} : Point{across, at};
    };
    const int count = isAcross ? maze.size().width : maze.size().height;
    appendStrokes(text, "", along(0, 2 * line), isAcross, count, [&](int at) {
        return !maze.isOpen(along(at, line), isAcross ? Direction::up : Direction::left);
    });
    if (picture.way != nullptr) {
        // It starts a cell early, to come in through the entrance.
        appendStrokes(text, R"( stroke="#d22" stroke-width="0.5")", along(-1, 2 * line + 1),
                      isAcross, count + 1, [&](int at) {
                          const Point cell = along(at, line);
                          const Point before = along(at - 1, line);
                          const auto isOnWay = [&](Point p) {
                              return !maze.size().contains(p) || picture.way->test(p);
                          };
                          return maze.isOpen(cell, isAcross ? Direction::left : Direction::up) &&
                                 isOnWay(cell) && isOnWay(before);
                      });
    }
}

}  // namespace

int MazeSvg::partCount() const {
    return picture.maze.size().height + 1 + picture.maze.size().width + 1;
}

void MazeSvg::appendPart(std::string& text, int part) const {
    if (part == 0) {
        text += svgHeader(picture.maze.size());
    }
    const int rows = picture.maze.size().height + 1;
    appendGridLine(text, picture, part < rows, part < rows ? part : part - rows);
    if (part + 1 == partCount()) {
        text += "</g>\n</svg>\n";
    }
}

}  // namespace snake
