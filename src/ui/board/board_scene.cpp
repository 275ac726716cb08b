#include "ui/board/board_scene.h"

#include <algorithm>

#include "base/text.h"

namespace snake {
namespace {

constexpr int kPanelGap = 2;
constexpr int kPanelRoom = kPanelGap + Panel::kWidth;

}  // namespace

Size windowFor(Size board, bool wide) {
    const Size map = roomFor(board, {.wide = wide});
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
    hasChangedLook_ = hasChangedLook_ || command == Command::changeLook;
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
    const Size window = frame.size();
    const Board& board = game().board();
    Panel shown = panel();
    if (pace_.isPaused() && !isOver() && shown.tone == Tone::plain) {
        shown.status = "Paused";
    }
    const Size room{window.width - kPanelGap - shown.width, window.height};
    Style style = styleFor(preferences_, board.size(), room.width);
    if (hasChangedLook_ && preferences_.solid && preferences_.colour && !style.solid) {
        shown.note = "Solid needs a wider window";
    }
    // Without colour, only its motion tells the head from the tail.
    style.marksHead = !preferences_.colour && !speed();
    style.marksMeal = isInPlay() && speed() && !game().isRoundOver();
    // The solid board is centred, as far as that leaves room for the panel.
    const Size map = roomFor(board.size(), style);
    const Point centred{
        std::max(std::min((window.width - map.width) / 2, room.width - map.width), 0),
        std::max((window.height - map.height) / 2, 0)};
    view_.draw(frame, game(), style.solid ? centred : Point(), room, style);
    drawOnBoard(frame);

    const MapView& view = view_.map();
    constexpr int kRowsForPanel = 24;
    const Point corner{
        view.corner.x + view.size().width + kPanelGap,
        std::clamp(window.height - kRowsForPanel, 0, std::max(view.corner.y, int{style.solid}))};
    drawPanel(frame, shown, corner, style);
    besidePanel_ = corner + Point{shown.width + kPanelGap, 0};

    std::vector<Point> inView;
    for (const Side side : game().sides()) {
        inView.push_back(view.placeOf(board.pointOf(game().snake(side).head())));
        inView.push_back(
            view.placeOf(crashOf(game(), side).value_or(board.pointOf(game().snake(side).head()))));
    }
    if (const std::optional<Cell> food = game().field().food(); food && !game().isRoundOver()) {
        inView.push_back(view.placeOf(board.pointOf(*food)));
    }
    drawCard(frame, card(), style.solid, {view.corner, view.size()}, besidePanel_, inView);
}

std::string BoardScene::keyLine(Command command, std::string_view does) const {
    return keyHelp(command, does, preferences_.keys, Panel::kKeyWidth);
}

std::string BoardScene::pauseLine() const {
    return keyLine(hasPauseKey() ? Command::togglePause : Command::skip,
                   pace_.isPaused() ? "play on" : "pause");
}

std::string BoardScene::speedLine() const {
    return "Speed: " + (pace_.isFlatOut() ? "full" : concat(game().speedFor(pace_.speed())));
}

void BoardScene::addDetails(Panel& panel, std::optional<Seed> seed) const {
    panel.details = wrapped(seed ? concat("Seed: ", *seed) : "", Panel::kWidth);
    panel.details.insert(panel.details.begin(), "Size: " + toText(game().board().size()));
    panel.details.push_back(speedLine());
    panel.keys.insert(
        panel.keys.end(),
        {isOver() ? "" : pauseLine(), keyLine(Command::restart, "restart"),
         isOver() || game().course().day ? "" : fitted(speedKeys(preferences_.keys), 6) + "speed",
         keyLine(Command::changeLook, "look"), keyLine(Command::menu, "menu"),
         keyLine(Command::quit, "quit")});
}

}  // namespace snake
