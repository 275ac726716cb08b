#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "platform/host.h"
#include "storage/score_table.h"

namespace snake {

// As a score is dated.
std::string todayInUtc();

// The scores on disk, shared with any other snake that is running. Trouble never stops a game: the
// scores then last until exit, and the first cause is kept to be told.
class ScoreBook {
public:
    explicit ScoreBook(const Host& host);

    void add(const Contest& contest, const Score& score);

    const ScoreTable& table() const { return table_; }
    // Why the file could not be read or written.
    const std::optional<std::string>& failure() const { return failure_; }
    // What became of a damaged file.
    const std::optional<std::string>& repair() const { return repair_; }

private:
    void merge();
    void tryToMerge();
    std::string keepAside(const std::string& bytes) const;

    std::string folder_;
    ScoreTable table_;
    std::vector<std::pair<Contest, Score>> unsaved_;
    std::optional<std::string> failure_;
    std::optional<std::string> repair_;
};

}  // namespace snake
