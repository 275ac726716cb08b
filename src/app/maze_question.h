#pragma once

#include <optional>

#include "maze/algorithms.h"
#include "platform/host.h"

namespace snake {

// Shows Amazing's banner and asks until it gets a size. Nothing if the input ends first.
std::optional<Size> askMazeSize(Host& host, Stream stream, const Algorithm& algorithm);

}  // namespace snake
