#pragma once

#include "console/host.h"
#include "console/win32/win32.h"

namespace snake {

// A screen of our own, raw keys and no cursor, undone on every way out: the destructor, a
// crash or std::terminate. Ctrl+C and a closing window only wake the event loop.
class ConsoleMode {
public:
    ConsoleMode();
    ConsoleMode(const ConsoleMode&) = delete;
    ConsoleMode& operator=(const ConsoleMode&) = delete;
    ~ConsoleMode();

    HANDLE keyboard() const { return keyboard_.get(); }
    HANDLE screen() const { return takesSequences_ ? originalScreen_.get() : ownScreen_.get(); }
    // Whether the console draws ANSI sequences. If so we use its alternate screen, because Windows
    // Terminal restores the shell's screen from a second buffer in only 16 colours.
    bool takesSequences() const { return takesSequences_; }
    bool hasHalfBlocks() const { return hasHalfBlocks_; }
    // Shows the original screen permanently. The keys stay raw.
    static void giveScreenBack();

    static void reportMouse(bool isWanted);
    static bool reportsMouse();

    // A console shows the cursor again when it is resized.
    void hideCursor() const;

private:
    StopGuard stopGuard_;
    Handle keyboard_;
    Handle originalScreen_;
    Handle ownScreen_;
    bool takesSequences_ = false;
    bool hasHalfBlocks_ = false;
};

}  // namespace snake
