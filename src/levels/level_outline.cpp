// A cell is outside if a straight line leads from it to the picture's edge without meeting a wall.
// The other floor is inside. Where the two kinds touch, the wall has a gap.

#include "levels/level_file.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/cell_array.h"
#include "base/geometry.h"
#include "base/text.h"

namespace snake {
namespace {

// A straight line from a cell on the picture's edge to the first wall.
struct Ray {
    Point start;
    Point step;

    Point across() const { return {std::abs(step.y), std::abs(step.x)}; }
    Point along() const { return {std::abs(step.x), std::abs(step.y)}; }
};

// Free cells in a line, between two walls.
struct Opening {
    Point first;
    int width = 0;
};

class Outline {
public:
    Outline(std::span<LevelRow> rows, std::vector<LevelMistake>& mistakes)
        : rows_(rows),
          mistakes_(mistakes),
          size_{rows.front().width(), static_cast<int>(rows.size())},
          isOutside_(size_.area()) {
        for (int x = 0; x < size_.width; ++x) {
            rays_.push_back({{x, 0}, {0, 1}});
            rays_.push_back({{x, size_.height - 1}, {0, -1}});
        }
        for (int y = 0; y < size_.height; ++y) {
            rays_.push_back({{0, y}, {1, 0}});
            rays_.push_back({{size_.width - 1, y}, {-1, 0}});
        }
    }

    void close() {
        wallOpenEdges();
        for (const Ray& ray : rays_) {
            for (Point point = ray.start; isFree(point); point = point + ray.step) {
                isOutside_[indexOf(point)] = 1;
            }
        }
        bool hasInside = false;
        for (int index = 0; index < size_.area(); ++index) {
            hasInside = hasInside || isInside(pointOf(index));
        }
        for (const Ray& ray : rays_) {
            if (const std::optional<Point> gap = gapOn(ray, hasInside)) {
                noteGap(*gap);
            }
        }
        refuseOuterPortals();
        if (gaps_.empty()) {
            refuseSecondPicture();
            wallOutside();
        }
        for (const Ray& ray : rays_) {
            at(ray.start) = isFree(ray.start) ? U'#' : at(ray.start);
        }
    }

private:
    LevelRow& row(int y) const { return rows_[static_cast<std::size_t>(y)]; }
    char32_t& at(Point point) const { return row(point.y).text[static_cast<std::size_t>(point.x)]; }
    int indexOf(Point point) const { return point.y * size_.width + point.x; }
    Point pointOf(int index) const { return {index % size_.width, index / size_.width}; }

    // A character with no meaning is a mistake of its own, and so does not count as a gap too.
    bool isFree(Point point) const {
        return size_.contains(point) && at(point) != '#' && isMapCharacter(at(point));
    }
    bool isInside(Point point) const { return isFree(point) && isOutside_[indexOf(point)] == 0; }

    void note(Point point, std::string_view problem) {
        mistakes_.push_back(
            {row(point.y).line, row(point.y).columnOf(point.x), std::string(problem)});
    }

    // Under /wrap, the screen shows the outer wall as : at the sides, and as . above and below.
    void wallOpenEdges() {
        const auto isOpenRow = [](const LevelRow& each) {
            return each.text.front() == ':' && each.text.back() == ':';
        };
        if (std::ranges::any_of(rows_, isOpenRow)) {
            for (const Ray& ray : rays_) {
                at(ray.start) =
                    at(ray.start) == (ray.step.x == 0 ? U'.' : U':') ? U'#' : at(ray.start);
            }
        }
    }

    std::optional<Opening> openingAt(Point point, Point step) const {
        Point before = point;
        Point after = point;
        while (isFree(before)) {
            before = before - step;
        }
        while (isFree(after)) {
            after = after + step;
        }
        if (!size_.contains(before) || !size_.contains(after)) {
            return std::nullopt;
        }
        return Opening{before + step, after.x - before.x + after.y - before.y - 1};
    }

    // The gap that the ray comes in by, if there is one.
    std::optional<Point> gapOn(const Ray& ray, bool hasInside) const {
        if (!isFree(ray.start)) {
            return std::nullopt;
        }
        // An opening in the edge may be a bay of the outline. But a bay does not reach the corners.
        const std::optional<Opening> mouth = openingAt(ray.start, ray.across());
        const int corners = mouth ? cornersBeside(*mouth, ray.across()) : 0;
        if (mouth && (!hasInside || (corners == 2 && isFree(ray.start + ray.step)))) {
            return mouth->first;
        }
        for (Point point = ray.start; isFree(point); point = point + ray.step) {
            for (const Point beside : {point - ray.across(), point + ray.across()}) {
                if (isInside(beside)) {
                    return mouth && corners > 0 ? mouth->first
                                                : gapBefore(beside, point - ray.step, ray);
                }
            }
        }
        return std::nullopt;
    }

    // How many of the two walls beside an opening in the edge are corners of the picture.
    int cornersBeside(const Opening& mouth, Point step) const {
        const int first = step.x == 0 ? mouth.first.y : mouth.first.x;
        const int side = step.x == 0 ? size_.height : size_.width;
        return (first == 1 ? 1 : 0) + (first + mouth.width == side - 1 ? 1 : 0);
    }

    // `last` is the ray's last cell before it touches the inside.
    Point gapBefore(Point inside, Point last, const Ray& ray) const {
        std::optional<Opening> gap = openingAt(last, ray.across());
        if (!gap) {
            return last;  // in a slanted wall
        }
        // In a bay of the outline, the ray passes by the gap and not through it.
        const std::optional<Opening> door = openingAt(inside, ray.along());
        if (last != ray.start && door && door->width < gap->width) {
            return door->first;
        }
        // A gap in a thick wall is named by its outer end.
        for (; last != ray.start; last = last - ray.step) {
            const std::optional<Opening> outer = openingAt(last - ray.step, ray.across());
            if (!outer || outer->width > gap->width) {
                break;
            }
            gap = outer;
        }
        return gap->first;
    }

    void noteGap(Point gap) {
        const bool isNamed = std::ranges::any_of(gaps_, [&](Point other) {
            return std::abs(other.x - gap.x) <= 1 && std::abs(other.y - gap.y) <= 1;
        });
        // A character of unknown width is reported itself, and is the likely cause.
        const auto isOfUnknownWidth = [](char32_t each) {
            return each == kOverfullCell || troubleWith(each).has_value();
        };
        if (!isNamed) {
            gaps_.push_back(gap);
            if (std::ranges::none_of(row(gap.y).text, isOfUnknownWidth)) {
                note(gap, kGapInWall);
            }
        }
    }

    // A portal stops a ray, as a wall does. Behind a gap, only the picture's edge is surely outer.
    void refuseOuterPortals() {
        for (int index = 0; index < size_.area(); ++index) {
            const Point point = pointOf(index);
            const auto leadsOut = [&](Direction side) {
                const Point next = point + offsetOf(side);
                return !size_.contains(next) || (gaps_.empty() && isOutside_[indexOf(next)] != 0);
            };
            if (isPortalCharacter(at(point)) && std::ranges::any_of(kDirections, leadsOut)) {
                note(point, concat("the portal ", static_cast<char>(at(point)),
                                   " must stand inside the outer wall."));
            }
        }
    }

    // A column with no wall in it parts two pictures.
    void refuseSecondPicture() {
        const auto firstWallIn = [&](int x) {
            Point point{x, 0};
            while (isFree(point)) {
                ++point.y;
            }
            return point;
        };
        for (int x = 1; x < size_.width; ++x) {
            if (!size_.contains(firstWallIn(x - 1)) && size_.contains(firstWallIn(x))) {
                note(firstWallIn(x), kSecondPicture);
                return;
            }
        }
    }

    void wallOutside() {
        bool isMarked = false;
        for (int index = 0; index < size_.area(); ++index) {
            if (char32_t& cell = at(pointOf(index)); isOutside_[index] != 0) {
                if (cell != ' ' && cell != '.' && !std::exchange(isMarked, true)) {
                    note(pointOf(index), concat(static_cast<char>(cell),
                                                " is outside the wall, or the wall has a gap."));
                }
                cell = '#';
            }
        }
    }

    std::span<LevelRow> rows_;
    std::vector<LevelMistake>& mistakes_;
    Size size_;
    CellArray<std::uint8_t> isOutside_;
    std::vector<Ray> rays_;
    std::vector<Point> gaps_;
};

}  // namespace

void closeOutline(std::span<LevelRow> rows, std::vector<LevelMistake>& mistakes) {
    Outline(rows, mistakes).close();
}

}  // namespace snake
