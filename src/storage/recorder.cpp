#include "storage/recorder.h"

#include "storage/files.h"
#include "storage/recording_format.h"

namespace snake {

Recorder::Recorder(std::string file) : file_(std::move(file)) {
    if (!file_.empty()) {
        requireWritable(file_);
    }
}

void Recorder::keep(const Round& round) {
    const std::optional<Recording>& recording = round.recording();
    if (recording && (!kept_ || kept_->meals.size() == 1 || recording->meals.size() > 1)) {
        kept_ = recording;
        isCutShort_ = round.game().moves() > Recording::kMostMoves;
    }
}

void Recorder::save() const {
    if (kept_) {
        replaceFile(file_, toText(*kept_));
    }
}

std::string Recorder::warning() const {
    return isCutShort_ ? "the recording holds only the first " + withCommas(Recording::kMostMoves) +
                             " moves, which is the limit."
                       : "";
}

}  // namespace snake
