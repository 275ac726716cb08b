// What a person can do in the editor, and what its tools draw.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "editor/drawing.h"

namespace snake {

// The tools come first, up to `portal`.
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

// In the order of EditAction, without `listAll`.
std::span<const EditKey> editKeys();

enum class Mirror : std::uint8_t { off, sideways, upright, both, halfTurn };

std::string_view nameOf(Mirror mirror);
Mirror mirrorAfter(Mirror mirror);
// Each point, and its images on a board of that size.
std::vector<Point> mirrored(std::span<const Point> points, Mirror mirror, Size board);

constexpr bool takesTwoPoints(EditAction tool) {
    return tool != EditAction::pen && tool != EditAction::start && tool != EditAction::secondStart;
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
