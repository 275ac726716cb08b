#include "play/referee.h"

#include <gsl/assert>
#include <utility>

namespace snake {

Referee::Referee(LiveGame& game, std::span<const Player> players, const Progress& progress)
    : game_(game), players_(players.begin(), players.end()) {
    Expects(players.size() == game.sides().size());
    makeSteerers(progress);
}

bool Referee::playMove(Duration longestWait) {
    // People are asked last, so that a key still counts while a bot thinks.
    for (const bool isPerson : {false, true}) {
        for (const Side side : game_.sides()) {
            if (players_[side].isPerson == isPerson && !hasAnswered(side, longestWait)) {
                return false;
            }
        }
    }
    Both<Direction> moves{};
    for (const Side side : game_.sides()) {
        if (Fault* const fault = std::get_if<Fault>(&answers_[side])) {
            fault_ = std::move(*fault);
            game_.forfeit(side);
            return true;
        }
        moves[side] = std::get<Direction>(answers_[side]);
        answers_[side] = NotYet();
    }
    game_.step(moves);
    return true;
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
    earlierMessage_ = botMessage();
    steerers_ = {};
    answers_ = {};
    fault_.reset();
    game_.startNextRound();
    makeSteerers({});
}

std::vector<std::string> Referee::botMessage() const {
    if (fault_ && !fault_->message.empty()) {
        return fault_->message;
    }
    for (const Side side : game_.sides()) {
        const bool hasCrashed = game_.snake(side).fatalCell().has_value();
        const bool hasStalled = fault_ && fault_->cause == Fault::kStalled;
        if (steerers_[side] && (hasCrashed || hasStalled) && game_.roundWinner() != side) {
            if (std::vector<std::string> lines = steerers_[side]->errorTail(); !lines.empty()) {
                lines.insert(lines.begin(),
                             hasCrashed ? "the bot crashed the snake." : "the bot has stalled.");
                return lines;
            }
        }
    }
    return earlierMessage_;
}

void Referee::makeSteerers(const Progress& progress) {
    for (const Side side : game_.sides()) {
        steerers_[side] = players_[side].newSteerer(game_, side, progress);
    }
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
