#include "game/stored/player_files.h"

#include <utility>

namespace snake {

PlayerFiles::PlayerFiles(Host& host, Features features)
    : host_(host),
      folder_(host),
      scoresFile_(openScores(folder_, features)),
      progressFile_(openProgress(folder_, features)),
      kept_(folder_, features),
      lastGame_(folder_.isKnown() ? folder_.fileFor(DataFolder::File::lastGame) : ""),
      scores_(scoresFile_.contents()),
      progress_(progressFile_.contents()),
      queue_(host) {}

KeptGames PlayerFiles::keptGames() {
    queue_.wait();
    return kept_.available();
}

SavedGame PlayerFiles::takeKeptGame(std::optional<int> number) {
    queue_.wait();
    SavedGame kept = kept_.take(number);
    entered_ = kept.entry;
    if (entered_) {
        scores_.remove(entered_->list, entered_->score);  // it does not compete with itself
    }
    return kept;
}

void PlayerFiles::checkpoint(const SavedGame& saved, bool isKept) {
    const bool counts = isKept && saved.game->isWorthKeeping();
    const std::optional<ScoreEntry> former =
        counts ? std::exchange(entered_, saved.entry) : std::nullopt;
    queue_.add([this, saved, counts, former, today = host_.today()] {
        folder_.make();
        lastGame_.keep(*saved.game);
        if (!counts) {
            return;
        }
        kept_.save(saved);
        if (saved.entry) {
            scoresFile_.change([entry = *saved.entry, former](ScoreTable& table) {
                if (former) {
                    table.remove(former->list, former->score);
                }
                table.add(entry.list, entry.score);
            });
        }
        const auto note = [game = saved.game, today](Progress& progress) {
            game->rules().noteProgress(progress, *game, today);
        };
        Progress noted = progressFile_.contents();
        if (note(noted); noted != progressFile_.contents()) {
            progressFile_.change(note);
        }
    });
}

void PlayerFiles::finishGame(const SavedGame& saved, bool isKept) {
    checkpoint(saved, isKept);
    queue_.add([this] { kept_.release(); });
    if (const std::optional<ScoreEntry> entry = std::exchange(entered_, std::nullopt)) {
        scores_.add(entry->list, entry->score);
    }
    if (isKept && saved.game->isWorthKeeping()) {
        saved.game->rules().noteProgress(progress_, *saved.game, host_.today());
    }
}

std::vector<std::string> PlayerFiles::finish() {
    queue_.wait();
    SharedFile<KeptGames>& kept = kept_.file();
    kept.finish();
    std::string trouble;
    try {
        lastGame_.finish();
    } catch (const Failure& failure) {
        trouble = lastGame_.holdsGameWorthKeeping()
                      ? concat("the last game was not saved: ", failure.what())
                      : "";
    }
    // One cause, such as a full disk, gets one warning.
    if (progressFile_.finish(); !progressFile_.isSaved()) {
        trouble = "progress was not saved: " + progressFile_.failure();
    }
    if (scoresFile_.finish(); !scoresFile_.failure().empty()) {
        trouble = "scores were not saved: " + scoresFile_.failure();
    }
    return {kept.isSaved() ? kept_.notice() : "the game was not kept: " + kept.failure(),
            scoresFile_.damage(), progressFile_.damage(), trouble};
}

}  // namespace snake
