#include "look/card.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "base/text.h"
#include "look/big_text.h"

namespace snake {
namespace {

constexpr int kNarrowestText = 18;
constexpr int kWidestText = 44;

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
void drawClassicBox(Frame& frame, Point place, const Card& card,
                    const std::vector<std::string>& rows, int width) {
    const auto write = [&](const std::string& text, Colour colour) {
        frame.write(place, concat('|', fitted("", width), '|'));
        frame.write(place + Point{1, 0}, centred(text, width), colour);
        ++place.y;
    };
    const std::string edge = concat('+', std::string(static_cast<std::size_t>(width), '-'), '+');
    frame.write(place, edge);
    ++place.y;
    write(card.title, colourOf(card.tone));
    if (!rows.empty()) {
        write("", kPlain);
    }
    for (const std::string& row : rows) {
        write(row, kPlain);
    }
    frame.write(place, edge);
}

constexpr std::array<std::string_view, 9> kStar{"    #    ", "    #    ", "   ###   ",
                                                "#########", " ####### ", "  #####  ",
                                                "  #####  ", " ### ### ", " #     # "};
constexpr std::array<std::string_view, 3> kSmallStar{" # ", "###", "# #"};

std::span<const std::string_view> starFor(Abilities abilities) {
    return abilities.hasHalfBlocks ? std::span<const std::string_view>(kStar) : kSmallStar;
}

// Side by side, with a pixel between them and a margin below.
Size pixelsOfStars(const Card& card, Abilities abilities) {
    const int side = static_cast<int>(starFor(abilities).size()) + 1;
    return card.stars ? Size{side * kMostStars - 1, side + int{abilities.hasHalfBlocks}} : Size();
}

// The title stands on a band of its tone, and the last `keyRows` rows are fainter.
void drawSolidBox(Frame& frame, Area box, const Card& card, const std::vector<std::string>& rows,
                  std::size_t keyRows) {
    constexpr Tint kPaper{{30, 36, 52}, Shade::black};
    constexpr std::array<Tint, 3> kBands{
        {{{110, 190, 240}, Shade::brightCyan}, kGold, {{255, 112, 112}, Shade::brightRed}}};
    const Abilities abilities = frame.abilities();
    const Tint band = kBands.at(static_cast<std::size_t>(card.tone));
    const Size pixels = Canvas::pixelsIn(box.size, abilities);
    const int rowHeight = pixels.height / box.size.height;
    const int bandRows = abilities.hasHalfBlocks ? 2 : 1;
    Canvas canvas(frame, box.corner, pixels);
    // With half blocks its top and bottom edges lie in the middle of a row.
    const int margin = rowHeight - 1;
    canvas.fill({{0, margin}, {pixels.width, pixels.height - 2 * margin}}, band);
    const int top = bandRows * rowHeight + margin;
    canvas.fill({{1, top}, {pixels.width - 2, pixels.height - top - margin - 1}}, kPaper);

    const Size stars = pixelsOfStars(card, abilities);
    Point star{(pixels.width - stars.width) / 2, top + 1 + margin};
    for (int place = 0; card.stars && place < kMostStars; ++place) {
        canvas.stamp(star, starFor(abilities), 1, place < *card.stars ? kGold : kUnlit);
        star.x += static_cast<int>(starFor(abilities).size()) + 1;
    }
    canvas.show();

    const int width = box.size.width - 4;
    frame.write(box.corner + Point{2, bandRows - 1}, centred(card.title, width),
                markOf(band.paintFor(abilities)));
    Point place =
        box.corner + Point{2, bandRows + 1 + Canvas::charactersFor(stars, abilities).height};
    for (std::size_t row = 0; row < rows.size(); ++row, ++place.y) {
        frame.write(
            place, centred(rows[row], width),
            {row + keyRows < rows.size() ? Shade::own : Shade::white, kPaper.paintFor(abilities)});
    }
}

// False if there is no room for it.
bool drawCountdown(Frame& frame, const std::string& number, Area board,
                   std::span<const Point> inView) {
    const Size room = Canvas::pixelsIn(board.size, frame.abilities());
    const int scale = std::max(room.height / 16, 1);
    const Size digit = sizeOfBigText(number, scale);
    const Size pixels{digit.width + 1, digit.height + 1};
    const std::optional<Point> place =
        placeOn(board, Canvas::charactersFor(pixels, frame.abilities()), inView);
    if (place) {
        Canvas canvas(frame, *place, pixels);
        paintBigText(canvas, {1, 1}, number, scale, kBackdrop, kBackdrop);
        paintBigText(canvas, {}, number, scale, kWhite, kGold);
        canvas.show();
    }
    return place.has_value();
}

// The classic look has no large stars.
Card withStarsAsText(Card card) {
    if (const std::optional<int> lit = std::exchange(card.stars, std::nullopt)) {
        std::string stars;
        for (int place = 0; place < kMostStars; ++place) {
            stars += concat(place == 0 ? "" : "  ", place < *lit ? '*' : '-');
        }
        card.lines.insert(card.lines.begin(), stars);
    }
    return card;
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
    if (card.title.empty() ||
        (card.isNumber && isSolid && drawCountdown(frame, card.title, board, inView))) {
        return;
    }
    const Card shown = isSolid ? card : withStarsAsText(card);
    const int textWidth = std::clamp(board.size.width - 8, kNarrowestText, kWidestText);
    const std::vector<std::string> rows = rowsOf(shown, textWidth);
    const Size stars =
        Canvas::charactersFor(pixelsOfStars(shown, frame.abilities()), frame.abilities());
    int width = std::max(columnsOf(shown.title), stars.width);
    for (const std::string& row : rows) {
        width = std::max(width, columnsOf(row));
    }
    width += isSolid ? 4 + width % 2 : 2;
    const Size size{width + 2,
                    static_cast<int>(rows.size()) + stars.height +
                        (rows.empty() && !isSolid ? 3 : 4) +
                        int{isSolid && frame.abilities().hasHalfBlocks && !rows.empty()}};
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
        // Its last keys go first. Without a card, the panel tells as much as there is room for.
        if (Card shorter = card; !shorter.keys.empty()) {
            shorter.keys.pop_back();
            drawCard(frame, shorter, isSolid, board, beside, inView);
        }
        return;
    }
    if (isSolid) {
        drawSolidBox(frame, {*corner, size}, shown, rows,
                     rowsOf({.keys = shown.keys}, textWidth).size());
    } else {
        drawClassicBox(frame, *corner, shown, rows, width);
    }
}

void drawCard(Frame& frame, const Card& card, const BoardView& view, const Picture& picture) {
    std::vector<Point> inView;
    const auto keepInView = [&](Point point) {
        const Point half = view.style.solid
                               ? Canvas::placeOf(view.zoom / 2 * Point{1, 1}, view.style.abilities)
                               : Point();
        inView.insert(inView.end(), {view.placeOf(point) - half, view.placeOf(point) + half});
    };
    for (const Snake& snake : picture.snakes) {
        const Point head = picture.board().pointOf(snake.head());
        if (!snake.isGone()) {
            keepInView(head);
            keepInView(picture.crashOf(snake).value_or(head));
        }
    }
    for (const Item& item : picture.isRoundOver ? std::span<const Item>() : picture.items) {
        keepInView(picture.board().pointOf(item.cell));
    }
    for (const Portal& portal :
         picture.isRoundOver ? std::span<const Portal>() : picture.field.portals()) {
        keepInView(picture.board().pointOf(portal.cell));
    }
    drawCard(frame, card, view.style.solid, view.area(), view.besidePanel, inView);
}

}  // namespace snake
