#pragma once

#include "platform/win32/handle.h"

namespace snake {

// A screen buffer of our own, raw keys and no cursor, undone on every way out: the destructor, a
// crash or std::terminate. Ctrl+C and a closing window only signal the loop, which ends in order.
class ConsoleMode {
public:
    ConsoleMode();
    ConsoleMode(const ConsoleMode&) = delete;
    ConsoleMode& operator=(const ConsoleMode&) = delete;
    ~ConsoleMode();

    HANDLE keyboard() const { return keyboard_.get(); }
    HANDLE screen() const { return ownScreen_.get(); }
    static HANDLE stopEvent();
    static bool isClosing();

    // A console shows the cursor again when it is resized.
    void hideCursor() const;

private:
    Handle keyboard_;
    Handle originalScreen_;
    Handle ownScreen_;
};

}  // namespace snake
