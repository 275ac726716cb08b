#include "platform/presenter.h"

#include <utility>
#include <vector>

namespace snake {
namespace {

void addToRuns(std::vector<Run>& runs, Point point, Glyph glyph) {
    if (!runs.empty()) {
        Run& last = runs.back();
        const Point end = last.start + Point{static_cast<int>(last.text.size()), 0};
        if (end == point && (last.colour == glyph.colour || glyph.character == ' ')) {
            last.text += glyph.character;
            return;
        }
    }
    runs.push_back({point, glyph.colour, std::string(1, glyph.character)});
}

}  // namespace

void Presenter::present(Frame frame) {
    const Size size = frame.size();
    if (size != shown_.size()) {
        console_.cls();
        shown_ = Frame(size);
    }
    // Writing the bottom right cell would scroll the window.
    frame.put({size.width - 1, size.height - 1}, {});

    std::vector<Run> runs;
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Glyph glyph = visible(frame, {x, y});
            if (glyph != visible(shown_, {x, y})) {
                addToRuns(runs, {x, y}, glyph);
            }
        }
    }
    if (!runs.empty()) {
        console_.draw(runs);
    }
    shown_ = std::move(frame);
}

Glyph Presenter::visible(const Frame& frame, Point point) const {
    const Glyph glyph = frame.at(point);
    return useColour_ ? glyph : Glyph{glyph.character};
}

}  // namespace snake
