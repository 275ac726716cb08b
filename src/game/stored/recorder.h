#pragma once

#include <optional>
#include <string>
#include <utility>

#include "base/text.h"
#include "console/system_files.h"
#include "files/files.h"
#include "game/game_setup.h"
#include "game/stored/progress.h"
#include "game/stored/recording_text.h"
#include "shell/app.h"

namespace snake {

// Looks after the file for a run's recording. With no name for it, it does nothing.
class Recorder {
public:
    // With the features, it reads the file first, so that no try replaces a better one.
    explicit Recorder(std::string file = "", Features features = {})
        : file_(std::move(file)), features_(features) {}

    // Saves a game at once, if it can. The last game wins, unless it is not worth keeping: `r`
    // after a good game is a reflex.
    void keep(const Game& game) {
        const std::optional<Recording>& recording = game.recording();
        if (file_.empty() || !recording) {
            return;
        }
        const bool holdsEarlierGame =
            isWorthKeeping_ || (!hasSaved_ && !startOfFile(file_).empty());
        if ((holdsEarlierGame && !game.isWorthKeeping()) || holdsBetterTry(game)) {
            return;
        }
        unsaved_ = recordingText(game);
        isWorthKeeping_ = game.isWorthKeeping();
        warning_ = !game.isRecordingFull()
                       ? ""
                       : concat("the recording holds only the first ",
                                withCommas(static_cast<std::uint64_t>(recording->mostMoves())),
                                " moves, which is the limit.");
        tryAgain();
    }

    // False if a game still waits to be saved. `finish` tells the cause.
    bool tryAgain() {
        try {
            // A pipe can take only one game, so that must be the last.
            if (unsaved_ && !isDevice(pathOf(file_))) {
                save(Patience::none);
            }
        } catch (const Failure&) {
            return false;
        }
        return true;
    }

    // What the file holds, if that is a whole recording.
    std::optional<Game> read() const {
        try {
            return startOfFile(file_).empty()
                       ? std::nullopt
                       : std::optional(
                             parseRecording(readFile(file_, kLargestRecordingFile), features_));
        } catch (const Failure&) {
            return std::nullopt;
        }
    }

    // The last try, which may wait. Throws a Failure.
    void finish() { save(Patience::some); }

    bool holdsGameWorthKeeping() const { return isWorthKeeping_; }
    // Empty unless the recording had to be cut short.
    const std::string& warning() const { return warning_; }

private:
    bool holdsBetterTry(const Game& game) const {
        const std::optional<BestTry> own = game.rules().bestTry({});
        const std::optional<Game> held = own && !features_.empty() ? read() : std::nullopt;
        return own && held && held->score() > game.score() &&
               held->rules().bestTry({}).value_or(BestTry()).name == own->name;
    }

    void save(Patience patience) {
        if (unsaved_) {
            replaceFile(file_, *unsaved_, patience);
            unsaved_.reset();
            hasSaved_ = true;
        }
    }

    std::string file_;
    Features features_;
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
inline Recorder recorderFor(const Request& request, const GameSetup& setup, const App& app) {
    if (request.record) {
        const std::string& file = *request.record;
        if (setup.walls && isSameFile(pathOf(file), pathOf(setup.walls->file))) {
            throw UsageError(concat("/record would overwrite the level ", inQuotes(file), '.'));
        }
        requireFitForRecording(file, app.host());
    }
    return Recorder(request.record.value_or(""), app.features());
}

}  // namespace snake
