#include "ui/game_scene.h"

#include <algorithm>

namespace snake {
namespace {

constexpr int kPanelGap = 2;
constexpr int kPanelRoom = kPanelGap + Panel::kWidth;

}  // namespace

Size windowFor(Size board, bool wide) {
    const Size map = BoardView(wide).roomFor(board);
    return {map.width + kPanelRoom, map.height};
}

Size boardFor(Size window, bool wide) {
    int side = kClassicSize.width;
    while (side > kBoardLimits.least && !windowFor({side, side}, wide).fitsIn(window)) {
        --side;
    }
    return {side, side};
}

bool GameScene::handle(Event /*event*/, Command command) {
    if (command == Command::restart) {
        pace_.resume();
        end(Ending::restart);
    } else if (command == Command::singleStep) {
        pace_.handle(Command::pause);
        if (!round_.isOver()) {
            step();
        }
    } else {
        return pace_.handle(command);
    }
    return true;
}

std::optional<int> GameScene::speed() const {
    return round_.isOver() ? std::nullopt : pace_.runningSpeed();
}

void GameScene::draw(Frame& frame) {
    const Size room{frame.size().width - kPanelRoom, frame.size().height};
    // Without colour, only its motion tells the head from the tail.
    const BoardView::Marks marks{.crash = true, .head = !preferences_.colour && !speed()};
    drawPanel(frame, view_.draw(frame, game(), room, marks) + kPanelGap);
}

Panel GameScene::spectatorPanel(const std::string& title) const {
    const std::size_t cells = game().board().playableCells().size();
    const std::size_t percent = 100 * std::min(game().body().size(), cells) / cells;
    return {.headline = {title, "Length: " + std::to_string(game().length()),
                         "Moves: " + std::to_string(game().moves()),
                         "Full: " + std::to_string(percent) + "%"},
            .status = round_.isOver() ? verdict() : "",
            .seed = round_.seed(),
            .keys = {"n     one move"}};
}

// The most important lines come first, for a low window loses the last ones.
void GameScene::drawPanel(Frame& frame, int column) const {
    int row = 0;
    const auto line = [&](std::string_view text, Colour colour = Colour::plain) {
        frame.write({column, row++}, text, colour);
    };
    const auto lines = [&](const std::vector<std::string>& texts) {
        for (const std::string& text : texts) {
            line(text);
        }
    };
    const Panel shown = panel();
    lines(shown.headline);
    line(pace_.isPaused() && !round_.isOver() ? "Paused" : shown.status, Colour::yellow);
    line(shown.note, Colour::green);
    line("Size: " + toText(game().board().size()));
    const std::string seed = shown.seed ? "Seed: " + std::to_string(*shown.seed) : "";
    for (std::size_t at = 0; at < seed.size(); at += Panel::kWidth) {
        line(seed.substr(at, Panel::kWidth));
    }
    line("Speed: " + std::to_string(pace_.speed()));
    line("");
    lines(shown.keys);
    lines({"p     pause", "r     restart", "+ -   speed", "q     quit"});
}

}  // namespace snake
