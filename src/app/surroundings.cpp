#include "app/surroundings.h"

#include <chrono>

#include "base/failure.h"
#include "base/text.h"

namespace snake {

void print(Host& host, std::string_view text) {
    if (!host.write(Stream::output, text)) {
        throw Failure("cannot write to standard output: " + host.lastError());
    }
}

void warn(Host& host, std::string_view message) {
    host.write(Stream::error, "snake: " + printable(trimmed(message)) + '\n');
}

std::unique_ptr<Console> requireConsole(Host& host) {
    std::unique_ptr<Console> console = host.openConsole();
    if (!console) {
        throw Failure(
            "there is no console to draw on. Run snake in a console window, without redirecting "
            "its output.");
    }
    return console;
}

bool wantsColour(const Options& options, const Host& host) {
    return !options.mono && host.variable("NO_COLOR").empty();
}

Seed chooseSeed(const Options& options) {
    // Seeded once: games that start within one tick of the clock must still differ.
    static Random fresh(
        static_cast<Seed>(std::chrono::system_clock::now().time_since_epoch().count()));
    return options.seed ? *options.seed : static_cast<Seed>(fresh.below(1'000'000'000));
}

}  // namespace snake
