#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "autopilot/pilot.h"
#include "base/interface.h"
#include "base/progress.h"
#include "play/live_game.h"

namespace snake {

using Duration = std::chrono::steady_clock::duration;

// Why a snake lost without a crash.
struct Fault {
    static constexpr std::string_view kTrapped = "trapped";      // it has no safe move
    static constexpr std::string_view kStalled = "stalled";      // it would never eat again
    static constexpr std::string_view kSilent = "silent";        // a bot's time ran out
    static constexpr std::string_view kAbsent = "absent";        // a tournament's bot cannot start
    static constexpr std::string_view kWithdrawn = "withdrawn";  // after too many faults

    std::string_view cause;              // one word
    std::vector<std::string> message{};  // if a bot broke the protocol, in lines of plain text
};

struct NotYet {};

using Answer = std::variant<NotYet, Direction, Fault>;

// Steers one snake for one round: a person, a pilot, an opponent or a bot.
class Steerer : public Interface {
public:
    // For the next move. After NotYet it is asked again.
    virtual Answer ask(Duration longestWait) = 0;
    // It has not answered yet, and this much time was spent waiting for its rival.
    virtual void countWait(Duration /*time*/) {}
    // After the round. False if it needs more time to end.
    virtual bool dismiss(Duration /*longestWait*/) { return true; }
    // The end of a bot's standard error up to now, in lines of plain text. It never waits.
    virtual std::vector<std::string> errorTail() const { return {}; }
};

// Who has a snake for a whole game.
struct Player {
    std::string name;
    // For the round that is about to start, on any thread. The game outlives the steerer.
    std::function<std::unique_ptr<Steerer>(const LiveGame&, Side, const OnProgress&)> newSteerer;
    bool isPerson = false;
    bool isBot = false;
    const PilotKind* pilot = nullptr;
    bool isSure = false;  // a pilot that is sure to win
};

// For a message. A bot has a name of its own only among other bots.
inline std::string botCalled(const std::string& name) {
    return name == "bot" ? "the bot" : "the bot " + name;
}

inline std::vector<std::string> withErrorTail(std::vector<std::string> message,
                                              const std::vector<std::string>& tail) {
    if (!tail.empty()) {
        message.emplace_back("Its standard error ended with:");
        message.insert(message.end(), tail.begin(), tail.end());
    }
    return message;
}

// With one player, both are its name.
inline Both<std::string> namesOf(std::span<const Player> players) {
    return {players.front().name, players.back().name};
}

// Only a person's game can be continued, and none with a bot: a command never comes from a file.
inline bool canBeKept(std::span<const Player> players) {
    return players.front().isPerson && !players.back().isBot;
}

}  // namespace snake
