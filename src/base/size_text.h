#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/geometry.h"

namespace snake {

// Reads two whole numbers as people type them: 10,8  10 8  10x8  10*8  10;8  1,000x8, full-width
// too. A side too large for an int is read as the largest int, so that it meets the caller's limit.
std::optional<Size> parseSize(std::string_view text);

struct SideLimits {
    int least = 0;
    int most = 0;

    bool tooSmall(Size size) const { return size.width < least || size.height < least; }
    bool tooLarge(Size size) const { return size.width > most || size.height > most; }
    bool allow(Size size) const { return !tooSmall(size) && !tooLarge(size); }
};

// "4 to 1,000 cells a side"
std::string toText(SideLimits limits);

}  // namespace snake
