#pragma once

#include <functional>

#include "play/referee.h"
#include "ui/board/board_scene.h"

namespace snake {

// A game of any kind as it is played, by people or programs. It is `finished` at the end of the
// game, so that this can be stored at once; run it again to keep the last picture in view.
class LiveScene final : public BoardScene {
public:
    // The scene waits for a bot for one look at a time, and goes back to the loop for keys.
    static constexpr int kLooksASecond = 40;
    static constexpr std::chrono::milliseconds kOneLook{1000 / kLooksASecond};

    struct Setup {
        bool waitsForKey = false;  // before each round, if a person steers one snake
        std::function<int(int speed)> bestScoreAt{};
        std::optional<int> slowestSpeed{};  // of a game that is continued
    };

    LiveScene(Referee& referee, Setup setup, Pace& pace, bool& showsPlan,
              const Preferences& preferences);

    bool handle(Event event, Command command) override;
    std::optional<int> speed() const override;
    void thinkAhead() override;
    void step() override;
    void draw(Frame& frame) override;
    Size neededWindow() const override;
    Play play() const override;

    // A game counts at the slowest speed at which it moved.
    int slowestSpeed() const { return setup_.slowestSpeed.value_or(pace_.speed()); }

private:
    enum class Phase : std::uint8_t { countdown, waitingForKey, moving, result, dismissing, over };

    const LiveGame& game() const override { return referee_.game(); }
    bool isOver() const override { return game().isOver(); }
    Panel panel() const override;
    std::vector<std::string> ownKeys() const;

    bool hasPerson() const { return referee_.players().front().isPerson; }
    bool hasTwoPeople() const {
        return referee_.players().size() == 2 && referee_.players().back().isPerson;
    }
    std::optional<int> bestScore() const;
    void steer(Side side, Direction turn);
    void startRound();
    void move();
    void endRound();

    Referee& referee_;
    Setup setup_;
    bool& showsPlan_;
    Phase phase_ = Phase::moving;
    int stepsLeft_ = 0;  // of the countdown or the result
    int looks_ = 0;      // for the move that is due, up to a second's worth
    bool isSingleStep_ = false;
    std::optional<int> formerBest_;  // set at the end, before this game's score is entered
};

}  // namespace snake
