#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "bots/bot_command.h"
#include "bots/protocol.h"
#include "game/game.h"

namespace snake {

// Another program that steers a snake for one round. No call waits longer than it is allowed to,
// and only the time spent waiting counts against the bot, so a pause costs it nothing.
class Bot final : public Steerer {
public:
    static constexpr std::chrono::seconds kFirstLimit{10};  // an interpreter has to start
    static constexpr std::chrono::seconds kLaterLimit{2};
    static constexpr std::chrono::milliseconds kTimeToExit{500};
    static constexpr std::chrono::seconds kPatientTimeToExit{5};

    // Starts the program, or throws a Failure.
    Bot(Host& host, std::string command, std::string name, bool isPatient, const Game& game,
        Side side);
    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;
    ~Bot() override;

    Answer ask(Duration longestWait) override;
    void countWait(Duration time) override;
    // Closes its input. It is killed once these calls have used up its time to exit.
    bool dismiss(Duration longestWait) override;
    std::vector<std::string> notes() const override;
    std::vector<std::string> explainLoss() const override;
    AnswerTime answerTime() const override { return answerTime_; }

private:
    // The end of its standard error up to now, in lines of plain text, under a heading. Empty if
    // it has written nothing there.
    std::vector<std::string> errorTail(std::vector<std::string> heading) const;
    void sendQuestion();
    void awaitAnswer(Duration patience);
    bool listen(Duration& patience, Duration longest);
    bool listenForExit(Duration& patience);
    void keepErrors(const std::string& more) const;
    void takeAnswer();
    void giveUpWaiting();
    void lose(Fault::Cause cause, const std::string& deed, const std::string& advice = "");
    std::chrono::seconds limit() const { return questions_ == 1 ? kFirstLimit : kLaterLimit; }

    const Game& game_;
    Side side_;
    std::string name_;
    std::string command_;
    bool isPatient_;  // its answers have no time limit
    std::unique_ptr<ChildProcess> process_;
    std::uint64_t questions_ = 0;
    Clock::time_point askedAt_;
    AnswerTime answerTime_;
    bool owesAnswer_ = false;
    bool hasAnswered_ = false;
    bool isDismissed_ = false;
    Duration timeLeft_{};           // for its answer, or to exit
    std::string output_;            // not yet taken as answers
    mutable std::string errors_;    // only the end
    std::vector<Direction> moves_;  // left from its last answer, the next one last
    std::optional<Fault> fault_;
};

// A bot has a name of its own only among other bots.
inline constexpr const char* kOnlyBot = "bot";

Player botPlayer(Host& host, const std::string& command, const std::string& name = kOnlyBot,
                 bool isPatient = false);
// For a message.
std::string botCalled(const std::string& name);

struct BotOptions {
    std::vector<std::string> commands{};
    bool isPatient = false;
    bool isSecond = false;  // against one of the computer's opponents
};

// If there are several, their names differ from each other's and from those of the other players.
std::vector<Player> botPlayers(const BotOptions& options, Host& host,
                               std::span<const Player> others = {});

Feature botsFeature();

}  // namespace snake
