#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "base/interface.h"
#include "console/console.h"

namespace snake {

// How a program ended.
struct Exit {
    std::string text;   // such as "exited with code 1"
    std::int64_t code;  // -1 for a signal
};

// Another program, with pipes for its three standard streams and no access to the console. It is
// killed, with the programs that it has started, when this is destroyed or our own process ends.
class ChildProcess : public Interface {
public:
    // The most that one `receive` takes from a stream.
    static constexpr std::size_t kPipeSize = 65'536;

    struct Received {
        std::string output{};
        std::string errors{};
    };

    // Never waits: `receive` sends what does not fit in the pipe. Call it only if not `isSending`.
    virtual void send(std::string text) = 0;
    virtual bool isSending() const = 0;
    virtual void closeInput() = 0;

    // Sleeps until something happens on a pipe, but no longer than `timeout`.
    virtual Received receive(Clock::duration timeout) = 0;
    // Never waits, and leaves standard output alone.
    virtual std::string receiveErrors() = 0;
    virtual bool hasClosedOutput() const = 0;

    // Nothing while the program runs.
    virtual std::optional<Exit> ending() = 0;
    virtual Clock::time_point now() { return Clock::now(); }
};

// Each back end defines this. `words` are the program, which is looked for as the system does, and
// its arguments. Throws a Failure with the system's reason if it cannot start.
std::unique_ptr<ChildProcess> startSystemProcess(std::span<const std::string> words);

}  // namespace snake
