// The input that _getch cannot give: keys that type no ASCII, and the mouse.
#include <array>
#include <utility>

#include "console/win32/console_mode.h"

namespace snake {
namespace {

constexpr auto kVirtualKeys = std::to_array<std::pair<WORD, Event::Kind>>({
    {WORD{VK_LEFT}, Event::Kind::left},
    {WORD{VK_RIGHT}, Event::Kind::right},
    {WORD{VK_UP}, Event::Kind::up},
    {WORD{VK_DOWN}, Event::Kind::down},
    {WORD{VK_PRIOR}, Event::Kind::pageUp},
    {WORD{VK_NEXT}, Event::Kind::pageDown},
    {WORD{VK_DELETE}, Event::Kind::deleteKey},
    {WORD{VK_HOME}, Event::Kind::home},
    {WORD{VK_END}, Event::Kind::end},
    {WORD{VK_F1}, Event::Kind::f1},
});

}  // namespace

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

Event eventForMouse(const MOUSE_EVENT_RECORD& mouse) {
    constexpr DWORD kButtons = FROM_LEFT_1ST_BUTTON_PRESSED | RIGHTMOST_BUTTON_PRESSED;
    const bool isHeld = (mouse.dwButtonState & kButtons) != 0;
    const bool hasMoved = (mouse.dwEventFlags & MOUSE_MOVED) != 0;
    const bool isWheel = (mouse.dwEventFlags & (MOUSE_WHEELED | MOUSE_HWHEELED)) != 0;
    if (!ConsoleMode::reportsMouse() || isWheel || (hasMoved && !isHeld)) {
        return {};
    }
    const Event::Kind held = hasMoved ? Event::Kind::mouseDrag : Event::Kind::mouseDown;
    return {.kind = isHeld ? held : Event::Kind::mouseUp,
            .place = {mouse.dwMousePosition.X, mouse.dwMousePosition.Y},
            .isRightButton = (mouse.dwButtonState & RIGHTMOST_BUTTON_PRESSED) != 0};
}

}  // namespace snake
