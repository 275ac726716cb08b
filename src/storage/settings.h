#pragma once

#include <span>
#include <string>
#include <string_view>

#include "files/shared_file.h"

namespace snake {

// The characters that steer up, left, down and right, in lower case.
using SteeringKeys = std::u32string;

inline constexpr std::u32string_view kClassicKeys = U"wasd";

// "slow", "normal" and so on. Empty for a speed that has no name.
std::string_view nameOfSpeed(int speed);
// A name or a number. Throws a UsageError that says what would do.
int parseSpeed(std::string_view text);

// How a person wants to play. None of it changes what is printed.
struct Preferences {
    SteeringKeys keys{kClassicKeys};
    bool wide = false;   // two columns a cell
    bool lines = false;  // the body as a joined line
    bool colour = true;
    bool solid = false;  // the look
    bool startsInMenu = false;
    // Of their own games, and of what the menu starts.
    std::optional<int> speed{};
    std::optional<Size> size{};
    bool wraps = false;

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

// A row of the table that gives each preference its line in the file, its switch and its row in
// the menu.
struct Setting {
    std::string_view name;  // in the file
    std::string_view switchName;
    std::string_view switchValue{};  // as /? shows it
    std::string_view help{};         // empty if switches.cpp has a row of its own for the switch
    std::string_view label;          // in the menu
    std::string_view hint;
    std::string_view choices = "no yes";  // that the menu offers
    std::string (*get)(const Preferences& preferences);
    // Throws a UsageError that says what the value should be.
    void (*set)(Preferences& preferences, std::string_view value);
    bool isSwitchOpposite = false;  // its yes is the setting's no

    bool isYesOrNo() const { return choices == "no yes"; }
    // The value that the switch gives the setting, and the other way round.
    std::string valueFromSwitch(std::string_view typed) const;
    std::string switchFor(const Preferences& preferences) const;
};

std::span<const Setting> allSettings();

Parsed<Preferences> parseSettings(std::string_view bytes);
std::string toText(const Preferences& preferences);
SharedFile<Preferences> openSettings(const DataFolder& folder);

}  // namespace snake
