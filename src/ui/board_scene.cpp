#include "ui/board_scene.h"

#include <algorithm>

namespace snake {
namespace {

constexpr int kPanelGap = 2;
constexpr int kPanelRoom = kPanelGap + Panel::kWidth;

// If both of them steer, Enter takes their place.
bool hasPauseKey(const SteeringKeys& keys) {
    return !keyFor(Command::togglePause, keys).empty();
}

}  // namespace

Size windowFor(Size board, bool wide) {
    const Size map = BoardView::roomFor(board, wide);
    return {map.width + kPanelRoom, map.height};
}

Size boardFor(Size window, bool wide) {
    int side = kClassicSize.width;
    while (side > kBoardLimits.least && !windowFor({side, side}, wide).fitsIn(window)) {
        --side;
    }
    return {side, side};
}

bool BoardScene::isForSpectators(Command command) const {
    return command == Command::singleStep ||
           (command == Command::skip && hasPauseKey(preferences_.keys));
}

bool BoardScene::handle(Event /*event*/, Command command) {
    if (command == Command::restart) {
        pace_.resume();
        end(Ending::restart);
    } else if (command == Command::skip && !hasPauseKey(preferences_.keys)) {
        pace_.handle(Command::togglePause);
    } else if (command == Command::skip) {
        pace_.toggleFlatOut();
    } else if (command == Command::singleStep) {
        pace_.handle(Command::pause);
        if (!isOver()) {
            step();
        }
    } else {
        return pace_.handle(command);
    }
    return true;
}

std::optional<int> BoardScene::speed() const {
    return isOver() ? std::nullopt : pace_.runningSpeed();
}

void BoardScene::draw(Frame& frame) {
    const Panel shown = panel();
    const Size room{frame.size().width - kPanelGap - shown.width, frame.size().height};
    // Without colour, only its motion tells the head from the tail.
    const BoardView::Style style{.wide = preferences_.wide,
                                 .lines = preferences_.lines,
                                 .marksCrash = true,
                                 .marksHead = !preferences_.colour && !speed()};
    drawPanel(frame, shown, drawBoard(frame, room, style) + kPanelGap);
}

std::string BoardScene::keyLine(Command command, std::string_view does) const {
    return keyHelp(command, does, preferences_.keys, Panel::kKeyWidth);
}

std::string BoardScene::steeringLine() const {
    return padded(steeringName(preferences_.keys), Panel::kKeyWidth) + " steer";
}

std::vector<std::string> BoardScene::spectatorKeys() const {
    return {keyLine(Command::singleStep, "one move"),
            hasPauseKey(preferences_.keys) ? keyLine(Command::skip, "full speed") : ""};
}

// The most important lines come first, for a low window loses the last ones.
void BoardScene::drawPanel(Frame& frame, const Panel& shown, int column) const {
    int row = 0;
    const auto line = [&](std::string_view text, Colour colour = Colour::plain) {
        frame.write({column, row++}, text, colour);
    };
    const auto lines = [&](const std::vector<std::string>& texts, Colour colour = Colour::plain) {
        for (const std::string& text : texts) {
            if (!text.empty()) {
                line(text, colour);
            }
        }
    };
    lines(shown.headline);
    line(pace_.isPaused() && !isOver() ? "Paused" : shown.status, Colour::yellow);
    for (const std::string& part :
         shown.note.empty() ? std::vector{shown.note} : wrapped(shown.note, shown.width)) {
        line(part, Colour::green);
    }
    line("Size: " + toText(board().size()));
    const std::string seed = shown.seed ? "Seed: " + std::to_string(*shown.seed) : "";
    for (std::size_t at = 0; at < seed.size(); at += Panel::kWidth) {
        line(seed.substr(at, Panel::kWidth));
    }
    line("Speed: " + (pace_.isFlatOut() ? "full" : std::to_string(pace_.speed())));
    line("");
    const std::string restart = keyLine(Command::restart, "restart");
    const std::string menu = keyLine(Command::menu, "menu");
    const std::string quit = keyLine(Command::quit, "quit");
    if (isOver()) {
        lines({restart, menu, quit}, Colour::yellow);
        lines(shown.keysAtEnd);
        return;
    }
    const SteeringKeys& keys = preferences_.keys;
    lines(shown.keys);
    lines({keyLine(hasPauseKey(preferences_.keys) ? Command::togglePause : Command::skip,
                   pace_.isPaused() ? "play on" : "pause"),
           restart, fitted(speedKeys(keys), 6) + "speed", menu, quit});
}

}  // namespace snake
