#pragma once

#include <string>
#include <string_view>

#include "platform/host.h"
#include "storage/files.h"

namespace snake {

// Where the program keeps its own files. Every snake that is running shares it.
class DataFolder {
public:
    // Each is a text file with a lock of its own.
    enum class File : std::uint8_t { scores };

    explicit DataFolder(const Host& host);

    bool has(File file) const { return !folder_.empty() && isThere(nameOf(file)); }
    // Whether a name that the user gave leads to one of the program's own files, there yet or not.
    bool owns(const std::string& name) const;

    // The rest throw a Failure if there is no such folder.
    std::string nameOf(File file) const { return nameOf(file, ".txt"); }
    // Makes the folder if need be. The lock lasts until the stream is closed. It is null if the
    // folder cannot be written, which a write will report.
    OwnedStream lock(File file, Patience patience) const;
    // Keeps a copy of a damaged file, unless there is one already, and gives its name.
    std::string keepAside(File file, const std::string& bytes) const;

private:
    std::string nameOf(File file, const std::string& ending) const;

    std::string folder_;
};

}  // namespace snake
