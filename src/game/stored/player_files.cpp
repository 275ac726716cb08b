#include "game/stored/player_files.h"

#include <utility>

#include "base/names.h"

namespace snake {

PlayerFiles::PlayerFiles(Host& host, Features features)
    : folder_(host),
      scoresFile_(openScores(folder_, features)),
      progressFile_(openProgress(folder_, features)),
      kept_(folder_, features),
      lastGame_(folder_.isKnown() ? folder_.fileFor(DataFolder::File::lastGame) : ""),
      best_(folder_, features),
      scores_(scoresFile_.contents()),
      progress_(progressFile_.contents()),
      queue_(host) {}

KeptGames PlayerFiles::keptGames() {
    queue_.wait();
    return kept_.available();
}

void PlayerFiles::takeKeptGame(std::optional<int> number,
                               const std::function<void(const KeptGame&)>& open) {
    queue_.wait();
    kept_.take(number, open);
}

void PlayerFiles::resume(const SavedGame& kept) {
    entered_ =
        kept.entry ? scores_.entryOf(*kept.entry, kept.setup.seed.has_value()) : std::nullopt;
    isEntryAhead_ = entered_.has_value();
    if (entered_) {
        scores_.remove(entered_->list, entered_->score);  // it does not compete with itself
    }
}

void PlayerFiles::deleteKeptGame(const KeptGame& kept) {
    queue_.wait();
    kept_.remove(kept);
    if (kept_.file().finish(); !kept_.file().isSaved()) {
        throw Failure("the game was not deleted: " + kept_.file().failure());
    }
}

void PlayerFiles::checkpoint(const SavedGame& saved, bool isKept, Date startDay) {
    const bool counts = isKept && saved.game->isWorthKeeping();
    // An entry that is ahead of its kept game stays until the game has caught up.
    isEntryAhead_ = isEntryAhead_ && entered_ && saved.entry &&
                    entered_->score.points > saved.entry->score.points;
    const bool enters = counts && saved.entry && !isEntryAhead_;
    const std::optional<ScoreEntry> former =
        enters ? std::exchange(entered_, saved.entry) : std::nullopt;
    progressName_ = saved.game->rules().traits().progressName;
    saveInBackground(
        [this, saved, counts, entry = enters ? saved.entry : std::nullopt, former, startDay] {
            folder_.make();
            if (saved.setup.replacesLastGame()) {
                lastGame_.keep(*saved.game, saved.slowestSpeed);
            }
            if (!counts) {
                return;
            }
            // The kept game goes last, so that after a kill the others are never behind it.
            if (entry) {
                enter(*saved.game, *entry, former);
            }
            const auto note = [game = saved.game, startDay](Progress& progress) {
                game->rules().noteProgress(progress, *game, startDay);
            };
            if (saved.earnsProgress()) {
                Progress noted = progressFile_.contents();
                if (note(noted); noted != progressFile_.contents()) {
                    progressFile_.change(note);
                }
                best_.keepTry(*saved.game, saved.slowestSpeed);
            }
            kept_.save(saved);
        });
}

// The recording goes first, so that after a kill no leader is without one.
void PlayerFiles::enter(const Game& game, const ScoreEntry& entry,
                        const std::optional<ScoreEntry>& former) {
    const auto change = [entry, former](ScoreTable& table) {
        if (former) {
            table.remove(former->list, former->score);
        }
        table.add(entry.list, entry.score);
    };
    // Scores that cannot be read do not tell who leads.
    if (scoresFile_.refresh(); scoresFile_.failure().empty()) {
        ScoreTable changed = scoresFile_.contents();
        change(changed);
        best_.keepIfLeading(game, entry, former, changed);
    }
    scoresFile_.change(change);
}

// Another window may hold a file's lock for a moment, and a disk may be full for a while.
void PlayerFiles::saveInBackground(std::function<void()> save) {
    queue_.add(std::move(save));
    queue_.addWithRetries([this] {
        bool isDone = scoresFile_.tryAgain();
        isDone = best_.tryAgain() && isDone;
        if (isDone) {
            best_.removeOutdated(scoresFile_.contents());
        }
        isDone = progressFile_.tryAgain() && isDone;
        isDone = kept_.tryAgain() && isDone;
        return (lastGame_.tryAgain() && isDone) || !folder_.isKnown();
    });
}

void PlayerFiles::finishGame(const SavedGame& saved, bool isKept, Date startDay) {
    checkpoint(saved, isKept, startDay);
    release();
    if (const std::optional<ScoreEntry> entry = std::exchange(entered_, std::nullopt)) {
        scores_.add(entry->list, entry->score);
    }
    if (isKept && saved.game->isWorthKeeping() && saved.earnsProgress()) {
        saved.game->rules().noteProgress(progress_, *saved.game, startDay);
    }
}

void PlayerFiles::keep(std::string_view mode, const KeptLines& lines, bool isOver) {
    saveInBackground([this, mode, lines, isOver] {
        kept_.save([&](int number) { return keptGameOf(mode, lines, number); }, isOver);
        if (isOver) {
            kept_.release();
        }
    });
}

void PlayerFiles::release() {
    saveInBackground([this] { kept_.release(); });
}

std::vector<std::string> PlayerFiles::finish() {
    queue_.wait();
    // One cause, such as a full disk, gets one warning that names all that it has cost.
    std::vector<std::string_view> unsaved;
    std::string cause;
    const auto finishFile = [&](auto& file, std::string_view what) {
        if (file.finish(); !file.isSaved()) {
            unsaved.push_back(what);
            cause = cause.empty() ? file.failure() : cause;
        }
    };
    const auto finishRecording = [&](auto& recorder, bool isWorthAWord, std::string_view what) {
        try {
            recorder.finish();
        } catch (const Failure& failure) {
            if (isWorthAWord) {
                unsaved.push_back(what);
                cause = cause.empty() ? failure.what() : cause;
            }
        }
    };
    finishFile(scoresFile_, "the score");
    finishFile(progressFile_, progressName_);
    finishFile(kept_.file(), "the game to continue");
    finishRecording(best_, true, "the best game");
    finishRecording(lastGame_, lastGame_.holdsGameWorthKeeping(), "the replay");
    if (unsaved.empty()) {
        best_.removeOutdated(scoresFile_.contents());
    }
    return {unsaved.empty() ? scoresFile_.failure()
                            : concat("could not save ", alternatives(unsaved), ": ", cause),
            scoresFile_.damage(), progressFile_.damage(), kept_.notice(), lastGame_.warning()};
}

}  // namespace snake
