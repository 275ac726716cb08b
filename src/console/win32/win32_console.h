#pragma once

#include <memory>

#include "console/console.h"

namespace snake {

std::unique_ptr<Console> openWin32Console();

}  // namespace snake
