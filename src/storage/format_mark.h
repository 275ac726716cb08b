#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/line_reader.h"
#include "base/text.h"

namespace snake {

// The line that one of the program's own files starts with, such as "snake-scores 1".
struct FormatMark {
    std::string_view name;
    std::uint64_t version;
    std::string_view complaintIfNewer;

    std::string line() const { return std::string(name) + ' ' + std::to_string(version) + '\n'; }

    // For what follows the name on the line last read. Throws a FileError if it is a newer version.
    bool isVersion(std::string_view text, const LineReader& lines) const {
        const std::uint64_t number = parseNumber(plainForm(text)).value_or(0);
        if (number > version) {
            lines.fail(std::string(complaintIfNewer));
        }
        return number > 0;
    }
};

}  // namespace snake
