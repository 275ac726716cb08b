#pragma once

#include <array>
#include <optional>
#include <vector>

#include "look/frame_clock.h"
#include "look/picture.h"
#include "look/sound.h"

namespace snake {

// Compares each picture of a game with the one before, and so knows what has just happened. The
// rules know nothing of it. Moves that share a frame are not animated.
class Animation {
public:
    struct Status {
        int round = 1;
        int score = 0;
        int scoreToBeat = 0;            // 0 if there is none
        std::optional<double> speed{};  // in moves a second, while the snakes move
    };

    // Call it for each frame. Gives the sound of what is new.
    std::optional<Sound> follow(const Picture& picture, Status status, Clock::time_point now);
    // For a board of so many pixels a cell.
    Motion motion(FrameClock& clock, int zoom) const;
    // How many of a card's stars have come up. Nothing while a crash holds the card back.
    std::optional<int> starsShown(FrameClock& clock, int stars) const;
    // Brings the end of a round to rest.
    void skip() { endTime_.reset(); }

private:
    struct Snapshot {
        int round;
        std::int64_t moves;
        int score;
        bool isRoundOver;
        std::vector<Cell> heads;
        std::vector<Cell> tails;
    };

    struct Meal {
        Side side;
        std::int64_t move;
    };

    struct Popup {
        Cell cell;
        std::string text;
        Clock::time_point start;
    };

    std::optional<Sound> noteMove(const Picture& picture, const Snapshot& before,
                                  Clock::time_point now);

    Status status_;
    std::optional<Snapshot> last_;
    std::optional<Snapshot> beforeMove_;  // while the snakes glide
    Clock::time_point moveTime_;
    std::vector<Meal> meals_;
    int streak_ = 0;  // of meals, each soon after the last
    std::vector<Popup> popups_;
    std::optional<Clock::time_point> bestTime_;  // when the old best was passed
    std::array<std::optional<Clock::time_point>, kMostSnakes> lossTimes_;
    std::optional<Clock::time_point> endTime_;
    Tone endTone_ = Tone::plain;
    bool hasCrash_ = false;
};

}  // namespace snake
