// Checks and mends a drawing in the background, so that the person who draws never waits.
#pragma once

#include <atomic>
#include <cstdint>
#include <future>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "console/host.h"
#include "editor/drawing.h"
#include "levels/tour/tour.h"
#include "look/picture.h"

namespace snake {

class LiveCheck {
public:
    struct Status {
        std::string text;
        Tone tone = Tone::plain;
    };

    LiveCheck(Host& host, bool wraps) : host_(host), wraps_(wraps) {}
    LiveCheck(const LiveCheck&) = delete;
    LiveCheck& operator=(const LiveCheck&) = delete;
    ~LiveCheck() { isCancelled_ = true; }

    // The drawing has changed, so the work on the old one is dropped.
    void restart();
    // Ends the work for now, so that a game has the cores.
    void pause() { isCancelled_ = true; }
    void askToMend() { wantsMending_ = true; }

    bool isBusy() const { return job_.valid() || done_ < Stage::tour || wantsMending_; }
    // Takes the result of a stage that has ended, and starts the next. It returns at once.
    void advance(const Drawing& drawing);
    // Once, after `askToMend`: the cells to turn from wall to floor or back. Throws a Failure that
    // says why there are none.
    std::vector<Point> takeMending();

    Status status() const;
    // ~ if the cell is sealed off, x in a dead end, and otherwise 0. Until the first stage has
    // ended, it is that of the drawing before, so that the marks do not flicker.
    char markAt(Point point) const;

private:
    enum class Stage : std::uint8_t { none, floor, tour, mending };

    struct Findings {
        std::string problem{};
        std::shared_ptr<const Board> board{};  // unless there is a problem
        std::size_t sealedCells = 0;
        std::shared_ptr<const TourVerdict> verdict{};
        std::vector<Point> mending{};
    };

    // On the job's thread.
    void work(Stage stage, const Drawing& drawing);

    Host& host_;
    bool wraps_;
    Findings findings_;
    Stage done_ = Stage::none;
    bool wantsMending_ = false;
    // The job has these until it ends.
    Findings next_;
    std::atomic<bool> isCancelled_ = false;
    std::atomic<int> percentMended_ = 0;
    std::future<void> job_;  // last, for it waits for the job when it is destroyed
};

}  // namespace snake
