#include "ui/winding.h"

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

}  // namespace snake
