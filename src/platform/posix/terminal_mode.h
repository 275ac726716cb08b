#pragma once

#include <csignal>
#include <optional>
#include <utility>
#include <vector>

namespace snake {

// Raw keys, the alternate screen and no cursor, undone on every way out: the destructor, a crash
// or std::terminate. Signals that need the loop's attention arrive through a pipe.
class TerminalMode {
public:
    explicit TerminalMode(int keyboard);
    TerminalMode(const TerminalMode&) = delete;
    TerminalMode& operator=(const TerminalMode&) = delete;
    ~TerminalMode();

    // Readable when there is a signal to take.
    static int signalDescriptor();
    static std::optional<int> takeSignal();

    // Gives the terminal back to the shell, and returns when the job is continued.
    static void suspend();
    // Takes the terminal again, whatever the shell did to it in the meantime.
    static void resume();

private:
    void handle(int signal, void (*handler)(int));

    std::vector<std::pair<int, struct sigaction>> formerActions_;
};

}  // namespace snake
