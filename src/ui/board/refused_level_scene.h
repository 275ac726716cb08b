#pragma once

#include <string>
#include <utility>

#include "base/text.h"
#include "ui/scene.h"

namespace snake {

// Says why a level file was not taken. It is `finished` when the old level should go on.
class RefusedLevelScene final : public Scene {
public:
    RefusedLevelScene(std::string reason, const SteeringKeys& keys)
        : reason_(std::move(reason)), keys_(keys) {}

    bool handle(Event /*event*/, Command command) override {
        if (command == Command::restart) {
            end(Ending::restart);
        } else if (command == Command::skip || directionOf(command)) {
            end(Ending::finished);
        }
        return hasEnded();
    }

    void draw(Frame& frame) override {
        constexpr int kKeyColumns = 5;
        Point place;
        const auto write = [&](const std::string& text, Colour colour) {
            place = frame.writeWrapped(place, text, frame.size().width, colour);
        };
        write("The level stays as it was:", kYellow);
        write(printable(reason_), kPlain);
        ++place.y;
        write("Enter go on with it", kGreen);
        write(keyHelp(Command::restart, "read the file again", keys_, kKeyColumns), kGreen);
        write(keyHelp(Command::quit, "quit", keys_, kKeyColumns), kGreen);
    }

private:
    std::string reason_;
    const SteeringKeys& keys_;
};

}  // namespace snake
