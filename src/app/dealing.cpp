#include "app/dealing.h"

#include "app/files.h"
#include "app/surroundings.h"
#include "core/recording_format.h"

namespace snake {

Dealing::Dealing(const Options& options)
    : options_(options), board_(makeBoard({.size = options.size.value_or(kClassicSize)})) {
    if (options.record) {
        requireWritable(*options.record);
    }
}

void Dealing::fitTo(Size board) {
    if (!options_.size) {
        board_ = makeBoard({.size = board});
    }
}

Round Dealing::deal(Seed seed, bool mayRecord) const {
    return {board_, seed, mayRecord && options_.record};
}

void Dealing::saveRecording(const Round& round) const {
    const std::optional<Recording>& recording = round.recording();
    if (recording && options_.record) {
        replaceFile(*options_.record, toText(*recording));
    }
}

void Dealing::warnIfCutShort(const Round& round, Host& host) const {
    if (options_.record && round.game().moves() > Recording::kMostMoves) {
        warn(host, "the recording holds only the first " + withCommas(Recording::kMostMoves) +
                       " moves, which is the limit.");
    }
}

}  // namespace snake
