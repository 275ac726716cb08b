// What a kind of game does and says unless it has its own way. The default lines of a recording
// are in stored/recording_text.cpp.
#include "game/rules.h"

#include <algorithm>
#include <utility>

#include "game/game_setup.h"

namespace snake {

Round Rules::startRound(const SharedBoard& board, Seed /*seed*/,
                        std::span<const Placing> /*starts*/) {
    return Round(board);
}

void Rules::fillPanel(Panel& panel, const Game& game, const Facts& facts) const {
    panel.scoreLabel = "Score";
    panel.score = game.score();
    if (!facts.standing) {
        return;
    }
    const int before = facts.standing->best;
    const int best = isNewBest(game, facts) ? game.score() : before;
    // The best that is being passed stays in view.
    const int shown = before > 0 ? before : best;
    panel.lines.push_back(shown > 0 ? concat("Best: ", shown) : "Best: -");
    if (const std::optional<ScoreEntry>& other = facts.standing->bestElsewhere;
        other && other->score.points > best) {
        panel.lines.push_back(concat(other->score.points, " on ", toText(other->list.size)));
    }
    panel.note = before > 0 && best > before ? "New best!" : "";
}

Verdict Rules::verdict(const Game& game, const Facts& facts) const {
    if (game.roundWinner()) {
        return {"You win", Tone::good};
    }
    return game.isRoundOver() ? Verdict{"Game over", Tone::bad, crashSentence(game, facts)}
                              : Verdict();
}

void Rules::fillCard(Card& card, const Game& game, const Facts& facts) const {
    addStanding(card, game, facts);
}

// A game that has eaten nothing enters no score, so it is nobody's best.
bool isNewBest(const Game& game, const Facts& facts) {
    return facts.standing && game.isWorthKeeping() && game.score() > facts.standing->best;
}

void addStanding(Card& card, const Game& game, const Facts& facts) {
    const int points = game.score();
    if (!facts.standing || !game.isWorthKeeping() || !game.isOver()) {
        card.lines.push_back(concat("Score ", points));
    } else if (isNewBest(game, facts)) {
        card.title = concat(card.title, card.tone == Tone::good ? "! " : ". ", "New best!");
        card.tone = Tone::good;
        card.lines.push_back(concat("Score ", points));
        card.lines.push_back(facts.standing->best > 0 ? concat("It was ", facts.standing->best)
                                                      : "Your first score");
    } else {
        const std::optional<int> rank = facts.standing->rank;
        const bool isListed = rank && std::cmp_less_equal(*rank, ScoreTable::kPlacesShown);
        card.lines.push_back(concat("Score ", points, isListed ? concat(", place ", *rank) : ""));
        card.lines.push_back(concat("Your best is ", facts.standing->best));
    }
}

std::string Rules::resultLine(const Game& game) const {
    return concat("Score: ", game.score(), '\n');
}

std::string Rules::label(const GameSetup& setup) const {
    return capitalised(scoreName(setup));
}

std::string Rules::summary(const Game& game) const {
    return concat(toText(game.board().size()), ", score ", game.score());
}

bool Rules::isWorthKeeping(const Game& game) const {
    return game.hasEaten();
}

std::string Rules::scoreName(const GameSetup& setup) const {
    return concat(traits().name, setup.walls ? '+' + setup.walls->name : "",
                  setup.wraps ? "+wrap" : "", namesOf(setup.modifiers, '+'));
}

std::string Rules::scoreNote(const GameSetup& setup) const {
    const std::string file = setup.walls ? setup.walls->file : "";
    return file.substr(file.find_last_of("/\\") + 1);
}

const Rules* findKind(Features features, std::string_view name) {
    return findKind(features, [&](const Rules& each) { return each.traits().name == name; });
}

const Rules* findKind(Features features, const std::function<bool(const Rules&)>& matches) {
    for (const Feature& feature : features) {
        for (const std::shared_ptr<const Rules>& kind : feature.kinds) {
            if (matches(*kind)) {
                return kind.get();
            }
        }
    }
    return nullptr;
}

std::string crashText(const Snake& snake, bool isYou) {
    const Loss loss = snake.loss().value_or(Loss());
    switch (loss.cause) {
        case Loss::Cause::wall:
            return "hit a wall";
        case Loss::Cause::ownBody:
            return concat(isYou ? "hit your own " : "hit its own ",
                          loss.cell == snake.tail() ? "tail" : "body");
        case Loss::Cause::turningBack:
            return "turned straight back";
        case Loss::Cause::poison:
            return "ate poison";
        case Loss::Cause::forfeit:
            return "";
        default:
            return "hit the other snake";
    }
}

std::string crashSentence(const Game& game, const Facts& facts) {
    const std::string crash = crashText(game.snake(), facts.hasPerson);
    return facts.hasPerson && !crash.empty() ? "You " + crash : capitalised(crash);
}

}  // namespace snake
