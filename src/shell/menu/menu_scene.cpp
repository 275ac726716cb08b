#include "shell/menu/menu_scene.h"

#include <algorithm>

#include "base/failure.h"
#include "look/big_text.h"
#include "look/board_view.h"
#include "rules/layout_picture.h"

namespace snake {
namespace {

constexpr int kWidestLabel = 26;
constexpr int kListWidth = 48;
constexpr int kPreviewWidth = 62;
constexpr int kWidestNotes = 76;
constexpr int kTitleRows = 5;

// A picture that is too large shrinks by a whole factor. A part that has some walls is then a
// colon.
void drawShrunk(Frame& frame, Point corner, Size room, const std::vector<std::string>& picture) {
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
                      {2 * walls[at] >= scale * scale ? U'#' : U':', kYellow});
        }
    }
    frame.put(corner + head, {'*', kBlue});
}

}  // namespace

Preview samplePreview() {
    const SharedBoard board = makeBoard({.size = {12, 8}});
    Round round(board);
    for (const char letter : std::string_view("dsssdwwddd")) {
        round.lay({.cell = board->neighbour(round.snake().head(), moveFor(letter)),
                   .growth = round.snake().length() < 11 ? 1 : 0});
        round.step(moveFor(letter));
    }
    round.lay({board->cellAt({11, 4})});
    return {[round] { return Picture(round); }};
}

MenuScene::MenuScene(MenuPage page, int selected, std::string notice, const Settings& settings)
    : page_(std::move(page)),
      selected_(std::min(selected, static_cast<int>(page_.rows.size()) - 1)),
      notice_(std::move(notice)),
      settings_(settings) {
    for (const MenuRow& each : page_.rows) {
        labelWidth_ = std::clamp(columnsOf(each.label), labelWidth_, kWidestLabel);
        hasPreviews_ = hasPreviews_ || each.preview || each.complete;
    }
}

bool MenuScene::handle(Event event, Command command) {
    const bool isSideways = command == Command::left || command == Command::right;
    if (asksToRemove_ && event.kind != Event::Kind::resized) {
        asksToRemove_ = false;
        finishWith(command == Command::enter ? row().remove : std::function<void()>([] {}));
    } else if (command == Command::remove && row().remove) {
        asksToRemove_ = true;
        notice_ = "Enter deletes this for good. Any other key keeps it.";
    } else if (const std::optional<int> index = rowAfter(command)) {
        select(*index);
    } else if (isSideways && row().adjust) {
        finishWith([adjust = row().adjust, command] { adjust(command == Command::left ? -1 : 1); });
    } else if (command == Command::changeLook) {
        finishWith([] {});  // for the page may show the look's name
    } else if (command == Command::enter && row().isDim) {
        notice_ = row().hint;
    } else if (command == Command::enter) {
        finishWith(row().choose);
    } else if (command == Command::menu || event.kind == Event::Kind::escape) {
        wasLeftByEscape_ = command != Command::menu;
        finishWith({});
    } else {
        return false;
    }
    return true;
}

std::optional<double> MenuScene::speed() const {
    return showsPreview_ && preview_ && preview_->step ? std::optional(previewSpeed_)
                                                       : std::nullopt;
}

void MenuScene::step() {
    if (preview_ && preview_->step) {
        previewSpeed_ = preview_->step();
    }
}

std::optional<int> MenuScene::rowAfter(Command command) const {
    constexpr int kJump = 10;
    const int count = static_cast<int>(page_.rows.size());
    switch (command) {
        case Command::up:
            return (selected_ + count - 1) % count;
        case Command::down:
            return (selected_ + 1) % count;
        case Command::jumpBack:
            return std::max(selected_ - kJump, 0);
        case Command::jumpOn:
            return std::min(selected_ + kJump, count - 1);
        case Command::toStart:
            return 0;
        case Command::toEnd:
            return count - 1;
        default:
            return std::nullopt;
    }
}

void MenuScene::finishWith(std::function<void()> action) {
    action_ = std::move(action);
    end(Ending::finished);
}

void MenuScene::select(int index) {
    selected_ = index;
    notice_.clear();
}

// It is loaded when a row is drawn, so that scrolling past a row reads no file.
void MenuScene::loadPreview() {
    if (std::exchange(previewedRow_, selected_) == selected_) {
        return;
    }
    preview_.reset();
    previewTrouble_.clear();
    previewSpeed_ = kClassicSpeed;
    try {
        preview_ = row().preview ? std::optional(row().preview()) : std::nullopt;
        if (page_.isMain && !preview_) {
            preview_ = samplePreview();
        }
    } catch (const Failure& failure) {
        previewTrouble_ = failure.what();
    }
}

const MenuRow& MenuScene::completed(int index) {
    MenuRow& each = page_.rows.at(static_cast<std::size_t>(index));
    if (const auto complete = std::exchange(each.complete, nullptr)) {
        complete(each);
    }
    return each;
}

void MenuScene::draw(Frame& frame) {
    completed(selected_);
    loadPreview();
    const Size window = frame.size();
    // The solid look has a picture on its first page too, if the list has room beside that.
    constexpr int kWidthForPicture = 100;
    const bool isSolid = settings_.style(frame.abilities()).solid;
    const bool hasPicture =
        page_.isMain ? isSolid && window.width >= kWidthForPicture : hasPreviews_;
    const bool showsPreviews = hasPicture && window.width > kListWidth + 8 && window.height > 8;
    const int left =
        std::max((window.width - kListWidth - (showsPreviews ? kPreviewWidth : 0)) / 2, 1);
    const int width = std::max(
        showsPreviews ? kListWidth - 1 : std::min(window.width - left - 1, kWidestNotes), 1);

    const std::string trouble = notice_.empty() ? previewTrouble_ : notice_;
    const std::vector<std::string> notes = wrapped(trouble.empty() ? row().hint : trouble, width);
    const std::vector<std::string> command = wrapped(row().command, width);
    // The notes get some rows even when they need fewer, so that the list seldom moves.
    const int leastRows = page_.isMain ? 2 : 3;
    const int noteRows = std::min(
        std::max(static_cast<int>(notes.size() + command.size()), leastRows), window.height / 2);
    const int spare = window.height - static_cast<int>(page_.rows.size()) - leastRows - 4;
    const int top = showsPreviews ? std::max((window.height - 24) / 2, 0)
                                  : std::max((spare - kTitleRows) / 2, 0);
    const int first = drawTitle(frame, {left, top}, spare);
    drawRows(frame, {{left, first}, {width, window.height - first - noteRows - 2}});

    const int notesTop = first + viewport_.size().height + 1;
    for (int at = 0; at < noteRows && at < std::ssize(notes) + std::ssize(command); ++at) {
        if (const auto index = static_cast<std::size_t>(at); index < notes.size()) {
            frame.write({left, notesTop + at}, notes[index], trouble.empty() ? kPlain : kYellow);
        } else {
            frame.write({left, notesTop + at}, command[index - notes.size()], kBlue);
        }
    }
    const SteeringKeys& keys = settings_.keys;
    const std::string back = concat("Esc or ", keyFor(Command::menu, keys), " back  ");
    frame.write({left, notesTop + noteRows},
                concat(steeringName(keys), row().adjust ? " move, change  " : " move  ",
                       "Enter choose  ", page_.leadsBack ? back : "",
                       page_.isMain ? keyHelp(Command::quit, "quit", keys) : ""),
                kGreen);
    showsPreview_ = showsPreviews;
    if (showsPreviews && preview_) {
        drawPreview(frame,
                    {{left + kListWidth, top}, {window.width - left - kListWidth, window.height}},
                    *preview_);
    }
}

// Gives the first row below it.
int MenuScene::drawTitle(Frame& frame, Point corner, int rowsToSpare) const {
    // The classic look has no half blocks, and makes a title of the same size from spaces.
    const Abilities abilities =
        settings_.style(frame.abilities()).solid ? frame.abilities() : Abilities();
    const int scale = abilities.hasHalfBlocks ? 2 : 1;
    const Size pixels = sizeOfBigText("SNAKE", scale);
    if (page_.isMain && rowsToSpare >= kTitleRows - 1 &&
        corner.x + Canvas::charactersFor(pixels, abilities).width <= frame.size().width) {
        Canvas canvas(frame, corner, pixels, abilities);
        paintBigText(canvas, {}, "SNAKE", scale, {kGreenSkin.light.rgb, Shade::green},
                     kGreenSkin.dark);
        canvas.show();
        return corner.y + kTitleRows + 1;
    }
    frame.write(corner, page_.title, kYellow);
    return corner.y + 2;
}

void MenuScene::drawRows(Frame& frame, Area room) {
    const int count = static_cast<int>(page_.rows.size());
    viewport_.follow({0, selected_}, {1, count}, {1, room.size.height});
    for (int y = 0; y < viewport_.size().height; ++y) {
        const int index = viewport_.origin().y + y;
        const MenuRow& each = completed(index);
        const bool isSelected = index == selected_;
        const Colour bar = each.isDim ? kReversed : markOf(Shade::green);
        frame.write(room.corner + Point{0, y},
                    concat(isSelected ? "> " : "  ", fitted(each.label, labelWidth_), ' '),
                    isSelected ? bar : kPlain);
        const int column = labelWidth_ + 5;
        frame.write(room.corner + Point{column, y}, fitted(each.record, room.size.width - column),
                    each.isDim ? kPlain : kYellow);
    }
    if (viewport_.origin().y + viewport_.size().height < count) {
        frame.write(room.corner + Point{2, viewport_.size().height}, "...");
    }
}

void MenuScene::drawPreview(Frame& frame, Area room, const Preview& preview) const {
    const Picture picture = preview.picture();
    const Board& board = picture.board();
    Style style = settings_.style(frame.abilities());
    style.wide = style.wide && roomFor(board.size(), {.wide = true}).fitsIn(room.size);
    style = styleThatFits(style, board.size(), room.size.width);
    if (const Size size = roomFor(board.size(), style); size.fitsIn(room.size)) {
        // The solid look would fill all its room, so it is given margins.
        const int margin = style.solid ? std::min(room.size.width - size.width, 4) : 0;
        room.corner.x += margin / 2;
        const Size inner{std::max(std::min(room.size.width, kPreviewWidth) - margin, size.width),
                         std::max(room.size.height - room.corner.y - 1, size.height)};
        room.corner.y = std::min(room.corner.y, room.size.height - size.height);
        BoardView view;
        view.place(picture, {room.corner, style.solid ? inner : room.size}, style);
        drawBoard(frame, view, picture);
    } else {
        drawShrunk(frame, {room.corner.x, 0}, room.size, pictureOf(board.layout()));
    }
}

}  // namespace snake
