#include "maze/print/pdf_canvas.h"

#include <cstddef>
#include <gsl/assert>
#include <string>
#include <string_view>
#include <utility>

#include "base/text.h"
#include "maze/print/helvetica.h"

namespace snake {
namespace {

std::string referenceTo(int object) {
    return concat(object, " 0 R");
}

// Text that is not on a page has no font to give its encoding, and is UTF-16.
std::string pdfTextString(std::string_view text) {
    std::string digits;
    for (const char32_t character : composedCharactersOf(text)) {
        Expects(character <= 0xFFFF);
        digits += inHex(character, 4);
    }
    return concat("<FEFF", digits, '>');
}

std::string pdfColour(Ink ink) {
    const auto share = [](int part) { return thousandths(part * 1'000 / 255); };
    return share(ink.red) + ' ' + share(ink.green) + ' ' + share(ink.blue);
}

}  // namespace

PdfCanvas::PdfCanvas(Size page, std::string_view title, ByteSink sink)
    : page_(page), sink_(std::move(sink)), pageTree_(reserveObject()), fontList_(reserveObject()) {
    put(kPdfStart);
    info_ = addObject(concat("<</Producer(Snake)/Title", pdfTextString(title), " >>"));
}

// A page's content is a list of commands, each after its arguments: "q" saves the state and "Q"
// restores it, "cm" places what follows, "RG" and "w" set the pen, "1 J" rounds its ends, and "Do"
// draws a figure.
void PdfCanvas::stroke(const Figure& figure, const Placement& placement, const Pen& pen) {
    if (!figures_.contains(figure.name)) {
        figures_[figure.name] = addFigure(figure);
    }
    figuresOnPage_[figure.name] = figures_[figure.name];
    const std::string unit = thousandths(placement.unit);
    content_ +=
        "q " +
        (placement.isTurned ? "0 " + unit + ' ' + unit + " 0 " : unit + " 0 0 -" + unit + ' ') +
        pdfPlace(placement.origin) + " cm " + pdfColour(pen.ink) + " RG " +
        thousandths(pen.widthIn(placement)) + " w 1 J /" + figure.name + " Do Q\n";
}

void PdfCanvas::write(Point start, std::string_view text, const Font& font) {
    content_ += concat("BT ", pdfColour(font.ink), " rg ", pdfPlace(start), " Td ",
                       fonts_.show(text, font), "ET\n");
}

void PdfCanvas::turnPage() {
    const int content =
        addObject(concat("<</Length ", content_.size(), ">>\nstream\n", content_, "\nendstream"));
    std::string figures;
    for (const auto& [name, object] : figuresOnPage_) {
        figures += '/' + name + ' ' + referenceTo(object);
    }
    pages_.push_back(addObject("<</Type/Page/Parent " + referenceTo(pageTree_) + "/MediaBox[0 0 " +
                               thousandths(page_.width) + ' ' + thousandths(page_.height) +
                               "]/Resources<</Font " + referenceTo(fontList_) + "/XObject<<" +
                               figures + ">>>>/Contents " + referenceTo(content) + ">>"));
    content_.clear();
    figuresOnPage_.clear();
}

void PdfCanvas::finish() {
    turnPage();
    putObject(fontList_, fonts_.dictionary());
    std::string pages;
    for (const int page : pages_) {
        pages += referenceTo(page) + '\n';
    }
    putObject(pageTree_, concat("<</Type/Pages/Count ", pages_.size(), "/Kids[\n", pages, "]>>"));
    const int catalog = addObject("<</Type/Catalog/Pages " + referenceTo(pageTree_) + ">>");

    // Each line of the index is exactly 20 bytes. Object 0 is never used.
    const std::string count = concat(objectStarts_.size() + 1);
    std::string index = "xref\n0 " + count + "\n0000000000 65535 f \n";
    for (const std::uint64_t start : objectStarts_) {
        index += concat(10'000'000'000 + start).substr(1) + " 00000 n \n";
    }
    const std::string lastLines = concat("startxref\n", bytesPut_, "\n%%EOF\n");
    put(concat(index, "trailer\n<</Size ", count, "/Root ", referenceTo(catalog), "/Info ",
               referenceTo(info_), ">>\n"));
    // Readers expect these lines to be the last, so the sum stands before them.
    sum_.add(lastLines);
    sink_(sum_.line(kPdfComment) + lastLines);
}

// "m" moves, "l" draws a line, and "S" inks the lines so far. A figure's length is not known until
// it has been traced, so that follows as an object of its own.
int PdfCanvas::addFigure(const Figure& figure) {
    const int object = reserveObject();
    const int length = reserveObject();
    beginObject(object);
    // A reader clips the figure to this box, so the box leaves room for the pen's width.
    put(concat("<</Type/XObject/Subtype/Form/BBox[-2 -2 ", figure.size.width + 2, ' ',
               figure.size.height + 2, "]/Resources<<>>/Length ", referenceTo(length),
               ">>\nstream\n"));
    const std::uint64_t start = bytesPut_;

    constexpr std::size_t kLongestPath = 8'000;  // printers limit the length of a path
    std::string path;
    figure.trace([&](Point from, Point to) {
        if (path.size() > kLongestPath) {
            put(path + "S\n");
            path.clear();
        }
        path += concat(from.x, ' ', from.y, " m ", to.x, ' ', to.y, " l\n");
    });
    put(path + 'S');

    const std::uint64_t end = bytesPut_;
    put("\nendstream\nendobj\n");
    putObject(length, concat(end - start));
    return object;
}

// PDF measures from the bottom of the page.
std::string PdfCanvas::pdfPlace(Point point) const {
    return thousandths(point.x) + ' ' + thousandths(page_.height - point.y);
}

void PdfCanvas::put(std::string_view bytes) {
    sink_(bytes);
    sum_.add(bytes);
    bytesPut_ += bytes.size();
}

int PdfCanvas::reserveObject() {
    objectStarts_.push_back(0);
    return static_cast<int>(objectStarts_.size());
}

void PdfCanvas::beginObject(int object) {
    objectStarts_[static_cast<std::size_t>(object - 1)] = bytesPut_;
    put(concat(object, " 0 obj\n"));
}

void PdfCanvas::putObject(int object, const std::string& body) {
    beginObject(object);
    put(body + "\nendobj\n");
}

int PdfCanvas::addObject(const std::string& body) {
    const int object = reserveObject();
    putObject(object, body);
    return object;
}

}  // namespace snake
