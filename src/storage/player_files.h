#pragma once

#include <optional>
#include <string>
#include <vector>

#include "files/background_queue.h"
#include "storage/achievements.h"
#include "storage/kept_game_store.h"
#include "storage/recorder.h"

namespace snake {

// All that is stored without being asked: scores, progress, kept games and the last game. It is
// written in the background.
class PlayerFiles {
public:
    explicit PlayerFiles(Host& host);

    // These two are as they were at the start, with the games that `finishGame` has had since.
    const ScoreTable& scores() const { return scores_; }
    const Achievements& achievements() const { return achievements_; }
    KeptGames keptGames();
    // See KeptGameStore::take.
    KeptGame takeKeptGame(std::optional<int> number);

    // For a game in play, in case the program is killed.
    void checkpoint(const KeptGame& played, bool isKept);
    // For a game that has ended or is being left.
    void finishGame(const KeptGame& played, bool isKept);
    // The last try, for the end of a run. Gives the warnings.
    std::vector<std::string> finish();

private:
    Host& host_;
    DataFolder folder_;
    // These belong to the queue's jobs.
    SharedFile<ScoreTable> scoresFile_;
    SharedFile<Achievements> achievementsFile_;
    KeptGameStore kept_;
    Recorder lastGame_;

    ScoreTable scores_;
    Achievements achievements_;
    std::optional<ScoreEntry> entered_;  // for the game in play
    BackgroundQueue queue_;
};

}  // namespace snake
