#include "storage/player_files.h"

#include <algorithm>
#include <span>
#include <utility>

#include "play/campaign.h"
#include "play/match.h"

namespace snake {
namespace {

// Each state of a game may be noted, but its end only once.
void noteAchievements(Achievements& achievements, const KeptGame& played, Date today) {
    const Course& course = played.setup.course;
    const auto* const campaign = dynamic_cast<const Campaign*>(played.game.get());
    const auto* const match = dynamic_cast<const Match*>(played.game.get());
    if (campaign != nullptr && course.day) {
        Achievements::Daily& daily = achievements.days[*course.day];
        daily = {std::max(daily.best, campaign->score()),
                 daily.wasPlayedThatDay || course.day == today};
    } else if (campaign != nullptr && !course.isEndless) {
        for (auto stage = static_cast<std::size_t>(course.firstStage - 1);
             const int stars : campaign->stars()) {
            achievements.stars.at(stage) = std::max(achievements.stars.at(stage), stars);
            ++stage;
        }
    } else if (const OpponentKind* const opponent = played.setup.opponents[kSecond];
               match != nullptr && opponent != nullptr && match->isOver() && match->leader()) {
        Achievements::Matches& tally = achievements.matches[opponent->level];
        ++(match->leader() == kFirst ? tally.won : tally.lost);
    }
}

// Version 1.1 kept no stars, but its scores say how far each game came.
void addStagesReached(Achievements& achievements, const ScoreTable& scores) {
    for (const auto& [list, entries] : scores.lists()) {
        for (const Score& score : entries) {
            const int cleared = list.rules == "stages" ? stagesClearedIn(score) : 0;
            for (int& stars :
                 std::span(achievements.stars).first(static_cast<std::size_t>(cleared))) {
                stars = std::max(stars, 1);
            }
        }
    }
}

}  // namespace

PlayerFiles::PlayerFiles(Host& host)
    : host_(host),
      folder_(host),
      scoresFile_(openScores(folder_)),
      achievementsFile_(openAchievements(folder_)),
      kept_(folder_),
      lastGame_(folder_.isKnown() ? folder_.fileFor(DataFolder::File::lastGame) : ""),
      scores_(scoresFile_.contents()),
      achievements_(achievementsFile_.contents()),
      queue_(host) {
    addStagesReached(achievements_, scores_);
}

KeptGames PlayerFiles::keptGames() {
    queue_.wait();
    return kept_.available();
}

KeptGame PlayerFiles::takeKeptGame(std::optional<int> number) {
    queue_.wait();
    KeptGame kept = kept_.take(number);
    entered_ = kept.entry;
    if (entered_) {
        scores_.remove(entered_->list, entered_->score);  // it does not compete with itself
    }
    return kept;
}

void PlayerFiles::checkpoint(const KeptGame& played, bool isKept) {
    const bool counts = isKept && played.game->isWorthKeeping();
    const std::optional<ScoreEntry> former =
        counts ? std::exchange(entered_, played.entry) : std::nullopt;
    queue_.add([this, played, counts, former, today = host_.today()] {
        folder_.make();
        lastGame_.keep(*played.game);
        if (!counts) {
            return;
        }
        kept_.save(played);
        if (played.entry) {
            scoresFile_.change([entry = *played.entry, former](ScoreTable& table) {
                if (former) {
                    table.remove(former->list, former->score);
                }
                table.add(entry.list, entry.score);
            });
        }
        Achievements noted = achievementsFile_.contents();
        noteAchievements(noted, played, today);
        if (noted != achievementsFile_.contents()) {
            achievementsFile_.change(
                [played, today](Achievements& all) { noteAchievements(all, played, today); });
        }
    });
}

void PlayerFiles::finishGame(const KeptGame& played, bool isKept) {
    checkpoint(played, isKept);
    queue_.add([this] { kept_.release(); });
    if (const std::optional<ScoreEntry> entry = std::exchange(entered_, std::nullopt)) {
        scores_.add(entry->list, entry->score);
    }
    if (isKept && played.game->isWorthKeeping()) {
        noteAchievements(achievements_, played, host_.today());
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
    if (achievementsFile_.finish(); !achievementsFile_.isSaved()) {
        trouble = "progress was not saved: " + achievementsFile_.failure();
    }
    if (scoresFile_.finish(); !scoresFile_.failure().empty()) {
        trouble = "scores were not saved: " + scoresFile_.failure();
    }
    return {kept.isSaved() ? kept.damage() : "the game was not kept: " + kept.failure(),
            scoresFile_.damage(), achievementsFile_.damage(), trouble};
}

}  // namespace snake
