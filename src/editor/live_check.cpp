#include "editor/live_check.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include "levels/tour/mending.h"

namespace snake {

void LiveCheck::restart() {
    isCancelled_ = true;
    done_ = Stage::none;
    wantsMending_ = false;
    percentMended_ = 0;
}

void LiveCheck::advance(const Drawing& drawing) {
    const auto nextStage = [&] { return static_cast<Stage>(static_cast<int>(done_) + 1); };
    if (job_.valid()) {
        if (job_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
            return;
        }
        job_.get();
        if (!isCancelled_) {
            findings_ = std::move(next_);
            done_ = nextStage();
        }
    }
    if (done_ < (wantsMending_ ? Stage::mending : Stage::tour)) {
        isCancelled_ = false;
        next_ = done_ == Stage::none ? Findings() : findings_;
        job_ =
            host_.runInBackground([this, stage = nextStage(), drawing] { work(stage, drawing); });
    }
}

void LiveCheck::work(Stage stage, const Drawing& drawing) {
    const OnProgress progress = [&](double share) {
        if (isCancelled_) {
            throw Stopped();
        }
        percentMended_ = stage == Stage::mending ? static_cast<int>(100 * share) : 0;
    };
    const std::shared_ptr<const Board>& board = next_.board;
    try {
        if (stage == Stage::floor) {
            Layout layout = drawing.layout();
            layout.wraps = wraps_;
            const auto floor =
                static_cast<std::size_t>(layout.size.area()) - layout.innerWalls.size();
            next_.board = std::make_shared<const Board>(std::move(layout));
            next_.sealedCells = floor - board->reachableCells().size();
        } else if (board && stage == Stage::tour) {
            next_.verdict = std::make_shared<const TourVerdict>(
                board->hasLoop() ? findTour(*board, progress) : TourVerdict{});
        } else if (board && !next_.verdict->isSureToWin) {
            next_.mending =
                mendForTour(*board, next_.verdict->circuit, progress).value_or(Mending()).changes;
        }
    } catch (const Failure& failure) {
        next_.problem = failure.what();
    } catch (const Stopped&) {
        next_ = {};
    }
}

std::vector<Point> LiveCheck::takeMending() {
    if (done_ != Stage::mending || !std::exchange(wantsMending_, false)) {
        return {};
    }
    if (!findings_.board) {
        throw Failure(findings_.problem);
    }
    if (findings_.mending.empty()) {
        throw Failure(findings_.verdict->isSureToWin ? "there is nothing to mend."
                                                     : "no way to mend it was found.");
    }
    return findings_.mending;
}

LiveCheck::Status LiveCheck::status() const {
    if (wantsMending_) {
        return {concat("Mending, ", percentMended_.load(), "%. Any change stops it.")};
    }
    if (done_ == Stage::none) {
        return {"Checking..."};
    }
    if (!findings_.board) {
        return {"Not ready: " + findings_.problem, Tone::bad};
    }
    const std::size_t count = findings_.sealedCells;
    const std::string sealed = count == 0 ? "" : concat(" ~ ", counted(count, "sealed cell"), '.');
    const bool hasDeadEnds =
        findings_.board->playableCells().size() < findings_.board->reachableCells().size();
    const std::string marks = sealed + (hasDeadEnds ? " x Dead end." : "");
    if (!findings_.verdict) {
        return {"Ready to play. Seeking a sure way to win..." + marks};
    }
    return findings_.verdict->isSureToWin
               ? Status{"Ready to play, and it can surely be won." + marks, Tone::good}
               : Status{"Ready to play, but not sure to be won: mend it?" + marks};
}

char LiveCheck::markAt(Point point) const {
    const Board* const board = findings_.board.get();
    if (board == nullptr || !board->isInside(point) || !board->isFloor(board->cellAt(point)) ||
        board->isPlayable(board->cellAt(point))) {
        return 0;
    }
    return board->isReachable(point) ? 'x' : '~';
}

}  // namespace snake
