#include "storage/recorder.h"

#include "base/text.h"
#include "console/system_files.h"
#include "storage/recording_format.h"

namespace snake {

void Recorder::keep(const LiveGame& game) {
    const std::optional<Recording>& recording = game.recording();
    if (file_.empty() || !recording) {
        return;
    }
    const bool holdsEarlierGame = isWorthKeeping_ || (!hasSaved_ && !startOfFile(file_).empty());
    if (holdsEarlierGame && !game.isWorthKeeping()) {
        return;
    }
    unsaved_ = toText(*recording);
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

void Recorder::finish() {
    save(Patience::some);
}

void Recorder::save(Patience patience) {
    if (unsaved_) {
        replaceFile(file_, *unsaved_, patience);
        unsaved_.reset();
        hasSaved_ = true;
    }
}

bool startsLikeRecording(std::string_view bytes) {
    return LineReader(bytes).nextPlain().value_or("").starts_with(kRecordingMark);
}

}  // namespace snake
