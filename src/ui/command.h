#pragma once

#include <cstdint>
#include <optional>

#include "base/geometry.h"
#include "platform/event.h"

namespace snake {

// What a key asks for. The first four are in the order of Direction.
enum class Command : std::uint8_t {
    left,
    right,
    up,
    down,
    togglePause,
    pause,
    restart,
    faster,
    slower,
    singleStep,
    skip,
    quit,
    none,
};

Command commandFor(Event event);
std::optional<Direction> directionOf(Command command);

}  // namespace snake
