#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "game/modifier.h"
#include "game/rules.h"

namespace snake {

// All that a game begins with.
struct GameStart {
    std::shared_ptr<const Rules> rules;  // before the first round
    SharedBoard board;                   // unless the rules have their own
    std::optional<Seed> seed{};
    std::vector<std::string> players{};
    std::vector<Placing> starts{};  // of the first round, if a recording tells them
    Modifiers modifiers{};
};

// All that is needed to play a game again.
struct Recording {
    struct Food {
        Point point;
        std::size_t move = 0;  // the moves made before it was laid
    };

    struct Forfeit {
        Side side = kFirst;
        std::size_t move = 0;  // the moves made before it

        friend bool operator==(const Forfeit&, const Forfeit&) = default;
    };

    // One round.
    struct Part {
        std::vector<Placing> starts{};
        std::vector<Food> foods{};
        std::vector<std::string> moves{};  // the letters of each snake
        std::vector<Forfeit> forfeits{};

        std::size_t moveCount() const { return moves.front().size(); }
        std::vector<Side> forfeitsAfter(std::size_t move) const;
    };

    GameStart start;
    std::vector<Part> rounds{};
};

// The rules draw the food from the seed, or else the caller lays that of a recording.
enum class FoodSource : std::uint8_t { seed, recording };

inline FoodSource foodSourceOfReplay(const GameStart& start) {
    const bool hasFood = start.rules->traits().recordsFood && start.modifiers.empty();
    return hasFood ? FoodSource::recording : FoodSource::seed;
}

// A game of any kind: a round, the rules that hear what happens in it, and the recording. Live
// play, Continue, replays and loading all step this.
class Game {
public:
    explicit Game(GameStart start, FoodSource source = FoodSource::seed);

    // Call it before the first move.
    void record();
    // A direction for each snake.
    void step(std::span<const Direction> moves);
    void step(Direction move) { step({&move, 1}); }
    // Call it at most once between two moves.
    void forfeit(std::span<const Side> sides);
    // The last position of a round stays until this is called.
    void startNextRound(std::span<const Placing> starts = {});
    void layFood(Cell cell);

    const GameStart& start() const { return start_; }
    FoodSource foodSource() const { return source_; }
    const Rules& rules() const { return *rules_.own; }
    const Round& round() const { return round_; }
    const Board& board() const { return round_.board(); }
    const Snake& snake(Side side = kFirst) const { return round_.snake(side); }
    const std::optional<Recording>& recording() const { return recording_; }
    // The limit keeps a recording's file small enough to read back.
    std::uint64_t mostMovesRecorded() const { return 40'000'000 / round_.snakes().size(); }
    // Whether the game has gone on past that.
    bool isRecordingFull() const {
        return recording_ && std::cmp_greater(moves_, mostMovesRecorded());
    }
    Picture picture() const;
    Preview preview() const {
        return {[copy = std::make_shared<const Game>(*this)] { return copy->picture(); }};
    }

    int roundNumber() const { return roundNumber_; }  // from 1
    std::int64_t moves() const { return moves_; }     // of all rounds
    std::int64_t movesSinceMeal() const { return moves_ - lastMeal_; }
    bool hasEaten() const { return lastMeal_ > 0; }

    bool isRoundOver() const { return rules().isRoundOver(round_); }
    std::optional<Side> roundWinner() const { return rules().roundWinner(round_); }
    bool isOver() const { return rules().isOver(round_); }
    int score() const { return rules().score(round_); }
    // In moves a second, for the speed that the player has chosen.
    double speedFor(int chosen) const;
    bool isWorthKeeping() const { return rules().isWorthKeeping(*this); }

private:
    // A pointer that copies its object, so that a copy of the game has its own rules and modifiers.
    template <typename T>
    struct Own {
        explicit Own(const T& original) : own(original.copy()) {}
        Own(const Own& other) : own(other.own->copy()) {}
        Own(Own&&) = default;
        Own& operator=(const Own&) = delete;
        Own& operator=(Own&&) = default;
        ~Own() = default;

        std::unique_ptr<T> own;
    };

    // Each has its own generator, so that none changes the food of a seed, or another's draws.
    struct Mixed {
        Own<Modifier> modifier;
        Random random;
    };

    Round newRound(std::span<const Placing> starts);
    void layItems();
    // Null unless the game is still being recorded.
    Recording::Part* recordedRound();
    void recordRound();
    void recordFoodFrom(std::size_t firstItem);

    GameStart start_;
    FoodSource source_;
    Own<Rules> rules_;
    std::vector<Mixed> modifiers_;
    Random random_;
    int roundNumber_ = 1;
    Round round_;
    std::int64_t moves_ = 0;
    std::int64_t lastMeal_ = 0;  // the number of that move
    std::optional<Recording> recording_;
};

}  // namespace snake
