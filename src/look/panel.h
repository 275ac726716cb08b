#pragma once

#include <string>
#include <vector>

#include "look/card.h"

namespace snake {

// What stands beside the board. Only a line may be wider than `kPanelWidth`.
struct Panel {
    static constexpr int kKeyWidth = 5;

    struct Rival {
        std::string label;
        int wins;
        int length;
        bool isOut = false;
    };

    std::vector<std::string> title{};
    std::string_view scoreLabel{};  // empty if there is no score
    int score = 0;
    std::vector<Rival> rivals{};
    int winsNeeded = 0;
    std::vector<std::string> lines{};
    std::vector<LegendEntry> legend{};
    std::string status{};
    std::string note{};
    Tone tone = Tone::plain;  // of the status and the note
    std::vector<std::string> details{};
    std::vector<std::string> keys{};
    int width = kPanelWidth;
};

void drawPanel(Frame& frame, Panel panel, const BoardView& view, const Scenery& scenery);

}  // namespace snake
