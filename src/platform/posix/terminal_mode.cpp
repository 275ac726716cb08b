#include "platform/posix/terminal_mode.h"

#include <fcntl.h>
#include <termios.h>

#include <array>
#include <atomic>
#include <cstdlib>
#include <exception>
#include <system_error>

#include "platform/posix/descriptor.h"

namespace snake {
namespace {

// Global, because signal handlers need it.
struct TerminalState {
    int keyboard = -1;
    termios original{};
    std::atomic<bool> isTaken = false;
    std::array<int, 2> signalPipe{-1, -1};
    std::terminate_handler terminate = nullptr;
} terminal;

void takeTerminal() {
    termios raw = terminal.original;
    raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | IEXTEN);
    raw.c_iflag &= ~static_cast<tcflag_t>(IXON);  // Ctrl+S is one slip from s, and would freeze
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(terminal.keyboard, TCSANOW, &raw);
    if (!terminal.isTaken.exchange(true)) {
        writeAll(STDOUT_FILENO, "\x1B[?1049h\x1B[?25l");
    }
}

void restoreTerminal() {
    if (terminal.isTaken.exchange(false)) {
        writeAll(STDOUT_FILENO, "\x1B[m\x1B[?25h\x1B[?1049l");
        tcflush(terminal.keyboard, TCIFLUSH);  // unread keys must not reach the shell
        tcsetattr(terminal.keyboard, TCSANOW, &terminal.original);
    }
}

void forwardSignal(int signal) {
    const int savedErrno = errno;
    const auto byte = static_cast<unsigned char>(signal);
    // A full pipe will wake the loop anyway.
    [[maybe_unused]] const ssize_t written = write(terminal.signalPipe[1], &byte, 1);
    errno = savedErrno;
}

void restoreAndDie(int signal) {
    restoreTerminal();
    static_cast<void>(std::signal(signal, SIG_DFL));
    static_cast<void>(std::raise(signal));
}

// Restoring comes first, so that the runtime's last words land on the normal screen.
[[noreturn]] void restoreTerminalAndTerminate() {
    restoreTerminal();
    terminal.terminate();
    std::abort();
}

}  // namespace

TerminalMode::TerminalMode(int keyboard) {
    terminal.keyboard = keyboard;
    if (tcgetattr(keyboard, &terminal.original) != 0 ||
        pipe2(terminal.signalPipe.data(), O_NONBLOCK | O_CLOEXEC) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot set up the console");
    }
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGWINCH, SIGTSTP, SIGCONT}) {
        handle(signal, forwardSignal);
    }
    for (const int signal : {SIGQUIT, SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL}) {
        handle(signal, restoreAndDie);
    }
    terminal.terminate = std::set_terminate(restoreTerminalAndTerminate);
    takeTerminal();
}

TerminalMode::~TerminalMode() {
    restoreTerminal();
    std::set_terminate(terminal.terminate);
    for (const auto& [signal, action] : formerActions_) {
        sigaction(signal, &action, nullptr);
    }
    for (const int end : terminal.signalPipe) {
        close(end);
    }
}

int TerminalMode::signalDescriptor() {
    return terminal.signalPipe[0];
}

std::optional<int> TerminalMode::takeSignal() {
    unsigned char byte = 0;
    return read(signalDescriptor(), &byte, 1) == 1 ? std::optional<int>(byte) : std::nullopt;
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

void TerminalMode::handle(int signal, void (*handler)(int)) {
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    sigaction(signal, &action, &formerActions_.emplace_back(signal, action).second);
}

}  // namespace snake
