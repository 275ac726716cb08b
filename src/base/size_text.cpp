#include "base/size_text.h"

#include <algorithm>
#include <cstdint>
#include <limits>

#include "base/text.h"

namespace snake {
namespace {

std::optional<int> takeSide(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    if (digits.empty()) {
        return std::nullopt;
    }
    text = trimmed(text.substr(digits.size()));
    constexpr std::uint64_t kLargest = std::numeric_limits<int>::max();
    return static_cast<int>(std::min(parseNumber(digits).value_or(kLargest), kLargest));
}

}  // namespace

std::optional<Size> parseSize(std::string_view text) {
    std::string plain = plainForm(text);
    // Beside another separator, a comma can only separate thousands.
    if (plain.find_first_of("x*;") != std::string::npos) {
        plain = withoutCommas(plain);
    }
    std::string_view rest = trimmed(plain);
    const std::optional<int> width = takeSide(rest);
    if (rest.find_first_of(",x*;") == 0) {
        rest = trimmed(rest.substr(1));
    }
    const std::optional<int> height = takeSide(rest);
    if (!width || !height || !rest.empty()) {
        return std::nullopt;
    }
    return Size{*width, *height};
}

std::string toText(SideLimits limits) {
    return concat(limits.least, " to ", withCommas(static_cast<std::uint64_t>(limits.most)),
                  " cells a side");
}

}  // namespace snake
