#pragma once

#include <memory>

#include "platform/console.h"

namespace snake {

// Null if there is no terminal to draw on and read keys from.
std::unique_ptr<Console> openPosixConsole();

}  // namespace snake
