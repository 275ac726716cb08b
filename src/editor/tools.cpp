#include "editor/tools.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>

namespace snake {
namespace {

constexpr auto kEditKeys = std::to_array<EditKey>({
    {EditAction::pen, '1', "pen", "Draws walls cell by cell, or as you drag the mouse."},
    {EditAction::line, '2', "line", "Draws a straight wall between two cells."},
    {EditAction::box, '3', "box", "Draws the four sides of a box, from corner to corner."},
    {EditAction::block, '4', "filled box", "Fills or erases all between two corners."},
    {EditAction::start, '5', "start", "Says where the snake starts."},
    {EditAction::secondStart, '6', "second start", "Says where the second snake starts in a duel."},
    {EditAction::portal, '7', "portal", "A snake that enters one end comes out beyond the other."},
    {EditAction::mirror, 'i', "mirror", "Draws and erases each wall on the other side too."},
    {EditAction::undo, 'u', "undo", "Takes back the last change."},
    {EditAction::redo, 'r', "redo", "Brings back what was undone."},
    {EditAction::resize, 'z', "size", "Adds or cuts off cells at the right and below."},
    {EditAction::title, 't', "title", "Names the level, for the menu and the panel."},
    {EditAction::mend, 'f', "mend", "Changes a few walls, so that the level can surely be won."},
    {EditAction::play, 'p', "play it", "Try the level yourself. Esc comes back here."},
    {EditAction::watch, 'o', "autopilot", "Watch the computer try it. Esc comes back here."},
    {EditAction::save, 'v', "save", "Writes the level to its file, or to your levels folder."},
    {EditAction::quit, 'q', "quit", "A drawing that is not saved waits under Continue."},
});

constexpr auto kMirrorNames =
    std::to_array<std::string_view>({"off", "left-right", "up-down", "four ways", "half turn"});

std::vector<Point> lineBetween(Point from, Point to) {
    const Point gap = to - from;
    const int steps = std::max({std::abs(gap.x), std::abs(gap.y), 1});
    const auto nearest = [&](int whole, int step) {
        return (2 * whole * step + (whole < 0 ? -steps : steps)) / (2 * steps);
    };
    std::vector<Point> points;
    for (int step = 0; step <= steps; ++step) {
        points.push_back(from + Point{nearest(gap.x, step), nearest(gap.y, step)});
    }
    return points;
}

std::vector<Point> boxBetween(Point from, Point to, bool isFilled) {
    std::vector<Point> points;
    for (int y = std::min(from.y, to.y); y <= std::max(from.y, to.y); ++y) {
        for (int x = std::min(from.x, to.x); x <= std::max(from.x, to.x); ++x) {
            if (isFilled || x == from.x || x == to.x || y == from.y || y == to.y) {
                points.push_back({x, y});
            }
        }
    }
    return points;
}

}  // namespace

std::span<const EditKey> editKeys() {
    return kEditKeys;
}

std::string_view nameOf(Mirror mirror) {
    return kMirrorNames.at(static_cast<std::size_t>(mirror));
}

Mirror mirrorAfter(Mirror mirror) {
    return static_cast<Mirror>((static_cast<std::size_t>(mirror) + 1) % kMirrorNames.size());
}

std::vector<Point> mirrored(std::span<const Point> points, Mirror mirror, Size board) {
    std::vector all(points.begin(), points.end());
    for (const Point point : points) {
        const Point image = Point{board.width + 1, board.height + 1} - point;
        if (mirror == Mirror::sideways || mirror == Mirror::both) {
            all.push_back({image.x, point.y});
        }
        if (mirror == Mirror::upright || mirror == Mirror::both) {
            all.push_back({point.x, image.y});
        }
        if (mirror == Mirror::halfTurn || mirror == Mirror::both) {
            all.push_back(image);
        }
    }
    return all;
}

Drawing afterStroke(Drawing drawing, const Stroke& stroke) {
    const auto [tool, from, to, erases, mirror] = stroke;
    if (tool <= EditAction::block) {
        const std::vector<Point> points =
            mirrored(tool <= EditAction::line ? lineBetween(from, to)
                                              : boxBetween(from, to, tool == EditAction::block),
                     mirror, drawing.size());
        erases ? drawing.erase(points) : drawing.drawWalls(points);
    } else if (erases) {
        drawing.erase({&to, 1});
    } else if (tool == EditAction::portal) {
        drawing.placePortals(from, to);
    } else {
        drawing.placeHead(tool == EditAction::start ? Drawing::kHead : Drawing::kSecondHead, to);
    }
    return drawing;
}

}  // namespace snake
