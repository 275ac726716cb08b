#include "ui/person_scene.h"

#include <algorithm>

namespace snake {

PersonScene::PersonScene(const GameSetup& setup, const ScoreTable& scores, Pace& pace,
                         const Preferences& preferences)
    : BoardScene(pace, preferences), scores_(scores), rules_(setup.rules()) {}

bool PersonScene::handle(Event event, Command command) {
    const std::optional<Direction> direction = directionOf(command);
    if (!direction) {
        return !isForSpectators(command) && BoardScene::handle(event, command);
    }
    waitsForKey_ = waitsForKey_ && *direction == opposite(game().heading());
    if (pace_.isPaused()) {
        turns_.takeBack(opposite(*direction));  // there is time for second thoughts
    }
    turns_.push(*direction, game().heading());
    return true;
}

std::optional<int> PersonScene::speed() const {
    return waitsForKey_ ? std::nullopt : BoardScene::speed();
}

void PersonScene::step() {
    slowestSpeed_ = std::min(pace_.speed(), contest().speed);
    move(turns_.next(game().heading()));
    if (isOver()) {
        formerBest_ = scores_.best(contest());
        end(Ending::finished);
    }
}

Scene::Play PersonScene::play() const {
    if (isOver()) {
        return Play::none;
    }
    return hasEaten() ? Play::worthKeeping : Play::begun;
}

void PersonScene::resume(int slowestSpeed) {
    slowestSpeed_ = slowestSpeed;
    pace_.handle(Command::pause);
}

void PersonScene::waitForKey() {
    waitsForKey_ = true;
    turns_.clear();
}

Contest PersonScene::contest() const {
    return {board().size(), slowestSpeed_.value_or(pace_.speed()), rules_};
}

Panel PersonScene::panel() const {
    const int points = score().points;
    const int best = formerBest_.value_or(scores_.best(contest()));
    const std::string prompt = waitsForKey_ ? "Steer to start" : "";
    return {.headline = {"Score: " + std::to_string(points),
                         "Best: " + std::to_string(std::max(best, points))},
            .status = isOver() ? verdictOf(isWon()) : prompt,
            .note = best > 0 && points > best ? "New best!" : "",
            .seed = score().seed,
            .keys = {steeringLine()}};
}

}  // namespace snake
