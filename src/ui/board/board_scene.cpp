#include "ui/board/board_scene.h"

#include <algorithm>

#include "base/text.h"

namespace snake {
namespace {

constexpr int kPanelGap = 2;
constexpr int kPanelRoom = kPanelGap + Panel::kWidth;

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

bool BoardScene::handle(Event /*event*/, Command command) {
    if (command == Command::restart) {
        pace_.resume();
        end(Ending::restart);
    } else if (command == Command::skip && !hasPauseKey()) {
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
    const int columns = shown.picture.empty()
                            ? view_.draw(frame, game(), room, style)
                            : BoardView::roomFor(game().board().size(), style.wide).width;
    const auto centre = [&](std::string_view text, int row, Colour colour) {
        frame.write({(columns - columnsOf(text)) / 2, row}, text, colour);
    };
    for (int row = 0; const auto& [text, colour] : shown.picture) {
        centre(text, row++, colour);
    }
    if (!shown.banner.empty() && columnsOf(shown.banner) + 2 <= columns) {
        centre(concat(' ', shown.banner, ' '), bannerRow(room), Colour::inverse);
    }
    drawPanel(frame, shown, columns + kPanelGap);
}

// The top wall, unless that would hide a crash. Then the bottom one, and else the middle.
int BoardScene::bannerRow(Size room) const {
    const Board& board = game().board();
    const int last = std::min(board.mapSize().height, room.height) - 1;
    const auto isHit = [&](int row) {
        return std::ranges::any_of(game().sides(), [&](Side side) {
            const std::optional<Cell> fatal = game().snake(side).fatalCell();
            return fatal && board.pointOf(*fatal).y == row;
        });
    };
    if (!isHit(0)) {
        return 0;
    }
    return isHit(last) ? last / 2 : last;
}

std::string BoardScene::keyLine(Command command, std::string_view does) const {
    return keyHelp(command, does, preferences_.keys, Panel::kKeyWidth);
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
    line("Size: " + toText(game().board().size()));
    const std::string seed = shown.seed ? concat("Seed: ", *shown.seed) : "";
    for (std::size_t at = 0; at < seed.size(); at += Panel::kWidth) {
        line(seed.substr(at, Panel::kWidth));
    }
    line("Speed: " + (pace_.isFlatOut() ? "full" : concat(pace_.speed())));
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
    lines({keyLine(hasPauseKey() ? Command::togglePause : Command::skip,
                   pace_.isPaused() ? "play on" : "pause"),
           restart, fitted(speedKeys(keys), 6) + "speed", menu, quit});
}

}  // namespace snake
