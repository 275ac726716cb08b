#include "look/card.h"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "base/text.h"
#include "look/big_text.h"

namespace snake {
namespace {

constexpr int kNarrowestText = 18;
constexpr int kWidestText = 38;

// As many keys on a line as fit.
std::vector<std::string> rowsOf(const Card& card, int width) {
    std::vector<std::string> rows;
    for (const std::string& line : card.lines) {
        const std::vector<std::string> parts =
            line.empty() ? std::vector{line} : wrapped(line, width);
        rows.insert(rows.end(), parts.begin(), parts.end());
    }
    rows.resize(rows.size() + (card.keys.empty() ? 0 : 2));
    for (const std::string& key : card.keys) {
        if (columnsOf(rows.back()) + 3 + columnsOf(key) > width && !rows.back().empty()) {
            rows.emplace_back();
        }
        rows.back() += concat(rows.back().empty() || key.empty() ? "" : "   ", key);
    }
    return rows;
}

// The place in an area that is nearest to `wanted`, of those that hide nothing.
std::optional<Point> placeIn(Area area, Size size, Point wanted, std::span<const Point> inView) {
    std::optional<Point> best;
    const auto distance = [&](Point place) {
        return 8 * std::abs(place.x - wanted.x) + std::abs(place.y - wanted.y);
    };
    for (int y = 0; y + size.height <= area.size.height; ++y) {
        for (int x = 0; x + size.width <= area.size.width; ++x) {
            // With a margin, so that what led to a crash can be seen too.
            const Point place = area.corner + Point{x, y};
            const Area covered{place - Point{2, 1}, {size.width + 4, size.height + 2}};
            if ((!best || distance(place) < distance(*best)) &&
                std::ranges::none_of(inView,
                                     [&](Point point) { return covered.contains(point); })) {
                best = place;
            }
        }
    }
    return best;
}

std::optional<Point> placeOn(Area board, Size size, std::span<const Point> inView) {
    return placeIn(board, size,
                   board.corner + Point{(board.size.width - size.width) / 2,
                                        (board.size.height - size.height) / 2},
                   inView);
}

std::string centred(const std::string& text, int width) {
    return fitted(
        std::string(static_cast<std::size_t>(std::max(width - columnsOf(text), 0) / 2), ' ') + text,
        width);
}

// `width` is that inside its edges.
void drawBox(Frame& frame, Point place, const Card& card, const std::vector<std::string>& rows,
             int width, bool isSolid) {
    const int columns = width + 2;

    const Colour paper = isSolid ? markOf(Shade::brightWhite) : kPlain;
    const Colour heading = isSolid ? markOf(colourOf(card.tone).ink) : colourOf(card.tone);
    const auto write = [&](const std::string& text, Colour colour) {
        frame.write(place, isSolid ? fitted("", columns) : concat('|', fitted("", width), '|'),
                    isSolid ? colour : kPlain);
        frame.write(place + Point{1, 0}, centred(text, width), colour);
        ++place.y;
    };
    const auto edge = [&](Colour colour) {
        frame.write(place,
                    isSolid ? fitted("", columns)
                            : concat('+', std::string(static_cast<std::size_t>(width), '-'), '+'),
                    isSolid ? colour : kPlain);
        ++place.y;
    };
    // A solid card's title is its top edge.
    if (!isSolid || rows.empty()) {
        edge(heading);
    }
    write(card.title, heading);
    if (!rows.empty()) {
        write("", paper);
    }
    for (const std::string& row : rows) {
        write(row, paper);
    }
    edge(rows.empty() ? heading : paper);
}

}  // namespace

Colour colourOf(Tone tone) {
    if (tone == Tone::plain) {
        return kYellow;
    }
    return tone == Tone::good ? kGreen : kRed;
}

void drawCard(Frame& frame, const Card& card, bool isSolid, Area board, Point beside,
              std::span<const Point> inView) {
    if (card.title.empty()) {
        return;
    }
    if (const Size size{columnsOfBigText("0", 2), kBigTextRows}; card.isNumber && isSolid) {
        if (const std::optional<Point> place = placeOn(board, size, inView)) {
            drawBigText(frame, *place, card.title, 2, Shade::brightWhite);
            return;
        }
    }
    const std::vector<std::string> rows =
        rowsOf(card, std::clamp(board.size.width - 8, kNarrowestText, kWidestText));
    int width = columnsOf(card.title);
    for (const std::string& row : rows) {
        width = std::max(width, columnsOf(row));
    }
    width += isSolid ? 2 + width % 2 : 2;
    const Size size{width + 2, static_cast<int>(rows.size()) + (rows.empty() ? 3 : 4)};
    std::optional<Point> corner = placeOn(board, size, inView);
    if (!corner) {
        Point wanted{beside.x, frame.size().height};
        if (beside.x + size.width <= frame.size().width) {
            wanted = beside;
        } else if (size.width <= board.corner.x) {
            wanted = board.corner - Point{size.width + 2, 0};
        }
        corner = placeIn({{}, frame.size()}, size, wanted, inView);
    }
    if (!corner) {
        return;  // the panel tells as much as there is room for
    }
    drawBox(frame, *corner, card, rows, width, isSolid);
}

void drawCard(Frame& frame, const Card& card, const BoardView& view, const Picture& picture) {
    std::vector<Point> inView;
    for (const Snake& snake : picture.snakes) {
        const Point head = picture.board().pointOf(snake.head());
        inView.push_back(view.placeOf(head));
        inView.push_back(view.placeOf(picture.crashOf(snake).value_or(head)));
    }
    for (const Item& item : picture.isRoundOver ? std::span<const Item>() : picture.items) {
        inView.push_back(view.placeOf(picture.board().pointOf(item.cell)));
    }
    drawCard(frame, card, view.style.solid, view.area(), view.besidePanel, inView);
}

}  // namespace snake
