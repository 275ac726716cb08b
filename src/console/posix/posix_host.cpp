// What host.h and system_files.h ask of Linux.
#include <sched.h>
#include <sys/file.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <thread>

#include "console/host.h"
#include "console/posix/descriptor.h"
#include "console/system_files.h"

namespace snake {
namespace {

int descriptorOf(Stream stream) {
    return stream == Stream::output ? STDOUT_FILENO : STDERR_FILENO;
}

class PosixHost final : public Host {
public:
    // A closed pipe or a file past its quota should be an error to report, and not kill us.
    PosixHost() {
        static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
        static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
        // For child processes, whose standard error is read as UTF-8.
        setenv("PYTHONIOENCODING", "utf-8", 0);
    }

    bool write(Stream stream, std::string_view text) override {
        const bool written = writeAll(descriptorOf(stream), text);
        lastError_ = errno;
        return written;
    }

    std::string lastError() const override { return std::generic_category().message(lastError_); }

    bool isConsole(Stream stream) const override { return isatty(descriptorOf(stream)) != 0; }

    // A byte at a time, so that keys typed ahead stay where the console will find them.
    std::optional<std::string> readLine() override {
        std::string line;
        char byte = 0;
        while (line.size() <= kLongestLine && read(STDIN_FILENO, &byte, 1) == 1) {
            if (byte == '\n') {
                return line;
            }
            line += byte;
        }
        return line.empty() ? std::nullopt : std::optional(line);
    }

    bool inputIsConsole() const override { return isatty(STDIN_FILENO) != 0; }

    std::string variable(const std::string& name) const override {
        const char* value = std::getenv(name.c_str());
        return value == nullptr ? "" : value;
    }

    std::string dataFolder() const override {
        if (const std::string data = variable("XDG_DATA_HOME"); data.starts_with('/')) {
            return data + "/snake";
        }
        const std::string home = variable("HOME");
        return home.empty() ? "" : home + "/.local/share/snake";
    }

    std::chrono::local_seconds localTime() const override {
        const std::time_t now = std::time(nullptr);
        std::tm local{};
        localtime_r(&now, &local);
        return std::chrono::local_seconds(std::chrono::seconds(now + local.tm_gmtoff));
    }

    Shell shell() const override { return Shell::posix; }

    double cpuSeconds() const override {
        return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
    }

private:
    int lastError_ = 0;
};

}  // namespace

int usableCores() {
    cpu_set_t cores{};
    // The call fails on a computer with more cores than the set holds.
    return sched_getaffinity(0, sizeof cores, &cores) == 0
               ? CPU_COUNT(&cores)
               : std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

std::unique_ptr<Host> openHost() {
    return std::make_unique<PosixHost>();
}

std::FILE* openStream(const std::filesystem::path& path, const char* mode) {
    return std::fopen(path.c_str(), mode);
}

bool isDevice(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::is_other(path, ignored);
}

bool isReadOnly(const std::filesystem::path& path) {
    return access(path.c_str(), W_OK) != 0;
}

bool syncStream(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

bool tryToLock(std::FILE* file) {
    return flock(fileno(file), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

}  // namespace snake
