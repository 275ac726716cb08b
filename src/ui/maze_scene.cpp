#include "ui/maze_scene.h"

namespace snake {

void MazeScene::handle(Command command) {
    isFinished_ = isFinished_ || command == Command::skip;
    pace_.handle(command);
}

// The finished maze is held for a step, like every picture before it.
void MazeScene::step() {
    isFinished_ = carver_.isDone();
    carver_.run(1);
}

void MazeScene::draw(Frame& frame) {
    view_.draw(frame, {carver_.maze(), &carver_.unvisited()}, carver_.current(),
               pace_.isPaused() ? "Paused" : "");
}

}  // namespace snake
