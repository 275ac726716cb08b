#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "maze/print/checksum.h"
#include "maze/print/page_canvas.h"
#include "maze/print/pdf_fonts.h"

namespace snake {

// The bytes above 127 mark the file as binary, so that no program converts its line ends.
inline constexpr std::string_view kPdfStart = "%PDF-1.4\n%\xE2\xE3\xCF\xD3\n%Made by Snake\n";
inline constexpr Checksum::Comment kPdfComment{"%", "%"};

// Pages as a PDF 1.4 file. That is a list of numbered objects, which name each other as "7 0 R",
// and then an index of where each begins. It holds no date, so that its bytes never vary.
class PdfCanvas final : public PageCanvas {
public:
    PdfCanvas(Size page, std::string_view title, ByteSink sink);

    void stroke(const Figure& figure, const Placement& placement, const Pen& pen) override;
    void write(Point start, std::string_view text, const Font& font) override;
    void finish() override;

    void turnPage();

private:
    void put(std::string_view bytes);
    int reserveObject();
    void beginObject(int object);
    void putObject(int object, const std::string& body);
    int addObject(const std::string& body);
    int addFigure(const Figure& figure);
    std::string pdfPlace(Point point) const;

    Size page_;
    ByteSink sink_;
    Checksum sum_;
    std::uint64_t bytesPut_ = 0;
    std::vector<std::uint64_t> objectStarts_;
    int pageTree_;
    int fontList_;
    int info_ = 0;
    std::vector<int> pages_;
    std::map<std::string, int> figures_;
    PdfFonts fonts_;

    // These two describe the current page.
    std::string content_;
    std::map<std::string, int> figuresOnPage_;
};

}  // namespace snake
