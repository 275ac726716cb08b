#include "editor/tools.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>

namespace snake {
namespace {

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
    const bool isBox = tool == EditAction::box || tool == EditAction::block;
    const std::vector<Point> points =
        mirrored(isBox ? boxBetween(from, to, tool == EditAction::block) : lineBetween(from, to),
                 mirror, drawing.size());
    if (erases) {
        drawing.erase(drawsWalls(tool) ? points : std::vector{to});
    } else if (drawsWalls(tool)) {
        drawing.drawWalls(points);
    } else if (tool == EditAction::portal) {
        drawing.placePortals(from, to);
    } else {
        drawing.placeHead(tool == EditAction::start ? Drawing::kHead : Drawing::kSecondHead, to);
    }
    return drawing;
}

}  // namespace snake
