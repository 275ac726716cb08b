#pragma once

#include <optional>
#include <string>
#include <utility>

#include "base/text.h"
#include "console/system_files.h"
#include "files/files.h"
#include "game/game_setup.h"
#include "game/stored/recording_text.h"

namespace snake {

// Looks after the file for a run's recording. With no name for it, it does nothing.
class Recorder {
public:
    explicit Recorder(std::string file = "") : file_(std::move(file)) {}

    // Saves a game at once, if it can. The last game wins, unless it is not worth keeping: `r`
    // after a good game is a reflex.
    void keep(const Game& game) {
        const std::optional<Recording>& recording = game.recording();
        if (file_.empty() || !recording) {
            return;
        }
        const bool holdsEarlierGame =
            isWorthKeeping_ || (!hasSaved_ && !startOfFile(file_).empty());
        if (holdsEarlierGame && !game.isWorthKeeping()) {
            return;
        }
        unsaved_ = recordingText(game);
        isWorthKeeping_ = game.isWorthKeeping();
        warning_ = game.moves() <= recording->mostMoves()
                       ? ""
                       : concat("the recording holds only the first ",
                                withCommas(static_cast<std::uint64_t>(recording->mostMoves())),
                                " moves, which is the limit.");
        try {
            // A pipe can take only one game, so that must be the last.
            if (!isDevice(pathOf(file_))) {
                save(Patience::none);
            }
        } catch (const Failure&) {
            return;  // `finish` tries again, and tells the cause
        }
    }

    // The last try, which may wait. Throws a Failure.
    void finish() { save(Patience::some); }

    bool holdsGameWorthKeeping() const { return isWorthKeeping_; }
    // Empty unless the recording had to be cut short.
    const std::string& warning() const { return warning_; }

private:
    void save(Patience patience) {
        if (unsaved_) {
            replaceFile(file_, *unsaved_, patience);
            unsaved_.reset();
            hasSaved_ = true;
        }
    }

    std::string file_;
    std::optional<std::string> unsaved_;
    bool isWorthKeeping_ = false;
    bool hasSaved_ = false;
    std::string warning_;
};

// Throws unless the file can be written, and holds nothing else than a recording.
inline void requireFitForRecording(const std::string& file, const Host& host) {
    DataFolder(host).requireFitToWrite(file, "a recording", [](std::string_view bytes) {
        return LineReader(bytes).nextPlain().value_or("").starts_with(kRecordingMark);
    });
}

// For the file of /record, if there is one. Throws if it cannot or must not be written.
inline Recorder recorderFor(const Request& request, const GameSetup& setup, const Host& host) {
    if (request.record) {
        const std::string& file = *request.record;
        if (setup.walls && isSameFile(pathOf(file), pathOf(setup.walls->file))) {
            throw UsageError(concat("/record would overwrite the level ", inQuotes(file), '.'));
        }
        requireFitForRecording(file, host);
    }
    return Recorder(request.record.value_or(""));
}

}  // namespace snake
