#include "play/referee.h"

#include <gsl/assert>
#include <iterator>
#include <utility>
#include <variant>

namespace snake {

Referee::Referee(LiveGame& game, std::span<const Player> players, const OnProgress& progress)
    : game_(game), players_(players.begin(), players.end()) {
    Expects(players.size() == game.sides().size());
    makeSteerers(progress);
}

bool Referee::playMove(Duration longestWait) {
    if (!haveAllAnswered(longestWait)) {
        return false;
    }
    Both<Direction> moves{};
    for (const Side side : game_.sides()) {
        if (Fault* const fault = std::get_if<Fault>(&answers_[side])) {
            faults_[side] = std::move(*fault);
        } else {
            moves[side] = std::get<Direction>(answers_[side]);
            answers_[side] = NotYet();
        }
    }
    fault() != nullptr ? endByFault() : game_.step(moves);
    return true;
}

// The rules and recordings know no forfeit by both, so then both snakes turn back and crash.
void Referee::endByFault() {
    if (faults_[kFirst] && faults_[kSecond]) {
        game_.step(
            {opposite(game_.snake(kFirst).heading()), opposite(game_.snake(kSecond).heading())});
    } else {
        game_.forfeit(faults_[kFirst] ? kFirst : kSecond);
    }
}

void Referee::askAhead() {
    for (const Side side : game_.sides()) {
        if (!players_[side].isPerson && !game_.isRoundOver()) {
            hasAnswered(side, {});
        }
    }
}

bool Referee::dismiss(Duration longestWait) {
    bool haveEnded = true;
    for (const Side side : game_.sides()) {
        haveEnded = steerers_[side]->dismiss(longestWait) && haveEnded;
    }
    return haveEnded;
}

void Referee::startNextRound() {
    for (const Side side : game_.sides()) {
        earlierMessages_[side] = messageFor(side);
    }
    steerers_ = {};
    answers_ = {};
    faults_ = {};
    game_.startNextRound();
    makeSteerers({});
}

std::vector<std::string> Referee::botMessage() const {
    std::vector<std::string> lines;
    for (const Side side : game_.sides()) {
        const std::vector<std::string> more = messageFor(side);
        lines.insert(lines.end(), more.begin(), more.end());
    }
    return lines;
}

std::vector<std::string> Referee::messageFor(Side side) const {
    const Fault* const own = fault(side);
    if (own != nullptr && !own->message.empty()) {
        return own->message;
    }
    const bool hasCrashed = game_.snake(side).fatalCell().has_value();
    const bool hasStalled = own != nullptr && own->cause == Fault::kStalled;
    if (steerers_[side] && (hasCrashed || hasStalled) && game_.roundWinner() != side) {
        if (const std::vector<std::string> tail = steerers_[side]->errorTail(); !tail.empty()) {
            const std::string deed = hasCrashed ? " crashed the snake." : " has stalled.";
            return withErrorTail({botCalled(players_[side].name) + deed}, tail);
        }
    }
    return earlierMessages_[side];
}

void Referee::makeSteerers(const OnProgress& progress) {
    for (const Side side : game_.sides()) {
        steerers_[side] = players_[side].newSteerer(game_, side, progress);
    }
}

bool Referee::haveAllAnswered(Duration longestWait) {
    if (players_.size() == kSides.size() && players_[kFirst].isBot && players_[kSecond].isBot) {
        // Both have their question before either is waited for, and both their clocks run.
        askAhead();
        bool haveBoth = true;
        for (const Side side : kSides) {
            if (!hasAnswered(side, longestWait / 2)) {
                steerers_[rivalOf(side)]->countWait(longestWait / 2);
                haveBoth = false;
            }
        }
        return haveBoth;
    }
    // People are asked last, so that a key still counts while a bot thinks.
    for (const bool isPerson : {false, true}) {
        for (const Side side : game_.sides()) {
            if (players_[side].isPerson == isPerson && !hasAnswered(side, longestWait)) {
                return false;
            }
        }
    }
    return true;
}

bool Referee::hasAnswered(Side side, Duration longestWait) {
    Answer& answer = answers_[side];
    if (std::holds_alternative<NotYet>(answer)) {
        answer = isStarving(side) ? Fault{Fault::kStalled} : steerers_[side]->ask(longestWait);
    }
    return !std::holds_alternative<NotYet>(answer);
}

// A duel has a time limit of its own.
bool Referee::isStarving(Side side) const {
    return !players_[side].isPerson && game_.kind() != GameKind::duel &&
           game_.movesSinceMeal() > kStallMovesPerCell * std::ssize(game_.board().playableCells());
}

}  // namespace snake
