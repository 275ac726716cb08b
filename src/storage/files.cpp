#include "storage/files.h"

#include <cerrno>
#include <random>
#include <utility>
#include <vector>

#include "platform/system_files.h"

namespace snake {
namespace {

namespace fs = std::filesystem;

std::error_code lastSystemError() {
    return {errno, std::generic_category()};
}

}  // namespace

fs::path pathOf(std::string_view name) {
    return std::u8string(name.begin(), name.end());
}

std::string nameOf(const fs::path& path) {
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

bool isThere(const std::string& name) {
    std::error_code ignored;
    return fs::exists(pathOf(name), ignored);
}

std::string readFile(const std::string& name, std::size_t mostBytes) {
    const auto refusal = [&](const std::string& cause) {
        return Failure("cannot read " + inQuotes(name) + ": " + cause + ".");
    };
    const std::string tooLarge = "it is larger than " + std::to_string(mostBytes >> 20U) + " MB";
    std::error_code error;
    if (fs::is_directory(pathOf(name), error)) {
        throw refusal("it is a folder");
    }
    if (const auto size = fs::file_size(pathOf(name), error); !error && size > mostBytes) {
        throw refusal(tooLarge);
    }
    const OwnedStream file(openStream(pathOf(name), "rb"));
    if (!file) {
        throw refusal(lastSystemError().message());
    }
    std::string bytes;
    std::vector<char> part(std::size_t{1} << 16U);
    for (std::size_t count = part.size(); count == part.size();) {
        count = std::fread(part.data(), 1, part.size(), file.get());
        // A pipe or a device tells no size beforehand.
        if (bytes.size() + count > mostBytes) {
            throw refusal(tooLarge);
        }
        bytes.append(part.data(), count);
    }
    if (std::ferror(file.get()) != 0) {
        throw refusal(lastSystemError().message());
    }
    return bytes;
}

FileReplacement::FileReplacement(std::string name)
    : name_(std::move(name)), target_(pathOf(name_)) {
    std::error_code ignored;
    const fs::file_status status = fs::status(target_, ignored);
    if (fs::is_directory(status)) {
        fail(std::make_error_code(std::errc::is_a_directory));
    }
    if (fs::is_regular_file(status)) {
        // A rename would go straight through a read-only file.
        if (!OwnedStream(openStream(target_, "r+b"))) {
            fail(lastSystemError());
        }
    }
    // It would also replace a link, and not the file that it names.
    if (fs::is_symlink(target_, ignored) && !fs::is_other(status)) {
        target_ = fs::weakly_canonical(target_.parent_path() / fs::read_symlink(target_));
    }
    // A device or a pipe is written to, not replaced.
    if (!fs::is_other(status)) {
        temporary_ =
            target_.parent_path() / ("snake-" + std::to_string(std::random_device()()) + ".tmp");
    }
    file_.reset(openStream(temporary_.empty() ? target_ : temporary_, "wb"));
    if (!file_) {
        fail(lastSystemError());
    }
    if (fs::is_regular_file(status)) {
        fs::permissions(temporary_, status.permissions(), ignored);
    }
}

FileReplacement::~FileReplacement() {
    file_.reset();
    std::error_code ignored;
    fs::remove(temporary_, ignored);
}

void FileReplacement::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) {
        fail(lastSystemError());
    }
}

void FileReplacement::commit() {
    if (std::fflush(file_.get()) != 0 || (!temporary_.empty() && !syncStream(file_.get())) ||
        std::fclose(file_.release()) != 0) {
        fail(lastSystemError());
    }
    std::error_code error;
    if (!temporary_.empty()) {
        fs::rename(temporary_, target_, error);
    }
    if (error) {
        throw Failure("cannot write " + inQuotes(name_) +
                      ": that name is not allowed, or the file is in use.");
    }
    temporary_.clear();
}

void FileReplacement::fail(std::error_code cause) const {
    throw Failure("cannot write " + inQuotes(name_) + ": " + cause.message() + ".");
}

void replaceFile(const std::string& name, std::string_view bytes) {
    FileReplacement file(name);
    file.write(bytes);
    file.commit();
}

void requireWritable(const std::string& name) {
    std::error_code ignored;
    const fs::file_status status = fs::symlink_status(pathOf(name), ignored);
    if (fs::is_fifo(fs::status(pathOf(name), ignored))) {
        return;  // closing a pipe would end its reader
    }
    FileReplacement trial(name);
    // Only making the file shows whether its name is allowed.
    if (!fs::exists(status)) {
        trial.commit();
        fs::remove(pathOf(name), ignored);
    }
}

}  // namespace snake
