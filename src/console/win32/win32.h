// What the files of the Win32 back end share.
#pragma once

#include <windows.h>

#include <cstddef>
#include <gsl/narrow>
#include <memory>
#include <string>
#include <string_view>

#include "base/failure.h"
#include "base/text.h"
#include "console/console.h"

namespace snake {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

// For the calls that fail with INVALID_HANDLE_VALUE, where most fail with null.
inline Handle fileHandle(HANDLE handle) {
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

inline bool isWine() {
    static const bool found =
        GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version") != nullptr;
    return found;
}

// GetFileType cannot answer this: NUL is a character device too.
inline bool isConsoleHandle(HANDLE handle) {
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) != FALSE;
}

// NOLINTBEGIN(bugprone-suspicious-stringview-data-usage): both calls are given the size.
inline std::wstring toWide(std::string_view bytes, UINT codePage = CP_UTF8) {
    const int size = gsl::narrow<int>(bytes.size());
    std::wstring wide(bytes.size(), L'\0');
    wide.resize(static_cast<std::size_t>(
        MultiByteToWideChar(codePage, 0, bytes.data(), size, wide.data(), size)));
    return wide;
}

inline std::string fromWide(std::wstring_view wide) {
    constexpr std::size_t kMostBytesPerUnit = 3;
    std::string text(kMostBytesPerUnit * wide.size(), '\0');
    text.resize(static_cast<std::size_t>(
        WideCharToMultiByte(CP_UTF8, 0, wide.data(), gsl::narrow<int>(wide.size()), text.data(),
                            gsl::narrow<int>(text.size()), nullptr, nullptr)));
    return text;
}
// NOLINTEND(bugprone-suspicious-stringview-data-usage)

// std::system_category would give a translated message in the ANSI code page, not in UTF-8.
inline std::string errorText(DWORD error) {
    constexpr DWORD kLongestMessage = 512;
    std::wstring message(kLongestMessage, L'\0');
    message.resize(FormatMessageW(
        FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK,
        nullptr, error, 0, message.data(), kLongestMessage, nullptr));
    return message.empty() ? concat("error ", error) : fromWide(message);
}

// Throws a Failure with Windows' reason if the last call did not succeed.
inline void requireSuccess(bool succeeded, const char* beforeReason = "") {
    if (!succeeded) {
        const DWORD error = GetLastError();
        throw Failure(beforeReason + errorText(error));
    }
}

inline COORD coordOf(Point point) {
    return {gsl::narrow<SHORT>(point.x), gsl::narrow<SHORT>(point.y)};
}

// A call may write less than it was given, and old consoles refuse much at once.
inline bool writeToConsole(HANDLE screen, std::wstring_view text, std::size_t mostAtOnce = 8192) {
    while (!text.empty()) {
        auto count = static_cast<DWORD>(text.substr(0, mostAtOnce).size());
        if (count < text.size() && IS_HIGH_SURROGATE(text[count - 1])) {
            --count;
        }
        DWORD written = 0;
        if (WriteConsoleW(screen, text.data(), count, &written, nullptr) == FALSE || written == 0) {
            return false;
        }
        text.remove_prefix(written < count ? written : count);
    }
    return true;
}

// Takes the first record from the console's input, without blocking. A record that means nothing,
// such as a key going up or a move of the mouse, gives an event of kind `none`.
Event takeInput(HANDLE keyboard);
// The virtual key is still W, A, S or D on a Cyrillic layout.
Event eventForVirtualKey(const KEY_EVENT_RECORD& key);
// Its place is in the screen buffer. Nothing for the wheel, or a move with no button held.
Event eventForMouse(const MOUSE_EVENT_RECORD& mouse);

// Set when StopGuard's flag is raised, so that the event loop can wait on it.
HANDLE stopEvent();
bool isWindowClosing();

}  // namespace snake
