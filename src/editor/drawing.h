// A level while it is drawn. Unlike a Layout, it may leave a head without room.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rules/board.h"

namespace snake {

// Points are map positions, and those given to a change lie inside the outer wall.
class Drawing {
public:
    static constexpr char kWall = '#';
    static constexpr char kFloor = '.';
    static constexpr char kHead = '*';
    static constexpr char kSecondHead = '2';

    explicit Drawing(const Layout& layout, std::string title = "");
    // Nothing unless they are the rows of a drawing.
    static std::optional<Drawing> fromRows(std::vector<std::string> rows, std::string title);

    const std::vector<std::string>& rows() const { return rows_; }
    Size size() const;
    char at(Point point) const;
    bool isInside(Point point) const { return size().contains(point - Point{1, 1}); }
    Point nearestInside(Point point) const;
    std::vector<Point> find(char mark) const;

    const std::string& title() const { return title_; }
    void setTitle(std::string title) { title_ = std::move(title); }

    // Only floor becomes wall.
    void drawWalls(std::span<const Point> points);
    // Wall becomes floor, and floor becomes wall.
    void flipWalls(std::span<const Point> points);
    // A portal takes its other end with it. The first head stays.
    void erase(std::span<const Point> points);
    // These throw a Failure that says what is in the way.
    void placeHead(char head, Point point);
    void placePortals(Point one, Point other);
    // The top left corner stays, and so does a head, as near as it can.
    void resize(Size size);

    // Why it cannot be played. Empty if it can.
    std::string problem() const;
    // Throws that as a Failure.
    Layout layout() const;

    friend bool operator==(const Drawing&, const Drawing&) = default;

private:
    void put(Point point, char mark);
    void eraseAll(char mark);

    std::vector<std::string> rows_;
    std::string title_;
};

// A drawing, with those that undo and redo bring back.
class DrawingHistory {
public:
    explicit DrawingHistory(Drawing first) : present_(std::move(first)) {}

    const Drawing& present() const { return present_; }
    // Each is false if it changes nothing. A change that `joinsLast` is undone with that one.
    bool change(Drawing next, bool joinsLast = false);
    bool undo() { return travel(past_, future_); }
    bool redo() { return travel(future_, past_); }

private:
    bool travel(std::deque<Drawing>& from, std::deque<Drawing>& to);

    Drawing present_;
    std::deque<Drawing> past_;
    std::deque<Drawing> future_;
};

}  // namespace snake
