#pragma once

#include <optional>

#include "console/host.h"

namespace snake {

// Raw keys, the alternate screen and no cursor, undone on every way out: the destructor, a crash
// or std::terminate. Resize and job-control signals are forwarded to the event loop.
class TerminalMode {
public:
    explicit TerminalMode(int keyboard);
    TerminalMode(const TerminalMode&) = delete;
    TerminalMode& operator=(const TerminalMode&) = delete;
    ~TerminalMode();

    // Leaves the alternate screen permanently. The keys stay raw.
    static void giveScreenBack();
    static void reportMouse(bool isWanted);
    // Gives the terminal back to the shell, and returns when the job is continued.
    static void suspend();
    // Sets the terminal up, at the start and again when the job is continued.
    static void take();

private:
    StopGuard stopGuard_;
};

// Readable when there is a signal to take. The first call makes the pipe, or gives -1.
int signalDescriptor();
std::optional<int> takeSignal();

}  // namespace snake
