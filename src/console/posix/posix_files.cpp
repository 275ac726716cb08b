#include <unistd.h>

#include "console/system_files.h"

namespace snake {

std::FILE* openStream(const std::filesystem::path& path, const char* mode) {
    return std::fopen(path.c_str(), mode);
}

bool syncStream(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

}  // namespace snake
