#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/interface.h"
#include "game/round.h"

namespace snake {

// What stands beside the map. No line is longer than `kWidth`, or holds a character of the map.
struct Panel {
    static constexpr int kWidth = 16;

    std::vector<std::string> headline{};
    std::string status{};
    std::string note{};
    std::vector<std::string> keys{};
};

// Sets up the next game, given the one that it replaces, if any.
using Dealer = std::function<Round(const Round* replaced)>;

// Whoever steers the snake.
class Driver : public Interface {
public:
    enum class State : std::uint8_t { waiting, running, ended };

    virtual const Game& game() const = 0;
    virtual std::optional<Seed> seed() const = 0;
    virtual State state() const = 0;
    virtual Panel panel(int speed) const = 0;
    // A person must see all four walls; a spectator can do with a view that scrolls.
    virtual bool isPerson() const { return false; }

    virtual void steer(Direction /*direction*/) {}
    virtual void step(int speed) = 0;
    virtual void restart() = 0;

protected:
    std::string verdict() const;
    Panel spectatorPanel(const std::string& title) const;
};

}  // namespace snake
