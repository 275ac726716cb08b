#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "game/stored/recorder.h"

namespace snake {

// The recordings in the folder `best`: of each best try, and of the leaders of each list of scores.
// A leader's file is named after its entry, so a game never replaces the one that it passes. That
// one may lead again, for a game in play can lose points or move to another list.
class BestGames {
public:
    static constexpr std::size_t kLeaders = 3;

    BestGames(DataFolder folder, Features features)
        : folder_(std::move(folder)), features_(features) {}

    // These three may be called on any thread. A name is empty if there is no data folder.
    std::string fileOf(const std::string& name) const;
    std::string fileOf(const ScoreEntry& entry) const;
    std::optional<RecordedGame> readTry(const std::string& name) const;

    // Does nothing unless only the best try of this game counts.
    void keepTry(const Game& game, std::optional<int> speed);
    // `scores` already has the entry, in place of the game's `former` one.
    void keepIfLeading(const Game& game, const ScoreEntry& entry,
                       const std::optional<ScoreEntry>& former, const ScoreTable& scores);
    // Removes the recordings that lead no more. The scores must have been saved.
    void removeOutdated(const ScoreTable& scores);

    // False if a game still waits to be saved.
    bool tryAgain();
    // The last try, which may wait. Throws a Failure.
    void finish();

private:
    void keep(const std::string& file, const Game& game, std::optional<int> speed);

    DataFolder folder_;
    Features features_;
    std::map<std::string, Recorder> unsaved_;  // by their files
    std::vector<ScoreEntry> maybeOutdated_;
};

}  // namespace snake
