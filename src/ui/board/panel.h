#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/board/look.h"
#include "ui/card.h"

namespace snake {

// What stands beside the board. Only a line may be wider than `kWidth`.
struct Panel {
    static constexpr int kWidth = 16;
    static constexpr int kKeyWidth = 5;

    struct Rival {
        std::string label;
        int wins;
        int length;
    };

    std::vector<std::string> title{};
    std::string_view scoreLabel{};  // empty if there is no score
    int score = 0;
    std::vector<Rival> rivals{};
    std::vector<std::string> lines{};
    std::string status{};
    std::string note{};
    Tone tone = Tone::plain;  // of those two
    std::vector<std::string> details{};
    std::vector<std::string> keys{};
    int width = kWidth;
};

// The most important lines come first, for a low window loses the last ones.
void drawPanel(Frame& frame, const Panel& panel, Point corner, Style style);

}  // namespace snake
