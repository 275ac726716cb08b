#include "editor/editor_scene.h"

#include <algorithm>
#include <utility>

namespace snake {
namespace {

// The scene steps only while it waits for the check, or has a change to keep.
constexpr int kChecksASecond = 50;

std::optional<Point> cursorStepOf(Command command) {
    constexpr int kJump = 10;
    switch (command) {
        case Command::toStart:
            return Point{-kJump, 0};
        case Command::toEnd:
            return Point{kJump, 0};
        case Command::jumpBack:
            return Point{0, -kJump};
        case Command::jumpOn:
            return Point{0, kJump};
        default:
            const std::optional<Direction> way = directionOf(command);
            return way ? std::optional(offsetOf(*way)) : std::nullopt;
    }
}

}  // namespace

EditorScene::EditorScene(Drawing drawing, bool wraps, std::function<void()> keep, Host& host,
                         const Settings& settings)
    : history_(drawing),
      saved_(std::move(drawing)),
      keep_(std::move(keep)),
      settings_(settings),
      check_(host, wraps),
      cursor_(saved_.nearestInside(saved_.find(Drawing::kHead).front() + Point{2, 2})),
      focus_(cursor_) {}

bool EditorScene::handle(Event event, Command command) {
    if (command == Command::pause) {  // as before the menu opens
        keep_();
    }
    if (event.kind == Event::Kind::none || event.kind == Event::Kind::resized) {
        return false;
    }
    if (event.kind != Event::Kind::mouseDrag && event.kind != Event::Kind::mouseUp) {
        notice_.clear();
        mended_.clear();
        isDragging_ = hasDragChanged_ = false;
    }
    if (event.isMouse()) {
        handleMouse(event);
        return true;
    }
    return performKey(event) || handleKey(event, command);
}

// A steering key loses any other meaning, as in a game.
char32_t EditorScene::keyOf(Event event) const {
    const char32_t typed = event.latin != 0 ? event.latin : plainForm(event.character);
    return settings_.keys.find(event.character) == SteeringKeys::npos ? typed : U'\0';
}

bool EditorScene::performKey(Event event) {
    const auto found = std::ranges::find(kEditKeys, keyOf(event), &EditKey::key);
    if (found != kEditKeys.end()) {
        perform(found->action);
    }
    return found != kEditKeys.end();
}

bool EditorScene::handleKey(Event event, Command command) {
    const char32_t key = keyOf(event);
    if (const std::optional<Point> step = cursorStepOf(command)) {
        focus_ = cursor_ = drawing().nearestInside(cursor_ + *step);
    } else if (key == ' ') {
        useTool(tool_ == EditAction::pen && drawing().at(cursor_) == Drawing::kWall);
    } else if (key == 'x' || command == Command::remove) {
        useTool(true);
    } else if (command == Command::enter) {
        perform(EditAction::listAll);
    } else if (event.kind == Event::Kind::escape && anchor_) {
        anchor_.reset();
    } else {
        return false;
    }
    return true;
}

// A tool of two points takes a drag, or else two clicks.
void EditorScene::handleMouse(Event event) {
    const Point cell = view_.cellAt(event.place);
    if (event.kind == Event::Kind::mouseDown) {
        if (view_.area().contains(event.place)) {
            cursor_ = drawing().nearestInside(cell);
            isDragging_ = !anchor_;
            useTool(event.isRightButton);
        } else if (const std::optional<EditAction> action = actionAt(event.place)) {
            perform(*action);
        }
    } else if (isDragging_) {
        const Point last = std::exchange(cursor_, drawing().nearestInside(cell));
        isDragging_ = event.kind == Event::Kind::mouseDrag;
        if (!anchor_ && cursor_ != last) {
            applyStroke(last, erases_);
        } else if (anchor_ && !isDragging_ && cursor_ != *anchor_) {
            useTool(erases_);
        }
    }
}

void EditorScene::useTool(bool erases) {
    if (const std::optional<Point> from = std::exchange(anchor_, std::nullopt)) {
        applyStroke(*from, erases_ || erases);
        return;
    }
    erases_ = erases;
    if (tool_ != EditAction::pen && !placesStart(tool_) &&
        (!erases || tool_ != EditAction::portal)) {
        anchor_ = cursor_;
    } else {
        applyStroke(cursor_, erases);
    }
}

// All that one drag does is undone at once.
void EditorScene::applyStroke(Point from, bool erases) {
    try {
        if (change(afterStroke(drawing(), {tool_, from, cursor_, erases, mirror_}),
                   hasDragChanged_)) {
            hasDragChanged_ = isDragging_;
        }
    } catch (const Failure& failure) {
        tell(capitalised(failure.what()));
    }
}

void EditorScene::perform(EditAction action) {
    if (action == EditAction::mirror) {
        mirror_ = mirrorAfter(mirror_);
        return;
    }
    anchor_.reset();
    if (isTool(action)) {
        tool_ = action;
    } else if (action == EditAction::undo || action == EditAction::redo) {
        if (action == EditAction::undo ? history_.undo() : history_.redo()) {
            afterChange();
        } else {
            tell(concat("There is nothing to ", action == EditAction::undo ? "undo." : "redo."));
        }
    } else if (action == EditAction::mend) {
        check_.askToMend();
    } else if (action == EditAction::quit) {
        end(Ending::quit);
    } else {
        check_.pause();
        asked_ = action;
        end(Ending::finished);
    }
}

void EditorScene::startFrom(Drawing first) {
    history_ = DrawingHistory(std::move(first));
    afterChange();
}

bool EditorScene::change(Drawing next, bool joinsLast) {
    const bool isChange = history_.change(std::move(next), joinsLast);
    if (isChange) {
        afterChange();
    }
    return isChange;
}

void EditorScene::afterChange() {
    check_.restart();
    cursor_ = drawing().nearestInside(cursor_);
    stepsUntilKept_ = stepsUntilKept_ > 0 ? stepsUntilKept_ : kChecksASecond / 2;
}

std::optional<double> EditorScene::speed() const {
    return check_.isBusy() || stepsUntilKept_ > 0 ? std::optional<double>(kChecksASecond)
                                                  : std::nullopt;
}

void EditorScene::step() {
    check_.advance(drawing());
    try {
        takeMending();
    } catch (const Failure& failure) {
        tell(capitalised(failure.what()));
    }
    if (stepsUntilKept_ == 1) {
        keep_();
    }
    stepsUntilKept_ = std::max(stepsUntilKept_ - 1, 0);
}

void EditorScene::takeMending() {
    const std::vector<Point> changes = check_.takeMending();
    if (changes.empty()) {
        return;
    }
    Drawing next = drawing();
    next.flipWalls(changes);
    change(std::move(next));
    mended_ = changes;
    tell(concat("Mended ", counted(changes.size(), "cell"),
                ": + is a new wall, and - is new floor. Undo takes it back."));
}

std::string EditorScene::nameOfKey(char32_t key) const {
    return settings_.keys.find(key) == SteeringKeys::npos ? toUtf8({&key, 1}) : "";
}

}  // namespace snake
