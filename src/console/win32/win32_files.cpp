#include <io.h>
#include <share.h>

#include <bit>
#include <cstdio>
#include <filesystem>
#include <string>

#include "console/system_files.h"
#include "console/win32/win32.h"

namespace snake {

std::FILE* openStream(const std::filesystem::path& path, const char* mode) {
    return _wfsopen(path.c_str(), toWide(mode).c_str(), _SH_DENYNO);
}

// The full path of every device, and of a pipe, is \\.\NAME.
bool isDevice(const std::filesystem::path& path) {
    std::wstring whole(MAX_PATH, L'\0');
    GetFullPathNameW(path.c_str(), MAX_PATH, whole.data(), nullptr);
    return whole.starts_with(LR"(\\.\)");
}

bool isReadOnly(const std::filesystem::path& path) {
    const Handle file(CreateFileW(path.c_str(), GENERIC_WRITE,
                                  FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                  OPEN_EXISTING, 0, nullptr));
    return !file && GetLastError() != ERROR_SHARING_VIOLATION;
}

bool syncStream(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

bool tryToLock(std::FILE* file) {
    OVERLAPPED fromStart{};
    return LockFileEx(std::bit_cast<HANDLE>(_get_osfhandle(_fileno(file))),
                      LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                      &fromStart) != FALSE ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

}  // namespace snake
