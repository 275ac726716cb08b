#pragma once

#include <span>
#include <string>
#include <string_view>

#include "storage/shared_file.h"

namespace snake {

// The characters that steer up, left, down and right, in lower case.
using SteeringKeys = std::u32string;

inline constexpr std::u32string_view kClassicKeys = U"wasd";

// How a person wants scenes to look and to be steered. None of it changes what is printed.
struct Preferences {
    SteeringKeys keys{kClassicKeys};
    bool wide = false;   // two columns a cell
    bool lines = false;  // the body as a joined line
    bool colour = true;

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

// A row of the table that gives each preference its line in the file, its switch and its row in
// the menu.
struct Setting {
    std::string_view name;  // in the file
    std::string_view switchName;
    std::string_view switchValue;  // as /? shows it
    std::string_view help;
    std::string_view label;  // in the menu
    std::string_view hint;
    std::string (*get)(const Preferences& preferences);
    // Throws a UsageError that says what the value should be.
    void (*set)(Preferences& preferences, std::string_view value);
    bool isSwitchOpposite = false;  // its yes is the setting's no

    bool isYesOrNo() const { return switchValue == "[:no]"; }
    // The value that the switch gives the setting, and the other way round.
    std::string valueFromSwitch(std::string_view typed) const;
    std::string switchFor(const Preferences& preferences) const;
};

std::span<const Setting> allSettings();

Parsed<Preferences> parseSettings(std::string_view bytes);
std::string toText(const Preferences& preferences);
SharedFile<Preferences> openSettings(const DataFolder& folder);

}  // namespace snake
