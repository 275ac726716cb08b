#pragma once

#include <optional>
#include <span>
#include <string>

#include "platform/console.h"

namespace snake {

// Writes runs as ANSI sequences. It remembers the cursor and the colour, to send few bytes.
class AnsiWriter {
public:
    std::string cls();
    std::string draw(std::span<const Run> runs);

private:
    std::string moveTo(Point point) const;

    std::optional<int> cursorRow_;
    Colour colour_ = Colour::plain;
};

}  // namespace snake
