#include "maze/scenes/carving_scene.h"

#include "base/text.h"

namespace snake {
namespace {

constexpr Colour kCurrentMark = markOf(Shade::brightRed);
constexpr Colour kWorkingMark = markOf(Shade::cyan);

constexpr MazeMark kSolidCurrent{kGold, "()"};
constexpr MazeMark kSolidWorking{{{40, 200, 160}, Shade::brightGreen}, "::"};

}  // namespace

bool CarvingScene::handle(Event /*event*/, Command command) {
    if (command == Command::enter) {
        end(Ending::finished);
    } else if (command == Command::singleStep) {
        pace_.handle(Command::pause);
        step();
    } else {
        return pace_.handle(command);
    }
    return true;
}

// The last picture is held for a step, like every one before it. The solid look leaves the way
// to the SearchScene.
void CarvingScene::step() {
    if (!carver_.isDone()) {
        carver_.step();
    } else if (setup_.showsWay && !solution_ && !settings_.style({}).solid) {
        solution_ = solve(carver_.maze());
    } else {
        end(Ending::finished);
    }
}

void CarvingScene::draw(Frame& frame) {
    if (!carver_.jumpsAbout() || pace_.isPaused()) {
        focus_ = carver_.current();
    }
    view_.chooseLook(settings_, carver_.maze().size(), frame);
    MazeNotes notes(frame, view_, focus_);
    notes.item(setup_.recipe.algorithm->name);
    notes.item(concat("Seed: ", setup_.recipe.seed));
    const MazePicture picture{carver_.maze(), &carver_.unvisited(),
                              solution_ ? &solution_->cells : nullptr};
    if (view_.isSolid()) {
        drawSolid(frame, picture, notes);
    } else {
        drawClassic(frame, picture, notes);
    }
    finishNotes(notes);
    if (pace_.isPaused() && notes.isHidden()) {
        frame.write({0, frame.size().height - 1}, "Paused ", kYellow);
    }
}

bool CarvingScene::isWorking(Point cell) const {
    return !carver_.isDone() && carver_.maze().size().contains(cell) &&
           (cell == carver_.current() || carver_.isInWorkingSet(cell));
}

void CarvingScene::drawSolid(Frame& frame, const MazePicture& picture, MazeNotes& notes) const {
    MazePainter painter(frame, view_, picture, kWatchedMaze);
    painter.line([&](Point cell) {
        return isWorking(cell) ? std::optional(kSolidWorking.tint) : std::nullopt;
    });
    if (!carver_.isDone()) {
        painter.disc(carver_.current(), kSolidCurrent.tint);
    }
    painter.show();
    view_.forEachCell([&](Point cell) {
        if (painter.spellsOut() && isWorking(cell)) {
            painter.spell(cell, cell == carver_.current() ? kSolidCurrent : kSolidWorking);
        }
    });
    notes.key(painter, kSolidCurrent, "current");
    notes.key(painter, kSolidWorking, setup_.recipe.algorithm->workingSet);
}

void CarvingScene::drawClassic(Frame& frame, const MazePicture& picture, MazeNotes& notes) const {
    view_.drawClassic(frame, picture);
    notes.key("  ", kCurrentMark, "current");
    // Without colour it takes characters, which would change the classic picture. They wait for a
    // pause.
    if (settings_.colour || pace_.isPaused()) {
        markWorkingSet(frame);
        notes.key(settings_.colour ? "  " : "::", settings_.colour ? kWorkingMark : kPlain,
                  setup_.recipe.algorithm->workingSet);
    }
    if (!carver_.isDone()) {
        mark(frame, view_.placeOf(carver_.current()), 2, kCurrentMark);
    }
}

void CarvingScene::markWorkingSet(Frame& frame) const {
    const Maze& maze = carver_.maze();
    view_.forEachCell([&](Point cell) {
        if (!isWorking(cell)) {
            return;
        }
        const Point place = view_.placeOf(cell);
        if (cell != carver_.current()) {
            mark(frame, place, 2, kWorkingMark);
        }
        // With the gaps between them, the cells read as one shape.
        if (maze.isOpen(cell, Direction::left) && isWorking(cell - Point{1, 0})) {
            mark(frame, place - Point{1, 0}, 1, kWorkingMark);
        }
        if (maze.isOpen(cell, Direction::up) && isWorking(cell - Point{0, 1})) {
            mark(frame, place - Point{0, 1}, 2, kWorkingMark);
        }
    });
}

void CarvingScene::mark(Frame& frame, Point start, int width, Colour colour) const {
    const bool isSpelledOut = colour == kWorkingMark && !settings_.colour;
    for (Point place = start; place.x < start.x + width; ++place.x) {
        if (view_.area().contains(place)) {
            frame.put(place, isSpelledOut ? Glyph{':'} : Glyph{frame.at(place).character, colour});
        }
    }
}

// What changes length comes last, so that the rest stands still.
void CarvingScene::finishNotes(MazeNotes& notes) const {
    if (pace_.isPaused()) {
        notes.item("Paused", kYellow);
    } else {
        notes.item(concat("Speed: ", pace_.speed()));
    }
    notes.endLine();
    const SteeringKeys& keys = settings_.keys;
    for (const std::string& key :
         {keyHelp(Command::singleStep, "one step", keys),
          keyHelp(Command::togglePause, "pause", keys), speedKeys(keys) + " speed",
          keyHelp(Command::enter, "skip to the end", keys), keyHelp(Command::menu, "menu", keys),
          keyHelp(Command::quit, "quit", keys)}) {
        notes.item(key);
    }
    notes.endLine();
    notes.sentence(solution_ ? "Marked the one way through." : carver_.whatStepDid(), kYellow);
}

}  // namespace snake
