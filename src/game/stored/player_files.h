#pragma once

#include <optional>
#include <string>
#include <vector>

#include "files/background_queue.h"
#include "game/stored/kept_game_store.h"
#include "game/stored/progress.h"
#include "game/stored/recorder.h"

namespace snake {

// All that is stored without being asked: scores, progress, kept games and the last game. It is
// written in the background.
class PlayerFiles {
public:
    PlayerFiles(Host& host, Features features);

    // These two are as they were at the start, with the games that `finishGame` has had since.
    const ScoreTable& scores() const { return scores_; }
    const Progress& progress() const { return progress_; }
    KeptGames keptGames();
    // See KeptGameStore::take.
    SavedGame takeKeptGame(std::optional<int> number);

    // For a game in play, in case the program is killed.
    void checkpoint(const SavedGame& saved, bool isKept);
    // For a game that has ended or is being left.
    void finishGame(const SavedGame& saved, bool isKept);
    // The last try, for the end of a run. Gives the warnings.
    std::vector<std::string> finish();

private:
    Host& host_;
    DataFolder folder_;
    // These belong to the queue's jobs.
    SharedFile<ScoreTable> scoresFile_;
    SharedFile<Progress> progressFile_;
    KeptGameStore kept_;
    Recorder lastGame_;

    ScoreTable scores_;
    Progress progress_;
    std::optional<ScoreEntry> entered_;  // for the game in play
    BackgroundQueue queue_;
};

}  // namespace snake
