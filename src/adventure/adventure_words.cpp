// What is said about a stage of the adventure: before it, beside the board, and after it.

#include <algorithm>
#include <string>

#include "adventure/adventure_rules.h"
#include "duel/search/opponent.h"
#include "stages/stars.h"

namespace snake {
namespace {

std::string rivalsName(const Task& task) {
    return std::string(findOpponent(concat(task.rival))->nickname);
}

// Without the clock.
std::string shortGoal(const Task& task) {
    switch (task.goal) {
        case Goal::eat:
            return concat("Eat ", task.count);
        case Goal::grow:
            return concat("Grow to ", task.count);
        case Goal::race:
            return concat("Eat ", task.count, " first");
        default:
            return "Outlast " + rivalsName(task);
    }
}

}  // namespace

std::string goalText(const Task& task) {
    if (task.goal == Goal::race) {
        return concat("Eat ", task.count, " before ", rivalsName(task), " does");
    }
    if (task.goal == Goal::outlast) {
        return concat(shortGoal(task), ": be the longer at the end");
    }
    return shortGoal(task) + (task.seconds > 0 ? " before time is up" : "");
}

Scenery AdventureRules::scenery(const Game& /*game*/) const {
    return {landOf(stageNumber_).theme};
}

Card AdventureRules::openingCard() const {
    if (tries_ > 1) {
        return {};
    }
    Card card{.title = goalText(task())};
    card.lines.assign(definition_->idea.empty() ? 0 : 1, definition_->idea);
    return card;
}

void AdventureRules::fillPanel(Panel& panel, const Game& game, const Facts& facts) const {
    const Round& round = game.round();
    panel.title.insert(panel.title.end(),
                       {concat("Stage ", stageNumber_, " of ", kAdventureStages),
                        fitted(definition_->name, kPanelWidth), " ", shortGoal(task())});
    panel.scoreLabel = task().countsLength() ? "Length" : "Eaten";
    panel.score = score(round);
    if (task().count > 0) {
        panel.title.push_back(barText(panel.score, task().count));
    }
    if (task().rival > 0) {
        const int its = task().countsLength() ? round.snake(kSecond).length() : eatenByRival_;
        panel.lines.push_back(
            concat(rivalsName(task()), ": ", round.snake(kSecond).isAlive() ? concat(its) : "out"));
    }
    if (const int speed = speedFor(facts.speed); task().seconds > 0) {
        panel.lines.push_back(concat("Time: ", (movesLeft(round) + speed - 1) / speed, " s"));
    }
    panel.lines.push_back(concat("Bonuses: ", bonusesTaken_, " of ", kBonusesAStage));
    panel.note =
        round.find(Item::Kind::bonus) != nullptr && !end_ ? "Both bonuses earn a star" : "";
}

Verdict AdventureRules::verdict(const Game& game, const Facts& facts) const {
    if (!end_) {
        return {};
    }
    if (isStageCleared()) {
        return {"Stage cleared", Tone::good};
    }
    std::string cause = end_ == End::crash ? crashSentence(game, facts) : "Time is up";
    if (end_ == End::rivalFirst) {
        cause = rivalsName(task()) + " was first";
    } else if (end_ == End::timeUp && task().goal == Goal::outlast) {
        cause = "You were not the longer";
    }
    return {game.isOver() ? "Game over" : "Try again", Tone::bad, cause};
}

void AdventureRules::fillCard(Card& card, const Game& /*game*/, const Facts& /*facts*/) const {
    if (!isStageCleared()) {
        return;
    }
    card.stars = stars();
    if (tries_ > 1) {
        card.lines.emplace_back("One more star: clear it at the first try");
    }
    if (!hasAllBonuses()) {
        card.lines.emplace_back("One more star: take both bonuses");
    }
    if (stageNumber_ == kAdventureStages) {
        card.title = "The adventure is won!";
    } else if (stageNumber_ % kStagesALand == 0) {
        card.lines.push_back(concat("On to the ", landOf(stageNumber_ + 1).name, '!'));
    }
}

std::string AdventureRules::resultLine(const Game& /*game*/) const {
    return concat(
        "Adventure, stage ", stageNumber_, ": ",
        isStageCleared() ? counted(static_cast<std::uint64_t>(stars()), "star") : "not cleared",
        '\n');
}

std::string AdventureRules::label(const GameSetup& /*setup*/) const {
    return concat("Adventure ", stageNumber_);
}

std::string AdventureRules::summary(const Game& /*game*/) const {
    return concat(definition_->name, ", try ", tries_);
}

}  // namespace snake
