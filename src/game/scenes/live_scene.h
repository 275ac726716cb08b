#pragma once

#include "game/referee.h"
#include "game/scenes/board_scene.h"
#include "game/stored/autosave.h"

namespace snake {

// A game of any kind as it is played, by people or programs. It is `finished` at the end of the
// game, so that this can be stored at once; show it again to keep the last picture in view.
class LiveScene final : public BoardScene {
public:
    // The scene waits for a program for a short time only, and goes back to the loop for keys.
    static constexpr int kPollsASecond = 40;
    static constexpr std::chrono::milliseconds kPollInterval{1000 / kPollsASecond};

    struct Setup {
        Traits::Start start = Traits::Start::atOnce;
        bool isContinued = false;     // It is paused, and a steering key ends that too.
        bool showsExtraKeys = false;  // on its card, for a newcomer
        std::string_view note{};
        std::string title{};     // of the board
        std::string reminder{};  // for its last card
    };

    LiveScene(Referee& referee, Autosave& autosave, Setup setup, Pace& pace, bool& showsMore,
              const Settings& settings);

    bool handle(Event event, Command command) override;
    std::optional<double> speed() const override;
    void thinkAhead() override;
    void step() override;
    void draw(Frame& frame) override;
    Size neededWindow(Abilities abilities) const override;
    bool isInPlay() const override { return hasPerson() && !isOver(); }

private:
    enum class Phase : std::uint8_t { countdown, waitingForKey, moving, result, over };

    const Game& game() const override { return referee_.game(); }
    bool isOver() const override { return game().isOver(); }
    bool offers(Command command) const override { return command == Command::saveGame && isOver(); }
    bool hasPerson() const { return referee_.players().front().isPerson(); }
    bool hasTwoPeople() const {
        return referee_.players().size() > 1 && referee_.players()[kSecond].isPerson();
    }

    // The people's snakes are out, and the round goes on among the programs.
    bool arePeopleOut() const;
    bool isSteered() const { return hasPerson() && !arePeopleOut(); }
    double movesASecond(int chosen) const;

    std::optional<Sequel> sequel() const {
        return hasPerson() && companion_ == nullptr ? game().rules().sequel(game()) : std::nullopt;
    }

    bool isAllowed(Command command) const;
    void steer(Side side, Direction turn);
    void startRound();
    void move();
    void endRound();

    // These are in live_panel.cpp.
    Facts facts() const;
    Panel panel(Abilities abilities) const;
    Card card() const;
    std::vector<std::string> ownKeys() const;
    void drawNotes(Frame& frame) const;

    Referee& referee_;
    Autosave& autosave_;
    Setup setup_;
    bool& showsMore_;  // a program's plan or notes
    Phase phase_ = Phase::moving;
    int stepsLeft_ = 0;  // of the countdown or the result
    bool isSingleStep_ = false;
    bool hasSteered_ = false;
    int firstSpeed_;
};

}  // namespace snake
