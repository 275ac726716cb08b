#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "files/background_queue.h"
#include "files/shared_file.h"
#include "look/board_view.h"

namespace snake {

// The characters that steer up, left, down and right, in lower case.
using SteeringKeys = std::u32string;

inline constexpr std::u32string_view kClassicKeys = U"wasd";

// In moves a second.
inline constexpr int kClassicSpeed = 10;
inline constexpr int kTopSpeed = 100'000;

// "slow", "normal" and so on. Empty for a speed that has no name.
std::string_view nameOfSpeed(int speed);
// A name or a number. Throws a UsageError that says what would do.
int parseSpeed(std::string_view text);

// How a person wants to play. None of it changes what is printed.
struct Settings {
    SteeringKeys keys{kClassicKeys};
    bool wide = false;   // two columns a cell
    bool lines = false;  // the body as a joined line
    bool colour = true;
    bool solid = false;         // the look
    bool isLookChosen = false;  // Until it is, the menu and most that it starts are solid.
    bool sound = false;
    bool startsInMenu = false;
    // Of their own games, and of what the menu starts.
    std::optional<int> speed{};
    std::optional<Size> size{};
    bool wraps = false;
    // The comments at the ends of their lines in the file, by their names.
    std::map<std::string_view, std::string> notes{};

    void chooseLook(bool isSolid) {
        solid = isSolid;
        isLookChosen = true;
    }

    Style style(Abilities abilities) const {
        return {.wide = wide,
                .lines = lines,
                .solid = solid && colour,
                .marksCrash = true,
                .abilities = abilities};
    }

    friend bool operator==(const Settings&, const Settings&) = default;
};

// A row of the table that gives each setting its line in the file, its switch and its row in
// the menu.
struct Setting {
    std::string_view name;  // in the file
    std::string_view switchName;
    std::string_view switchValue{};  // as /? shows it
    std::string_view help{};         // empty if the switch is listed elsewhere
    std::string_view label;          // in the menu
    std::string_view hint;
    std::string_view choices = "no yes";  // that the menu offers
    std::string (*get)(const Settings& settings);
    // Throws a UsageError that says what the value should be.
    void (*set)(Settings& settings, std::string_view value);
    bool isSwitchOpposite = false;           // its yes is the setting's no
    bool Settings::* isWrittenIf = nullptr;  // if the file may do without its line

    bool isYesOrNo() const { return choices == "no yes"; }
    // The value that the switch gives the setting, and the other way round.
    std::string valueFromSwitch(std::string_view typed) const;
    std::string valueForSwitch(const Settings& settings) const;
};

std::span<const Setting> allSettings();

Parsed<Settings> parseSettings(std::string_view bytes);
std::string toText(const Settings& settings);

// The settings of this run, which start as those in the file.
class CurrentSettings {
public:
    explicit CurrentSettings(Host& host);

    const Settings& get() const { return settings_; }
    // For this run only.
    void set(Settings settings) { settings_ = std::move(settings); }
    void suggestLook(bool isSolid) {
        settings_.solid = settings_.isLookChosen ? settings_.solid : isSolid;
    }
    // The change holds at once, and is saved in the background.
    void change(const std::function<void(Settings&)>& apply);
    // Waits for that. Gives what went wrong, if anything did.
    std::string finishSaving();
    // Gives what was wrong with the file in this run, and the name of its copy if it was damaged.
    std::string repairFile();

private:
    SharedFile<Settings> file_;  // it belongs to the queue's jobs
    Settings settings_;
    std::string trouble_;
    bool hasChanged_ = false;
    BackgroundQueue saving_;
};

}  // namespace snake
