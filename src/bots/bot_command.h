#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "console/host.h"

namespace snake {

// The program and its arguments. The rule is the same on every system: spaces separate
// arguments, except inside "double quotes" or in a word that is 'in single quotes'.
// Throws a UsageError if there is no word, or a quote is left open.
std::vector<std::string> splitCommand(std::string_view text);

// The same, but the name of a file is one word: the shell has taken the quotes of
// /bot:"C:\My bots\bot.exe".
std::vector<std::string> commandWords(const std::string& text);

// The switch that runs this command, to be pasted into a shell.
std::string botSwitch(const std::string& text, Shell shell);

// What to try when the bot has ended so. Often empty.
std::string adviceOnExit(const std::string& text, std::int64_t code);
std::string adviceOnNonsense(const std::string& text);

// A .py or .js file is given to its usual program. Throws a Failure that says why it cannot start,
// and what to try.
std::unique_ptr<ChildProcess> startCommand(Host& host, const std::string& text);

// The system gives some of its reasons a full stop, and others none.
std::string withFullStop(std::string_view reason);

// For a file that was found in a folder. Empty if its path is a command.
std::string whyNoBot(const std::string& file, Shell shell);

}  // namespace snake
