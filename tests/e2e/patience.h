#pragma once

#include <chrono>

namespace snake::e2e {

// How long a rig waits for anything. Only a failing test waits this long, so it allows for the
// sanitizers, Wine and a busy machine: each can make the program ten times as slow.
inline constexpr std::chrono::seconds kPatience{180};

}  // namespace snake::e2e
