// Files on disk. Names are UTF-8, and every failure is a Failure that names the file and the cause.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

#include "base/line_reader.h"
#include "base/text.h"

namespace snake {

std::filesystem::path pathOf(std::string_view name);
std::string nameOf(const std::filesystem::path& path);
bool isThere(const std::string& name);

// A larger file is refused without being read.
std::string readFile(const std::string& name, std::size_t mostBytes);

// Adds the file's name to what the parser finds wrong.
template <typename Parser>
auto parseNamed(const std::string& name, std::string_view bytes, Parser parse) {
    try {
        return parse(bytes);
    } catch (const FileError& error) {
        throw Failure(inQuotes(name) + ", " + error.what());
    }
}

struct StreamCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OwnedStream = std::unique_ptr<std::FILE, StreamCloser>;

// Writes beside a file, and takes its place in one step on `commit`. Until then, and on any
// failure, an existing file stays whole.
class FileReplacement {
public:
    explicit FileReplacement(std::string name);
    FileReplacement(const FileReplacement&) = delete;
    FileReplacement(FileReplacement&&) = delete;
    FileReplacement& operator=(const FileReplacement&) = delete;
    FileReplacement& operator=(FileReplacement&&) = delete;
    ~FileReplacement();

    void write(std::string_view bytes);
    void commit();

private:
    [[noreturn]] void fail(std::error_code cause) const;

    std::string name_;
    std::filesystem::path target_;
    std::filesystem::path temporary_;  // empty when there is none to remove
    OwnedStream file_;
};

void replaceFile(const std::string& name, std::string_view bytes);

// So that a long game or a large maze is not made in vain. Leaves the disk as it was.
void requireWritable(const std::string& name);

}  // namespace snake
