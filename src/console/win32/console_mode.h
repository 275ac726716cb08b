#pragma once

#include "console/host.h"
#include "console/win32/win32.h"

namespace snake {

// A screen buffer of our own, raw keys and no cursor, undone on every way out: the destructor, a
// crash or std::terminate. Ctrl+C and a closing window only wake the event loop.
class ConsoleMode {
public:
    ConsoleMode();
    ConsoleMode(const ConsoleMode&) = delete;
    ConsoleMode& operator=(const ConsoleMode&) = delete;
    ~ConsoleMode();

    HANDLE keyboard() const { return keyboard_.get(); }
    HANDLE screen() const { return ownScreen_.get(); }
    // Shows the original buffer permanently. The keys stay raw.
    static void giveScreenBack();

    // A console shows the cursor again when it is resized.
    void hideCursor() const;

private:
    StopGuard stopGuard_;
    Handle keyboard_;
    Handle originalScreen_;
    Handle ownScreen_;
};

}  // namespace snake
