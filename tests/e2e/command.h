#pragma once

#include <chrono>
#include <filesystem>
#include <fstream>
#include <map>
#include <random>
#include <sstream>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

namespace snake::e2e {

// How long a rig waits for anything. Only a failing test waits this long.
inline constexpr std::chrono::seconds kPatience{30};

// The exit code reported for a program that had not ended by then.
inline constexpr int kStillRunning = -1000;

// A program to run. The rigs unset NO_COLOR and point SNAKE_DATA_DIR at a fresh folder, then
// apply `environment`.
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

// Runs a program to its end with files for its standard streams and no console at all.
Outcome runWithoutConsole(const Command& command, const std::string& input = "");

// A fresh folder that goes away with this object.
class TempFolder {
public:
    TempFolder() {
        std::random_device random;
        while (path_.empty() || !std::filesystem::create_directory(path_)) {
            path_ = std::filesystem::temp_directory_path() / ("snake-" + std::to_string(random()));
        }
    }
    TempFolder(const TempFolder&) = delete;
    TempFolder(TempFolder&&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    TempFolder& operator=(TempFolder&&) = delete;
    ~TempFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    void write(const std::string& name, const std::string& bytes) const {
        std::ofstream(path_ / name, std::ios::binary) << bytes;
    }

    [[nodiscard]] std::string read(const std::string& name) const {
        std::ostringstream bytes;
        bytes << std::ifstream(path_ / name, std::ios::binary).rdbuf();
        return bytes.str();
    }

private:
    std::filesystem::path path_;
};

}  // namespace snake::e2e
