#pragma once

#include "console/host.h"
#include "console/posix/signals.h"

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
    // Gives the terminal back to the shell, and returns when the job is continued.
    static void suspend();
    // Takes the terminal again, whatever the shell did to it in the meantime.
    static void resume();

private:
    StopGuard stopGuard_;
    SignalHandlers handlers_;
};

}  // namespace snake
