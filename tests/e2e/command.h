#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "patience.h"
#include "support/temp_folder.h"

namespace snake::e2e {

// The exit code reported for a program that had not ended within kPatience.
inline constexpr int kStillRunning = -1000;

// A program to run. The rigs unset NO_COLOR and COLORTERM and point SNAKE_DATA_DIR at a fresh
// folder, then apply `environment`.
struct Command {
    std::string program;
    std::vector<std::string> arguments;
    std::map<std::string, std::string> environment;
};

inline Command snakeWith(std::vector<std::string> switches = {}) {
    return {.program = SNAKE_PROGRAM, .arguments = std::move(switches), .environment = {}};
}

struct Outcome {
    int exitCode = kStillRunning;
    std::string out;
    std::string err;
};

enum class Output : unsigned char { file, closedPipe };

// Runs a program to its end with files for its standard streams and no console at all.
Outcome runWithoutConsole(const Command& command, const std::string& input = "",
                          Output output = Output::file);

}  // namespace snake::e2e
