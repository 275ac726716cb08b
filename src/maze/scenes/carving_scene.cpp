#include "maze/scenes/carving_scene.h"

#include <algorithm>

#include "base/text.h"

namespace snake {
namespace {

constexpr Colour kCurrentMark = markOf(Shade::brightRed);

// The notes take three rows below the maze, or this much beside it.
constexpr int kNoteRows = 3;
constexpr Size kNotesBeside{26, 15};
constexpr int kNoteGap = 2;

// Writes phrases one after another from a corner, and keeps each on one line.
class NoteWriter {
public:
    NoteWriter(Frame& frame, Point corner, bool isBeside)
        : frame_(frame), left_(corner.x), isBeside_(isBeside), next_(corner) {}

    // Beside the maze each has a line to itself.
    void item(std::string_view text, Colour colour = kPlain) {
        write(text, colour, 3);
        if (isBeside_) {
            endLine();
        }
    }
    void key(std::string_view sample, Colour colour, std::string_view meaning) {
        write(sample, colour, 1);
        item(meaning);
    }
    void sentence(std::string_view text, Colour colour) {
        for (const std::string_view word : wordsOf(text)) {
            write(word, colour, 1);
        }
    }
    // Beside the maze this leaves an empty line.
    void endLine() { next_ = {left_, next_.y + 1}; }

private:
    void write(std::string_view text, Colour colour, int gap) {
        const auto width = static_cast<int>(text.size());
        if (next_.x > left_ && next_.x + width >= frame_.size().width) {
            endLine();
        }
        frame_.write(next_, text, colour);
        next_.x += width + gap;
    }

    Frame& frame_;
    int left_;
    bool isBeside_;
    Point next_;
};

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

// The last picture is held for a step, like every one before it.
void CarvingScene::step() {
    if (!carver_.isDone()) {
        carver_.step();
    } else if (setup_.showsWay && !solution_) {
        solution_ = solve(carver_.maze());
    } else {
        end(Ending::finished);
    }
}

void CarvingScene::draw(Frame& frame) {
    const MazePicture picture{carver_.maze(), &carver_.unvisited(),
                              solution_ ? &solution_->cells : nullptr};
    const Size window = frame.size();
    view_.chooseLook(settings_, picture.maze.size(), window.width);
    const Size whole = view_.sizeOf(picture.maze.size());
    const int spareRows = window.height - whole.height;
    const bool isTall = window.height >= kNotesBeside.height;
    const bool isBeside = spareRows < kNoteRows && isTall &&
                          window.width - whole.width - kNoteGap >= kNotesBeside.width;
    // A maze that must scroll anyway can give up some rows.
    const bool givesUpRows = spareRows < 0 && isTall && !isBeside;

    if (!carver_.jumpsAbout() || pace_.isPaused()) {
        focus_ = carver_.current();
    }
    const int noteRows =
        givesUpRows ? kNoteRows : std::clamp(spareRows, 0, isBeside ? 0 : kNoteRows + 1);
    view_.draw(frame,
               {window.width - (isBeside ? kNotesBeside.width + kNoteGap - 1 : 0),
                window.height - noteRows},
               picture, focus_);
    if (!carver_.isDone()) {
        if (showsWorkingSet()) {
            markWorkingSet(frame);
        }
        mark(frame, view_.placeOf(carver_.current()), 2, kCurrentMark);
    }
    const auto [corner, size] = view_.area();
    constexpr int kNotesBelowWidth = 78;
    const Point below{std::max(std::min(corner.x, window.width - kNotesBelowWidth), 0),
                      corner.y + size.height + (spareRows > kNoteRows ? 1 : 0)};
    drawNotes(frame, isBeside ? corner + Point{size.width + kNoteGap, 0} : below, isBeside);
    if (pace_.isPaused() && !isBeside && below.y == window.height) {
        frame.write({0, window.height - 1}, "Paused ", kYellow);
    }
}

// Without colour it takes characters, which would change the classic picture. They wait for a
// pause.
bool CarvingScene::showsWorkingSet() const {
    return settings_.colour || pace_.isPaused();
}

void CarvingScene::markWorkingSet(Frame& frame) const {
    const Maze& maze = carver_.maze();
    const auto isWorking = [&](Point cell) {
        return maze.size().contains(cell) &&
               (cell == carver_.current() || carver_.isInWorkingSet(cell));
    };
    const Point first = view_.cellAt(view_.area().corner);
    const Point last = view_.cellAt(view_.area().corner +
                                    Point{view_.area().size.width, view_.area().size.height});
    for (Point cell = first; cell.y <= last.y; ++cell.y) {
        for (cell.x = first.x; cell.x <= last.x; ++cell.x) {
            if (!isWorking(cell)) {
                continue;
            }
            const Point place = view_.placeOf(cell);
            if (cell != carver_.current()) {
                mark(frame, place, 2, workingMark());
            }
            // With the gaps between them, the cells read as one shape.
            if (maze.isOpen(cell, Direction::left) && isWorking(cell - Point{1, 0})) {
                mark(frame, place - Point{view_.wallWidth(), 0}, view_.wallWidth(), workingMark());
            }
            if (maze.isOpen(cell, Direction::up) && isWorking(cell - Point{0, 1})) {
                mark(frame, place - Point{0, 1}, 2, workingMark());
            }
        }
    }
}

void CarvingScene::mark(Frame& frame, Point start, int width, Colour colour) const {
    const bool isSpelledOut = colour == workingMark() && !settings_.colour;
    for (Point place = start; place.x < start.x + width; ++place.x) {
        if (view_.area().contains(place)) {
            frame.put(place, isSpelledOut ? Glyph{':'} : Glyph{frame.at(place).character, colour});
        }
    }
}

// What changes length comes last, so that the rest stands still.
void CarvingScene::drawNotes(Frame& frame, Point corner, bool isBeside) const {
    const Algorithm& algorithm = *setup_.recipe.algorithm;
    NoteWriter notes(frame, corner, isBeside);
    notes.item(algorithm.name);
    notes.item(concat("Seed: ", setup_.recipe.seed));
    notes.key("  ", kCurrentMark, "current");
    if (showsWorkingSet()) {
        notes.key(settings_.colour ? "  " : "::", settings_.colour ? workingMark() : kPlain,
                  algorithm.workingSet);
    }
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
