#include "game/referee.h"

#include <algorithm>
#include <gsl/assert>
#include <utility>
#include <variant>

namespace snake {

Referee::Referee(Game& game, std::span<const Player> players, const OnProgress& progress)
    : game_(game),
      players_(players.begin(), players.end()),
      hasMoveLimit_(game.rules().traits().hasMoveLimit),
      moves_(players.size()),
      earlierMessages_(players.size()) {
    Expects(players.size() == game.round().snakes().size());
    fillSeats(progress);
}

bool Referee::playMove(Duration longestWait) {
    // People's turns are taken last, so that a key still counts while a program thinks.
    if (!haveProgramsAnswered(longestWait)) {
        waited_ += longestWait;
        return false;
    }
    waited_ = {};
    std::vector<Side> forfeits;
    for (Side side = kFirst; side < seats_.size(); ++side) {
        Seat& seat = seats_[side];
        if (std::holds_alternative<Fault>(seat.answer)) {
            seat.fault = std::get<Fault>(std::exchange(seat.answer, NotYet()));
            seat.movesBeforeFault = game_.round().moves();
            forfeits.push_back(side);
        }
    }
    // The other players' moves keep until the next call, if the round goes on.
    if (forfeits.empty()) {
        makeMoves();
    } else {
        game_.forfeit(forfeits);
    }
    // A program that is out may end, and is not waited for long while the others play.
    constexpr Duration kWaitForExit = std::chrono::milliseconds(5);
    for (Side side = kFirst; side < seats_.size() && !game_.isRoundOver(); ++side) {
        if (seats_[side].steerer && !game_.snake(side).isAlive()) {
            seats_[side].steerer->dismiss(std::min(longestWait, kWaitForExit));
        }
    }
    return true;
}

void Referee::makeMoves() {
    for (Side side = kFirst; side < seats_.size(); ++side) {
        Seat& seat = seats_[side];
        // A program that was not asked has no turns either, and so keeps its heading.
        const Direction* const answer = std::get_if<Direction>(&seat.answer);
        moves_[side] = answer != nullptr ? *answer : seat.turns.next(game_.snake(side).heading());
        seat.answer = NotYet();
    }
    game_.step(moves_);
    // Turns that were typed before a rest were meant for another head.
    for (Side side = kFirst; side < seats_.size(); ++side) {
        if (game_.round().outcomes()[side].eaten && game_.snake(side).restLeft() > 0) {
            seats_[side].turns.clear();
        }
    }
}

void Referee::steer(Side person, Direction turn) {
    const Snake& snake = game_.snake(person);
    if (snake.restLeft() > 0) {
        seats_[person].turns.clear();  // at rest the last key counts
    }
    seats_[person].turns.push(turn, snake.heading(), isIntoNeck(person, turn));
}

bool Referee::isToBeAsked(Side side) const {
    return seats_[side].steerer && game_.snake(side).isAlive() && game_.snake(side).restLeft() == 0;
}

bool Referee::haveProgramsAnswered(Duration longestWait) {
    // Processes all have their question before any is waited for, and all their clocks run.
    const auto processes = std::ranges::count(players_, true, &Player::isProcess);
    if (processes > 1) {
        askAhead();
        longestWait /= processes;
    }
    bool haveAll = true;
    for (Side side = kFirst; side < seats_.size(); ++side) {
        if (!isToBeAsked(side) || hasAnswered(side, longestWait)) {
            continue;
        }
        haveAll = false;
        for (const Seat& other : seats_) {
            if (other.steerer && &other != &seats_[side]) {
                other.steerer->countWait(longestWait);
            }
        }
    }
    return haveAll;
}

bool Referee::hasAnswered(Side side, Duration longestWait) {
    Answer& answer = seats_[side].answer;
    if (std::holds_alternative<NotYet>(answer)) {
        const bool isStarving =
            !hasMoveLimit_ &&
            game_.movesSinceMeal() > kStallMovesPerCell * std::ssize(game_.board().playableCells());
        answer = isStarving ? Fault{Fault::Cause::stalled} : steerer(side)->ask(longestWait);
    }
    return !std::holds_alternative<NotYet>(answer);
}

void Referee::askAhead() {
    for (Side side = kFirst; side < seats_.size() && !game_.isRoundOver(); ++side) {
        if (isToBeAsked(side)) {
            hasAnswered(side, {});
        }
    }
}

void Referee::dismiss(Duration longestWait) {
    isDismissing_ = false;
    for (const Seat& seat : seats_) {
        isDismissing_ = (seat.steerer && !seat.steerer->dismiss(longestWait)) || isDismissing_;
    }
}

void Referee::startNextRound() {
    for (Side side = kFirst; side < seats_.size(); ++side) {
        earlierMessages_[side] = messageFor(side);
    }
    seats_.clear();
    isDismissing_ = false;
    game_.startNextRound();
    fillSeats({});
}

void Referee::fillSeats(const OnProgress& progress) {
    seats_ = std::vector<Seat>(players_.size());
    for (Side side = kFirst; side < seats_.size(); ++side) {
        if (!players_[side].isPerson()) {
            seats_[side].steerer = players_[side].newSteerer(game_, side, progress);
        }
    }
}

const Fault* Referee::fault() const {
    for (const Seat& seat : seats_) {
        if (seat.fault) {
            return &*seat.fault;
        }
    }
    return nullptr;
}

std::vector<std::string> Referee::messages() const {
    std::vector<std::string> lines;
    for (Side side = kFirst; side < seats_.size(); ++side) {
        const std::vector<std::string> more = messageFor(side);
        lines.insert(lines.end(), more.begin(), more.end());
    }
    return lines;
}

std::vector<std::string> Referee::messageFor(Side side) const {
    const Fault* const own = fault(side);
    std::vector<std::string> message = own != nullptr ? own->message : std::vector<std::string>();
    const bool hasStalled = own != nullptr && own->cause == Fault::Cause::stalled;
    if (steerer(side) != nullptr && (game_.snake(side).hasCrashed() || hasStalled) &&
        game_.roundWinner() != side) {
        message = steerer(side)->explainLoss();
    }
    return message.empty() ? earlierMessages_[side] : message;
}

}  // namespace snake
