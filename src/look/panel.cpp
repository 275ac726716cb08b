#include "look/panel.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "look/big_text.h"

namespace snake {
namespace {

// On the backdrop of the solid look.
constexpr Colour kFaint{Shade::white};

class PanelWriter {
public:
    PanelWriter(Frame& frame, Point corner) : frame_(frame), place_(corner) {}

    void line(std::string_view text, Colour colour = kPlain) {
        frame_.write(place_, text, colour);
        ++place_.y;
    }

    void lines(const std::vector<std::string>& texts, Colour colour = kPlain) {
        for (const std::string& text : texts) {
            if (!text.empty()) {
                line(text, colour);
            }
        }
    }

    void bigNumber(std::string_view label, int number, int columns) {
        const std::string digits = concat(number);
        const auto roomAt = [&](int scale) {
            return Canvas::charactersFor(sizeOfBigText(digits, scale), frame_.abilities());
        };
        const int scale = frame_.abilities().hasHalfBlocks && roomAt(2).width <= columns ? 2 : 1;
        if (roomAt(scale).width > columns) {
            line(concat(label, ": ", digits));
            return;
        }
        Canvas canvas(frame_, place_, sizeOfBigText(digits, scale));
        paintBigText(canvas, {}, digits, scale, kGold, {{255, 150, 40}});
        canvas.show();
        place_.y += roomAt(scale).height + 1;
    }

    void legendEntry(const LegendEntry& entry) {
        frame_.write(place_, "  ", markOf(entry.tint.paintFor(frame_.abilities())));
        frame_.write(place_ + Point{3, 0}, entry.meaning);
        ++place_.y;
    }

    // Its name in its colour, and below that a mark for each round to win.
    void solidRival(const Panel::Rival& rival, int winsNeeded, const Skin& skin) {
        const Paint paint = skin.light.paintFor(frame_.abilities());
        line("");
        line(rival.label, {paint});
        for (int round = 0; round < winsNeeded; ++round) {
            frame_.write(place_ + Point{2 * round, 0}, round < rival.wins ? "*" : "-",
                         round < rival.wins ? markOf(paint) : kFaint);
        }
        frame_.write(place_ + Point{2 * winsNeeded, 0},
                     rival.isOut ? "out" : concat("length ", rival.length), kFaint);
        ++place_.y;
    }

    int row() const { return place_.y; }

private:
    Frame& frame_;
    Point place_;
};

// Gives the row below it.
int writePanel(Frame& frame, const Panel& panel, Point corner, Style style,
               const Scenery& scenery) {
    PanelWriter writer(frame, corner);
    const bool hasScore = !panel.scoreLabel.empty();
    if (hasScore && style.solid) {
        writer.bigNumber(panel.scoreLabel, panel.score, frame.size().width - corner.x);
    }
    writer.lines(panel.title);
    if (hasScore && !style.solid) {
        writer.line(concat(panel.scoreLabel, ": ", panel.score));
    }
    for (Side side = kFirst; const Panel::Rival& rival : panel.rivals) {
        if (style.solid) {
            writer.solidRival(rival, panel.winsNeeded, scenery.skinOf(side));
        } else {
            writer.lines({concat(classicSampleOf(side, style.lines), ' ', rival.label),
                          concat("Won ", rival.wins,
                                 rival.isOut ? " Out" : concat(" Length ", rival.length))});
        }
        ++side;
    }
    if (style.solid && !panel.rivals.empty()) {
        writer.line("");
    }
    writer.lines(panel.lines);
    for (const LegendEntry& entry : panel.legend) {
        writer.legendEntry(entry);
    }
    writer.line(panel.status, colourOf(panel.tone));
    for (const std::string& part :
         panel.note.empty() ? std::vector{panel.note} : wrapped(panel.note, panel.width)) {
        writer.line(part, panel.tone == Tone::bad ? kPlain : kGreen);
    }
    writer.lines(panel.details, style.solid ? kFaint : kPlain);
    if (!panel.details.empty()) {
        writer.line("");
    }
    writer.lines(panel.keys, style.solid ? kFaint : kPlain);
    return writer.row();
}

}  // namespace

// In a low window the panel moves up. If that is not enough, its keys move beside it, then its
// details are dropped, and at last all keys but the two that leave.
void drawPanel(Frame& frame, Panel panel, const BoardView& view, const Scenery& scenery) {
    const auto rowsOver = [&] {
        Frame none({frame.size().width, 0}, frame.abilities());
        return std::max(
            writePanel(none, panel, view.panelCorner, view.style, scenery) - frame.size().height,
            0);
    };
    if (rowsOver() > view.panelCorner.y && view.besidePanel.x + kPanelWidth <= frame.size().width) {
        PanelWriter(frame, view.besidePanel).lines(std::exchange(panel.keys, {}));
    }
    if (rowsOver() > view.panelCorner.y) {
        panel.details.clear();
    }
    constexpr std::ptrdiff_t kKeysThatLeave = 2;
    while (rowsOver() > view.panelCorner.y && std::ssize(panel.keys) > kKeysThatLeave) {
        panel.keys.erase(panel.keys.end() - kKeysThatLeave - 1);
    }
    writePanel(frame, panel, view.panelCorner - Point{0, std::min(rowsOver(), view.panelCorner.y)},
               view.style, scenery);
}

}  // namespace snake
