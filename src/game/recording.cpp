#include "game/recording.h"

#include <gsl/assert>

namespace snake {

Playback::Playback(const Recording& recording)
    : recording_(&recording), game_(makeBoard(recording.layout)) {
    layFood();
}

void Playback::step() {
    Expects(!isDone());
    game_.step(kDirections.at(kMoveLetters.find(recording_->meals[meal_].moves[move_++])));
    if (isDone() && meal_ + 1 < recording_->meals.size()) {
        ++meal_;
        move_ = 0;
        layFood();
    }
}

void Playback::layFood() {
    game_.placeFood(game_.board().cellAt(recording_->meals.at(meal_).food));
}

}  // namespace snake
