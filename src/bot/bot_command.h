#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "platform/host.h"

namespace snake {

// How to run a bot.
struct BotCommand {
    std::string text;
    bool isTimed = true;
};

// The program and its arguments. No shell is used, so the rule is the same on every system: spaces
// separate arguments, except inside "double quotes" or in a word that is 'in single quotes'.
// Throws a UsageError if there is no word, or a quote is left open.
std::vector<std::string> splitCommand(std::string_view text);

// Throws a Failure that says why it cannot start, and what to try.
std::unique_ptr<ChildProcess> startCommand(Host& host, const std::string& text);

}  // namespace snake
