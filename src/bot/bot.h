#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bot/bot_command.h"
#include "bot/protocol.h"
#include "play/contestant.h"

namespace snake {

// The talk with another program during one game. No call waits longer than it is allowed to, and
// only the time spent waiting counts against the bot, so a pause costs it nothing.
class Bot {
public:
    static constexpr std::chrono::seconds kFirstLimit{10};  // an interpreter has to start
    static constexpr std::chrono::seconds kLaterLimit{2};
    static constexpr std::chrono::milliseconds kTimeToExit{500};

    // Starts the program, or throws a Failure.
    Bot(Host& host, const BotCommand& command);
    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;
    ~Bot() { dismiss(kTimeToExit); }

    void ask(const Question& question);
    bool owesAnswer() const { return owesAnswer_; }
    // Empty if there is no answer yet. If the bot still owes one, wait again; if not, it forfeits.
    std::vector<Direction> awaitAnswer(Clock::duration patience);
    const std::optional<Forfeit>& forfeit() const { return forfeit_; }

    // Closes its input. It is killed once these calls have waited `kTimeToExit` in all.
    void dismiss(Clock::duration patience);
    bool isGone() const { return !process_; }

    // For a game that it lost with no fault: how, and the end of its standard error, as plain
    // lines. Empty if it wrote nothing there.
    std::vector<std::string> notesOnLoss(bool hasCrashed) const;

private:
    std::vector<std::string> lastWords() const;
    bool listen(Clock::duration& patience, Clock::duration longest);
    bool listenForExit(Clock::duration& patience);
    std::vector<Direction> takeAnswer();
    void giveUpWaiting();
    void lose(std::string_view cause, const std::string& deed, const std::string& advice = "");
    std::chrono::seconds limit() const { return questions_ == 1 ? kFirstLimit : kLaterLimit; }

    std::unique_ptr<ChildProcess> process_;
    bool isTimed_;
    std::uint64_t questions_ = 0;
    bool owesAnswer_ = false;
    bool isDismissed_ = false;
    Clock::duration timeLeft_{};  // for its answer, or to exit
    std::string output_;          // not yet taken as answers
    std::string errors_;          // only the end
    std::optional<Forfeit> forfeit_;
};

}  // namespace snake
