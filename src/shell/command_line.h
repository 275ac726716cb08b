// Between the words of a command line and a Request.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "shell/feature.h"

namespace snake {

// Throws a UsageError that names the word at fault. A word that names a file stands for the switch
// that opens it; if none does, that is a Failure.
Request parseCommandLine(std::span<const std::string> arguments, Features features);
// The command that asks for the same, as it would be typed.
std::string commandLineOf(const Request& request, Features features, Shell shell);
// " /name:value", with quotes if the value needs them.
std::string switchText(std::string_view name, std::string_view value, Shell shell);

// In their order. Two features may each have a switch of one name.
std::vector<const Switch*> allSwitches(Features features);
// The switch that starts a request's mode.
const Switch& modeOf(const Request& request, Features features);
bool takes(const Switch& mode, const Switch& other);

}  // namespace snake
