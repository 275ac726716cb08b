#pragma once

#include <optional>
#include <string>
#include <vector>

#include "storage/kept_game.h"
#include "storage/recorder.h"

namespace snake {

// All that is stored of a person's games unasked: the scores, the last game and the kept one.
class PlayerFiles {
public:
    explicit PlayerFiles(const DataFolder& folder);

    const ScoreTable& scores() const { return scores_.contents(); }
    // Empty if there is none, or it cannot be read.
    const std::optional<KeptGame>& keptGame() const { return kept_.contents(); }

    // The kept game, to play it. Until it is stored again no other snake can take it. The file
    // stays meanwhile, in case this one is killed. Throws a Failure if there is none.
    KeptGame takeKeptGame();
    // These two are for a game that has ended or is being left.
    void keepAsLastGame(const LiveGame& game);
    void store(const KeptGame& played);
    // The last try, for the end of a run. Gives the warnings.
    std::vector<std::string> finish();

private:
    DataFolder folder_;
    SharedFile<ScoreTable> scores_;
    SharedFile<std::optional<KeptGame>> kept_;
    Recorder lastGame_;
    std::optional<KeptGame> taken_;
    OwnedStream playLock_;
    bool hasChangedKept_ = false;
};

}  // namespace snake
