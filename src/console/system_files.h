// The few things about files that the standard library cannot do. Each back end defines them.
#pragma once

#include <cstdio>
#include <filesystem>

namespace snake {

// std::fopen, for a name in any script.
std::FILE* openStream(const std::filesystem::path& path, const char* mode);

// A device or a pipe, such as NUL or /dev/stdout.
bool isDevice(const std::filesystem::path& path);

// Whether the system forbids writing to a file. That another program has it open does not count.
bool isReadOnly(const std::filesystem::path& path);

// Waits until what was flushed is on the disk. On failure, errno says why.
bool syncStream(std::FILE* file);

// False while another process holds the lock. It lasts until the file is closed. On a file system
// without locks, this is true.
bool tryToLock(std::FILE* file);

}  // namespace snake
