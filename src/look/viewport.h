#pragma once

#include <algorithm>

#include "base/geometry.h"

namespace snake {

// The part of a picture that is in view. It stands still until the action nears its edge and then
// centres on it, because a view that moves with every step is hard to watch and costly to draw.
class Viewport {
public:
    void follow(Point focus, Size picture, Size window) {
        size_ = {std::clamp(window.width, 1, picture.width),
                 std::clamp(window.height, 1, picture.height)};
        origin_ = {scrolled(origin_.x, focus.x, size_.width, picture.width),
                   scrolled(origin_.y, focus.y, size_.height, picture.height)};
    }

    Point origin() const { return origin_; }
    Size size() const { return size_; }

private:
    static int scrolled(int origin, int focus, int view, int whole) {
        const int margin = view / 6;
        if (focus < origin + margin || focus >= origin + view - margin) {
            origin = focus - view / 2;
        }
        return std::clamp(origin, 0, whole - view);
    }

    Point origin_;
    Size size_;
};

}  // namespace snake
