// What a person can do in the editor, and what its tools draw.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "editor/drawing.h"

namespace snake {

enum class EditAction : std::uint8_t {
    pen,
    line,
    box,
    block,
    start,
    secondStart,
    portal,
    mirror,
    undo,
    redo,
    resize,
    title,
    mend,
    play,
    watch,
    save,
    quit,
    listAll,
};

struct EditKey {
    EditAction action;
    char32_t key;
    std::string_view label;
    std::string_view hint;
};

inline constexpr auto kEditKeys = std::to_array<EditKey>({
    {EditAction::pen, '1', "pen", "Draws walls cell by cell, or as you drag the mouse."},
    {EditAction::line, '2', "line", "Draws a straight wall between two cells."},
    {EditAction::box, '3', "box", "Draws the four sides of a box, from corner to corner."},
    {EditAction::block, '4', "filled box", "Fills or erases all between two corners."},
    {EditAction::start, '5', "start", "Says where the snake starts."},
    {EditAction::secondStart, '6', "second start", "Says where the second snake starts in a duel."},
    {EditAction::portal, '7', "portal", "A snake that enters one end comes out beyond the other."},
    {EditAction::mirror, 'i', "mirror", "Draws and erases each wall on the other side too."},
    {EditAction::undo, 'u', "undo", "Takes back the last change."},
    {EditAction::redo, 'r', "redo", "Brings back what was undone."},
    {EditAction::resize, 'z', "size", "Adds or cuts off cells at the right and below."},
    {EditAction::title, 't', "title", "Names the level, for the menu and the panel."},
    {EditAction::mend, 'f', "mend", "Changes a few walls, so that the level can surely be won."},
    {EditAction::play, 'p', "play it", "Try the level yourself. Esc comes back here."},
    {EditAction::watch, 'o', "autopilot", "Watch the computer try it. Esc comes back here."},
    {EditAction::save, 'v', "save", "Writes the level to its file, or to your levels folder."},
    {EditAction::quit, 'q', "quit", "A drawing that is not saved waits under Continue."},
});

enum class Mirror : std::uint8_t { off, sideways, upright, both, halfTurn };

std::string_view nameOf(Mirror mirror);
Mirror mirrorAfter(Mirror mirror);
// Each point, and its images on a board of that size.
std::vector<Point> mirrored(std::span<const Point> points, Mirror mirror, Size board);

constexpr bool drawsWalls(EditAction tool) {
    return tool == EditAction::pen || tool == EditAction::line || tool == EditAction::box ||
           tool == EditAction::block;
}

constexpr bool placesStart(EditAction tool) {
    return tool == EditAction::start || tool == EditAction::secondStart;
}

constexpr bool isTool(EditAction action) {
    return drawsWalls(action) || placesStart(action) || action == EditAction::portal;
}

// One use of a tool.
struct Stroke {
    EditAction tool = EditAction::pen;
    Point from;
    Point to;
    bool erases = false;
    Mirror mirror = Mirror::off;
};

// Throws a Failure if something is in the way.
Drawing afterStroke(Drawing drawing, const Stroke& stroke);

}  // namespace snake
