#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "base/text.h"
#include "game/stored/player_files.h"
#include "look/card.h"
#include "maze/maze.h"
#include "maze/maze_solver.h"
#include "maze/scenes/maze_painter.h"
#include "maze/scenes/maze_view.h"
#include "shell/scene.h"

namespace snake {

// The player steers through a finished maze against the clock. It is `finished` when they ask for
// the next maze.
class WalkScene final : public Scene {
public:
    // How far a walk has come.
    struct Walk {
        std::string steps{};  // as letters
        int seconds = 0;
    };

    // It goes on from `earlier`, whose steps must fit the maze. `save` is called in a pause and
    // every few seconds.
    WalkScene(const Maze& maze, const Walk& earlier, std::function<void()> save,
              const Settings& settings)
        : maze_(maze),
          settings_(settings),
          save_(std::move(save)),
          exit_(maze.exit()),
          fewestSteps_(solve(maze).steps),
          walker_(maze.entrance()),
          trail_(maze.size()),
          isPaused_(!earlier.steps.empty()) {
        for (const char letter : earlier.steps) {
            walk(moveFor(letter));
        }
        walk_.seconds = earlier.seconds;
    }

    bool handle(Event event, Command command) override {
        if (const std::optional<Direction> direction = directionOf(command)) {
            steer(event, *direction);
        } else if (command == Command::restart) {
            end(Ending::restart);
        } else if (command == Command::pause || command == Command::togglePause) {
            isPaused_ = command == Command::pause || !isPaused_;
            save_();
        } else if (command == Command::enter && isOut()) {
            end(Ending::finished);
        } else if (command == Command::enter) {
            // Windows keeps Shift with an arrow for itself, so this key runs too.
            isPaused_ = false;
            runToJunction();
        } else {
            return false;
        }
        return true;
    }

    std::optional<double> speed() const override {
        return isInPlay() && !isPaused_ ? std::optional(1) : std::nullopt;
    }

    void step() override {
        if (++walk_.seconds % kSecondsBetweenSaves == 0) {
            save_();
        }
    }

    void draw(Frame& frame) override {
        const SteeringKeys& keys = settings_.keys;
        const Size window = frame.size();
        view_.chooseLook(settings_, maze_.size(), frame);
        view_.place({window.width, window.height - 1}, walker_);
        if (view_.isSolid()) {
            drawSolid(frame);
        } else {
            drawClassic(frame);
        }
        const Area area = view_.area();

        std::string caption =
            concat(isPaused_ ? "Paused" : timeText(), "  Steps: ", walk_.steps.size(), "  ",
                   steeringName(keys), "/arrows steer  Enter run");
        for (const auto& [command, does] : {std::pair{Command::restart, "restart"},
                                            {Command::menu, "menu"},
                                            {Command::quit, "quit"}}) {
            const std::string help = keyHelp(command, does, keys);
            caption += help.empty() ? "" : "  " + help;
        }
        const Point below{
            view_.isSolid() ? std::max((window.width - columnsOf(caption)) / 2, 0) : 0,
            std::min(area.corner.y + area.size.height + 1, window.height - 1)};
        frame.write(below, caption, kYellow);
        if (isOut()) {
            const Card card{"You are out!",
                            Tone::good,
                            {concat(timeText(), " and ", counted(walk_.steps.size(), "step")),
                             concat("Fewest possible: ", fewestSteps_)},
                            {keyHelp(Command::enter, "larger maze", keys)}};
            drawCard(frame, card, view_.isSolid(), area,
                     area.corner + Point{area.size.width + 2, 0},
                     {.points = {view_.placeOf(walker_)}});
        }
    }

    bool isInPlay() const override { return !walk_.steps.empty() && !isOut(); }

    const Walk& soFar() const { return walk_; }

    // The steps taken and, once out, the fewest possible.
    std::string result() const {
        return concat("Steps: ", walk_.steps.size(),
                      isOut() ? concat("  Fewest possible: ", fewestSteps_) : "");
    }

private:
    bool isOut() const { return walker_ == exit_; }

    // A held key runs once, and must then be let go. So does a key that is pressed again at a bend.
    void steer(Event event, Direction direction) {
        isPaused_ = false;
        const bool isAgain =
            std::exchange(lastKey_, direction) == direction && direction == heading_;
        if (isOut() || (event.isHeld && hasRun_)) {
            return;
        }
        hasRun_ = event.isHeld;
        if (event.isHeld && isAgain) {
            runToJunction();
        } else if (maze_.canStep(walker_, direction)) {
            walk(direction);
            if (event.isShifted) {
                runToJunction();
            }
        } else if (isAgain) {
            runToJunction();
            hasRun_ = true;
        }
    }

    void walk(Direction direction) {
        trail_.set(walker_);
        walker_ = walker_ + offsetOf(direction);
        trail_.set(walker_);
        heading_ = direction;
        walk_.steps += kMoveLetters[indexOf(direction)];
        if (isOut()) {
            playSound(Sound{Sound::Kind::win});
        }
    }

    // Round every bend, for as long as there is only one way on.
    void runToJunction() {
        while (!isOut()) {
            std::vector ways{heading_, turnedLeft(heading_), turnedRight(heading_)};
            std::erase_if(ways, [&](Direction way) { return !maze_.canStep(walker_, way); });
            if (ways.size() != 1) {
                return;
            }
            walk(ways.front());
        }
    }

    void drawSolid(Frame& frame) const {
        constexpr Tint kTrail{{252, 246, 204}, Shade::green};
        constexpr MazeMark kWalker{{{56, 72, 232}, Shade::brightYellow}, "@@"};
        constexpr MazeMark kExit{{{232, 48, 64}, Shade::brightRed}, "\\/"};
        MazePainter painter(frame, view_, {maze_}, kMeadow);
        painter.line(
            [&](Point cell) { return trail_.test(cell) ? std::optional(kTrail) : std::nullopt; });
        if (!isOut()) {
            painter.arrow(exit_, kExit.tint);
        }
        // One dark pixel would pass for a wall.
        painter.face(walker_, heading_, view_.corridor() > 1 ? kWalker.tint : kWhite);
        painter.show();
        painter.spell(exit_, kExit);
        painter.spell(walker_, kWalker);
    }

    void drawClassic(Frame& frame) const {
        view_.drawClassic(frame, {.maze = maze_, .way = &trail_});
        if (const Point gap = view_.placeOf(exit_) + Point{0, 1}; view_.area().contains(gap)) {
            frame.write(gap, "\\/", markOf(Shade::green));
        }
        frame.write(view_.placeOf(walker_), "@@", kRed);
    }

    std::string timeText() const {
        return concat(walk_.seconds / 60, walk_.seconds % 60 < 10 ? ":0" : ":", walk_.seconds % 60);
    }

    const Maze& maze_;
    const Settings& settings_;
    std::function<void()> save_;
    Point exit_;
    int fewestSteps_;
    Point walker_;
    Direction heading_ = Direction::down;
    std::optional<Direction> lastKey_;
    bool hasRun_ = false;  // for the key that is held now
    BitGrid trail_;
    Walk walk_;
    bool isPaused_ = false;
    MazeView view_;
};

}  // namespace snake
