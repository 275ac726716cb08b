#include "ui/menu/menu_scene.h"

#include <algorithm>

#include "base/failure.h"
#include "levels/level.h"

namespace snake {
namespace {

constexpr int kWidestLabel = 26;
constexpr int kWidestList = 76;
constexpr int kListBesidePreview = 49;
constexpr int kFirstRow = 2;

// A picture that is too large shrinks by a whole factor. A part that has some walls is then a
// colon.
void drawPreview(Frame& frame, Point corner, Size room, const std::vector<std::string>& picture) {
    const Size map{static_cast<int>(picture.front().size()), static_cast<int>(picture.size())};
    const int scale = std::max((map.width - 1) / room.width, (map.height - 1) / room.height) + 1;
    const Size shown{(map.width - 1) / scale + 1, (map.height - 1) / scale + 1};
    CellArray<int> walls(shown.area());
    Point head;
    for (Point point; const std::string& row : picture) {
        for (point.x = 0; const char character : row) {
            const Point place{point.x++ / scale, point.y / scale};
            walls[place.y * shown.width + place.x] += character == '#' ? 1 : 0;
            head = character == '*' || character == '1' ? place : head;
        }
        ++point.y;
    }
    for (int at = 0; at < shown.area(); ++at) {
        if (walls[at] > 0) {
            frame.put(corner + Point{at % shown.width, at / shown.width},
                      {2 * walls[at] >= scale * scale ? U'#' : U':', Colour::yellow});
        }
    }
    frame.put(corner + head, {'*', Colour::blue});
}

}  // namespace

MenuScene::MenuScene(MenuPage page, int selected, std::string notice,
                     const Preferences& preferences)
    : page_(std::move(page)),
      selected_(std::min(selected, static_cast<int>(page_.rows.size()) - 1)),
      notice_(std::move(notice)),
      preferences_(preferences) {
    for (const MenuRow& each : page_.rows) {
        labelWidth_ = std::clamp(columnsOf(each.label), labelWidth_, kWidestLabel);
        hasPreviews_ = hasPreviews_ || each.preview;
    }
}

bool MenuScene::handle(Event event, Command command) {
    const int count = static_cast<int>(page_.rows.size());
    const bool isSideways = command == Command::left || command == Command::right;
    if (command == Command::up || command == Command::down) {
        select((selected_ + (command == Command::up ? count - 1 : 1)) % count);
    } else if (command == Command::jumpBack || command == Command::jumpOn) {
        select(std::clamp(selected_ + (command == Command::jumpOn ? 10 : -10), 0, count - 1));
    } else if (command == Command::toStart || command == Command::toEnd) {
        select(command == Command::toStart ? 0 : count - 1);
    } else if (isSideways && row().adjust) {
        finishWith([adjust = row().adjust, command] { adjust(command == Command::left ? -1 : 1); });
    } else if (command == Command::skip) {
        finishWith(row().choose);
    } else if (command == Command::menu || event.kind == Event::Kind::escape) {
        wasLeftByEscape_ = command != Command::menu;
        finishWith({});
    } else {
        return false;
    }
    return true;
}

void MenuScene::finishWith(std::function<void()> action) {
    action_ = std::move(action);
    end(Ending::finished);
}

void MenuScene::select(int index) {
    selected_ = index;
    notice_.clear();
}

// Only when a row is drawn, so that a held key reads no file that it passes.
void MenuScene::loadPreview() {
    if (std::exchange(previewedRow_, selected_) == selected_) {
        return;
    }
    picture_.clear();
    previewTrouble_.clear();
    try {
        picture_ = row().preview ? pictureOf(row().preview()) : picture_;
    } catch (const Failure& failure) {
        previewTrouble_ = failure.what();
    }
}

void MenuScene::draw(Frame& frame) {
    loadPreview();
    const Size window = frame.size();
    const bool showsPreviews =
        hasPreviews_ && window.width > kListBesidePreview + 8 && window.height > 8;
    const int width = showsPreviews ? std::clamp(window.width - 31, kListBesidePreview, kWidestList)
                                    : std::min(window.width, kWidestList + 3);
    frame.write({1, 0}, page_.title, Colour::yellow);

    // The notes get three rows or more, so that the list seldom changes its height.
    const std::vector<std::string> notes = footnotes(std::max(width - 2, 1));
    const int noteRows =
        std::min(std::max(static_cast<int>(notes.size()), 3), (window.height - kFirstRow) / 2);
    drawRows(frame, {width, window.height - kFirstRow - noteRows - 2});
    const bool isTrouble = !notice_.empty() || !previewTrouble_.empty();
    const int top = kFirstRow + viewport_.size().height + 1;
    for (int at = 0; at < noteRows && at < std::ssize(notes); ++at) {
        frame.write({1, top + at}, notes[static_cast<std::size_t>(at)],
                    isTrouble ? Colour::yellow : Colour::plain);
    }
    const SteeringKeys& keys = preferences_.keys;
    frame.write({1, top + noteRows},
                steeringName(keys) + (row().adjust ? " move, change  " : " move  ") +
                    "Enter choose  Esc or " + keyFor(Command::menu, keys) + " back",
                Colour::green);
    if (showsPreviews && !picture_.empty()) {
        drawPreview(frame, {width, 0}, {window.width - width, window.height - 1}, picture_);
    }
}

void MenuScene::drawRows(Frame& frame, Size room) {
    const int count = static_cast<int>(page_.rows.size());
    viewport_.follow({0, selected_}, {1, count}, {1, room.height});
    for (int y = 0; y < viewport_.size().height; ++y) {
        const int index = viewport_.origin().y + y;
        const MenuRow& each = page_.rows.at(static_cast<std::size_t>(index));
        const bool isSelected = index == selected_;
        frame.write({1, kFirstRow + y},
                    (isSelected ? "> " : "  ") + fitted(each.label, labelWidth_) + ' ',
                    isSelected ? Colour::inverse : Colour::plain);
        const int column = labelWidth_ + 5;
        frame.write({column, kFirstRow + y}, fitted(each.command, room.width - column - 1),
                    Colour::blue);
    }
    if (viewport_.origin().y + viewport_.size().height < count) {
        frame.write({3, kFirstRow + viewport_.size().height}, "...");
    }
}

std::vector<std::string> MenuScene::footnotes(int width) const {
    if (!notice_.empty() || !previewTrouble_.empty()) {
        return wrapped(notice_.empty() ? previewTrouble_ : notice_, width);
    }
    const bool isCommandCut = labelWidth_ + 4 + columnsOf(row().command) > width;
    return wrapped(isCommandCut ? row().hint + '\n' + row().command : row().hint, width);
}

}  // namespace snake
