#include "console/presenter.h"

#include <string>
#include <vector>

#include "base/text.h"

namespace snake {
namespace {

// Consoles disagree about the width of what is not ASCII, so a run ends with such a character.
void addToRuns(std::vector<Run>& runs, Point point, Glyph glyph) {
    const std::string text = toUtf8(std::u32string{glyph.character});
    if (!runs.empty() && static_cast<unsigned char>(runs.back().text.back()) < 0x80) {
        Run& last = runs.back();
        const Point end = last.start + Point{static_cast<int>(last.text.size()), 0};
        if (end == point &&
            (last.colour == glyph.colour || (glyph == Glyph{} && !last.colour.showsOnBlank()))) {
            last.text += text;
            return;
        }
    }
    runs.push_back({point, glyph.colour, text});
}

Glyph withoutColour(Glyph glyph) {
    return {glyph.character, glyph.colour.showsOnBlank() ? kReversed : kPlain};
}

}  // namespace

void Presenter::present(Console& console, Frame frame, bool useColour) {
    const Size size = frame.size();
    if (size != shown_.size()) {
        console.cls();
        shown_ = Frame(size);
    }
    // Writing the bottom right cell would scroll the window.
    frame.put({size.width - 1, size.height - 1}, {});

    std::vector<Run> runs;
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Glyph glyph = useColour ? frame.at({x, y}) : withoutColour(frame.at({x, y}));
            if (glyph != shown_.at({x, y}) && glyph.character != Glyph::kRightHalf) {
                shown_.put({x, y}, glyph);
                addToRuns(runs, {x, y}, glyph);
            }
        }
    }
    if (!runs.empty()) {
        console.draw(runs);
    }
}

}  // namespace snake
