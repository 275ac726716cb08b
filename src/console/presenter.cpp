#include "console/presenter.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "base/text.h"

namespace snake {
namespace {

// Consoles disagree about the width of what is not ASCII, so a run ends with such a character.
void addToRuns(std::vector<Run>& runs, Point point, Glyph glyph) {
    const std::string text = toUtf8(glyph.characters());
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

Glyph asShown(Glyph glyph, bool useColour) {
    if (!useColour) {
        glyph.colour = glyph.colour.showsOnBlank() ? kReversed : kPlain;
    }
    return glyph;
}

// Older Windows consoles give a cell to each mark, and two to a character beyond U+FFFF.
int mostCellsOf(Glyph glyph) {
    const int base = glyph.character > 0xFFFF ? 2 : columnsOf(glyph.character);
    return base + (glyph.marks[0] != 0 ? 1 : 0) + (glyph.marks[1] != 0 ? 1 : 0);
}

}  // namespace

void Presenter::present(Console& console, Frame frame, bool useColour) {
    const Size size = frame.size();
    if (size != shown_.size()) {
        console.cls();
        shown_ = Frame(size);
    }
    // Writing the bottom right cell would scroll the window.
    const Point corner{size.width - 1, size.height - 1};
    frame.put(corner, {});

    std::vector<Run> runs;
    for (int y = 0; y < size.height; ++y) {
        int spoiledUntil = 0;
        for (int x = 0; x < size.width; ++x) {
            const Glyph glyph = asShown(frame.at({x, y}), useColour);
            if ((glyph != asShown(shown_.at({x, y}), usedColour_) || x < spoiledUntil) &&
                glyph.character != Glyph::kRightHalf && Point{x, y} != corner) {
                addToRuns(runs, {x, y}, glyph);
                spoiledUntil = std::max(spoiledUntil, x + mostCellsOf(glyph));
            }
        }
    }
    shown_ = std::move(frame);
    usedColour_ = useColour;
    if (!runs.empty()) {
        console.draw(runs);
    }
}

}  // namespace snake
