#include <conio.h>

#include <array>
#include <utility>

#include "console/win32/win32.h"

namespace snake {
namespace {

constexpr auto kVirtualKeys = std::to_array<std::pair<WORD, Event::Kind>>({
    {WORD{VK_LEFT}, Event::Kind::left},
    {WORD{VK_RIGHT}, Event::Kind::right},
    {WORD{VK_UP}, Event::Kind::up},
    {WORD{VK_DOWN}, Event::Kind::down},
    {WORD{VK_PRIOR}, Event::Kind::pageUp},
    {WORD{VK_NEXT}, Event::Kind::pageDown},
    {WORD{VK_HOME}, Event::Kind::home},
    {WORD{VK_END}, Event::Kind::end},
    {WORD{VK_F1}, Event::Kind::f1},
});

// A key that types no ASCII. Its place tells w/a/s/d on a Cyrillic layout.
Event eventForVirtualKey(const KEY_EVENT_RECORD& key) {
    for (const auto& [code, kind] : kVirtualKeys) {
        if (code == key.wVirtualKeyCode) {
            return {kind};
        }
    }
    Event event = eventForCode(key.uChar.UnicodeChar);
    if (event != Event{} && key.wVirtualKeyCode >= 'A' && key.wVirtualKeyCode <= 'Z') {
        event.latin = lowerCase(key.wVirtualKeyCode);
    }
    return event;
}

}  // namespace

// _kbhit only peeks, so a record that is not a character would stay and keep the handle signalled.
// Those are taken with ReadConsoleInputW. That includes the arrows, for which _getch would need a
// second call after a prefix that is also a letter in some code pages.
// A record counts once whatever its repeat count, so a held key stops acting when it is released.
Event takeInput(HANDLE keyboard) {
    INPUT_RECORD record{};
    DWORD count = 0;
    if (PeekConsoleInputW(keyboard, &record, 1, &count) == FALSE) {
        return {Event::Kind::stop};
    }
    if (count == 0) {
        return {};
    }
    const KEY_EVENT_RECORD& key = record.Event.KeyEvent;
    const bool isKeyDown = record.EventType == KEY_EVENT && key.bKeyDown != FALSE;
    const bool isAscii = isKeyDown && key.uChar.UnicodeChar > 0 && key.uChar.UnicodeChar < 0x80;
    const auto withShift = [&](Event event) {
        event.isShifted = (key.dwControlKeyState & SHIFT_PRESSED) != 0;
        return event;
    };
    if (isAscii && _kbhit() != 0) {
        return withShift(eventForCode(static_cast<char32_t>(_getch())));
    }
    if (ReadConsoleInputW(keyboard, &record, 1, &count) == FALSE) {
        return {Event::Kind::stop};
    }
    if (isKeyDown) {
        // Wine's _kbhit misses the last record in the queue, so a character can end up here too.
        return withShift(isAscii ? eventForCode(key.uChar.UnicodeChar) : eventForVirtualKey(key));
    }
    return record.EventType == WINDOW_BUFFER_SIZE_EVENT ? Event{Event::Kind::resized} : Event{};
}

}  // namespace snake
