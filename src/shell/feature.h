// What a feature gives the engine. main.cpp has the list of features.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/board.h"
#include "shell/request.h"

namespace snake {

class App;
class Menu;
struct MenuRow;
// These are in game/.
class Game;
class Modifier;
class PlayerFiles;
class Progress;
class Rules;
struct GameSetup;

// Switches, modes and rows of the menu stand in the order of their numbers, whichever feature they
// come from. They are spaced by tens. A new feature can leave them out, and gets this one.
inline constexpr int kLast = 900;

// The parts of /?, in their order.
enum class Topic : std::uint8_t { intro, play, board, look, watch, print, make, about, names, end };

inline constexpr std::string_view kLookSwitches = " look wide lines keys mono";
// For a mode that plays on any board. "board" and "mix" are groups, which features add to.
inline constexpr std::string_view kBoardSwitches = " board mix size speed wrap seed record";

// Something that the program can be asked to do.
struct Mode {
    void (*run)(const Request& request, App& app) = nullptr;  // throws a Failure if it cannot
    std::string takes{};  // the other switches, in the order in which the menu prints them
    int order = kLast;    // Of several that are asked for, the first runs. With none, the last.
};

using SwitchValue = std::optional<std::string>;

// How well a file's bytes suit a switch. A file that is `likely` its kind may be damaged.
enum class Fit : std::uint8_t { no, likely, sure };

// The kind of file that a switch takes as its value, so that such a file may be named alone.
struct FileKind {
    std::string_view name{};  // for a message: "a recording"
    Fit (*fitOf)(std::string_view bytes) = nullptr;
};

struct Switch {
    std::string_view name;
    std::string_view value{};  // as /? shows it: ":N", "[:N]" if optional, or empty
    Topic topic = Topic::play;
    std::string help{};  // empty if another feature has a switch of this name, and explains it
    int order = kLast;   // in which switches are listed and applied
    Mode mode{};         // if it starts one
    // Throws a UsageError that says what the value should be.
    std::function<void(Request& request, std::string_view value)> apply{};
    // The other way round, for the menu. Nothing if the request does without this switch.
    std::function<SwitchValue(const Request& request)> valueIn{};
    std::string_view group{};  // by which a mode may take it
    // One of these switches must be given, and none of those. Spaces separate them.
    std::string_view needs{};
    std::string_view excludes{};
    // Beside one of these it may be given many times, and each time is applied.
    std::string_view repeatsBeside{};
    // For the message about a word that is no switch.
    std::vector<std::string_view> valuesToSuggest{};
    FileKind opens{};
    std::string_view adviceOnSpaces{};
    // If its value is a folder: the start of a sentence that ends in the switch, for one named
    // alone.
    std::string_view adviceOnFolder{};

    std::string spelling() const { return concat('/', name, value); }
    bool goesBy(std::string_view word) const { return word == name || word == group; }
};

// Lines of /? that stand before the switches of a topic, or new help for one switch.
struct HelpText {
    Topic topic = Topic::intro;
    std::string text;
    std::string_view ofSwitch{};
};

// The pages of the menu to which any feature may add rows.
inline constexpr std::string_view kFirstPage = "Snake";
inline constexpr std::string_view kMoreGames = "More games";
inline constexpr std::string_view kWatchPage = "Watch";

// A row of the menu. It follows the rows that its page has of its own, if there are any.
struct MenuEntry {
    MenuRow (*row)(Menu& menu) = nullptr;
    int order = kLast;
    std::string_view page = kMoreGames;  // the first has no room for more than nine rows
};

// A kind of line in the file of progress.
struct ProgressLine {
    std::string_view name;  // its first word
    std::string_view what;  // for a message: "a day"
    // Its second word in the usual spelling. Empty if the line is wrong.
    std::string (*keyOf)(std::span<const std::string_view> words);
    int version = 1;  // of the file, from which on it may stand there
};

// The lines above a kept game's recording, by their first words.
using KeptLines = std::map<std::string, std::string>;

// Something other than a game of Snake that can be left and continued. It is kept as such lines.
struct KeptMode {
    std::string_view name;
    std::string_view label;
    // Both throw a Failure if the lines are damaged. The first says how far it has come, and must
    // be quick. The second checks everything, and gives the function that goes on with it.
    std::string (*summary)(const KeptLines& lines);
    std::function<void()> (*open)(const KeptLines& lines, PlayerFiles& files, App& app);
};

// A mode that plays against a recording, which replays and the scores then offer.
struct Challenge {
    std::string_view mode{};  // its switch takes the file as its value
    std::string_view label{};
    std::string_view hint{};
    bool (*suits)(const Game& game) = nullptr;
};

struct Feature {
    std::vector<Switch> switches{};
    std::vector<MenuEntry> menu{};
    // The rules of each kind of game, by which its recordings and scores are read.
    std::vector<std::shared_ptr<const Rules>> kinds{};
    // The same for what can be mixed into a game.
    std::vector<std::shared_ptr<const Modifier>> modifiers{};
    std::vector<HelpText> help{};
    std::vector<KeptMode> keptModes{};
    std::vector<ProgressLine> progress{};
    // What /scores prints of those lines.
    std::string (*listProgress)(const Progress& progress) = nullptr;
    // A line for the first card of a run, about something else that waits in the menu. Often empty.
    std::string (*reminder)(const GameSetup& setup, PlayerFiles& files, App& app) = nullptr;
    // Adds what its switches have chosen to the set-up of any game.
    void (*addToSetup)(const Request& request, App& app, GameSetup& setup) = nullptr;
    // The same for a kept game. It erases the lines that it understands.
    void (*readKeptLines)(KeptLines& lines, const Layout& layout, GameSetup& setup) = nullptr;
    Challenge challenge{};
};

using Features = std::span<const Feature>;

// The engine's own: /? and the settings, and then Continue, replays and scores.
Feature shellFeature();
Feature gameFeature();

// For the value of a switch. Throws a UsageError.
std::uint64_t numberBetween(std::uint64_t least, std::uint64_t most, std::string_view value);
Size sizeFrom(std::string_view value, std::string_view example);

// For Switch::valueIn: nothing for what is false, empty or missing.
inline SwitchValue valueIf(bool isGiven) {
    return isGiven ? SwitchValue("") : std::nullopt;
}
inline SwitchValue valueIf(const std::string& text) {
    return text.empty() ? std::nullopt : SwitchValue(text);
}
inline SwitchValue valueIf(const std::optional<std::string>& text) {
    return text;
}
inline SwitchValue valueIf(std::optional<int> number) {
    return number ? SwitchValue(concat(*number)) : std::nullopt;
}
inline SwitchValue valueIf(std::optional<Size> size) {
    return size ? SwitchValue(toText(*size)) : std::nullopt;
}

// The same for one of a feature's options.
template <typename Options, typename Value>
auto valueOf(Value Options::* option) {
    return [option](const Request& request) {
        return valueIf(request.options.get<Options>().*option);
    };
}

// For Switch::apply, if the value is a number from 1. It may be left out.
template <typename Options>
auto setsCount(std::optional<int> Options::* option, std::uint64_t most) {
    return [option, most](Request& request, std::string_view value) {
        if (!value.empty()) {
            request.options.get<Options>().*option =
                static_cast<int>(numberBetween(1, most, value));
        }
    };
}

// Makes a switch set a flag among a feature's options.
template <typename Options>
Switch withFlag(bool Options::* flag, Switch entry) {
    entry.apply = [flag](Request& request, std::string_view /*value*/) {
        request.options.get<Options>().*flag = true;
    };
    entry.valueIn = valueOf(flag);
    return entry;
}

}  // namespace snake
