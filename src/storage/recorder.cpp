#include "storage/recorder.h"

#include "storage/duel_format.h"
#include "storage/files.h"

namespace snake {
namespace {

std::optional<std::int64_t> limitPassed(std::int64_t moves, std::int64_t limit) {
    return moves > limit ? std::optional(limit) : std::nullopt;
}

}  // namespace

void Recorder::keep(const SoloGame& solo) {
    if (!file_.empty() && solo.recording() && (solo.game().hasEaten() || !counts_)) {
        kept_ = solo.recording();
        counts_ = solo.game().hasEaten();
        cutShortAt_ = limitPassed(solo.game().moves(), Recording::kMostMoves);
    }
}

void Recorder::keep(const Match& match) {
    const bool counts = match.hasFedAnyone() || (match.tally().isFinal() && match.tally().leader());
    if (!file_.empty() && match.recording() && (counts || !counts_)) {
        kept_ = match.recording();
        counts_ = counts;
        cutShortAt_ = limitPassed(match.moves(), DuelRecording::kMostMoves);
    }
}

void Recorder::save() const {
    std::error_code ignored;
    const bool holdsSomething =
        isFile(file_) && std::filesystem::file_size(pathOf(file_), ignored) > 0;
    if (kept_ && (counts_ || !holdsSomething)) {
        replaceFile(file_,
                    std::visit([](const auto& recording) { return toText(recording); }, *kept_));
    }
}

std::string Recorder::warning() const {
    return cutShortAt_ ? "the recording holds only the first " +
                             withCommas(static_cast<std::uint64_t>(*cutShortAt_)) +
                             " moves, which is the limit."
                       : "";
}

LastGame::LastGame(const Host& host)
    : folder_(host),
      recorder_(folder_.isKnown() ? folder_.fileFor(DataFolder::File::lastGame) : "") {}

std::string LastGame::file() const {
    if (!folder_.has(DataFolder::File::lastGame)) {
        throw Failure("there is no last game to replay yet.");
    }
    return folder_.fileFor(DataFolder::File::lastGame);
}

std::string LastGame::save() const {
    try {
        folder_.make();
        recorder_.save();
    } catch (const Failure& failure) {
        return recorder_.holdsGameThatCounts()
                   ? std::string("the last game was not saved: ") + failure.what()
                   : "";
    }
    return "";
}

}  // namespace snake
