#pragma once

#include <array>

#include "ui/scene.h"

namespace snake {

// Takes four steering keys as they are pressed. It is `finished` with them, or `quit` without.
class KeysScene final : public Scene {
public:
    const SteeringKeys& keys() const { return keys_; }

    bool handle(Event event, Command /*command*/) override {
        if (event.kind == Event::Kind::escape || event.kind == Event::Kind::f1) {
            end(Ending::quit);
        } else if (event.kind == Event::Kind::character &&
                   keys_.find(event.character) == SteeringKeys::npos) {
            keys_ += event.character;
            notice_ = "";
        } else if (event.kind == Event::Kind::character) {
            notice_ = "That key is taken. Press another.";
        } else if (event.kind != Event::Kind::resized && event.kind != Event::Kind::resumed) {
            notice_ = "Press a key that types a character. The arrows always steer.";
        }
        if (keys_.size() == kWays.size()) {
            end(Ending::finished);
        }
        return true;
    }

    void draw(Frame& frame) override {
        frame.write({1, 0}, "Snake > Settings > Keys", kYellow);
        for (std::size_t at = 0; at <= keys_.size() && at < kWays.size(); ++at) {
            frame.write({1, 2 + static_cast<int>(at)}, std::string("Press the key for ") +
                                                           kWays.at(at) + ": " +
                                                           steeringName(keys_.substr(at, 1)));
        }
        frame.write({1, 7}, notice_, kYellow);
        frame.write({1, 9}, "Esc or F1 back, with the keys as they were", kGreen);
    }

private:
    static constexpr std::array kWays{"up", "left", "down", "right"};

    SteeringKeys keys_;
    std::string_view notice_;
};

}  // namespace snake
