#include <io.h>
#include <share.h>

#include <bit>

#include "platform/system_files.h"
#include "platform/win32/handle.h"

namespace snake {

std::FILE* openStream(const std::filesystem::path& path, const char* mode) {
    return _wfsopen(path.c_str(), toWide(mode).c_str(), _SH_DENYNO);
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
