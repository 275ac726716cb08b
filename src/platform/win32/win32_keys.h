#pragma once

#include "platform/event.h"
#include "platform/win32/handle.h"

namespace snake {

// Takes the first record from the console's input, without blocking. A record that means nothing,
// such as a key going up or a move of the mouse, gives an event of kind `none`.
Event takeInput(HANDLE keyboard);

}  // namespace snake
