#pragma once

#include <cstdint>

#include "platform/console.h"
#include "ui/scene.h"

namespace snake {

enum class Ending : std::uint8_t { finished, quit };

// The one loop: draw, sleep until a key or the next step, act.
Ending runScene(Scene& scene, Console& console, bool useColour);

}  // namespace snake
