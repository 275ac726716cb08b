#include "ui/maze/walk_scene.h"

namespace snake {

WalkScene::WalkScene(const Maze& maze, const Preferences& preferences)
    : maze_(maze),
      preferences_(preferences),
      exit_(maze.exit()),
      fewestSteps_(solve(maze).steps),
      walker_(maze.entrance()),
      trail_(maze.size()) {}

bool WalkScene::handle(Event /*event*/, Command command) {
    const std::optional<Direction> direction = directionOf(command);
    if (command == Command::restart) {
        walker_ = maze_.entrance();
        trail_ = BitGrid(maze_.size());
        steps_ = 0;
    } else if (direction && !isOut() && maze_.canStep(walker_, *direction)) {
        trail_.set(walker_);
        walker_ = walker_ + offsetOf(*direction);
        ++steps_;
    }
    return direction || command == Command::restart;
}

void WalkScene::draw(Frame& frame) {
    const SteeringKeys& keys = preferences_.keys;
    std::string caption =
        isOut() ? "You are out! " + result() : result() + "  " + steeringName(keys) + " steer";
    for (const auto& [command, does] : {std::pair{Command::restart, "restart"},
                                        {Command::menu, "menu"},
                                        {Command::quit, "quit"}}) {
        const std::string help = keyHelp(command, does, keys);
        caption += help.empty() ? "" : "  " + help;
    }
    const int lastRow = frame.size().height - 1;
    view_.draw(lastRow, frame, {.maze = maze_, .way = &trail_}, walker_);
    frame.write({0, std::min(view_.size().height + 1, lastRow)}, caption, Colour::yellow);
    frame.write(view_.placeOf(walker_), "@@", Colour::red);
}

std::string WalkScene::result() const {
    return "Steps: " + std::to_string(steps_) +
           (isOut() ? "  Fewest possible: " + std::to_string(fewestSteps_) : "");
}

}  // namespace snake
