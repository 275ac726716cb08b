#include <fcntl.h>
#include <sys/ioctl.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstddef>
#include <cstdlib>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "console/console.h"
#include "console/posix/descriptor.h"
#include "console/posix/terminal_mode.h"
#include "console/terminal_codes.h"

namespace snake {
namespace {

using namespace std::chrono_literals;

// How long the rest of a sequence may take to follow its Esc, as over a slow link.
constexpr auto kSequenceTimeout = 200ms;
// The bytes of one key are closer together than this, even on a serial line.
constexpr auto kPauseBetweenKeys = 10ms;

timespec timeUntil(Clock::time_point deadline) {
    const std::chrono::nanoseconds left = std::max(deadline - Clock::now(), Clock::duration{});
    return {static_cast<time_t>(left / 1s), static_cast<long>((left % 1s).count())};
}

std::string plainVariable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : plainForm(value);
}

// By the locale's name, for that locale need not be installed on this side of an ssh link.
bool isUtf8Terminal() {
    for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        if (const std::string locale = plainVariable(name); !locale.empty()) {
            return locale.find("utf-8") != std::string::npos ||
                   locale.find("utf8") != std::string::npos;
        }
    }
    return false;
}

class PosixConsole final : public Console {
public:
    explicit PosixConsole(int keyboard) : keyboard_(keyboard), mode_(keyboard) {}

    Size size() override {
        winsize window{};
        if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0 ||
            window.ws_row == 0) {
            return {80, 24};  // a serial line does not know its size
        }
        constexpr int kLargestSide = 4000;
        return {std::min<int>(window.ws_col, kLargestSide),
                std::min<int>(window.ws_row, kLargestSide)};
    }

    Abilities abilities() const override { return abilities_; }
    void giveScreenBack() override { TerminalMode::giveScreenBack(); }
    void reportMouse(bool isWanted) override { TerminalMode::reportMouse(isWanted); }
    void cls(Paint paper) override { send(ansi_.cls(paper)); }
    void draw(std::span<const Run> runs) override { send(ansi_.draw(runs)); }

    std::vector<Event> wait(std::optional<Clock::time_point> deadline) override {
        if (StopGuard::isRaised()) {
            queue({Event::Kind::stop});
        }
        while (events_.empty()) {
            const Clock::time_point sequenceDeadline = lastRead_ + kSequenceTimeout;
            const bool awaitsSequence =
                decoder_.isPending() && (!deadline || sequenceDeadline < *deadline);
            if (!sleepUntil(awaitsSequence ? sequenceDeadline : deadline)) {
                if (!awaitsSequence) {
                    break;
                }
                queue(decoder_.flush());
            } else if (deadline && Clock::now() >= *deadline) {
                break;  // a flood of bytes that are not keys must not hold up the game
            }
        }
        return std::exchange(events_, {});
    }

private:
    // False if the time ran out with nothing to read.
    bool sleepUntil(std::optional<Clock::time_point> deadline) {
        std::array<pollfd, 2> sources{
            {{signalDescriptor(), POLLIN, 0}, {keyboard_.get(), POLLIN, 0}}};
        const timespec timeout = deadline ? timeUntil(*deadline) : timespec{};
        const int ready =
            ppoll(sources.data(), sources.size(), deadline ? &timeout : nullptr, nullptr);
        if (ready < 0 && errno != EINTR) {
            queue({Event::Kind::stop});
        } else if (const std::optional<int> signal = ready != 0 ? takeSignal() : std::nullopt) {
            queue(eventForSignal(*signal));
        } else if (sources[1].revents != 0) {
            readKeys();
        }
        return ready != 0;
    }

    static Event eventForSignal(int signal) {
        switch (signal) {
            case SIGWINCH:
                return {Event::Kind::resized};
            case SIGTSTP:
                TerminalMode::suspend();
                [[fallthrough]];
            case SIGCONT:
                TerminalMode::take();
                return {Event::Kind::resumed};
            default:
                return {Event::Kind::stop};
        }
    }

    void readKeys() {
        std::array<char, 4096> buffer{};
        const ssize_t count = read(keyboard_.get(), buffer.data(), buffer.size());
        if (count > 0) {
            const std::string_view bytes(buffer.data(), static_cast<std::size_t>(count));
            while (Clock::now() > lastRead_ + kPauseBetweenKeys && decoder_.endsEscape(bytes)) {
                queue(decoder_.flush());
            }
            for (const char byte : bytes) {
                queue(decoder_.feed(static_cast<unsigned char>(byte)));
            }
            lastRead_ = Clock::now();
        } else if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
            queue({Event::Kind::stop});  // the terminal is gone
        }
    }

    void send(std::string_view bytes) {
        if (!writeAll(STDOUT_FILENO, bytes)) {
            queue({Event::Kind::stop});
        }
    }

    void queue(Event event) {
        if (event.kind != Event::Kind::none) {
            events_.push_back(event);
        }
    }

    Descriptor keyboard_;
    TerminalMode mode_;
    Abilities abilities_{.hasTrueColour = plainVariable("COLORTERM") == "truecolor" ||
                                          plainVariable("COLORTERM") == "24bit",
                         .hasHalfBlocks = isUtf8Terminal()};
    AnsiWriter ansi_;
    KeyDecoder decoder_;
    Clock::time_point lastRead_;
    std::vector<Event> events_;
};

}  // namespace

std::unique_ptr<Console> openSystemConsole() {
    if (isatty(STDOUT_FILENO) == 0 || plainVariable("TERM") == "dumb") {
        return nullptr;
    }
    // Standard input may be a pipe that brought the answer to a question.
    const int keyboard =
        isatty(STDIN_FILENO) != 0 ? dup(STDIN_FILENO) : open("/dev/tty", O_RDONLY | O_CLOEXEC);
    return keyboard < 0 ? nullptr : std::make_unique<PosixConsole>(keyboard);
}

}  // namespace snake
