#pragma once

#include <filesystem>
#include <span>

#include "console/host.h"

namespace snake {

// The whole program. Returns its exit code: 0 done, 1 could not run, 2 wrong command line.
// The arguments are paths, which hold any text as the system gave it.
int run(std::span<const std::filesystem::path> arguments, Host& host);

}  // namespace snake
