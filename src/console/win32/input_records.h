// The input that _getch cannot give: keys that type no ASCII, and the mouse.
#pragma once

#include "console/console.h"
#include "console/win32/win32.h"

namespace snake {

// The virtual key is still W, A, S or D on a Cyrillic layout.
Event eventForVirtualKey(const KEY_EVENT_RECORD& key);
// Its place is in the screen buffer. Nothing for the wheel, or a move with no button held.
Event eventForMouse(const MOUSE_EVENT_RECORD& mouse);

}  // namespace snake
