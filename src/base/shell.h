#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace snake {

enum class Shell : std::uint8_t { cmd, posix };

// In quotes, so that the shell passes it on as it is, and expands nothing in it.
std::string quotedFor(Shell shell, std::string_view text);

}  // namespace snake
