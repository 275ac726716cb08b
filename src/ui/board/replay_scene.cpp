#include "ui/board/replay_scene.h"

#include <algorithm>

namespace snake {

bool ReplayScene::handle(Event event, Command command) {
    const std::optional<std::int64_t> moment = momentAfter(command);
    if (finishes_ && command == Command::skip) {
        end(Ending::finished);
    }
    if (!moment) {
        return BoardScene::handle(event, command);
    }
    // Whoever steps, or goes back from the end, wants to look.
    if (directionOf(command) || command == Command::singleStep || isOver()) {
        pace_.handle(Command::pause);
    }
    wanted_ = std::clamp<std::int64_t>(*moment, 0, replay_.lastMoment());
    return true;
}

std::optional<std::int64_t> ReplayScene::momentAfter(Command command) const {
    const std::int64_t twentieth = std::max<std::int64_t>(replay_.lastMoment() / 20, 1);
    switch (command) {
        case Command::left:
            return wanted_ - 1;
        case Command::right:
        case Command::singleStep:
            return wanted_ + 1;
        case Command::jumpBack:
            return wanted_ - twentieth;
        case Command::jumpOn:
            return wanted_ + twentieth;
        case Command::toStart:
            return 0;
        case Command::toEnd:
        case Command::skip:
            return replay_.lastMoment();
        default:
            return std::nullopt;
    }
}

// The end of each round stays in view for a second.
std::optional<int> ReplayScene::speed() const {
    const std::optional<int> running = BoardScene::speed();
    if (!running) {
        return std::nullopt;
    }
    return game().isRoundOver() ? 1 : game().speedFor(*running);
}

void ReplayScene::step() {
    wanted_ += wanted_ == replay_.moment() ? 1 : 0;
    catchUp();
    if (finishes_ && isOver()) {
        end(Ending::finished);
    }
}

void ReplayScene::draw(Frame& frame) {
    catchUp();
    BoardScene::draw(frame);
}

Panel ReplayScene::panel() const {
    const Recording& recording = replay_.recording();
    Panel panel = panelOf(game(), {.names = recording.players,
                                   .labels = recording.players,
                                   .isOver = isOver(),
                                   .speed = pace_.speed(),
                                   .lastMoveOfRound = replay_.lastMoveOfRound()});
    const auto unlessOver = [&](Command command, std::string_view does) {
        return isOver() ? "" : keyLine(command, does);
    };
    panel.keys = {keyLine(Command::left, "step back"),     unlessOver(Command::right, "step on"),
                  keyLine(Command::jumpBack, "jump back"), unlessOver(Command::jumpOn, "jump on"),
                  keyLine(Command::toStart, "start"),      unlessOver(Command::toEnd, "end")};
    addDetails(panel, recording.seed);
    return panel;
}

}  // namespace snake
