#pragma once

#include <span>

#include "console/terminal_codes.h"
#include "console/win32/console_mode.h"

namespace snake {

// Writes text in colour. On the alternate screen, which SetConsoleTextAttribute does not reach,
// colours go as ANSI sequences.
class ConsoleWriter {
public:
    explicit ConsoleWriter(const ConsoleMode& mode);

    // From the top of the window down.
    void clear(const CONSOLE_SCREEN_BUFFER_INFO& buffer, Paint paper);
    // `run.start` is the cursor's place in the buffer.
    void writeAtCursor(Run run);
    // Draws with one write if the runs have true colour, and the console too. Else returns false.
    bool drawInTrueColour(std::span<const Run> runs);

private:
    Colour legible(Colour colour) const;

    HANDLE screen_;
    bool takesSequences_;
    AnsiWriter ansi_;
    WORD plain_ = 0;  // the console's own attribute
    WORD attribute_ = 0;
    wchar_t rightHalf_ = L' ';  // what Wine is given for the second cell of a wide character
};

}  // namespace snake
