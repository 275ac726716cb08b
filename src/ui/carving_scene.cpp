#include "ui/carving_scene.h"

namespace snake {

bool CarvingScene::handle(Event /*event*/, Command command) {
    if (command == Command::skip) {
        end(Ending::finished);
    }
    return pace_.handle(command);
}

// The last picture is held for a step, like every one before it.
void CarvingScene::step() {
    if (!carver_.isDone()) {
        carver_.step();
    } else if (showsWay_ && !solution_) {
        solution_ = solve(carver_.maze());
    } else {
        end(Ending::finished);
    }
}

void CarvingScene::draw(Frame& frame) {
    view_.draw(frame,
               {carver_.maze(), &carver_.unvisited(), solution_ ? &solution_->cells : nullptr},
               carver_.current(), pace_.isPaused() ? "Paused. Enter skips to the end." : "");
}

}  // namespace snake
