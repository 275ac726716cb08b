#include "console/posix/terminal_mode.h"

#include <fcntl.h>
#include <termios.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <exception>
#include <mutex>
#include <system_error>
#include <utility>
#include <vector>

#include "console/posix/descriptor.h"

namespace snake {
namespace {

// Signal handlers that last as long as this object.
class SignalHandlers {
public:
    SignalHandlers() = default;
    SignalHandlers(const SignalHandlers&) = delete;
    SignalHandlers& operator=(const SignalHandlers&) = delete;
    ~SignalHandlers() {
        for (const auto& [signal, action] : formerActions_) {
            sigaction(signal, &action, nullptr);
        }
    }

    void add(int signal, void (*handler)(int), int flags = SA_RESTART) {
        struct sigaction action{};
        action.sa_handler = handler;
        action.sa_flags = flags;
        sigaction(signal, &action, &formerActions_.emplace_back(signal, action).second);
    }

private:
    std::vector<std::pair<int, struct sigaction>> formerActions_;
};

// These two are global, because signal handlers need them.
struct SignalState {
    std::array<int, 2> pipe{-1, -1};
    std::atomic<bool> isStopRaised = false;
    std::mutex guardMutex;
    int guards = 0;
    std::optional<SignalHandlers> stopHandlers;
    std::optional<SignalHandlers> terminalHandlers;
} signals;

struct TerminalState {
    int keyboard = -1;
    termios original{};
    std::atomic<bool> isTaken = false;
    std::atomic<bool> isOnOwnScreen = false;
    std::atomic<bool> reportsMouse = false;
    bool wantsOwnScreen = false;
    bool wantsMouse = false;
    std::terminate_handler terminate = nullptr;
} terminal;

// Puts the signal in a pipe, which the event loop waits on.
void forwardSignal(int signal) {
    const int savedErrno = errno;
    const auto byte = static_cast<unsigned char>(signal);
    // A full pipe will wake the event loop anyway.
    [[maybe_unused]] const ssize_t written = write(signals.pipe[1], &byte, 1);
    errno = savedErrno;
}

void raiseStop(int signal) {
    signals.isStopRaised = true;
    forwardSignal(signal);
}

// Presses, releases and drags, in the SGR form, which has no limit on the column.
void switchMouse(bool isOn) {
    if (terminal.reportsMouse.exchange(isOn) != isOn) {
        writeAll(STDOUT_FILENO, isOn ? "\x1B[?1002h\x1B[?1006h" : "\x1B[?1002l\x1B[?1006l");
    }
}

void restoreScreen() {
    switchMouse(false);
    if (terminal.isOnOwnScreen.exchange(false)) {
        writeAll(STDOUT_FILENO, "\x1B[m\x1B[?25h\x1B[?1049l");
    }
}

void restoreTerminal() {
    restoreScreen();
    if (terminal.isTaken.exchange(false)) {
        tcflush(terminal.keyboard, TCIFLUSH);  // unread keys must not reach the shell
        tcsetattr(terminal.keyboard, TCSANOW, &terminal.original);
    }
}

void restoreAndReraise(int signal) {
    restoreTerminal();
    static_cast<void>(std::signal(signal, SIG_DFL));
    static_cast<void>(std::raise(signal));
}

// Restoring comes first, so that the runtime's error message appears on the normal screen.
[[noreturn]] void restoreTerminalAndTerminate() {
    restoreTerminal();
    terminal.terminate();
    std::abort();
}

}  // namespace

int signalDescriptor() {
    static const bool isMade = pipe2(signals.pipe.data(), O_NONBLOCK | O_CLOEXEC) == 0;
    return isMade ? signals.pipe[0] : -1;
}

std::optional<int> takeSignal() {
    unsigned char byte = 0;
    return read(signalDescriptor(), &byte, 1) == 1 ? std::optional<int>(byte) : std::nullopt;
}

StopGuard::StopGuard() {
    const std::scoped_lock lock(signals.guardMutex);
    if (signals.guards++ > 0) {
        return;
    }
    SignalHandlers& handlers = signals.stopHandlers.emplace();
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction before{};
        sigaction(signal, nullptr, &before);
        // Under nohup, the program must survive a hang-up.
        if (signal != SIGHUP || before.sa_handler != SIG_IGN) {
            // A stop must interrupt a call that blocks, such as opening a pipe that nobody reads.
            handlers.add(signal, raiseStop, 0);
        }
    }
}

StopGuard::~StopGuard() {
    const std::scoped_lock lock(signals.guardMutex);
    if (--signals.guards == 0) {
        signals.stopHandlers.reset();
    }
}

bool StopGuard::isRaised() {
    return signals.isStopRaised;
}

TerminalMode::TerminalMode(int keyboard) {
    terminal.keyboard = keyboard;
    terminal.wantsOwnScreen = true;
    if (signalDescriptor() < 0 || tcgetattr(keyboard, &terminal.original) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot set up the console");
    }
    SignalHandlers& handlers = signals.terminalHandlers.emplace();
    for (const int signal : {SIGWINCH, SIGTSTP, SIGCONT}) {
        handlers.add(signal, forwardSignal);
    }
    for (const int signal : {SIGQUIT, SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL}) {
        handlers.add(signal, restoreAndReraise);
    }
    terminal.terminate = std::set_terminate(restoreTerminalAndTerminate);
    take();
}

TerminalMode::~TerminalMode() {
    restoreTerminal();
    std::set_terminate(terminal.terminate);
    signals.terminalHandlers.reset();
}

void TerminalMode::giveScreenBack() {
    terminal.wantsOwnScreen = false;
    restoreScreen();
}

void TerminalMode::reportMouse(bool isWanted) {
    terminal.wantsMouse = isWanted;
    switchMouse(isWanted);
}

void TerminalMode::suspend() {
    restoreTerminal();
    struct sigaction stop{};
    struct sigaction ours{};
    stop.sa_handler = SIG_DFL;
    sigaction(SIGTSTP, &stop, &ours);
    static_cast<void>(std::raise(SIGTSTP));
    sigaction(SIGTSTP, &ours, nullptr);
}

void TerminalMode::take() {
    termios raw = terminal.original;
    raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | IEXTEN);
    raw.c_iflag &= ~static_cast<tcflag_t>(IXON);  // Ctrl+S, typed for s, would freeze output
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(terminal.keyboard, TCSANOW, &raw);
    terminal.isTaken = true;
    if (terminal.wantsOwnScreen && !terminal.isOnOwnScreen.exchange(true)) {
        writeAll(STDOUT_FILENO, "\x1B[?1049h\x1B[?25l");
    }
    switchMouse(terminal.wantsMouse);
}

}  // namespace snake
