#include "files/data_folder.h"

#include <algorithm>
#include <array>

#include "console/system_files.h"

namespace snake {
namespace {

// In the order of DataFolder::File.
constexpr auto kStems = std::to_array<std::string_view>(
    {"scores", "settings", "progress", "kept-games", "kept-game", "last-game", "checksums"});

}  // namespace

DataFolder::DataFolder(const Host& host) : folder_(host.variable("SNAKE_DATA_DIR")) {
    // cmd's `set` keeps the quotes that people put round a path.
    if (folder_.size() > 1 && folder_.front() == '"' && folder_.back() == '"') {
        folder_ = folder_.substr(1, folder_.size() - 2);
    }
    if (folder_.empty()) {
        folder_ = host.dataFolder();
    }
}

void DataFolder::requireFitToWrite(const std::string& name, std::string_view what,
                                   bool (*startsLike)(std::string_view bytes)) const {
    if (owns(name)) {
        throw UsageError(inQuotes(name) + " is one of snake's own files, and would be lost.");
    }
    if (const std::string start = startOfFile(name);
        startsLike != nullptr && !start.empty() && !parseNamed(name, start, startsLike)) {
        throw UsageError(concat(inQuotes(name), " is not ", what,
                                ", and would be lost. Choose another name, or delete it."));
    }
    requireWritable(name);
}

bool DataFolder::owns(const std::string& name) const {
    std::error_code ignored;
    const std::filesystem::path path =
        followLinks(std::filesystem::absolute(pathOf(name), ignored), ignored);
    const bool isInside = isSameFile(path.parent_path(), pathOf(folder_));
    const std::string last = plainForm(nameOf(path.filename()));
    if (isKnown() && isSameFile(path.parent_path(), pathOf(bestGames()))) {
        return true;
    }
    return isKnown() && std::ranges::any_of(kStems, [&](std::string_view each) {
               const std::string stem(each);
               return isSameFile(path, pathOf(folder_) / (stem + ".txt")) ||
                      (isInside && (last == stem + ".txt" || last.ends_with(".lock") ||
                                    last.starts_with(stem + "-damaged-")));
           });
}

std::string DataFolder::read(File file, std::size_t mostBytes) const {
    const std::string name = fileFor(file);
    return isThere(name) ? readFile(name, mostBytes) : "";
}

std::string DataFolder::inside(const std::string& name) const {
    if (folder_.empty()) {
        throw Failure("there is no home folder. Set SNAKE_DATA_DIR.");
    }
    return nameOf(pathOf(folder_) / name);
}

std::string DataFolder::fileFor(File file, const std::string& ending) const {
    return inside(std::string(kStems.at(static_cast<std::size_t>(file))) + ending);
}

OwnedStream DataFolder::lock(File file, Patience patience) const {
    std::optional<OwnedStream> lock = tryLock(fileFor(file, ".lock"), patience);
    if (!lock) {
        throw Failure(concat("another snake has locked ", inQuotes(folder_), '.'));
    }
    return std::move(*lock);
}

std::optional<OwnedStream> DataFolder::lockGame(int number) const {
    return isKnown() ? tryLock(inside(concat("game-", number, ".lock")), Patience::none)
                     : OwnedStream();
}

// The wait has an end, for the holder may be a suspended process.
std::optional<OwnedStream> DataFolder::tryLock(const std::string& name, Patience patience) const {
    make();
    OwnedStream lock(openStream(pathOf(name), "ab"));
    if (lock && !retry(patience, std::chrono::seconds(3), [&] { return tryToLock(lock.get()); })) {
        return std::nullopt;
    }
    return lock;
}

}  // namespace snake
