#include "storage/score_book.h"

#include <thread>

#include "platform/system_files.h"
#include "storage/files.h"
#include "storage/score_format.h"

namespace snake {
namespace {

std::string fileIn(const std::string& folder, const std::string& name) {
    return nameOf(pathOf(folder) / name);
}

// The lock lasts until the stream is closed. Null if the folder cannot be written, which a write
// will report. The wait has an end, for the holder may be a suspended process.
OwnedStream lockFolder(const std::string& folder) {
    using namespace std::chrono_literals;
    OwnedStream lock(openStream(pathOf(fileIn(folder, "scores.lock")), "ab"));
    const Clock::time_point giveUp = Clock::now() + 3s;
    while (lock && !tryToLock(lock.get())) {
        if (Clock::now() > giveUp) {
            throw Failure("another snake has locked " + inQuotes(folder) + ".");
        }
        std::this_thread::sleep_for(5ms);
    }
    return lock;
}

}  // namespace

std::string todayInUtc() {
    using namespace std::chrono;
    const year_month_day today(floor<days>(system_clock::now()));
    const auto twoDigits = [](unsigned number) { return std::to_string(100 + number).substr(1); };
    return std::to_string(static_cast<int>(today.year())) + "-" +
           twoDigits(static_cast<unsigned>(today.month())) + "-" +
           twoDigits(static_cast<unsigned>(today.day()));
}

ScoreBook::ScoreBook(const Host& host) : folder_(host.variable("SNAKE_DATA_DIR")) {
    // cmd's `set` keeps the quotes that people put round a path.
    if (folder_.size() > 1 && folder_.front() == '"' && folder_.back() == '"') {
        folder_ = folder_.substr(1, folder_.size() - 2);
    }
    if (folder_.empty()) {
        folder_ = host.dataFolder();
    }
    if (isThere(fileIn(folder_, "scores.txt"))) {
        tryToMerge();
    }
}

void ScoreBook::add(const Contest& contest, const Score& score) {
    table_.add(contest, score);
    unsaved_.emplace_back(contest, score);
    tryToMerge();
}

void ScoreBook::tryToMerge() {
    try {
        merge();
    } catch (const Failure& error) {
        failure_ = failure_.value_or(error.what());
    }
}

// Reads the file afresh under the lock, so that another game's scores are kept, and adds ours.
void ScoreBook::merge() {
    if (folder_.empty()) {
        throw Failure("there is no home folder. Set SNAKE_DATA_DIR.");
    }
    std::error_code ignored;
    std::filesystem::create_directories(pathOf(folder_), ignored);
    const OwnedStream lock = lockFolder(folder_);
    const std::string name = fileIn(folder_, "scores.txt");
    const std::string bytes = isThere(name) ? readFile(name, kLargestScoreFile) : "";
    ParsedScores parsed = parseNamed(name, bytes, parseScores);
    table_ = std::move(parsed.table);
    for (const auto& [contest, score] : unsaved_) {
        table_.add(contest, score);
    }
    if (parsed.firstBadLine != 0) {
        repair_ = inQuotes(name) + " is damaged at line " + std::to_string(parsed.firstBadLine) +
                  ". Its good lines are used, and it is kept whole as " +
                  inQuotes(keepAside(bytes)) + ".";
    }
    if (parsed.firstBadLine != 0 || !unsaved_.empty()) {
        replaceFile(name, toText(table_));
        unsaved_.clear();
    }
}

std::string ScoreBook::keepAside(const std::string& bytes) const {
    std::string name;
    for (int number = 1; name.empty() || isThere(name); ++number) {
        name = fileIn(folder_, "scores-damaged-" + std::to_string(number) + ".txt");
    }
    replaceFile(name, bytes);
    return name;
}

}  // namespace snake
