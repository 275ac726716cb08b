#include "look/animation.h"

#include <algorithm>
#include <chrono>
#include <utility>

namespace snake {
namespace {

using namespace std::chrono_literals;

constexpr int kMostFramesASecond = 50;
constexpr auto kEndFrame = 50ms;
constexpr auto kStarInterval = 300ms;
constexpr auto kRiseInterval = 200ms;
constexpr int kRowsRisen = 3;
// A meal within so many moves of the last one sounds a note higher.
constexpr int kStreakMoves = 25;

}  // namespace

std::optional<Sound> Animation::follow(const Picture& picture, Status status,
                                       Clock::time_point now) {
    status_ = status;
    Snapshot next{status.round, picture.moves, status.score, picture.isRoundOver, {}, {}};
    for (const Snake& snake : picture.snakes) {
        next.heads.push_back(snake.head());
        next.tails.push_back(snake.tail());
    }
    const std::optional<Snapshot> before = std::exchange(last_, std::move(next));
    if (!before) {
        return std::nullopt;
    }
    std::optional<Sound> sound;
    const bool isSameRound = status.round == before->round;
    if (isSameRound && picture.moves == before->moves + 1) {
        sound = noteMove(picture, *before, now);
    } else if (!isSameRound || picture.moves != before->moves) {
        beforeMove_.reset();
        meals_.clear();
        popups_.clear();
    }
    if (!status.speed || picture.isRoundOver) {
        beforeMove_.reset();
        popups_.clear();
        bestTime_.reset();
    }
    if (picture.isRoundOver && !before->isRoundOver) {
        endTime_ = now;
        endTone_ = picture.tone;
        hasCrash_ = std::ranges::any_of(
            picture.snakes, [&](const Snake& snake) { return picture.crashOf(snake).has_value(); });
        sound = Sound{picture.tone == Tone::good ? Sound::Kind::win : Sound::Kind::crash};
    } else if (!picture.isRoundOver) {
        endTime_.reset();
    }
    return sound;
}

std::optional<Sound> Animation::noteMove(const Picture& picture, const Snapshot& before,
                                         Clock::time_point now) {
    beforeMove_ = before;
    moveTime_ = now;
    std::erase_if(popups_, [&](const Popup& popup) {
        return now - popup.start >= kRowsRisen * kRiseInterval;
    });
    std::optional<Sound> sound;
    for (Side side = kFirst; side < picture.snakes.size(); ++side) {
        const Cell head = picture.snakes[side].head();
        const auto& [eaten, loss] = picture.outcomes[side];
        if (loss && picture.snakes[side].isGone()) {
            lossTimes_.at(side) = now;
            sound = {Sound::Kind::crash};
        }
        if (!eaten) {
            continue;
        }
        if (eaten->isHarmful()) {
            popups_.push_back({head, concat(eaten->growth), now});
            sound = {Sound::Kind::poison};
            continue;
        }
        const bool isInStreak =
            !meals_.empty() && picture.moves - meals_.back().move <= kStreakMoves;
        streak_ = isInStreak ? streak_ + 1 : 0;
        std::erase_if(meals_, [&](const Meal& meal) {
            return picture.moves - meal.move >= picture.snakes[meal.side].length();
        });
        meals_.push_back({side, picture.moves});
        const int gain = picture.snakes.size() > 1 ? eaten->growth : status_.score - before.score;
        popups_.push_back({head, gain > 0 ? concat('+', gain) : "", now});
        sound = {eaten->kind == Item::Kind::food ? Sound::Kind::meal : Sound::Kind::bonus, streak_};
    }
    if (const int best = status_.scoreToBeat;
        best > 0 && before.score <= best && status_.score > best) {
        popups_ = {{picture.snakes.front().head(), "New best!", now}};
        bestTime_ = now;
        sound = Sound{Sound::Kind::win};
    }
    return sound;
}

Motion Animation::motion(FrameClock& clock, int zoom) const {
    Motion motion;
    if (beforeMove_ && status_.speed) {
        // The first of a move's frames shows at once, so a key is seen as soon as without gliding.
        const int frames =
            std::clamp(static_cast<int>(kMostFramesASecond / *status_.speed), 1, zoom);
        const int due = clock.changesDue(moveTime_, periodOf(*status_.speed) / frames, frames - 1);
        motion.lag = zoom * (frames - 1 - due) / frames;
        motion.oldHeads = beforeMove_->heads;
        motion.oldTails = beforeMove_->tails;
    }
    for (const auto& [side, move] : meals_) {
        motion.swallows.push_back({side, static_cast<int>((last_ ? last_->moves : move) - move)});
    }
    for (const Popup& popup : popups_) {
        if (const int rise = clock.changesDue(popup.start, kRiseInterval, kRowsRisen);
            rise < kRowsRisen) {
            motion.popups.push_back({popup.cell, popup.text, rise + 1});
        }
    }
    for (const std::optional<Clock::time_point> time : lossTimes_) {
        motion.framesGone.push_back(time ? clock.changesDue(*time, kEndFrame, Motion::kCrashFrames)
                                         : Motion::kCrashFrames);
    }
    motion.isWallLit =
        bestTime_ && clock.changesDue(*bestTime_, kRowsRisen * kRiseInterval, 1) == 0;
    if (endTime_) {
        motion.endFrame = clock.changesDue(
            *endTime_, kEndFrame,
            endTone_ == Tone::good ? Motion::kConfettiFrames : Motion::kCrashFrames);
    }
    return motion;
}

std::optional<int> Animation::starsShown(FrameClock& clock, int stars) const {
    if (!endTime_) {
        return stars;
    }
    if (hasCrash_ && clock.changesDue(*endTime_, Motion::kCrashFrames * kEndFrame, 1) == 0) {
        return std::nullopt;
    }
    return clock.changesDue(*endTime_, kStarInterval, stars);
}

}  // namespace snake
