#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/game.h"
#include "game/turn_queue.h"

namespace snake {

// Gets each snake's move from its player, makes the moves in a game, and waits for programs that
// are slow. No call waits longer than its caller allows.
class Referee {
public:
    // A program has stalled once it has eaten nothing for this many moves times the board's cells.
    static constexpr std::int64_t kStallMovesPerCell = 50;

    // A player for each snake. Starting a steerer may take time, or throw a Failure.
    Referee(Game& game, std::span<const Player> players, const OnProgress& progress = {});

    // False if a program has not answered yet. One that has a fault forfeits, and then nobody
    // moves. None is asked while its snake rests, or once that is out.
    bool playMove(Duration longestWait);
    // Queues a turn that a person has typed.
    void steer(Side person, Direction turn);
    // Lets the programs think before their move is due.
    void askAhead();
    // After a round. Call it again for as long as `isDismissing`.
    void dismiss(Duration longestWait);
    void startNextRound();

    bool isDismissing() const { return isDismissing_; }
    // How long the move that is due has been waited for.
    Duration waited() const { return waited_; }

    const Game& game() const { return game_; }
    std::span<const Player> players() const { return players_; }
    TurnQueue& turnsOf(Side person) { return seats_[person].turns; }
    bool isIntoNeck(Side side, Direction turn) const {
        return game_.round().targetOf(side, turn) == game_.snake(side).body()[1];
    }
    // Null for a person.
    Steerer* steerer(Side side) const { return seats_[side].steerer.get(); }
    // The fault that this snake has lost by, or null.
    const Fault* fault(Side side) const {
        const std::optional<Fault>& own = seats_[side].fault;
        return own ? &*own : nullptr;
    }
    std::int64_t movesBeforeFault(Side side) const { return seats_[side].movesBeforeFault; }
    // The first fault of any snake.
    const Fault* fault() const;
    // For each program's author: about the last round that it lost. Often empty.
    std::vector<std::string> messages() const;

private:
    // One snake's state in this round.
    struct Seat {
        TurnQueue turns;
        std::unique_ptr<Steerer> steerer;
        Answer answer;  // for the next move
        std::optional<Fault> fault;
        std::int64_t movesBeforeFault = 0;
    };

    void fillSeats(const OnProgress& progress);
    void makeMoves();
    bool isToBeAsked(Side side) const;
    bool haveProgramsAnswered(Duration longestWait);
    bool hasAnswered(Side side, Duration longestWait);
    std::vector<std::string> messageFor(Side side) const;

    Game& game_;
    std::vector<Player> players_;
    bool hasMoveLimit_;
    std::vector<Seat> seats_;
    std::vector<Direction> moves_;
    std::vector<std::vector<std::string>> earlierMessages_;
    Duration waited_{};
    bool isDismissing_ = false;
};

}  // namespace snake
