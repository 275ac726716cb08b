#include "game/game.h"

#include <gsl/assert>
#include <utility>

namespace snake {

std::vector<Side> Recording::Part::forfeitsAfter(std::size_t move) const {
    std::vector<Side> sides;
    for (const Forfeit& forfeit : forfeits) {
        if (forfeit.move == move) {
            sides.push_back(forfeit.side);
        }
    }
    return sides;
}

Game::Game(GameStart start, FoodSource source)
    : start_(std::move(start)),
      source_(source),
      rules_(*start_.rules),
      random_(start_.seed.value_or(0)),
      round_(newRound(start_.starts)) {
    layItems();
}

void Game::step(std::span<const Direction> moves) {
    ++moves_;
    const std::span<const Outcome> outcomes = round_.step(moves);
    lastMeal_ = mealsIn(round_) > 0 ? moves_ : lastMeal_;
    if (Recording::Part* const part = recordedRound()) {
        for (Side side = kFirst; side < moves.size(); ++side) {
            part->moves[side] += kMoveLetters[indexOf(moves[side])];
        }
    }
    rules_.own->afterMove(round_, outcomes);
    layItems();
}

void Game::layItems() {
    if (source_ == FoodSource::seed && !isRoundOver()) {
        const std::size_t before = round_.items().size();
        rules_.own->layItems(round_, random_);
        recordFoodFrom(before);
        for (auto& [modifier, random] : modifiers_) {
            modifier.own->afterMove(round_, random);
        }
    }
}

void Game::layFood(Cell cell) {
    Expects(source_ == FoodSource::recording);
    round_.lay({cell});
    recordFoodFrom(round_.items().size() - 1);
}

void Game::forfeit(std::span<const Side> sides) {
    Expects(!isRoundOver());
    rules_.own->afterMove(round_, round_.forfeit(sides));
    if (Recording::Part* const part = recordedRound()) {
        for (const Side side : sides) {
            part->forfeits.push_back({side, part->moveCount()});
        }
    }
}

void Game::startNextRound(std::span<const Placing> starts) {
    Expects(isRoundOver() && !isOver());
    ++roundNumber_;
    round_ = newRound(starts);
    recordRound();
    layItems();
}

Round Game::newRound(std::span<const Placing> starts) {
    modifiers_.clear();
    for (const std::shared_ptr<const Modifier>& modifier : start_.modifiers) {
        Seed seed = Random(start_.seed.value_or(0)).next() + static_cast<Seed>(roundNumber_);
        for (const char letter : modifier->name()) {
            seed = Random(seed + static_cast<Seed>(letter)).next();
        }
        modifiers_.push_back({Own(*modifier), Random(seed)});
    }
    return rules_.own->startRound(start_.board, start_.seed.value_or(0),
                                  source_ == FoodSource::seed ? starts.first(0) : starts);
}

Picture Game::picture() const {
    Picture picture(round_);
    picture.isRoundOver = isRoundOver();
    picture.scenery = rules().scenery(*this);
    for (const Mixed& each : modifiers_) {
        each.modifier.own->addTo(picture);
    }
    return picture;
}

double Game::speedFor(int chosen) const {
    double speed = rules().speedFor(chosen);
    for (const Mixed& each : modifiers_) {
        speed = each.modifier.own->speedFor(speed);
    }
    return speed;
}

void Game::record() {
    Expects(moves_ == 0);
    recording_ = Recording{start_};
    recordRound();
}

Recording::Part* Game::recordedRound() {
    return recording_ && !isRecordingFull() ? &recording_->rounds.back() : nullptr;
}

void Game::recordRound() {
    if (recording_ && !isRecordingFull()) {
        Recording::Part& part = recording_->rounds.emplace_back();
        for (const Snake& each : round_.snakes()) {
            part.starts.push_back({board().pointOf(each.head()), board().pointOf(each.tail())});
            part.moves.emplace_back();
        }
        recordFoodFrom(0);
    }
}

void Game::recordFoodFrom(std::size_t firstItem) {
    for (const Item& item : round_.items().subspan(firstItem)) {
        if (Recording::Part* const part = recordedRound();
            part != nullptr && item.kind == Item::Kind::food) {
            part->foods.push_back({board().pointOf(item.cell), part->moveCount()});
        }
    }
}

}  // namespace snake
