#pragma once

#include <optional>
#include <string>
#include <utility>

#include "files/files.h"
#include "play/live_game.h"

namespace snake {

// Looks after the file for a run's recording. With no name for it, it does nothing.
class Recorder {
public:
    explicit Recorder(std::string file = "") : file_(std::move(file)) {}

    // Saves a game at once, if it can. The last game wins, unless it is not worth keeping: `r`
    // after a good game is a reflex.
    void keep(const LiveGame& game);
    // The last try, which may wait. Throws a Failure.
    void finish();

    bool holdsGameWorthKeeping() const { return isWorthKeeping_; }
    // Empty unless the recording had to be cut short.
    const std::string& warning() const { return warning_; }

private:
    void save(Patience patience);

    std::string file_;
    std::optional<std::string> unsaved_;
    bool isWorthKeeping_ = false;
    bool hasSaved_ = false;
    std::string warning_;
};

// Whether the start of a file is that of a recording.
bool startsLikeRecording(std::string_view bytes);

}  // namespace snake
