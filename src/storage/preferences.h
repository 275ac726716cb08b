#pragma once

#include <string>
#include <string_view>

namespace snake {

// The characters that steer up, left, down and right, in lower case.
using SteeringKeys = std::u32string;
inline constexpr std::u32string_view kClassicKeys = U"wasd";

// Throws a UsageError unless the text is four different characters.
SteeringKeys parseSteeringKeys(std::string_view text);

// How a person wants scenes to look and to be steered. None of it changes what is printed.
struct Preferences {
    SteeringKeys keys{kClassicKeys};
    bool wide = false;   // two columns a cell
    bool lines = false;  // the body as a joined line
    bool colour = true;

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

struct ParsedPreferences {
    Preferences preferences;  // from every line that is good
    int firstBadLine = 0;     // 0 if all are
};

// Throws a FileError only for a file from a newer version.
ParsedPreferences parsePreferences(std::string_view bytes);
std::string toText(const Preferences& preferences);

}  // namespace snake
