#pragma once

#include "maze/print/page_canvas.h"

namespace snake {

// One page as an SVG file.
class SvgCanvas final : public PageCanvas {
public:
    SvgCanvas(Size page, std::string_view title, ByteSink sink);

    void stroke(const Figure& figure, const Placement& placement, const Pen& pen) override;
    void write(Point start, std::string_view text, const Font& font) override;
    void finish() override;

private:
    ByteSink sink_;
};

}  // namespace snake
