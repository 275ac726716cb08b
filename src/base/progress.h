#pragma once

#include <functional>

namespace snake {

// Called with how much of some long work is done, from 0 to 1.
using OnProgress = std::function<void(double)>;

}  // namespace snake
