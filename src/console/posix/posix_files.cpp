#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <system_error>

#include "console/system_files.h"

namespace snake {

std::FILE* openStream(const std::filesystem::path& path, const char* mode) {
    return std::fopen(path.c_str(), mode);
}

bool isDevice(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::is_other(path, ignored);
}

bool isReadOnly(const std::filesystem::path& path) {
    return access(path.c_str(), W_OK) != 0;
}

bool syncStream(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

bool tryToLock(std::FILE* file) {
    return flock(fileno(file), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

}  // namespace snake
