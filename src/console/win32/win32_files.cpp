#include <io.h>
#include <share.h>
#include <sys/locking.h>

#include <cerrno>

#include "console/system_files.h"
#include "console/win32/handle.h"

namespace snake {

std::FILE* openStream(const std::filesystem::path& path, const char* mode) {
    return _wfsopen(path.c_str(), toWide(mode).c_str(), _SH_DENYNO);
}

bool syncStream(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

bool tryToLock(std::FILE* file) {
    return _locking(_fileno(file), _LK_NBLCK, 1) == 0 || errno != EACCES;
}

}  // namespace snake
