#pragma once

#include <memory>

#include "platform/console.h"

namespace snake {

std::unique_ptr<Console> openWin32Console();

}  // namespace snake
