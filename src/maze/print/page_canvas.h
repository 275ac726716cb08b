// What the PDF and SVG writers share: units, colours, and the interface for drawing a page.
#pragma once

#include <cstdlib>
#include <functional>
#include <string>
#include <string_view>

#include "base/geometry.h"
#include "base/interface.h"

namespace snake {

// Places on a page are measured from its top left in thousandths of a point, a point being 1/72
// inch. Whole numbers give the same bytes on every system.
inline constexpr int kPoint = 1'000;
inline constexpr int kMillimetre = 2'835;

// 1500 as "1.5".
inline std::string thousandths(int number) {
    std::string text = (number < 0 ? "-" : "") + std::to_string(std::abs(number) / 1'000) + '.' +
                       std::to_string(1'000 + std::abs(number) % 1'000).substr(1);
    text.erase(text.find_last_not_of('0') + 1);
    return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

// Red, green and blue, each up to 255.
struct Ink {
    int red = 0;
    int green = 0;
    int blue = 0;
};

// A drawing in units of its own. It is traced on demand, so that a large one is never held whole.
struct Figure {
    using LineSink = std::function<void(Point from, Point to)>;

    std::string name;  // letters and digits; a PDF stores each name's figure only once
    Size size;
    std::function<void(const LineSink&)> trace;
};

// Where a figure goes on a page.
struct Placement {
    Point origin;
    int unit = kPoint;      // the length on the page of one of the figure's units
    bool isTurned = false;  // a quarter turn anticlockwise: its top is then on the left

    Point place(Point point) const {
        return origin + (isTurned ? Point{point.y * unit, -point.x * unit}
                                  : Point{point.x * unit, point.y * unit});
    }
};

struct Pen {
    Ink ink;
    int width = kPoint;  // on the page

    // The width in thousandths of the figure's units.
    int widthIn(const Placement& placement) const { return width * 1'000 / placement.unit; }
};

// The typeface is Helvetica, for each character that it has.
struct Font {
    Ink ink;
    int size = 10 * kPoint;
    bool isBold = false;
};

// Takes a file's bytes as they are made.
using ByteSink = std::function<void(std::string_view)>;

// A canvas starts with one empty page.
class PageCanvas : public Interface {
public:
    virtual void stroke(const Figure& figure, const Placement& placement, const Pen& pen) = 0;
    // `start` is the left end of the baseline. A PDF takes only the characters in pdf_fonts.h.
    virtual void write(Point start, std::string_view text, const Font& font) = 0;
    // Ends the file.
    virtual void finish() = 0;
};

}  // namespace snake
