#include "storage/score_book.h"

#include <chrono>

#include "storage/score_format.h"

namespace snake {
namespace {

constexpr DataFolder::File kScores = DataFolder::File::scores;

}  // namespace

std::string todayInUtc() {
    using namespace std::chrono;
    const year_month_day today(floor<days>(system_clock::now()));
    const auto twoDigits = [](unsigned number) { return std::to_string(100 + number).substr(1); };
    return std::to_string(static_cast<int>(today.year())) + "-" +
           twoDigits(static_cast<unsigned>(today.month())) + "-" +
           twoDigits(static_cast<unsigned>(today.day()));
}

ScoreBook::ScoreBook(const Host& host) : folder_(host) {
    if (folder_.has(kScores)) {
        tryToMerge(Patience::none);
    }
}

void ScoreBook::add(const ScoreEntry& entry, const std::optional<ScoreEntry>& replaced) {
    apply(unsaved_.emplace_back(Change{entry, replaced}));
    tryToMerge(Patience::none);
}

void ScoreBook::apply(const Change& change) {
    if (change.replaced) {
        table_.remove(change.replaced->contest, change.replaced->score);
    }
    table_.add(change.entry.contest, change.entry.score);
}

void ScoreBook::finish() {
    if (failure_) {
        tryToMerge(Patience::some);
    }
}

void ScoreBook::tryToMerge(Patience patience) {
    try {
        merge(patience);
        failure_.reset();
    } catch (const Failure& error) {
        failure_ = error.what();
    }
}

// Reading needs no lock, since a file is replaced in one step. Before writing, the file is read
// again under the lock, so that another game's scores are kept.
void ScoreBook::merge(Patience patience) {
    if (unsaved_.empty() && !readAfresh()) {
        return;
    }
    const OwnedStream lock = folder_.lock(kScores, patience);
    const std::string name = folder_.fileFor(kScores);
    if (const std::optional<Damage> damage = readAfresh()) {
        repair_ = inQuotes(name) + " is damaged at line " + std::to_string(damage->line) +
                  ". Its good lines are used, and it is kept whole as " +
                  inQuotes(folder_.keepAside(kScores, damage->bytes)) + ".";
    }
    replaceFile(name, toText(table_), patience);
    unsaved_.clear();
}

std::optional<ScoreBook::Damage> ScoreBook::readAfresh() {
    const std::string name = folder_.fileFor(kScores);
    std::string bytes = folder_.read(kScores, kLargestScoreFile);
    ParsedScores parsed = parseNamed(name, bytes, parseScores);
    table_ = std::move(parsed.table);
    for (const Change& change : unsaved_) {
        apply(change);
    }
    return parsed.firstBadLine == 0 ? std::nullopt
                                    : std::optional(Damage{parsed.firstBadLine, std::move(bytes)});
}

}  // namespace snake
