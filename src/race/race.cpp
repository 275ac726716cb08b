#include "race/race.h"

#include <cstdlib>
#include <gsl/assert>
#include <string_view>
#include <vector>

namespace snake {
namespace {

// A longer ghost would take too much of the room that all kept games share.
constexpr std::size_t kMostMovesKept = 1'000'000;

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
    if (hasSameFood_ && letters.size() <= kMostMovesKept) {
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
    const Result own = resultOf(game);
    const std::int64_t movesSaved = toBeat_.lastMeal - own.lastMeal;
    const bool isTie = own.score == toBeat_.score;
    const std::int64_t lead = isTie ? movesSaved : own.score - toBeat_.score;
    std::vector<std::string> lines{concat("You ", own.score, ", ghost ", toBeat_.score)};
    if (isTie && lead != 0) {
        lines.push_back(concat(lead > 0 ? "Won by " : "Lost by ",
                               counted(static_cast<std::uint64_t>(std::abs(lead)), "move")));
    }
    if (speed < speed_) {
        lines.push_back(concat("At speed ", speed, ", not ", speed_));
    }
    lines.emplace_back();
    // Good news, such as a new best, stays. That the game is over goes without saying.
    if (card.tone == Tone::good) {
        lines.emplace_back(trimmed(card.title.substr(card.title.find('.') + 1)));
    }
    card.lines.insert(card.lines.begin(), lines.begin(), lines.end());
    card.title = lead > 0 ? "You beat the ghost" : "The ghost wins";
    card.tone = lead > 0 ? Tone::good : Tone::bad;
    if (lead == 0) {
        card.title = "A draw";
        card.tone = Tone::plain;
    }
}

std::string Race::keptLines() const {
    return letters_ ? concat("ghost ", speed_, ' ', *letters_, '\n') : "";
}

}  // namespace snake
