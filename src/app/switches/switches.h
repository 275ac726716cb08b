// The table of modes and switches. Parsing, the refusals, /? and the menu's command lines all come
// from it.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/modes/modes.h"

namespace snake {

struct ModeRow {
    std::string_view name;  // of the switch that asks for it
    Mode mode;
    StartMode* start;
};

// Of those whose switches are given, the first counts. The last needs no switch.
std::span<const ModeRow> allModes();

std::unique_ptr<RunningMode> startMode(Options options, Loop& loop);

// What a person wants to do, by which /? groups the switches.
enum class Topic : std::uint8_t { play, look, watch, maze, program, about };

struct Switch {
    std::string_view name;
    std::string_view value{};  // as the help shows it: ":N", "[:PILOT]" if optional, or empty
    Topic topic;
    std::string help;
    std::vector<Mode> modes;  // that take it
    // Throws a UsageError that says what the value should be.
    std::function<void(Options& options, std::string_view value)> apply{};
    // Its value in a set-up, as typed after its name. Nothing if the set-up does without it.
    std::optional<std::string> (*valueIn)(const GameSetup& setup) = nullptr;
    // Within a mode: one of these switches, and none of those. Spaces separate them.
    std::string_view needs{};
    std::string_view excludes{};
    // Beside one of these it may be given many times, and each time is applied.
    std::string_view repeatsBeside{};

    std::string spelling() const { return concat('/', name, value); }
    bool isTakenBy(Mode mode) const;
    std::vector<std::string_view> modeNames() const;
};

// In the order in which they are applied.
std::span<const Switch> allSwitches();

// Adds the switches that give a set-up, as far as the command line that is there takes them.
std::vector<std::string> withSetup(std::vector<std::string> switches, const GameSetup& setup);

std::string helpText();

}  // namespace snake
