#pragma once

#include <chrono>

namespace snake::e2e {

// How long a rig waits for anything. Only a failing test waits this long, so it allows for the
// sanitizers, Wine and a busy machine: each can make the program ten times as slow.
// What a test cuts short by a key must last longer than this, or the key could do nothing.
inline constexpr std::chrono::seconds kPatience{180};

}  // namespace snake::e2e
