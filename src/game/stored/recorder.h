#pragma once

#include <optional>
#include <string>
#include <utility>

#include "base/text.h"
#include "console/system_files.h"
#include "files/files.h"
#include "game/game_setup.h"
#include "game/stored/progress.h"
#include "game/stored/recording_file.h"
#include "game/stored/recording_text.h"
#include "shell/app.h"

namespace snake {

// Looks after the file for a run's recording. With no name for it, it does nothing.
class Recorder {
public:
    // With the features, it reads the file before each write, so that no try replaces a better one.
    explicit Recorder(std::string file = "", Features features = {})
        : file_(std::move(file)), features_(features) {}

    // Saves a game at once, if it can.
    void keep(const Game& game, std::optional<int> speed = std::nullopt) {
        take(game, speed);
        tryAgain();
    }

    // The same without the saving. The last game wins, unless it is not worth keeping: `r` after a
    // good game is a reflex. A try that waits to be saved is replaced by no worse one.
    void take(const Game& game, std::optional<int> speed) {
        if (file_.empty() || !game.recording()) {
            return;
        }
        const bool holdsEarlierGame =
            isWorthKeeping_ || (!hasSaved_ && !startOfFile(file_).empty());
        const std::string tryName = features_.empty() ? "" : tryNameOf(game);
        const bool isWorseTry =
            unsaved_ && !tryName.empty() && tryName == tryName_ && game.score() < score_;
        if ((holdsEarlierGame && !game.isWorthKeeping()) || isWorseTry) {
            return;
        }
        unsaved_ = toText(game, speed);
        tryName_ = tryName;
        score_ = game.score();
        isWorthKeeping_ = game.isWorthKeeping();
        warning_ = !game.isRecordingFull() ? ""
                                           : concat("the recording holds only the first ",
                                                    withCommas(game.mostMovesRecorded()),
                                                    " moves, which is the limit.");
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

    // The last try, which may wait. Throws a Failure.
    void finish() { save(Patience::some); }

    bool holdsGameWorthKeeping() const { return isWorthKeeping_; }
    // Empty unless the recording had to be cut short.
    const std::string& warning() const { return warning_; }

private:
    static std::string tryNameOf(const Game& game) {
        return game.rules().bestTry({}).value_or(BestTry()).name;
    }

    // False if the file holds a better try. A damaged one may be better too, so it gets a copy.
    bool makeWay(Patience patience) const {
        if (tryName_.empty() || !isFile(file_) || isDevice(pathOf(file_))) {
            return true;
        }
        const std::string bytes = readFile(file_, kLargestRecordingFile);
        try {
            const Game held = parseRecording(bytes, features_);
            return held.score() <= score_ || tryNameOf(held) != tryName_;
        } catch (const Failure&) {
            if (!bytes.empty()) {
                keepAside(file_, bytes, patience);
            }
            return true;
        }
    }

    void save(Patience patience) {
        if (unsaved_ && makeWay(patience)) {
            replaceFile(file_, *unsaved_, patience);
            hasSaved_ = true;
        }
        unsaved_.reset();
    }

    std::string file_;
    Features features_;
    std::optional<std::string> unsaved_;
    std::string tryName_;  // of that game, if only its best try counts
    int score_ = 0;
    bool isWorthKeeping_ = false;
    bool hasSaved_ = false;
    std::string warning_;
};

// Throws unless the file can be written, and holds nothing else than a recording.
inline void requireFitForRecording(const std::string& file, const Host& host) {
    DataFolder(host).requireFitToWrite(file, kRecordingKind.name, startsAsRecording);
    if (!startOfFile(file).empty() &&
        parseNamed(file, readFile(file, kLargestRecordingFile), hasNotes)) {
        throw UsageError(inQuotes(file) +
                         " holds notes, which would be lost. Choose another name, or delete it.");
    }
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
