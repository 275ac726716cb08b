#pragma once

#include <functional>

#include "play/referee.h"
#include "ui/board/board_scene.h"

namespace snake {

// A game of any kind as it is played, by people or programs. It is `finished` at the end of the
// game, so that this can be stored at once; run it again to keep the last picture in view.
class LiveScene final : public BoardScene {
public:
    // The scene waits for a bot for a short time only, and goes back to the loop for keys.
    static constexpr int kPollsASecond = 40;
    static constexpr std::chrono::milliseconds kPollInterval{1000 / kPollsASecond};

    struct Setup {
        bool waitsForKey = false;  // before each round, if a person steers one snake
        bool isContinued = false;  // It is paused, and a steering key ends that too.
        bool mentionsTab = false;
        std::optional<int> slowestSpeed{};
        std::function<Standing(int speed)> standingAt{};  // if it is played for a score
        std::function<void()> save{};                     // in case the program is killed
    };

    LiveScene(Referee& referee, Setup setup, Pace& pace, bool& showsMore,
              const Preferences& preferences);

    bool handle(Event event, Command command) override;
    std::optional<int> speed() const override;
    void thinkAhead() override;
    void step() override;
    void draw(Frame& frame) override;
    Size neededWindow() const override;
    bool isInPlay() const override { return hasPerson() && !isOver(); }

    // A game counts at the slowest speed at which it moved.
    int slowestSpeed() const { return setup_.slowestSpeed.value_or(pace_.speed()); }

private:
    enum class Phase : std::uint8_t { countdown, waitingForKey, moving, result, dismissing, over };

    const LiveGame& game() const override { return referee_.game(); }
    bool isOver() const override { return game().isOver(); }
    Panel panel() const override;
    Card card() const override;
    void drawOnBoard(Frame& frame) override;
    GameFacts facts() const;
    std::vector<std::string> ownKeys() const;
    void drawBotNotes(Frame& frame) const;

    bool hasPerson() const { return referee_.players().front().isPerson; }
    bool hasTwoPeople() const {
        return referee_.players().size() == 2 && referee_.players().back().isPerson;
    }
    bool isAllowed(Command command) const;
    void save();
    void steer(Side side, Direction turn);
    void startRound();
    void move();
    void endRound();

    Referee& referee_;
    Setup setup_;
    bool& showsMore_;  // a pilot's plan or a bot's notes
    Phase phase_ = Phase::moving;
    int stepsLeft_ = 0;  // of the countdown or the result
    int polls_ = 0;      // for the move that is due, up to a second's worth
    bool isSingleStep_ = false;
    bool hasSteered_ = false;
    int firstSpeed_;
    double secondsUnsaved_ = 0;
    std::optional<Standing> finalStanding_;  // set at the end, before this game's score is entered
};

}  // namespace snake
