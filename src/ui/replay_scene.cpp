#include "ui/replay_scene.h"

#include <algorithm>

namespace snake {
namespace {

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

}  // namespace

std::optional<std::int64_t> wind(Command command, std::int64_t move, std::int64_t last,
                                 Pace& pace) {
    const std::optional<std::int64_t> wanted = moveAfterKey(command, move, last);
    // Whoever steps, or winds back from the end, wants to look.
    if (wanted && (directionOf(command) || command == Command::singleStep || move == last)) {
        pace.handle(Command::pause);
    }
    return wanted;
}

void addWinding(Panel& panel, std::size_t line, std::int64_t move, std::int64_t last,
                const SteeringKeys& keys) {
    const auto moveLine = [&](std::int64_t number) {
        return "Move " + std::to_string(number) + " of " + std::to_string(last);
    };
    const auto key = [&](Command command, std::string_view does) {
        return keyHelp(command, does, keys, Panel::kKeyWidth);
    };
    panel.headline.resize(std::max(panel.headline.size(), line + 1));
    panel.headline[line] = moveLine(move);
    panel.width = std::max(panel.width, columnsOf(moveLine(last)));
    panel.keysAtEnd = {key(Command::left, "step back"), key(Command::jumpBack, "jump back"),
                       key(Command::toStart, "start")};
    panel.keys = {panel.keysAtEnd[0], key(Command::right, "step on"),
                  panel.keysAtEnd[1], key(Command::jumpOn, "jump on"),
                  panel.keysAtEnd[2], key(Command::toEnd, "end")};
}

bool ReplayScene::handle(Event event, Command command) {
    const std::optional<std::int64_t> wanted =
        wind(command, wantedMove_.value_or(game().moves()), replay_.lastMove(), pace_);
    if (!wanted) {
        return GameScene::handle(event, command);
    }
    wantedMove_ = wanted;
    return true;
}

void ReplayScene::catchUp() {
    const std::int64_t wanted = std::exchange(wantedMove_, std::nullopt).value_or(game().moves());
    if (wanted == game().moves() + 1) {
        GameScene::step();
    } else if (wanted != game().moves()) {
        solo_ = replay_.gameAfter(wanted);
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
    Panel panel = spectatorPanel("Replay");
    addWinding(panel, 2, game().moves(), replay_.lastMove(), preferences_.keys);
    panel.seed = replay_.recording().seed;
    if (solo_.isOver()) {
        panel.note = howItEnded();
        panel.status = panel.note.empty() && !solo_.isWon() ? "End of recording" : verdict();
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
    const bool canMove =
        std::ranges::any_of(kDirections, [&](Direction way) { return game().canMove(way); });
    return canMove || solo_.isWon() ? "" : "No safe move";
}

}  // namespace snake
