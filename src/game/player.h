#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/interface.h"
#include "base/progress.h"
#include "look/picture.h"

namespace snake {

class Game;

using Duration = std::chrono::steady_clock::duration;

// The name of the one person at the keyboard, in recordings too.
inline constexpr std::string_view kYou = "you";

// Why a program lost without a crash.
struct Fault {
    enum class Cause : std::uint8_t {
        trapped,    // it has no safe move
        stalled,    // it would never eat again
        silent,     // its time ran out
        exited,     // before it had answered
        nonsense,   // its answer was no move
        absent,     // it cannot start
        withdrawn,  // after too many faults
    };

    Cause cause = Cause::trapped;
    std::vector<std::string> message{};  // for its author, in lines of plain text
    std::string errorLine{};  // the one in which a program that exited has itself said why

    // It did not answer as a program must. The other causes are ways to play badly or not at all.
    bool breaksProtocol() const {
        return cause != Cause::trapped && cause != Cause::stalled && cause != Cause::withdrawn;
    }

    std::string_view name() const {
        constexpr std::array kNames{"trapped",  "stalled", "silent",   "exited",
                                    "nonsense", "absent",  "withdrawn"};
        return kNames.at(static_cast<std::size_t>(cause));
    }
};

struct NotYet {};

using Answer = std::variant<NotYet, Direction, Fault>;

// The time from a question to its answer, summed.
struct AnswerTime {
    Duration total{};
    std::int64_t answers = 0;
};

// A program that steers one snake for one round.
class Steerer : public Interface {
public:
    // For the next move. After NotYet it is asked again.
    virtual Answer ask(Duration longestWait) = 0;
    // It has not answered yet, and this much time was spent waiting for a rival.
    virtual void countWait(Duration /*time*/) {}
    // After the round. False if it needs more time to end.
    virtual bool dismiss(Duration /*longestWait*/) { return true; }

    // What `v` shows. Notes are a heading and lines of plain text. Neither call waits.
    virtual Plan plan() { return {}; }
    virtual std::vector<std::string> notes() const { return {}; }
    // For its author, after a round that it lost by a crash or else by a stall.
    virtual std::vector<std::string> explainLoss() const { return {}; }
    // Of a process, without the time that it took to start.
    virtual AnswerTime answerTime() const { return {}; }
};

// A person or a program that steers one snake for a whole game.
struct Player {
    std::string name;
    // Empty for a person. It is called before each round, on any thread. The game outlives the
    // steerer.
    std::function<std::unique_ptr<Steerer>(const Game&, Side, const OnProgress&)> newSteerer{};
    // It runs as a process of its own, so it thinks while others do, and no seed gives its moves.
    bool isProcess = false;
    bool mayLose = false;      // though others of its kind never do, which the panel then says
    std::string whyMayLose{};  // if the game is the cause
    // Words for the screen: what `v` shows, and what a wait for it is called.
    std::string_view shows{};
    std::string_view waitText{};

    bool isPerson() const { return !newSteerer; }
};

inline std::vector<std::string> namesOf(std::span<const Player> players) {
    std::vector<std::string> names;
    for (const Player& player : players) {
        names.push_back(player.name);
    }
    return names;
}

}  // namespace snake
