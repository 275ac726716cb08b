#include "ui/replay_scene.h"

#include <algorithm>

namespace snake {

std::optional<std::int64_t> moveAfterKey(Command command, std::int64_t move, std::int64_t last) {
    const std::int64_t twentieth = std::max<std::int64_t>(last / 20, 1);
    const auto by = [&](std::int64_t moves) {
        return std::clamp<std::int64_t>(move + moves, 0, last);
    };
    switch (command) {
        case Command::left:
            return by(-1);
        case Command::right:
        case Command::singleStep:
            return by(1);
        case Command::jumpBack:
            return by(-twentieth);
        case Command::jumpOn:
            return by(twentieth);
        case Command::toStart:
            return 0;
        case Command::toEnd:
        case Command::skip:
            return last;
        default:
            return std::nullopt;
    }
}

bool ReplayScene::handle(Event event, Command command) {
    const std::int64_t move = wantedMove_.value_or(game().moves());
    const std::optional<std::int64_t> wanted = moveAfterKey(command, move, replay_.lastMove());
    if (!wanted) {
        return GameScene::handle(event, command);
    }
    wantedMove_ = wanted;
    // Whoever steps, or winds back from the end, wants to look.
    if (directionOf(command) || command == Command::singleStep || move == replay_.lastMove()) {
        pace_.handle(Command::pause);
    }
    return true;
}

void ReplayScene::catchUp() {
    const std::int64_t wanted = std::exchange(wantedMove_, std::nullopt).value_or(game().moves());
    if (wanted == game().moves() + 1) {
        GameScene::step();
    } else if (wanted != game().moves()) {
        round_ = replay_.roundAfter(wanted);
    }
}

void ReplayScene::step() {
    wantedMove_ ? catchUp() : GameScene::step();
}

void ReplayScene::draw(Frame& frame) {
    catchUp();
    GameScene::draw(frame);
}

Panel ReplayScene::panel() const {
    const auto moveLine = [&](std::int64_t move) {
        return "Move " + std::to_string(move) + " of " + std::to_string(replay_.lastMove());
    };
    Panel panel = spectatorPanel("Replay");
    panel.headline.at(2) = moveLine(game().moves());
    panel.width = std::max(panel.width, columnsOf(moveLine(replay_.lastMove())));
    panel.seed = replay_.recording().seed;
    panel.keysAtEnd = {keyLine(Command::left, "step back"), keyLine(Command::jumpBack, "jump back"),
                       keyLine(Command::toStart, "start")};
    panel.keys = {panel.keysAtEnd[0], keyLine(Command::right, "step on"),
                  panel.keysAtEnd[1], keyLine(Command::jumpOn, "jump on"),
                  panel.keysAtEnd[2], keyLine(Command::toEnd, "end")};
    if (round_.isOver()) {
        panel.note = howItEnded();
        panel.status = panel.note.empty() && !round_.isWon() ? "End of recording" : verdict();
    }
    return panel;
}

// Empty for a game that was won or only left.
std::string ReplayScene::howItEnded() const {
    if (const std::optional<Cell> fatal = game().fatalCell()) {
        if (!game().isBody(*fatal)) {
            return "Hit a wall";
        }
        return fatal == game().tail() ? "Hit its own tail" : "Hit its own body";
    }
    const bool canMove = std::ranges::any_of(kDirections, [&](Direction direction) {
        return game().snake().canMove(game().field(), direction);
    });
    return canMove || round_.isWon() ? "" : "No safe move";
}

}  // namespace snake
