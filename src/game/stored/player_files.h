#pragma once

#include <optional>
#include <string>
#include <vector>

#include "files/background_queue.h"
#include "game/stored/best_games.h"
#include "game/stored/kept_game_store.h"
#include "game/stored/progress.h"

namespace snake {

// What a person plays is saved at least this often.
inline constexpr int kSecondsBetweenSaves = 10;

// All that is stored without being asked: scores, progress, kept games, and the last and best
// games. It is written in the background.
class PlayerFiles {
public:
    PlayerFiles(Host& host, Features features);

    // These two are as they were at the start, with the games that `finishGame` has had since.
    const ScoreTable& scores() const { return scores_; }
    const Progress& progress() const { return progress_; }
    KeptGames keptGames();
    // See KeptGameStore::take. For a game of Snake, `resume` must follow.
    void takeKeptGame(std::optional<int> number, const std::function<void(const KeptGame&)>& open);
    void resume(const SavedGame& kept);
    // Throws a Failure if the file cannot be written.
    void deleteKeptGame(const KeptGame& kept);

    const BestGames& bestGames() const { return best_; }

    // For a game in play, in case the program is killed.
    void checkpoint(const SavedGame& saved, bool isKept, Date startDay);
    // For a game that has ended or is being left.
    void finishGame(const SavedGame& saved, bool isKept, Date startDay);
    // For a KeptMode. What is over is no longer kept.
    void keep(std::string_view mode, const KeptLines& lines, bool isOver);
    // What was kept last stays as it is, and any window may continue it.
    void release();
    // The last try, for the end of a run. Gives the warnings.
    std::vector<std::string> finish();

private:
    void enter(const Game& game, const ScoreEntry& entry, const std::optional<ScoreEntry>& former);
    // Then tries again and again until all is saved.
    void saveInBackground(std::function<void()> save);

    DataFolder folder_;
    // These belong to the queue's jobs.
    SharedFile<ScoreTable> scoresFile_;
    SharedFile<Progress> progressFile_;
    KeptGameStore kept_;
    Recorder lastGame_;
    BestGames best_;

    ScoreTable scores_;
    Progress progress_;
    std::optional<ScoreEntry> entered_;  // for the game in play
    // Whether a continued game has still to reach its entry. At other times a score may fall.
    bool isEntryAhead_ = false;
    std::string_view progressName_ = "progress";
    BackgroundQueue queue_;
};

}  // namespace snake
