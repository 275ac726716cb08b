#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "app/options.h"

namespace snake {

// What a person wants to do, by which /? groups the switches.
enum class Topic : std::uint8_t { play, look, watch, maze, program, about };

// One row of the table that drives parsing, /? and "did you mean".
struct Switch {
    std::string_view name;
    std::string_view value{};  // as the help shows it: ":N", "[:PILOT]" if optional, or empty
    Topic topic;
    std::string help;
    // Throws a UsageError that says what the value should be.
    void (*apply)(Options& options, std::string_view value);
    std::string_view needs{};                  // one of these switches, separated by spaces
    std::string_view excludes{};               // none of these
    std::optional<std::string_view> allows{};  // if set, none but these

    std::string spelling() const { return ("/" + std::string(name)).append(value); }
};

// In the order in which they are applied.
std::span<const Switch> allSwitches();

std::string helpText();

}  // namespace snake
