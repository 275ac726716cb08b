// What every mode needs from outside: streams, a console and a seed.
#pragma once

#include <memory>
#include <string_view>

#include "app/options.h"
#include "platform/host.h"

namespace snake {

// Writes to standard output, or throws a Failure.
void print(Host& host, std::string_view text);
// Writes "snake: message" to standard error.
void warn(Host& host, std::string_view message);

// Throws a Failure if there is no console.
std::unique_ptr<Console> requireConsole(Host& host);
bool wantsColour(const Options& options, const Host& host);

// The seed that was asked for, or else a fresh one that is short enough to type in again.
Seed chooseSeed(const Options& options);

}  // namespace snake
