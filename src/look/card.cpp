#include "look/card.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>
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

// Of the places in an area that hide no point: the one that leaves most of the first walls in view,
// and then is nearest to `wanted`.
std::optional<Point> placeIn(Area area, Size size, Point wanted, const InView& inView) {
    std::optional<Point> best;
    std::pair<std::ptrdiff_t, int> leastCost;
    for (int y = 0; y + size.height <= area.size.height; ++y) {
        for (int x = 0; x + size.width <= area.size.width; ++x) {
            const Point place = area.corner + Point{x, y};
            const auto firstHidden = std::ranges::find_if(
                inView.walls, [&](Point wall) { return size.contains(wall - place); });
            const std::pair cost{inView.walls.end() - firstHidden,
                                 8 * std::abs(place.x - wanted.x) + std::abs(place.y - wanted.y)};
            // With a margin, so that what led to a crash can be seen too.
            const Area covered{place - Point{2, 1}, {size.width + 4, size.height + 2}};
            if ((!best || cost < leastCost) &&
                std::ranges::none_of(inView.points,
                                     [&](Point point) { return covered.contains(point); })) {
                best = place;
                leastCost = cost;
            }
        }
    }
    return best;
}

std::optional<Point> placeOn(Area board, Size size, const InView& inView) {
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
bool drawCountdown(Frame& frame, const std::string& number, Area board, const InView& inView) {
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

// The inner walls that can be seen within a few seconds' play of a head, nearest first.
std::vector<Point> wallsNearHeads(const BoardView& view, const Picture& picture) {
    constexpr int kMostMoves = 30;
    const Board& board = picture.board();
    const auto movesTo = [&](Point wall) {
        int least = kMostMoves;
        for (const Snake& snake : picture.snakes) {
            least = std::min(least, board.movesBetween(snake.head(), board.cellAt(wall)));
        }
        return least;
    };
    std::vector<Point> walls;
    view.forEachPoint([&](Point point) {
        const Cell cell = board.cellAt(point);
        if (board.isInside(point) && picture.field.isWall(cell) && picture.isLit(cell) &&
            movesTo(point) < kMostMoves) {
            walls.push_back(point);
        }
    });
    std::ranges::sort(walls, {},
                      [&](Point wall) { return std::pair(movesTo(wall), board.cellAt(wall)); });
    return walls;
}

}  // namespace

Colour colourOf(Tone tone) {
    if (tone == Tone::plain) {
        return kYellow;
    }
    return tone == Tone::good ? kGreen : kRed;
}

void drawCard(Frame& frame, const Card& card, bool isSolid, Area board, Point beside,
              const InView& inView) {
    if (card.isNumber && isSolid && drawCountdown(frame, card.title, board, inView)) {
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
    if (card.title.empty()) {
        return;
    }
    const Board& board = picture.board();
    const Point half = view.style.solid
                           ? Canvas::placeOf(view.zoom / 2 * Point{1, 1}, view.style.abilities)
                           : Point();
    const auto addCorners = [&](std::vector<Point>& places, Point point) {
        places.insert(places.end(), {view.placeOf(point) - half, view.placeOf(point) + half});
    };
    InView inView;
    for (const Snake& snake : picture.snakes) {
        if (!snake.isGone()) {
            const Point head = board.pointOf(snake.head());
            addCorners(inView.points, head);
            addCorners(inView.points, picture.crashOf(snake).value_or(head));
        }
    }
    if (!picture.isRoundOver) {
        for (const Item& item : picture.items) {
            addCorners(inView.points, board.pointOf(item.cell));
        }
        for (const Portal& portal : picture.field.portals()) {
            addCorners(inView.points, board.pointOf(portal.cell));
        }
        for (const Point wall : wallsNearHeads(view, picture)) {
            addCorners(inView.walls, wall);
        }
    }
    drawCard(frame, card, view.style.solid, view.area(), view.besidePanel, inView);
}

}  // namespace snake
