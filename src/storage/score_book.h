#pragma once

#include <optional>
#include <string>
#include <vector>

#include "storage/data_folder.h"
#include "storage/score_table.h"

namespace snake {

// As a score is dated.
std::string todayInUtc();

// The scores on disk, shared with any other snake that is running. Trouble never stops or delays
// a game: the scores then wait in memory, and the cause is kept to be told.
class ScoreBook {
public:
    explicit ScoreBook(const Host& host);

    // A game that was resumed names the entry that it had before.
    void add(const ScoreEntry& entry, const std::optional<ScoreEntry>& replaced = std::nullopt);
    // For the end of a run: the last try, which may wait for another snake or a virus scanner.
    void finish();

    const ScoreTable& table() const { return table_; }
    // Why the file could not be read or written.
    const std::optional<std::string>& failure() const { return failure_; }
    // What became of a damaged file.
    const std::optional<std::string>& repair() const { return repair_; }

private:
    struct Change {
        ScoreEntry entry;
        std::optional<ScoreEntry> replaced;
    };
    struct Damage {
        int line = 0;
        std::string bytes;  // of the whole file
    };

    void apply(const Change& change);
    void tryToMerge(Patience patience);
    void merge(Patience patience);
    std::optional<Damage> readAfresh();

    DataFolder folder_;
    ScoreTable table_;
    std::vector<Change> unsaved_;
    std::optional<std::string> failure_;
    std::optional<std::string> repair_;
};

}  // namespace snake
