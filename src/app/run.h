#pragma once

#include <span>
#include <string>

#include "platform/host.h"

namespace snake {

// The whole program. Returns its exit code: 0 done, 1 could not run, 2 wrong command line.
int run(std::span<const std::string> arguments, Host& host);

}  // namespace snake
