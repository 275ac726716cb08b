#include "platform/win32/win32_keys.h"

#include <conio.h>

namespace snake {
namespace {

// Keys that type no ASCII are known by their place: the arrows, and w/a/s/d on a Cyrillic layout.
Event eventForVirtualKey(const KEY_EVENT_RECORD& key) {
    switch (key.wVirtualKeyCode) {
        case VK_LEFT:
            return {Event::Kind::left};
        case VK_RIGHT:
            return {Event::Kind::right};
        case VK_UP:
            return {Event::Kind::up};
        case VK_DOWN:
            return {Event::Kind::down};
        default:
            const bool isLetter = key.wVirtualKeyCode >= 'A' && key.wVirtualKeyCode <= 'Z';
            return isLetter && key.uChar.UnicodeChar != 0 ? eventForCode(key.wVirtualKeyCode)
                                                          : Event{};
    }
}

}  // namespace

// _kbhit only peeks, so a record that is not a character would stay and keep the handle signalled.
// Those are taken with ReadConsoleInputW. That includes the arrows, for which _getch would need a
// second call after a prefix that is also a letter in some code pages.
// A record counts once whatever its repeat count, so a held key does not act on after its release.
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
    if (isAscii && _kbhit() != 0) {
        return eventForCode(_getch());
    }
    if (ReadConsoleInputW(keyboard, &record, 1, &count) == FALSE) {
        return {Event::Kind::stop};
    }
    if (isKeyDown) {
        // Wine's _kbhit misses the last record in the queue, so a character can end up here too.
        return isAscii ? eventForCode(key.uChar.UnicodeChar) : eventForVirtualKey(key);
    }
    return record.EventType == WINDOW_BUFFER_SIZE_EVENT ? Event{Event::Kind::resized} : Event{};
}

}  // namespace snake
