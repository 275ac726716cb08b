#pragma once

#include "maze/print/checksum.h"
#include "maze/print/page_canvas.h"

namespace snake {

inline constexpr std::string_view kSvgStart =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- Made by Snake -->\n";
inline constexpr Checksum::Comment kSvgComment{"<!--", "-->"};

// One page as an SVG file.
class SvgCanvas final : public PageCanvas {
public:
    SvgCanvas(Size page, std::string_view title, ByteSink sink);

    void stroke(const Figure& figure, const Placement& placement, const Pen& pen) override;
    void write(Point start, std::string_view text, const Font& font) override;
    void finish() override;

private:
    void put(std::string_view bytes);

    ByteSink sink_;
    Checksum sum_;
};

}  // namespace snake
