#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "play/recording.h"

namespace snake {

// In moves a second.
inline constexpr int kClassicSpeed = 10;
inline constexpr int kTopSpeed = 100'000;

// Points that lie on the board for a short time. It makes no snake grow.
struct Bonus {
    static constexpr int kFullWorth = 9;

    Cell cell = 0;
    int movesLeft = 0;
    int distance = 0;     // from the head, when it was laid
    int fadingMoves = 0;  // the last of its moves, over which its worth falls to 1

    // To a snake that takes it with the next move.
    int worth() const {
        return std::min(kFullWorth, (kFullWorth * movesLeft + fadingMoves - 1) / fadingMoves);
    }
};

// A game in progress: a SoloGame, a Match of duels or a Campaign of stages. It takes a direction
// for each snake, lays the food, keeps the recording and knows the end.
//
// A game is a series of rounds, each with fresh snakes. A solo game has one round, and in the
// stages each life and each stage starts another.
class LiveGame {
public:
    virtual ~LiveGame() = default;
    LiveGame& operator=(const LiveGame&) = delete;
    LiveGame& operator=(LiveGame&&) = delete;
    virtual std::unique_ptr<LiveGame> copy() const = 0;

    // Call it before the first move.
    void record(const Both<std::string>& players = Recording().players);
    // A game of one snake takes the first direction.
    void step(Both<Direction> moves);
    void forfeit(Side side);
    // A duel without a seed must be told where its snakes start.
    void startNextRound(const std::optional<Both<Placing>>& starts = std::nullopt);
    // A game without a seed lays no food, so its recording must.
    void layFood(Cell cell);

    GameKind kind() const { return kind_; }
    std::optional<Seed> seed() const { return seed_; }
    std::span<const Side> sides() const {
        return std::span(kSides).first(kind_ == GameKind::duel ? 2 : 1);
    }
    virtual const Field& field() const = 0;
    virtual const Snake& snake(Side side) const = 0;
    virtual std::optional<Bonus> bonus() const { return std::nullopt; }
    // Only while a duel's food is about to move.
    virtual std::optional<int> movesUntilFoodMoves() const { return std::nullopt; }
    const Board& board() const { return field().board(); }

    std::int64_t moves() const { return moves_; }  // of all rounds
    std::int64_t movesInRound() const { return moves_ - movesBeforeRound_; }
    std::int64_t movesSinceMeal() const { return moves_ - lastMeal_; }
    // Where the last move ate, if it did.
    std::optional<Cell> justEaten() const {
        return lastMeal_ == moves_ && movesInRound() > 0 ? std::optional(lastEaten_) : std::nullopt;
    }
    // The last position of a round stays until the next is started.
    virtual bool isRoundOver() const = 0;
    virtual std::optional<Side> roundWinner() const = 0;
    virtual bool isOver() const = 0;
    virtual Course course() const { return {}; }
    // A game in which nothing has happened is not scored, and replaces no other.
    virtual bool isWorthKeeping() const { return lastMeal_ > 0; }
    // In moves a second, for the speed that the player has chosen.
    virtual int speedFor(int chosen) const { return chosen; }

    const std::optional<Recording>& recording() const { return recording_; }

protected:
    LiveGame(GameKind kind, std::optional<Seed> seed) : kind_(kind), seed_(seed) {}
    LiveGame(const LiveGame&) = default;
    LiveGame(LiveGame&&) = default;

private:
    virtual void moveSnakes(Both<Direction> moves) = 0;
    virtual void giveUp(Side side) = 0;
    virtual void setUpRound(const std::optional<Both<Placing>>& starts) = 0;
    virtual void placeFood(Cell cell) = 0;

    // Null unless the game is still being recorded.
    Recording::Round* recordedRound();
    void recordRound();
    void recordFood();

    GameKind kind_;
    std::optional<Seed> seed_;
    std::int64_t moves_ = 0;
    std::int64_t movesBeforeRound_ = 0;
    std::int64_t lastMeal_ = 0;  // the number of that move
    Cell lastEaten_ = kNoCell;
    std::optional<Recording> recording_;
};

// What the solo game and the stages share: the classic rules, and a score.
class OneSnakeGame : public LiveGame {
public:
    using LiveGame::step;
    void step(Direction move) { step({move, move}); }

    const Game& game() const { return game_; }
    const Field& field() const final { return game_.field(); }
    const Snake& snake(Side /*side*/) const final { return game_.snake(); }
    virtual int score() const = 0;

protected:
    OneSnakeGame(GameKind kind, std::optional<Seed> seed, const SharedBoard& board)
        : LiveGame(kind, seed), game_(board) {}

    Game game_;

private:
    void placeFood(Cell cell) final { game_.placeFood(cell); }
};

}  // namespace snake
