#include <atomic>

#include "console/host.h"
#include "console/win32/win32.h"

namespace snake {
namespace {

std::atomic<int> stopGuards = 0;
std::atomic<bool> isClosing = false;
std::atomic<bool> isStopRaised = false;

// Runs on a thread of its own.
BOOL WINAPI onControlEvent(DWORD event) {
    if (stopGuards == 0) {
        return FALSE;
    }
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        isClosing = true;
    }
    isStopRaised = true;
    SetEvent(stopEvent());
    if (isClosing) {
        // The process ends when this returns, or after 5 s. The main thread saves and exits first.
        Sleep(4900);
    }
    return TRUE;
}

}  // namespace

// Never closed: the handler's thread may still be using it while the process exits.
HANDLE stopEvent() {
    static HANDLE event = CreateEventW(nullptr, TRUE, FALSE, nullptr);
    return event;
}

bool isWindowClosing() {
    return isClosing;
}

StopGuard::StopGuard() {
    // Added once and never removed: either call would wait for a handler that is waiting for us.
    [[maybe_unused]] static const BOOL added = SetConsoleCtrlHandler(onControlEvent, TRUE);
    ++stopGuards;
}

StopGuard::~StopGuard() {
    --stopGuards;
}

bool StopGuard::isRaised() {
    return isStopRaised;
}

}  // namespace snake
