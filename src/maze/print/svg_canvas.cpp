#include "maze/print/svg_canvas.h"

#include <utility>

#include "base/text.h"

namespace snake {
namespace {

std::string attribute(std::string_view name, const std::string& value) {
    return ' ' + std::string(name) + "=\"" + value + '"';
}

std::string svgColour(Ink ink) {
    return concat("rgb(", ink.red, ',', ink.green, ',', ink.blue, ')');
}

std::string xmlText(std::string_view text) {
    std::string escaped;
    for (const char character : text) {
        if (character == '<' || character == '>' || character == '&') {
            escaped += concat("&#", int{character}, ';');
        } else {
            escaped += character;
        }
    }
    return escaped;
}

void appendSvgLine(std::string& path, Point from, Point to) {
    path += concat('M', from.x, ' ', from.y);
    const Point move = to - from;
    if (move.x == 0) {
        path += concat('v', move.y);
    } else if (move.y == 0) {
        path += concat('h', move.x);
    } else {
        path += concat('l', move.x, ' ', move.y);
    }
}

}  // namespace

SvgCanvas::SvgCanvas(Size page, std::string_view title, ByteSink sink) : sink_(std::move(sink)) {
    const std::string width = thousandths(page.width);
    const std::string height = thousandths(page.height);
    put(concat(kSvgStart, "<svg") + attribute("xmlns", "http://www.w3.org/2000/svg") +
        attribute("width", width + "pt") + attribute("height", height + "pt") +
        attribute("viewBox", "0 0 " + width + ' ' + height) +
        attribute("font-family", "Helvetica, Arial, sans-serif") +
        attribute("stroke-linecap", "round") + ">\n<title>" + xmlText(title) + "</title>\n<rect" +
        attribute("width", width) + attribute("height", height) + attribute("fill", "white") +
        "/>\n");
}

void SvgCanvas::stroke(const Figure& figure, const Placement& placement, const Pen& pen) {
    const std::string transform =
        "translate(" + thousandths(placement.origin.x) + ' ' + thousandths(placement.origin.y) +
        ") scale(" + thousandths(placement.unit) + (placement.isTurned ? ") rotate(-90)" : ")");
    put("<g" + attribute("class", figure.name) + attribute("transform", transform) +
        attribute("fill", "none") + attribute("stroke", svgColour(pen.ink)) +
        attribute("stroke-width", thousandths(pen.widthIn(placement))) + ">\n");

    // XML readers refuse a very long attribute.
    constexpr std::size_t kLongestPath = 30'000;
    std::string path;
    const auto endPath = [&] {
        put("<path" + attribute("d", path) + "/>\n");
        path.clear();
    };
    figure.trace([&](Point from, Point to) {
        if (path.size() > kLongestPath) {
            endPath();
        }
        appendSvgLine(path, from, to);
    });
    endPath();
    put("</g>\n");
}

void SvgCanvas::write(Point start, std::string_view text, const Font& font) {
    put("<text" + attribute("x", thousandths(start.x)) + attribute("y", thousandths(start.y)) +
        attribute("font-size", thousandths(font.size)) +
        (font.isBold ? attribute("font-weight", "bold") : "") +
        attribute("fill", svgColour(font.ink)) + '>' + xmlText(text) + "</text>\n");
}

void SvgCanvas::finish() {
    put("</svg>\n");
    sink_(sum_.line(kSvgComment));
}

void SvgCanvas::put(std::string_view bytes) {
    sink_(bytes);
    sum_.add(bytes);
}

}  // namespace snake
