#include "ui/play_scene.h"

#include <algorithm>

namespace snake {

PlayScene::PlayScene(Round round, const GameSetup& setup, const ScoreTable& scores, Pace& pace,
                     const Preferences& preferences)
    : GameScene(std::move(round), pace, preferences),
      scores_(scores),
      rules_(setup.rules()),
      waitsForKey_(setup.hasLevel()) {}

bool PlayScene::handle(Event event, Command command) {
    const std::optional<Direction> direction = directionOf(command);
    if (!direction) {
        return !isForSpectators(command) && GameScene::handle(event, command);
    }
    waitsForKey_ = waitsForKey_ && *direction == opposite(game().heading());
    if (pace_.isPaused()) {
        turns_.takeBack(opposite(*direction));  // there is time for second thoughts
    }
    turns_.push(*direction, game().heading());
    return true;
}

std::optional<int> PlayScene::speed() const {
    return waitsForKey_ ? std::nullopt : GameScene::speed();
}

void PlayScene::step() {
    slowestSpeed_ = std::min(pace_.speed(), contest().speed);
    GameScene::step();
    if (round_.isOver()) {
        formerBest_ = scores_.best(contest());
        end(Ending::finished);
    }
}

Scene::Play PlayScene::play() const {
    if (round_.isOver()) {
        return Play::none;
    }
    return game().hasEaten() ? Play::worthKeeping : Play::begun;
}

void PlayScene::resume(int slowestSpeed) {
    slowestSpeed_ = slowestSpeed;
    waitsForKey_ = false;
    pace_.handle(Command::pause);
}

Contest PlayScene::contest() const {
    return {game().board().size(), slowestSpeed_.value_or(pace_.speed()), rules_};
}

Panel PlayScene::panel() const {
    const int score = game().length();
    const int best = formerBest_.value_or(scores_.best(contest()));
    const std::string prompt = waitsForKey_ ? "Steer to start" : "";
    return {.headline = {"Score: " + std::to_string(score),
                         "Best: " + std::to_string(std::max(best, score))},
            .status = round_.isOver() ? verdict() : prompt,
            .note = best > 0 && score > best ? "New best!" : "",
            .seed = round_.seed(),
            .keys = {steeringLine()}};
}

}  // namespace snake
