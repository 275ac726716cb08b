#include "editor/drawing.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "base/failure.h"
#include "rules/layout_picture.h"

namespace snake {

Drawing::Drawing(const Layout& layout, std::string title)
    : rows_(pictureOf(layout)), title_(std::move(title)) {
    put(layout.head, kHead);
}

std::optional<Drawing> Drawing::fromRows(std::vector<std::string> rows, std::string title) {
    const Size size{rows.empty() ? 0 : static_cast<int>(rows.front().size()) - 2,
                    static_cast<int>(rows.size()) - 2};
    if (!kBoardLimits.allow(size)) {
        return std::nullopt;
    }
    Drawing drawing(Layout{.size = size}, std::move(title));
    const std::string marks = concat(kWall, kFloor, kHead, kSecondHead, kPortalLetters);
    const auto isRow = [&](const std::string& row) {
        return row.size() == rows.front().size() && row.front() == kWall && row.back() == kWall &&
               row.find_first_not_of(marks) == std::string::npos;
    };
    if (!std::ranges::all_of(rows, isRow) || rows.front() != drawing.rows_.front() ||
        rows.back() != drawing.rows_.back()) {
        return std::nullopt;
    }
    drawing.rows_ = std::move(rows);
    const auto isPairOrNone = [&](char letter) {
        const std::size_t ends = drawing.find(letter).size();
        return ends == 0 || ends == 2;
    };
    const bool isWhole = drawing.find(kHead).size() == 1 && drawing.find(kSecondHead).size() <= 1 &&
                         std::ranges::all_of(kPortalLetters, isPairOrNone);
    return isWhole ? std::optional(std::move(drawing)) : std::nullopt;
}

Size Drawing::size() const {
    return {static_cast<int>(rows_.front().size()) - 2, static_cast<int>(rows_.size()) - 2};
}

char Drawing::at(Point point) const {
    return rows_.at(static_cast<std::size_t>(point.y)).at(static_cast<std::size_t>(point.x));
}

void Drawing::put(Point point, char mark) {
    rows_.at(static_cast<std::size_t>(point.y)).at(static_cast<std::size_t>(point.x)) = mark;
}

Point Drawing::nearestInside(Point point) const {
    return {std::clamp(point.x, 1, size().width), std::clamp(point.y, 1, size().height)};
}

std::vector<Point> Drawing::find(char mark) const {
    std::vector<Point> points;
    for (int y = 0; const std::string& row : rows_) {
        for (std::size_t x = row.find(mark); x != std::string::npos; x = row.find(mark, x + 1)) {
            points.push_back({static_cast<int>(x), y});
        }
        ++y;
    }
    return points;
}

void Drawing::eraseAll(char mark) {
    std::ranges::for_each(find(mark), [&](Point point) { put(point, kFloor); });
}

void Drawing::drawWalls(std::span<const Point> points) {
    for (const Point point : points) {
        put(point, at(point) == kFloor ? kWall : at(point));
    }
}

void Drawing::flipWalls(std::span<const Point> points) {
    for (const Point point : points) {
        put(point, at(point) == kWall ? kFloor : kWall);
    }
}

void Drawing::erase(std::span<const Point> points) {
    for (const Point point : points) {
        if (isPortalLetter(at(point))) {
            eraseAll(at(point));
        } else if (at(point) != kHead) {
            put(point, kFloor);
        }
    }
}

void Drawing::placeHead(char head, Point point) {
    if (at(point) != kFloor && at(point) != head) {
        throw Failure("a snake starts on empty floor.");
    }
    eraseAll(head);
    put(point, head);
}

void Drawing::placePortals(Point one, Point other) {
    const auto isFree = [&](Point point) { return at(point) == kFloor || at(point) == kWall; };
    if (one == other || !isFree(one) || !isFree(other)) {
        throw Failure("a portal needs two cells of floor or wall.");
    }
    for (const char letter : kPortalLetters) {
        if (find(letter).empty()) {
            put(one, letter);
            put(other, letter);
            return;
        }
    }
    throw Failure("all the portals from A to F are in use. Erase one first.");
}

void Drawing::resize(Size size) {
    const Drawing old = std::exchange(*this, Drawing(Layout{.size = size}, title_));
    eraseAll(kHead);
    for (int y = 1; y <= std::min(size.height, old.size().height); ++y) {
        for (int x = 1; x <= std::min(size.width, old.size().width); ++x) {
            put({x, y}, old.at({x, y}));
        }
    }
    put(nearestInside(old.find(kHead).front()), kHead);
    for (const char letter : kPortalLetters) {
        if (find(letter).size() == 1) {
            eraseAll(letter);
        }
    }
}

std::string Drawing::problem() const {
    for (const char head : {kHead, kSecondHead}) {
        for (const Point point : find(head)) {
            const auto isBlocked = [&](Direction side) {
                const char mark = at(point + offsetOf(side));
                return mark == kWall || isPortalLetter(mark);
            };
            if (std::ranges::count_if(kDirections, isBlocked) > 2) {
                return concat("the start ", head, " needs two free cells beside it.");
            }
        }
    }
    return "";
}

Layout Drawing::layout() const {
    std::optional<Layout> layout = layoutOf(rows_);
    if (!layout || !problem().empty()) {
        throw Failure(problem());
    }
    return std::move(*layout);
}

bool DrawingHistory::change(Drawing next, bool joinsLast) {
    constexpr int kMostCellsKept = 100'000'000;
    if (next == present_) {
        return false;
    }
    if (!joinsLast) {
        past_.push_back(std::move(present_));
    }
    present_ = std::move(next);
    future_.clear();
    if (std::ssize(past_) > kMostCellsKept / past_.back().size().area()) {
        past_.pop_front();
    }
    return true;
}

bool DrawingHistory::travel(std::deque<Drawing>& from, std::deque<Drawing>& to) {
    if (from.empty()) {
        return false;
    }
    to.push_back(std::exchange(present_, std::move(from.back())));
    from.pop_back();
    return true;
}

}  // namespace snake
