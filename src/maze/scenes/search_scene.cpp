#include "maze/scenes/search_scene.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include "base/text.h"

namespace snake {
namespace {

constexpr std::chrono::milliseconds kSearchFrameTime{40};
constexpr int kSpreadFrames = 65;
constexpr int kWayFrames = 35;
constexpr int kLastFrame = kSpreadFrames + kWayFrames;

constexpr MazeMark kWayMark{{{255, 214, 64}, Shade::brightYellow}, ".."};
constexpr MazeMark kFrontMark{{{190, 255, 250}, Shade::brightWhite}, "<>"};

// From the entrance to the farthest cell. A cell keeps its colour, so it is sent only once.
Tint searchedTintAt(int percent) {
    constexpr std::array<Tint, 3> kStops{{{{10, 124, 128}, Shade::cyan},
                                          {{84, 44, 168}, Shade::cyan},
                                          {{176, 36, 100}, Shade::cyan}}};
    return percent < 50 ? mixed(kStops[0], kStops[1], 2 * percent)
                        : mixed(kStops[1], kStops[2], 2 * percent - 100);
}

}  // namespace

bool SearchScene::handle(Event event, Command command) {
    const bool isKey = event.kind != Event::Kind::none && event.kind != Event::Kind::resized &&
                       event.kind != Event::Kind::resumed;
    const bool isForLoop = command == Command::menu || command == Command::changeLook ||
                           command == Command::toggleSound;
    if (frames_ == kLastFrame && isKey && !isForLoop) {
        end(Ending::finished);
    } else if (command == Command::enter) {
        frames_ = kLastFrame;
    } else {
        return false;
    }
    return true;
}

int SearchScene::searched() const {
    const int reach = static_cast<int>(search_.way().size()) - 1;
    return reach * std::min(frames_, kSpreadFrames) / kSpreadFrames;
}

int SearchScene::drawn() const {
    return frames_ <= kSpreadFrames ? -1 : searched() * (frames_ - kSpreadFrames) / kWayFrames;
}

void SearchScene::draw(Frame& frame) {
    view_.chooseLook(settings_, maze_.size(), frame);
    start_ = start_.value_or(clock().now());
    // The classic look has no characters for the search, so it shows the way at once.
    frames_ = frames_ < kLastFrame && view_.isSolid()
                  ? clock().changesDue(*start_, kSearchFrameTime, kLastFrame)
                  : kLastFrame;
    const bool isDone = frames_ == kLastFrame;
    const auto tip = static_cast<std::size_t>(drawn() < 0 ? searched() : drawn());
    MazeNotes notes(frame, view_, isDone ? maze_.exit() : search_.way().at(tip));
    if (view_.isSolid()) {
        paint(frame, notes);
    } else {
        view_.drawClassic(frame, {.maze = maze_, .way = &solution_.cells});
    }
    notes.endLine();
    notes.item(isDone ? "Any key goes on" : keyHelp(Command::enter, "skip", settings_.keys));
    notes.item(keyHelp(Command::menu, "menu", settings_.keys));
    notes.endLine();
    notes.sentence(drawn() < 0
                       ? "The search takes every turning at once, until it finds the exit."
                       : "The one way through has " +
                             counted(static_cast<std::uint64_t>(solution_.steps), "step") + ".",
                   kYellow);
}

void SearchScene::paint(Frame& frame, MazeNotes& notes) const {
    const int reach = static_cast<int>(search_.way().size());
    const int glow = 2 + 3 * reach / kSpreadFrames;
    const auto isOnWay = [&](Point cell) {
        return solution_.cells.test(cell) &&
               (frames_ == kLastFrame || search_.stepsTo(cell).value_or(reach) <= drawn());
    };
    const auto isFront = [&](Point cell) {
        return drawn() < 0 && search_.stepsTo(cell) == searched();
    };
    MazePainter painter(frame, view_, {maze_}, kWatchedMaze);
    painter.flood([&](Point cell) -> std::optional<Tint> {
        const int steps = search_.stepsTo(cell).value_or(reach);
        if (steps > searched()) {
            return std::nullopt;
        }
        const int light = drawn() < 0 ? std::max(glow - (searched() - steps), 0) : 0;
        return isFront(cell)
                   ? kFrontMark.tint
                   : mixed(searchedTintAt(100 * steps / reach), kFrontMark.tint, 45 * light / glow);
    });
    painter.line(
        [&](Point cell) { return isOnWay(cell) ? std::optional(kWayMark.tint) : std::nullopt; });
    painter.show();
    view_.forEachCell([&](Point cell) {
        if (painter.spellsOut() && (isOnWay(cell) || isFront(cell))) {
            painter.spell(cell, isOnWay(cell) ? kWayMark : kFrontMark);
        }
    });

    if (frame.abilities().hasTrueColour) {
        notes.key(painter, {searchedTintAt(0)}, "near");
        notes.key(painter, {searchedTintAt(100)}, "far");
    } else {
        notes.key(painter, {searchedTintAt(0)}, "searched");
    }
    notes.key(painter, drawn() < 0 ? kFrontMark : kWayMark, drawn() < 0 ? "newest" : "the way");
}

}  // namespace snake
