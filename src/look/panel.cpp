#include "look/panel.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "look/big_text.h"

namespace snake {
namespace {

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

    void bigNumber(int number) {
        const std::string digits = concat(number);
        const int room = frame_.size().width - place_.x;
        if (columnsOfBigText(digits, 1) > room) {
            line(digits);
            return;
        }
        drawBigText(frame_, place_, digits, columnsOfBigText(digits, 2) <= room ? 2 : 1,
                    Shade::green);
        place_.y += kBigTextRows + 1;
    }

    void solidRival(const Panel::Rival& rival, int winsNeeded, Shade shade) {
        line("");
        frame_.write(place_, "    ", markOf(shade));
        frame_.write(place_ + Point{5, 0}, rival.label);
        ++place_.y;
        line(concat("Length ", rival.length));
        for (int round = 0; round < winsNeeded; ++round) {
            frame_.write(place_ + Point{4 + 3 * round, 0}, round < rival.wins ? "  " : "--",
                         round < rival.wins ? markOf(shade) : kPlain);
        }
        line("Won");
    }

    int row() const { return place_.y; }

private:
    Frame& frame_;
    Point place_;
};

// Gives the row below it.
int writePanel(Frame& frame, const Panel& panel, Point corner, Style style) {
    PanelWriter writer(frame, corner);
    const bool hasScore = !panel.scoreLabel.empty();
    if (hasScore && style.solid) {
        writer.bigNumber(panel.score);
    }
    writer.lines(panel.title);
    if (hasScore && !style.solid) {
        writer.line(concat(panel.scoreLabel, ": ", panel.score));
    }
    for (Side side = kFirst; const Panel::Rival& rival : panel.rivals) {
        if (style.solid) {
            writer.solidRival(rival, panel.winsNeeded, solidShadeOf(side));
        } else {
            writer.lines({concat(classicSampleOf(side, style.lines), ' ', rival.label),
                          concat("Won ", rival.wins, " Length ", rival.length)});
        }
        ++side;
    }
    if (style.solid && !panel.rivals.empty()) {
        writer.line("");
    }
    writer.lines(panel.lines);
    writer.line(panel.status, colourOf(panel.tone));
    for (const std::string& part :
         panel.note.empty() ? std::vector{panel.note} : wrapped(panel.note, panel.width)) {
        writer.line(part, panel.tone == Tone::bad ? kPlain : kGreen);
    }
    writer.lines(panel.details);
    if (!panel.details.empty()) {
        writer.line("");
    }
    writer.lines(panel.keys);
    return writer.row();
}

}  // namespace

// In a low window it moves up. Then its keys go beside it or, failing that, its details go, and
// at last some keys.
void drawPanel(Frame& frame, Panel panel, const BoardView& view) {
    const auto rowsOver = [&] {
        Frame none({frame.size().width, 0});
        return std::max(writePanel(none, panel, view.panelCorner, view.style) - frame.size().height,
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
               view.style);
}

}  // namespace snake
