#include "storage/recorder.h"

#include "storage/files.h"
#include "storage/recording_format.h"

namespace snake {

void Recorder::keep(const Round& round) {
    if (!file_.empty() && round.recording() && (round.game().hasEaten() || !hasEaten_)) {
        kept_ = round.recording();
        hasEaten_ = round.game().hasEaten();
        isCutShort_ = round.game().moves() > Recording::kMostMoves;
    }
}

void Recorder::save() const {
    std::error_code ignored;
    const bool holdsSomething = std::filesystem::is_regular_file(pathOf(file_), ignored) &&
                                std::filesystem::file_size(pathOf(file_), ignored) > 0;
    if (kept_ && (hasEaten_ || !holdsSomething)) {
        replaceFile(file_, toText(*kept_));
    }
}

std::string Recorder::warning() const {
    return isCutShort_ ? "the recording holds only the first " + withCommas(Recording::kMostMoves) +
                             " moves, which is the limit."
                       : "";
}

LastGame::LastGame(const Host& host)
    : folder_(host),
      recorder_(folder_.isKnown() ? folder_.nameOf(DataFolder::File::lastGame) : "") {}

std::string LastGame::file() const {
    if (!folder_.has(DataFolder::File::lastGame)) {
        throw Failure("there is no last game to replay yet.");
    }
    return folder_.nameOf(DataFolder::File::lastGame);
}

std::string LastGame::save() const {
    try {
        folder_.make();
        recorder_.save();
    } catch (const Failure& failure) {
        return recorder_.hasEaten() ? std::string("the last game was not saved: ") + failure.what()
                                    : "";
    }
    return "";
}

}  // namespace snake
