// Which switch opens a file that is named alone, or dropped on the program.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "base/names.h"
#include "files/files.h"
#include "shell/feature.h"

namespace snake {

// The switches that suit a file best, in the order of their features.
struct Openers {
    Fit fit = Fit::no;
    std::vector<const Switch*> switches{};
};

// Throws a Failure if the file cannot be read.
inline Openers openersOf(const std::string& file, Features features) {
    constexpr std::size_t kLargestOfAnyKind = std::size_t{64} << 20U;
    const std::string bytes = readFile(file, kLargestOfAnyKind);
    Openers openers;
    for (const Feature& feature : features) {
        for (const Switch& entry : feature.switches) {
            const Fit fit =
                entry.opens.fitOf != nullptr ? parseNamed(file, bytes, entry.opens.fitOf) : Fit::no;
            if (fit > openers.fit) {
                openers = {fit, {&entry}};
            } else if (fit == openers.fit && fit != Fit::no) {
                openers.switches.push_back(&entry);
            }
        }
    }
    return openers;
}

// "a recording or a level"
inline std::string kindsOfFile(Features features) {
    std::vector<std::string_view> kinds;
    for (const Feature& feature : features) {
        for (const Switch& entry : feature.switches) {
            if (entry.opens.fitOf != nullptr && std::ranges::count(kinds, entry.opens.name) == 0) {
                kinds.push_back(entry.opens.name);
            }
        }
    }
    return alternatives(kinds);
}

}  // namespace snake
