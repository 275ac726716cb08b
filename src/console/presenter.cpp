#include "console/presenter.h"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/text.h"

namespace snake {
namespace {

// A blank needs no ink, so it can share a run with anything on the same paper.
bool canJoin(const Run& run, const Glyph& glyph) {
    return run.colour.paper == glyph.colour.paper &&
           run.colour.isReversed == glyph.colour.isReversed &&
           (run.colour.ink == glyph.colour.ink || glyph.character == ' ' ||
            run.text.find_first_not_of(' ') == std::string::npos);
}

// Consoles disagree about the width of most that is not ASCII, so a run ends with such a character.
class RunList {
public:
    void add(Point point, const Glyph& glyph) {
        if (end_ != point || !canJoin(runs_.back(), glyph)) {
            runs_.push_back({point, glyph.colour, ""});
        }
        Run& run = runs_.back();
        run.colour = glyph.character == ' ' ? run.colour : glyph.colour;
        if (!isOneCell(glyph.character) || glyph.marks[0] != 0) {
            run.text += toUtf8(glyph.characters());
            end_.reset();
            return;
        }
        if (glyph.character == kHalfBlock) {
            run.text += kHalfBlockBytes;
        } else {
            run.text += static_cast<char>(glyph.character);
        }
        end_ = point + Point{1, 0};
    }

    std::span<const Run> runs() const { return runs_; }

private:
    std::vector<Run> runs_;
    std::optional<Point> end_;  // where the last run can go on
};

Glyph asShown(Glyph glyph, bool useColour) {
    if (!useColour) {
        glyph.colour = glyph.colour.showsOnBlank() ? kReversed : kPlain;
    }
    return glyph;
}

// Older Windows consoles give a cell to each mark, and two to a character beyond U+FFFF.
int mostCellsOf(const Glyph& glyph) {
    const int base = glyph.character > 0xFFFF ? 2 : columnsOf(glyph.character);
    return base + (glyph.marks[0] != 0 ? 1 : 0) + (glyph.marks[1] != 0 ? 1 : 0);
}

}  // namespace

void Presenter::present(Console& console, Frame frame, bool useColour, Paint backdrop) {
    const Size size = frame.size();
    if (size != shown_.size() || backdrop != backdrop_) {
        console.cls(backdrop);
        backdrop_ = backdrop;
        // Not every terminal clears to a colour, so the backdrop is drawn as well.
        shown_ = Frame(size);
    }
    // Writing the bottom right cell would scroll the window.
    const Point corner{size.width - 1, size.height - 1};
    frame.put(corner, {' ', {.paper = backdrop}});

    RunList changes;
    for (int y = 0; y < size.height; ++y) {
        int spoiledUntil = 0;  // the cells before this may be overwritten, and are drawn again
        for (int x = 0; x < size.width; ++x) {
            // Nearly every cell of a frame ends here.
            if (frame.at({x, y}) == shown_.at({x, y}) && useColour == usedColour_ &&
                x >= spoiledUntil) {
                continue;
            }
            const Glyph glyph = asShown(frame.at({x, y}), useColour);
            if ((glyph != asShown(shown_.at({x, y}), usedColour_) || x < spoiledUntil) &&
                glyph.character != Glyph::kRightHalf && Point{x, y} != corner) {
                changes.add({x, y}, glyph);
                spoiledUntil = std::max(spoiledUntil, x + mostCellsOf(glyph));
            }
        }
    }
    shown_ = std::move(frame);
    usedColour_ = useColour;
    if (!changes.runs().empty()) {
        console.draw(changes.runs());
    }
}

}  // namespace snake
