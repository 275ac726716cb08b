#pragma once

#include "terminal.h"

namespace snake::e2e {

inline std::string repeated(const std::string& text, int times) {
    std::string whole;
    for (int count = 0; count < times; ++count) {
        whole += text;
    }
    return whole;
}

// A recording of a snake that circles a wrapping board and never meets its food.
inline std::string recordingOf(std::size_t moves) {
    return "snake-recording 1\nsize 8x8\nwrap yes\nfood 1,1 " + std::string(moves, 'd') + '\n';
}

// Its count of steps shows how many keys arrived.
inline Command walkWithRoomToTheLeft() {
    return snakeWith({"/maze", "/walk", "/size:6x4", "/seed:42"});
}

struct Mode {
    std::string name;
    std::vector<std::string> switches;
    std::string sign;  // on the screen while the mode runs

    friend std::ostream& operator<<(std::ostream& out, const Mode& mode) {
        return out << mode.name;
    }
};

// Runs a test once in each mode that takes over the console.
class EveryMode : public testing::TestWithParam<Mode> {
protected:
    static const std::string& sign() { return GetParam().sign; }

    [[nodiscard]] Command command() const {
        Command command = snakeWith(GetParam().switches);
        if (command.arguments.back() == "/replay:") {
            command.arguments.back() += folder_.write("game.txt", recordingOf(10000));
        }
        return command;
    }

private:
    TempFolder folder_;
};

}  // namespace snake::e2e
