#include "maze/print/maze_drawing.h"

#include <algorithm>
#include <string>
#include <string_view>

#include "base/text.h"
#include "maze/print/helvetica.h"

namespace snake {
namespace {

constexpr Ink kWallInk{0, 0, 0};
constexpr Ink kStartInk{0, 120, 60};
constexpr Ink kFinishInk{20, 80, 180};
constexpr Ink kSolutionInk{200, 20, 20};

// The room outside the entrance, and outside the exit, for an arrow and a word.
int gutterOf(const MazeFrame& frame) {
    return frame.labelSize * 7 / 2;
}

// The size as it lies on the page.
Size turnedIf(bool isTurned, Size size) {
    return isTurned ? Size{size.height, size.width} : size;
}

// The walls along the top of one row, or the left of one column. Walls that meet are one line.
void traceGridLine(const Maze& maze, Point start, Direction along, const Figure::LineSink& line) {
    const bool isRow = along == Direction::right;
    const Point end =
        isRow ? Point{maze.size().width, start.y} : Point{start.x, maze.size().height};
    for (Point at = start;; at = at + offsetOf(along)) {
        if (at == end || maze.isOpen(at, isRow ? Direction::up : Direction::left)) {
            if (at != start) {
                line(start, at);
            }
            if (at == end) {
                return;
            }
            start = at + offsetOf(along);
        }
    }
}

// The figure's unit is a cell.
Figure wallsOf(const MazeDrawing& drawing, const OnProgress& progress) {
    const Size size = drawing.maze.size();
    return {concat("walls", drawing.number), size, [&, size](const Figure::LineSink& line) {
                for (int y = 0; y <= size.height; ++y) {
                    traceGridLine(drawing.maze, {0, y}, Direction::right, line);
                    progress(0.5 * y / size.height);
                }
                for (int x = 0; x <= size.width; ++x) {
                    traceGridLine(drawing.maze, {x, 0}, Direction::down, line);
                    progress(0.5 + 0.5 * x / size.width);
                }
            }};
}

// The middle is measured in half cells, so that it is a whole number.
Point middleOf(Point cell) {
    return {2 * cell.x + 1, 2 * cell.y + 1};
}

// The figure's unit is half a cell.
Figure solutionOf(const MazeDrawing& drawing) {
    const Maze& maze = drawing.maze;
    return {concat("solution", drawing.number),
            {2 * maze.size().width, 2 * maze.size().height},
            [&](const Figure::LineSink& line) {
                Point corner = middleOf(maze.entrance()) + offsetOf(Direction::up);
                Direction heading = Direction::down;
                followSolution(maze, *drawing.solution, [&](Point cell, Direction onward) {
                    if (onward != heading) {
                        line(corner, middleOf(cell));
                        corner = middleOf(cell);
                        heading = onward;
                    }
                });
                line(corner, middleOf(maze.exit()) + offsetOf(Direction::down));
            }};
}

struct GapLabel {
    std::string_view word;
    Ink ink;
    bool isBeforeGap;
};

constexpr GapLabel kStartLabel{"Start", kStartInk, true};
constexpr GapLabel kFinishLabel{"Finish", kFinishInk, false};

// An arrow through a gap in the outer wall, and its word. The word is upright however the maze is.
void drawGapLabel(PageCanvas& canvas, const GapLabel& label, Point gap, const MazeFrame& frame) {
    const int unit = frame.labelSize / 6;
    const Figure arrow{"arrow", {6, 10}, [](const Figure::LineSink& line) {
                           for (const Point tail : {Point{3, 0}, Point{0, 7}, Point{6, 7}}) {
                               line(tail, {3, 10});
                           }
                       }};
    const Placement atGap{gap, unit, frame.isTurned};
    canvas.stroke(arrow, {atGap.place({-3, label.isBeforeGap ? -13 : 3}), unit, frame.isTurned},
                  {label.ink, unit});

    const int width = boldWidthOf(label.word) * frame.labelSize / 1'000;
    const Point offset = frame.isTurned
                             ? Point{label.isBeforeGap ? -3 * unit - width : 3 * unit, -5 * unit}
                             : Point{-width / 2, label.isBeforeGap ? -16 * unit : 20 * unit};
    canvas.write(gap + offset, label.word, {label.ink, frame.labelSize, true});
}

}  // namespace

int cellSizeIn(const MazeFrame& frame, Size maze) {
    const Size room = turnedIf(frame.isTurned, frame.box.size);
    // A turned maze has a wall at the top and the bottom of the box, where the captions are.
    const int clearance = frame.isTurned ? frame.labelSize * 3 / 2 : 0;
    const int cell = std::min((room.width - 2 * clearance) / maze.width,
                              (room.height - 2 * gutterOf(frame)) / maze.height);
    return cell - cell % 2;  // so that it can be halved
}

void drawMaze(PageCanvas& canvas, const MazeDrawing& drawing, const MazeFrame& frame,
              const OnProgress& progress) {
    const Maze& maze = drawing.maze;
    const int cell = cellSizeIn(frame, maze.size());
    const Size drawn =
        turnedIf(frame.isTurned, {maze.size().width * cell, maze.size().height * cell});
    // The maze is centred in the box. Turning brings its top left corner to the bottom left.
    const Point origin = frame.box.corner + Point{(frame.box.size.width - drawn.width) / 2,
                                                  (frame.box.size.height - drawn.height) / 2 +
                                                      (frame.isTurned ? drawn.height : 0)};

    // Lines grow with the cells, up to a limit. In black and white the solution differs from a
    // wall only in width, so an answer has thin walls and a solution several times as wide.
    const int wallWidth =
        std::min(cell / (drawing.solution != nullptr ? 14 : 8), frame.labelSize / 3);
    canvas.stroke(wallsOf(drawing, progress), {origin, cell, frame.isTurned},
                  {kWallInk, wallWidth});
    const Placement halves{origin, cell / 2, frame.isTurned};
    if (drawing.solution != nullptr) {
        canvas.stroke(solutionOf(drawing), halves,
                      {kSolutionInk, std::min(cell / 2, frame.labelSize)});
    }
    drawGapLabel(canvas, kStartLabel,
                 halves.place(middleOf(maze.entrance()) + offsetOf(Direction::up)), frame);
    drawGapLabel(canvas, kFinishLabel,
                 halves.place(middleOf(maze.exit()) + offsetOf(Direction::down)), frame);
}

}  // namespace snake
