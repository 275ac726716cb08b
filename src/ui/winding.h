// The keys that wind a replay back and on.
#pragma once

#include <cstdint>
#include <optional>

#include "ui/board_scene.h"

namespace snake {

// The move that a key leads to from `move`, of `last`, or nothing for other keys. It may pause.
std::optional<std::int64_t> wind(Command command, std::int64_t move, std::int64_t last, Pace& pace);
// Adds those keys to a panel, and "Move N of M" as one line of its headline.
void addWinding(Panel& panel, std::size_t line, std::int64_t move, std::int64_t last,
                const SteeringKeys& keys);

}  // namespace snake
