#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "base/failure.h"
#include "base/text.h"
#include "console/child_process.h"
#include "console/console.h"

namespace snake {

enum class Stream : std::uint8_t { output, error };

// How many cores this process may run on. Each back end defines this.
int usableCores();

// The environment of the process: standard streams, variables and, perhaps, a console.
class Host : public Interface {
public:
    // A longer line is cut to this many bytes and one more.
    static constexpr std::size_t kLongestLine = 1000;

    // False if the text could not be written whole; `lastError` then says why.
    virtual bool write(Stream stream, std::string_view text) = 0;
    virtual std::string lastError() const = 0;
    virtual bool isConsole(Stream stream) const = 0;

    // A line of standard input without its ending, or nothing at the end of input.
    virtual std::optional<std::string> readLine() = 0;
    virtual bool inputIsConsole() const = 0;

    // Empty if the variable is not set.
    virtual std::string variable(const std::string& name) const = 0;

    // Where this system wants the program's files kept. Empty if there is no such place.
    virtual std::string dataFolder() const = 0;

    // What a command line is typed into.
    virtual Shell shell() const = 0;

    // Used by all of the process's threads so far.
    virtual double cpuSeconds() const = 0;

    // The time on the player's own clock, and the date on their calendar.
    virtual std::chrono::local_seconds localTime() const = 0;
    std::chrono::year_month_day today() const {
        return std::chrono::year_month_day(std::chrono::floor<std::chrono::days>(localTime()));
    }

    // For slow work, such as saving, that must not make a move late.
    virtual std::future<void> runInBackground(std::function<void()> work) {
        return std::async(std::launch::async, std::move(work));
    }
    virtual int cores() const { return usableCores(); }

    // Null if standard output is not a console. Only one may be open at a time.
    virtual std::unique_ptr<Console> openConsole() { return openSystemConsole(); }

    // May be called from any thread.
    virtual std::unique_ptr<ChildProcess> startProcess(std::span<const std::string> words) {
        return startSystemProcess(words);
    }

    // Whether this system's build can play sound at all. It may still have no device.
    virtual bool hasSound() const { return false; }
    // Starts the bytes of a WAV file in place of what is playing, and returns at once.
    // NOLINTNEXTLINE(performance-unnecessary-value-param): a host with sound keeps the bytes.
    virtual void play(std::string /*wavBytes*/) {}

    // Waits for a key if the window would otherwise close before its text can be read.
    virtual void holdWindow() {}

    // Writes to standard output, or throws a Failure.
    void print(std::string_view text) {
        if (!write(Stream::output, text)) {
            throw Failure("cannot write to standard output: " + lastError());
        }
    }
    void warn(std::string_view message) {
        write(Stream::error, concat("snake: ", printable(trimmed(message)), '\n'));
    }
};

// Each back end defines this.
std::unique_ptr<Host> openHost();

// While one of these exists, Ctrl+C, a request to end and a closing window do not kill the program.
// They set a flag that stays set, so that it can save its work and clean up first.
class StopGuard {
public:
    StopGuard();
    StopGuard(const StopGuard&) = delete;
    StopGuard& operator=(const StopGuard&) = delete;
    ~StopGuard();  // NOLINT(performance-trivially-destructible): each back end defines it

    static bool isRaised();
};

}  // namespace snake
