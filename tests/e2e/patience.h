#pragma once

#include <chrono>

namespace snake::e2e {

// How long a rig waits for anything. Only a failing test waits this long. The sanitizers make the
// program up to twelve times as slow.
#ifdef SNAKE_SANITIZED
inline constexpr std::chrono::seconds kPatience{180};
#else
inline constexpr std::chrono::seconds kPatience{30};
#endif

}  // namespace snake::e2e
