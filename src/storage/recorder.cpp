#include "storage/recorder.h"

#include "app/surroundings.h"
#include "storage/files.h"
#include "storage/recording_format.h"

namespace snake {

Recorder::Recorder(const Options& options) : file_(options.record.value_or("")) {
    if (file_.empty()) {
        return;
    }
    std::error_code ignored;
    if (options.level && isThere(*options.level) &&
        std::filesystem::equivalent(pathOf(file_), pathOf(*options.level), ignored)) {
        throw UsageError("/record would overwrite the level " + inQuotes(file_) + ".");
    }
    requireWritable(file_);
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

void Recorder::warnIfCutShort(Host& host) const {
    if (isCutShort_) {
        warn(host, "the recording holds only the first " + withCommas(Recording::kMostMoves) +
                       " moves, which is the limit.");
    }
}

}  // namespace snake
