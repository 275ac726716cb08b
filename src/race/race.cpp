#include "race/race.h"

#include <cstdlib>
#include <gsl/assert>
#include <string_view>
#include <vector>

namespace snake {
namespace {

// As many of the moves as the game allows.
Game playedFromSeed(const GameStart& start, std::string_view letters) {
    Game game(start);
    game.record();
    for (std::size_t at = 0; at < letters.size() && !game.isOver(); ++at) {
        if (game.isRoundOver()) {
            game.startNextRound();
        }
        game.step(moveFor(letters[at]));
    }
    return game;
}

std::string leadText(int lead) {
    if (lead == 0) {
        return "Tied";
    }
    return concat(lead > 0 ? "Ahead by " : "Behind by ", std::abs(lead));
}

Verdict verdictOf(std::int64_t lead) {
    if (lead == 0) {
        return {"A draw"};
    }
    return lead > 0 ? Verdict{"You win", Tone::good} : Verdict{"The ghost wins", Tone::bad};
}

}  // namespace

Race::Race(const Game& ghost, int speed, const Game& own) : speed_(speed) {
    start(ghost);
    std::string letters;
    if (const std::optional<Recording>& recording = ghost.recording()) {
        for (const Recording::Part& round : recording->rounds) {
            letters += round.moves[kFirst];
        }
    }
    // A recording may list food that no seed gave.
    const Game again = playedFromSeed(own.start(), letters);
    hasSameFood_ = ghost.start().seed && again.moves() == ghost.moves() &&
                   again.score() == ghost.score() &&
                   again.movesSinceMeal() == ghost.movesSinceMeal();
    if (hasSameFood_) {
        letters_ = std::move(letters);
    }
}

void Race::start(const Game& ghost) {
    const std::optional<Recording>& recording = ghost.recording();
    Expects(recording);
    ghost_.emplace(*recording);
    toBeat_ = resultOf(ghost);
}

GhostGame& Race::ghostBeside(const Game& game) {
    if (!ghost_) {
        start(playedFromSeed(game.start(), letters_.value_or("")));
    }
    Expects(ghost_);
    ghost_->follow(game);
    return *ghost_;
}

void Race::addTo(Picture& picture, Panel& panel, const Game& game) {
    const GhostGame& ghost = ghostBeside(game);
    picture.ghost = ghost.ghost();
    // Once the player's game is over, it is measured against all of the ghost's.
    const bool isFinal = game.isOver() || ghost.hasEnded();
    const int score = isFinal ? toBeat_.score : ghost.game().score();
    panel.lines.insert(panel.lines.end(),
                       {concat("Ghost: ", score), leadText(game.score() - score),
                        isFinal ? "" : concat("To beat: ", toBeat_.score),
                        ghost.hasEnded() && !game.isOver() ? "Ghost has ended" : ""});
    if (game.isOver()) {
        const Verdict verdict = verdictOf(finalLeadOf(game));
        panel.status = verdict.words;
        panel.tone = verdict.tone;
    }
    if (!hasSameFood_ && game.moves() == 0) {
        panel.note = "The ghost had other food";
    }
}

void Race::addTo(Card& card, const Game& game, int speed) {
    ghostBeside(game);
    if (card.stars && !game.rules().traits().isScored) {
        card.lines.emplace_back("Stars are not kept");
    }
    if (!game.isOver()) {
        return;
    }
    const std::int64_t lead = finalLeadOf(game);
    std::vector<std::string> lines{concat("You ", game.score(), ", ghost ", toBeat_.score)};
    if (game.score() == toBeat_.score && lead != 0) {
        lines.push_back(concat(lead > 0 ? "Won by " : "Lost by ",
                               counted(static_cast<std::uint64_t>(std::abs(lead)), "move")));
    }
    if (speed < speed_) {
        lines.push_back(concat("At speed ", speed, ", not ", speed_));
    }
    lines.emplace_back();
    // The race's verdict replaces the game's. What the title says after that, a new best, stays.
    if (const std::size_t end = card.title.find_first_of(".!"); end < card.title.size() - 1) {
        lines.emplace_back(trimmed(card.title.substr(end + 1)));
    }
    card.lines.insert(card.lines.begin(), lines.begin(), lines.end());
    card.title = lead > 0 ? "You beat the ghost" : verdictOf(lead).words;
    card.tone = verdictOf(lead).tone;
}

// In points or, if those are equal, in moves.
std::int64_t Race::finalLeadOf(const Game& game) const {
    const Result own = resultOf(game);
    return own.score == toBeat_.score ? toBeat_.lastMeal - own.lastMeal : own.score - toBeat_.score;
}

std::string Race::keptLines() const {
    return letters_ ? concat("ghost ", speed_, ' ', *letters_, '\n') : "";
}

}  // namespace snake
