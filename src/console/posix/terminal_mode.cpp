#include "console/posix/terminal_mode.h"

#include <termios.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <exception>
#include <system_error>

#include "console/posix/descriptor.h"

namespace snake {
namespace {

// Global, because signal handlers need it.
struct TerminalState {
    int keyboard = -1;
    termios original{};
    std::atomic<bool> isTaken = false;
    std::atomic<bool> isOnOwnScreen = false;
    bool wantsOwnScreen = false;
    std::terminate_handler terminate = nullptr;
} terminal;

void takeTerminal() {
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
}

void restoreScreen() {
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

TerminalMode::TerminalMode(int keyboard) {
    terminal.keyboard = keyboard;
    terminal.wantsOwnScreen = true;
    if (signalDescriptor() < 0 || tcgetattr(keyboard, &terminal.original) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot set up the console");
    }
    for (const int signal : {SIGWINCH, SIGTSTP, SIGCONT}) {
        handlers_.add(signal, forwardSignal);
    }
    for (const int signal : {SIGQUIT, SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL}) {
        handlers_.add(signal, restoreAndReraise);
    }
    terminal.terminate = std::set_terminate(restoreTerminalAndTerminate);
    takeTerminal();
}

TerminalMode::~TerminalMode() {
    restoreTerminal();
    std::set_terminate(terminal.terminate);
}

void TerminalMode::giveScreenBack() {
    terminal.wantsOwnScreen = false;
    restoreScreen();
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

void TerminalMode::resume() {
    takeTerminal();
}

}  // namespace snake
