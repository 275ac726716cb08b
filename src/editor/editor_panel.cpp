// The editor's screen: the drawing, the keys beside it, and two lines of advice below.

#include <algorithm>
#include <utility>

#include "editor/editor_scene.h"
#include "look/card.h"

namespace snake {
namespace {

constexpr int kKeysWidth = 19;
constexpr int kFirstKeyRow = 4;

}  // namespace

void EditorScene::draw(Frame& frame) {
    const Size window = frame.size();
    const int rowsBelow = window.height > 24 ? 4 : 2;
    view_.place(mapSizeOf(drawing().size()), focus_,
                {{}, {window.width - kKeysWidth - 1, window.height - rowsBelow}},
                settings_.style(frame.abilities()));
    std::vector<Point> cursors =
        mirrored({&cursor_, 1}, drawsWalls(tool_) ? mirror_ : Mirror::off, drawing().size());
    cursors.push_back(anchor_.value_or(cursor_));
    const Drawing shown = preview();
    const auto markAt = [&](Point point) {
        const bool isWall = shown.at(point) == Drawing::kWall;
        if (std::ranges::binary_search(mended_, std::pair(point.y, point.x), {},
                                       [](Point each) { return std::pair(each.y, each.x); })) {
            return isWall ? '+' : '-';
        }
        return isWall ? '\0' : check_.markAt(point);
    };
    view_.draw(frame, shown, markAt, cursors);

    const Area map = view_.area();
    panelCorner_ = {map.corner.x + map.size.width + (window.width > 80 ? 2 : 1), 0};
    drawKeys(frame);

    // In a low window, a long notice covers the foot of the drawing until the next key.
    const int left = window.width - map.corner.x > 80 ? map.corner.x : 0;
    const int width = std::max(window.width - left - 1, 1);
    const std::vector<std::string> lines = wrapped(notice_.empty() ? advice() : notice_, width);
    const int below = std::max(map.size.height, kFirstKeyRow + static_cast<int>(kEditKeys.size()));
    Point place{
        left, std::min(below + rowsBelow / 4, window.height - 1 - static_cast<int>(lines.size()))};
    const LiveCheck::Status status = check_.status();
    frame.write(place, fitted(status.text, width),
                status.tone == Tone::plain ? kYellow : colourOf(status.tone));
    for (const std::string& line : lines) {
        ++place.y;
        frame.write(place, padded(line, width), notice_.empty() ? kPlain : kBlue);
    }
}

// With the line or box that has been begun.
Drawing EditorScene::preview() const {
    return anchor_ && tool_ != EditAction::portal
               ? afterStroke(drawing(), {tool_, *anchor_, cursor_, erases_, mirror_})
               : drawing();
}

std::string EditorScene::advice() const {
    if (anchor_) {
        return "Move to the other end, and press Space or click. Esc cancels.";
    }
    if (tool_ == EditAction::pen) {
        return "Arrows move. Space or the left button draws. Del or the right button erases.";
    }
    if (placesStart(tool_)) {
        return "Arrows move. Space or a click puts the start there.";
    }
    return "Drag, or press Space at each end. Del or the right button erases.";
}

void EditorScene::drawKeys(Frame& frame) const {
    Point place = panelCorner_;
    const auto write = [&](const std::string& text, Colour colour) {
        const int room = std::max(frame.size().width - place.x, 0);
        frame.write(place, columnsOf(text) > room ? fitted(text, room) : text, colour);
        ++place.y;
    };
    write(drawing().title().empty() ? "Level editor" : drawing().title(), kYellow);
    write(concat(toText(drawing().size()), ", at ", toText(cursor_)), kPlain);
    write(isSaved() ? "" : "Not saved", kPlain);
    write("Enter explains keys", kGreen);
    for (const auto& [action, key, label, hint] : kEditKeys) {
        const std::string value = action == EditAction::mirror ? concat(' ', nameOf(mirror_)) : "";
        write(concat(padded(nameOfKey(key), 2), label, value),
              action == tool_ ? kReversed : kPlain);
    }
}

std::optional<EditAction> EditorScene::actionAt(Point place) const {
    const auto [x, y] = place - panelCorner_ - Point{0, kFirstKeyRow};
    if (x < 0 || x >= kKeysWidth || y < -1 || y >= std::ssize(kEditKeys)) {
        return std::nullopt;
    }
    return y < 0 ? EditAction::listAll : kEditKeys.at(static_cast<std::size_t>(y)).action;
}

}  // namespace snake
