// Files on disk. Names are UTF-8, and every failure is a Failure that names the file and the cause.
#pragma once

#include <chrono>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "base/line_reader.h"
#include "base/text.h"
#include "console/host.h"

namespace snake {

std::filesystem::path pathOf(std::string_view name);
std::string nameOf(const std::filesystem::path& path);
bool isThere(const std::string& name);
// Whether it is there, and is neither a folder nor a device.
bool isFile(const std::string& name);
// Whether the last part of the path starts with a dot.
bool isHidden(const std::string& name);
// The path of all that is in it, in the same order on every disk: by letters, and 2 before 10.
std::vector<std::string> listFolder(const std::string& name, std::error_code& error);
// Makes the folders above it too. A failure shows when a file is written there.
void makeFolder(const std::string& name);
// Whether two names lead to one file or folder that is there.
bool isSameFile(const std::filesystem::path& one, const std::filesystem::path& other);

// For a file of any size.
void readInParts(const std::string& name, const std::function<void(std::string_view)>& take);
// A larger file is refused without being read.
std::string readFile(const std::string& name, std::size_t mostBytes);

// The first few thousand bytes. Empty if there are none, or it is no plain file.
std::string startOfFile(const std::string& name);

// Where a path leads, even through a link to a file that is not there yet.
std::filesystem::path followLinks(std::filesystem::path path, std::error_code& error);

// Adds the file's name to what the reading finds wrong.
auto readNamed(const std::string& name, auto read) {
    try {
        return read();
    } catch (const FileError& error) {
        throw Failure(inQuotes(name) + ", " + error.what());
    }
}

auto parseNamed(const std::string& name, std::string_view bytes, auto parse) {
    return readNamed(name, [&] { return parse(bytes); });
}

struct StreamCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OwnedStream = std::unique_ptr<std::FILE, StreamCloser>;

// Whether to wait a little for a file that another program holds. A game in play cannot.
enum class Patience : std::uint8_t { none, some };

// Calls `attempt` until that succeeds, or the time is up.
bool retry(Patience patience, std::chrono::milliseconds longest,
           const std::function<bool()>& attempt);

// Writes beside a file, and takes its place in one step on `commit`. Until then, and on any
// failure, an existing file stays whole. Meanwhile a stop is held off: see StopGuard.
class FileReplacement {
public:
    explicit FileReplacement(std::string name);
    FileReplacement(const FileReplacement&) = delete;
    FileReplacement& operator=(const FileReplacement&) = delete;
    ~FileReplacement();

    void write(std::string_view bytes);
    // With patience, a file that is still in use after a second leaves the new one beside it.
    // Without, the caller must try again later.
    void commit(Patience patience = Patience::some);

private:
    std::optional<StopGuard> stopGuard_;
    std::string name_;
    std::filesystem::path target_;
    std::filesystem::path temporary_;  // empty when there is none to remove
    OwnedStream file_;
};

void replaceFile(const std::string& name, std::string_view bytes,
                 Patience patience = Patience::some);
void removeFile(const std::string& name, Patience patience);
// Keeps a copy of a damaged file beside it, unless there is one already, and gives its name.
std::string keepAside(const std::string& name, const std::string& bytes, Patience patience);

// Throws unless the file could be written, so that long work is not done in vain. It leaves the
// disk as it was.
void requireWritable(const std::string& name);

}  // namespace snake
