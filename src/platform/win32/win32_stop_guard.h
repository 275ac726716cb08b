#pragma once

#include "platform/stop_guard.h"
#include "platform/win32/handle.h"

namespace snake {

// Set when StopGuard's flag is raised, so that the event loop can wait on it.
HANDLE stopEvent();
bool isWindowClosing();

}  // namespace snake
