#include "files/files.h"

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <mutex>
#include <random>
#include <thread>
#include <utility>

#include "console/system_files.h"

namespace snake {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::seconds kLongestWaitForFile{1};

std::string textOf(int error) {
    return std::generic_category().message(error);
}

Failure cannot(std::string_view verb, const std::string& name, const std::string& cause) {
    return Failure(concat("cannot ", verb, ' ', inQuotes(name), ": ", cause, '.'));
}

bool isTemporaryName(std::string_view name) {
    return name.starts_with("snake-") && name.ends_with(".tmp") &&
           parseNumber(name.substr(6, name.size() - 10));
}

// A program that is killed while it saves leaves its temporary file behind.
void removeOldTemporaries(const fs::path& folder) {
    constexpr std::chrono::minutes kOld{10};
    // Once is enough for thousands of files that are written in a row.
    static std::mutex mutex;
    static std::optional<fs::path> lastFolder;
    if (const std::scoped_lock lock(mutex); std::exchange(lastFolder, folder) == folder) {
        return;
    }
    std::error_code error;
    for (fs::directory_iterator entry(folder.empty() ? "." : folder, error), end;
         !error && entry != end; entry.increment(error)) {
        std::error_code ignored;
        if (isTemporaryName(nameOf(entry->path().filename())) && entry->is_regular_file(ignored) &&
            entry->last_write_time(ignored) < fs::file_time_type::clock::now() - kOld) {
            fs::remove(entry->path(), ignored);
        }
    }
}

// Numbers are padded to one length, so that level2 comes before level10.
std::string sortKeyOf(const std::string& name) {
    constexpr std::size_t kDigits = 20;
    const std::string plain = plainForm(name);
    std::string key;
    for (std::size_t at = 0; at < plain.size();) {
        const std::size_t end = std::min(plain.find_first_not_of("0123456789", at), plain.size());
        key += end > at ? std::string(kDigits - std::min(end - at, kDigits), '0') +
                              plain.substr(at, end - at)
                        : plain.substr(at, 1);
        at = std::max(end, at + 1);
    }
    return key;
}

fs::file_status statusOf(const std::string& name) {
    try {
        std::error_code ignored;
        return fs::status(pathOf(name), ignored);
    } catch (const std::system_error&) {
        return fs::file_status(fs::file_type::not_found);  // Windows has no name that is not UTF-8.
    }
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
    return fs::exists(statusOf(name));
}

bool isFile(const std::string& name) {
    return fs::is_regular_file(statusOf(name));
}

bool isHidden(const std::string& name) {
    return nameOf(pathOf(name).filename()).starts_with('.');
}

std::vector<std::string> listFolder(const std::string& name, std::error_code& error) {
    std::vector<std::string> names;
    for (fs::directory_iterator entry(pathOf(name), error), end; !error && entry != end;
         entry.increment(error)) {
        names.push_back(nameOf(entry->path()));
    }
    std::ranges::sort(names, {},
                      [](const std::string& each) { return std::pair(sortKeyOf(each), each); });
    return names;
}

void makeFolder(const std::string& name) {
    std::error_code ignored;
    fs::create_directories(pathOf(name), ignored);
}

bool isSameFile(const fs::path& one, const fs::path& other) {
    std::error_code ignored;
    return fs::equivalent(one, other, ignored);
}

bool retry(Patience patience, std::chrono::milliseconds longest,
           const std::function<bool()>& attempt) {
    const auto giveUp = std::chrono::steady_clock::now() + longest;
    while (!attempt()) {
        if (patience == Patience::none || std::chrono::steady_clock::now() > giveUp) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return true;
}

void readInParts(const std::string& name, const std::function<void(std::string_view)>& take) {
    if (std::error_code ignored; fs::is_directory(pathOf(name), ignored)) {
        throw cannot("read", name, "it is a folder");
    }
    const OwnedStream file(openStream(pathOf(name), "rb"));
    if (!file) {
        const std::string cause = textOf(errno);
        // Explorer hides the ending of a name.
        const bool lacksEnding = !isThere(name) && isThere(name + ".txt");
        throw cannot("read", name,
                     cause + (lacksEnding ? ", but there is " + inQuotes(name + ".txt") : ""));
    }
    std::vector<char> part(std::size_t{1} << 16U);
    for (std::size_t count = part.size(); count == part.size();) {
        count = std::fread(part.data(), 1, part.size(), file.get());
        take({part.data(), count});
    }
    if (std::ferror(file.get()) != 0) {
        throw cannot("read", name, textOf(errno));
    }
}

std::string readFile(const std::string& name, std::size_t mostBytes) {
    const auto refuseIfOver = [&](std::uintmax_t size) {
        if (size > mostBytes) {
            throw cannot("read", name, concat("it is larger than ", mostBytes >> 20U, " MB"));
        }
    };
    std::string bytes;
    std::error_code error;
    if (const std::uintmax_t size = fs::file_size(pathOf(name), error); !error) {
        refuseIfOver(size);
        bytes.reserve(static_cast<std::size_t>(size));
    }
    readInParts(name, [&](std::string_view part) {
        refuseIfOver(bytes.size() + part.size());  // a pipe or a device tells no size beforehand
        bytes += part;
    });
    return bytes;
}

std::string startOfFile(const std::string& name) {
    if (!isFile(name) || isDevice(pathOf(name))) {
        return "";
    }
    const OwnedStream file(openStream(pathOf(name), "rb"));
    std::string bytes(4096, '\0');
    bytes.resize(file ? std::fread(bytes.data(), 1, bytes.size(), file.get()) : 0);
    return bytes;
}

fs::path followLinks(fs::path path, std::error_code& error) {
    for (std::error_code ignored; !error && fs::is_symlink(path, ignored);) {
        path = fs::weakly_canonical(path.parent_path() / fs::read_symlink(path, ignored), error);
    }
    return path;
}

FileReplacement::FileReplacement(std::string name)
    : name_(std::move(name)), target_(pathOf(name_)) {
    // A device or a pipe is written to, not replaced.
    const bool isReplaced = !isDevice(target_);
    std::error_code ignored;
    const fs::file_status status = isReplaced ? fs::status(target_, ignored) : fs::file_status();
    if (fs::is_directory(status)) {
        throw cannot("write", name_, textOf(EISDIR));
    }
    // A rename would go straight through a read-only file.
    if (fs::is_regular_file(status) && isReadOnly(target_)) {
        throw cannot("write", name_, textOf(EACCES));
    }
    if (isReplaced) {
        // A rename would also replace a link, and not the file that it names.
        std::error_code error;
        target_ = followLinks(target_, error);
        if (error) {
            throw cannot("write", name_, error.message());
        }
        stopGuard_.emplace();
        temporary_ = target_.parent_path() / concat("snake-", std::random_device()(), ".tmp");
    }
    file_.reset(openStream(isReplaced ? temporary_ : target_, "wb"));
    if (!file_) {
        throw cannot("write", name_, textOf(errno));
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
        throw cannot("write", name_, textOf(errno));
    }
}

void FileReplacement::commit(Patience patience) {
    if (std::fflush(file_.get()) != 0 || (!temporary_.empty() && !syncStream(file_.get())) ||
        std::fclose(file_.release()) != 0) {
        throw cannot("write", name_, textOf(errno));
    }
    // On Windows a rename fails while anyone, such as a virus scanner, has either file open.
    const auto rename = [&] {
        std::error_code error;
        fs::rename(temporary_, target_, error);
        return !error;
    };
    if (!temporary_.empty() && !retry(patience, kLongestWaitForFile, rename)) {
        std::string cause = "the file is protected, or is in use";
        if (patience == Patience::some) {
            // It gets another name, so that removeOldTemporaries leaves it alone.
            const fs::path kept = fs::path(temporary_).replace_extension(".new");
            std::error_code error;
            fs::rename(temporary_, kept, error);
            cause += ". The new one is " + inQuotes(nameOf(error ? temporary_ : kept));
            temporary_.clear();
        }
        throw cannot("write", name_, cause);
    }
    if (!std::exchange(temporary_, {}).empty()) {
        removeOldTemporaries(target_.parent_path());
    }
}

void replaceFile(const std::string& name, std::string_view bytes, Patience patience) {
    FileReplacement file(name);
    file.write(bytes);
    file.commit(patience);
}

void removeFile(const std::string& name, Patience patience) {
    std::error_code error;
    if (!retry(patience, kLongestWaitForFile,
               [&] { return fs::remove(pathOf(name), error) || !error; })) {
        throw cannot("remove", name, "the file is in use, or protected");
    }
}

std::string keepAside(const std::string& name, const std::string& bytes, Patience patience) {
    for (int number = 1;; ++number) {
        std::string copy =
            concat(nameOf(pathOf(name).replace_extension()), "-damaged-", number, ".txt");
        std::error_code error;
        if (!isThere(copy)) {
            replaceFile(copy, bytes, patience);
            return copy;
        }
        if (fs::file_size(pathOf(copy), error) == bytes.size() &&
            readFile(copy, bytes.size()) == bytes) {
            return copy;
        }
    }
}

void requireWritable(const std::string& name) {
    const fs::path path = pathOf(name);
    if (isDevice(path)) {
        return;  // closing a pipe would end its reader
    }
    const FileReplacement trial(name);
    // Only making the file shows whether its name is allowed.
    if (std::error_code ignored; !fs::exists(fs::symlink_status(path, ignored))) {
        if (!OwnedStream(openStream(path, "ab"))) {
            throw cannot("write", name, "that name is not allowed");
        }
        fs::remove(path, ignored);
    }
}

}  // namespace snake
