#include "ui/snake_scene.h"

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

void SnakeScene::resize(Size window) {
    const bool shrank = !window_.fitsIn(window);
    window_ = window;
    if (isCramped() || (shrank && driver_.isPerson())) {
        pace_.handle(Command::pause);
    }
}

void SnakeScene::handle(Command command) {
    if (isCramped()) {
        return;
    }
    if (command == Command::restart) {
        driver_.restart();
        pace_.resume();
    } else if (command == Command::singleStep && !driver_.isPerson()) {
        pace_.handle(Command::pause);
        if (driver_.state() == Driver::State::running) {
            step();
        }
    } else if (const std::optional<Direction> direction = directionOf(command)) {
        // A turn typed during a pause would be forgotten by the time that it was made.
        if (!pace_.isPaused()) {
            driver_.steer(*direction);
        }
    } else {
        pace_.handle(command);
    }
}

std::optional<int> SnakeScene::speed() const {
    return driver_.state() == Driver::State::running ? pace_.runningSpeed() : std::nullopt;
}

void SnakeScene::draw(Frame& frame) {
    if (isCramped()) {
        drawCrampedNotice(frame);
        return;
    }
    const Size room{frame.size().width - kPanelRoom, frame.size().height};
    drawPanel(frame, view_.draw(frame, driver_.game(), room) + kPanelGap);
}

// The most important lines come first, for a low window loses the last ones.
void SnakeScene::drawPanel(Frame& frame, int column) const {
    int row = 0;
    const auto line = [&](std::string_view text, Colour colour = Colour::plain) {
        frame.write({column, row++}, text, colour);
    };
    const auto lines = [&](const std::vector<std::string>& texts) {
        for (const std::string& text : texts) {
            line(text);
        }
    };
    const Panel panel = driver_.panel(pace_.speed());
    const bool showsPause = pace_.isPaused() && driver_.state() != Driver::State::ended;
    lines(panel.headline);
    line(showsPause ? "Paused" : panel.status, Colour::yellow);
    line(panel.note, Colour::green);
    line("Size: " + toText(driver_.game().board().size()));
    const std::optional<Seed> number = driver_.seed();
    const std::string seed = number ? "Seed: " + std::to_string(*number) : "";
    for (std::size_t at = 0; at < seed.size(); at += Panel::kWidth) {
        line(seed.substr(at, Panel::kWidth));
    }
    line("Speed: " + std::to_string(pace_.speed()));
    line("");
    lines(panel.keys);
    lines({"p     pause", "r     restart", "+ -   speed", "q     quit"});
}

void SnakeScene::drawCrampedNotice(Frame& frame) const {
    frame.write({0, 0}, "Paused", Colour::yellow);
    frame.write({0, 1}, "Window too small");
    frame.write({0, 2}, "Needs " + toText(neededWindow()));
    frame.write({0, 3}, "Has " + toText(window_));
    frame.write({0, 4}, "q quits");
}

}  // namespace snake
