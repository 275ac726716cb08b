#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "game/stored/player_files.h"
#include "shell/pace.h"

namespace snake {

// Stores one live game: now and then while a person plays it, and once when it ends or is left.
class Autosave {
public:
    // All that it is given must outlive it. `kept` is the entry of a game that is continued.
    Autosave(PlayerFiles& files, const GameSetup& setup, const Game& game,
             std::span<const Player> players, const Pace& pace,
             const std::optional<ScoreEntry>& kept, Date today)
        : files_(files),
          setup_(setup),
          game_(game),
          pace_(pace),
          hasPerson_(players.front().isPerson()),
          hasProcess_(std::ranges::any_of(players, &Player::isProcess)),
          scoreName_(game.rules().scoreName(setup)),
          day_(parseDate(kept ? kept->score.date : "").value_or(today)),
          slowestSpeed_(kept ? std::optional(kept->list.speed) : std::nullopt) {}

    void afterMove() {
        slowestSpeed_ = std::min(pace_.speed(), slowestSpeed_.value_or(kTopSpeed));
        secondsUnsaved_ += 1.0 / game_.speedFor(pace_.speed());
        // A second early, for the writing takes time. After its last recorded move no game is kept.
        if (secondsUnsaved_ > kSecondsBetweenSaves - 1 || game_.isRoundOver() ||
            std::cmp_equal(game_.moves(), game_.mostMovesRecorded())) {
            atRest();
        }
    }

    // Saves in a pause, or between two rounds. A game with another process is not kept, for a
    // command must never come from a file.
    void atRest() {
        if (std::exchange(secondsUnsaved_, 0) > 0 && hasPerson_ && !game_.isOver() &&
            !setup_.isTrial) {
            files_.checkpoint(saved(), !hasProcess_, day_);
        }
    }

    // False if it was called before. The computer's game is not stored: its seed gives it again.
    bool finish() {
        if (isFinished_) {
            return false;
        }
        standing();  // for the last time, before this game's own score is entered
        isFinished_ = true;
        if ((hasPerson_ || hasProcess_) && !setup_.isTrial) {
            files_.finishGame(saved(), hasPerson_ && !hasProcess_, day_);
        }
        return true;
    }

    // How the score compares with those before it, if a person plays for one. Each frame asks, so
    // the scores are searched only when the points or the speed have changed.
    std::optional<Standing> standing() {
        const std::pair now(game_.score(), countedSpeed());
        if (!isFinished_ && hasPerson_ && std::exchange(standingAt_, now) != now &&
            game_.rules().traits().isScored) {
            const std::optional<BestTry> best = game_.rules().bestTry(files_.progress());
            standing_ = best ? Standing{.best = best->score, .rank = std::nullopt}
                             : files_.scores().standingOf(scoreList(), game_.score());
        }
        return standing_;
    }

    const Progress& progress() const { return files_.progress(); }
    // The day on which the game began.
    Date day() const { return day_; }
    // Nothing for a program, whose speed is only that at which it is watched.
    std::optional<int> slowestSpeed() const {
        return hasPerson_ ? std::optional(countedSpeed()) : std::nullopt;
    }

private:
    // A copy, for it is written while the game goes on.
    SavedGame saved() const {
        SavedGame saved{setup_, std::make_shared<Game>(game_), std::nullopt, slowestSpeed()};
        saved.setup.speed = pace_.speed();
        if (game_.rules().traits().isScored) {
            saved.entry = {scoreList(),
                           {game_.score(), toText(day_), game_.start().seed.value_or(0),
                            game_.rules().scoreNote(setup_)}};
        }
        return saved;
    }

    // A game counts at the slowest speed at which it moved.
    int countedSpeed() const { return slowestSpeed_.value_or(pace_.speed()); }
    ScoreList scoreList() const { return {game_.board().size(), countedSpeed(), scoreName_}; }

    PlayerFiles& files_;
    const GameSetup& setup_;
    const Game& game_;
    const Pace& pace_;
    bool hasPerson_;
    bool hasProcess_;
    std::string scoreName_;
    Date day_;
    std::optional<int> slowestSpeed_;
    double secondsUnsaved_ = 0;
    bool isFinished_ = false;
    std::optional<Standing> standing_;
    std::pair<int, int> standingAt_{};  // the points and the speed
};

}  // namespace snake
