#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/interface.h"
#include "base/random.h"
#include "play/recording.h"
#include "rules/game.h"

namespace snake {

// Whoever steers when asked: a pilot, a bot or a recording. A player only supplies directions.
class Player : public Interface {
public:
    // Nothing, to give the game up.
    virtual std::optional<Direction> chooseMove(const Game& game) = 0;
};

// Why a player lost without a crash.
struct Forfeit {
    std::string_view cause;            // one word
    std::vector<std::string> message;  // for the user, in lines of plain text
};

// A game of one snake in progress. It asks for the moves, lays the food, keeps the recording and
// knows the end.
class SoloGame {
public:
    // With food drawn from a seed.
    SoloGame(const SharedBoard& board, Seed seed, bool isRecorded = false);
    // With the food of a sound recording, from any position in it. The game ends where the
    // recording does, and must not outlive it.
    SoloGame(Game position, const Recording& script);

    void askAndStep(Player& player);
    Game::Outcome step(Direction direction);

    bool isOver() const;
    bool isWon() const { return isOver() && game_.isLongEnoughToWin(); }
    const Game& game() const { return game_; }
    Seed seed() const { return seed_; }
    const std::optional<Recording>& recording() const { return recording_; }

private:
    void layFood();

    Game game_;
    Seed seed_;
    Random random_;
    const Recording* script_ = nullptr;
    std::optional<Recording> recording_;
    bool isGivenUp_ = false;
};

}  // namespace snake
