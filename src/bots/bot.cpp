#include "bots/bot.h"

#include <algorithm>
#include <cstddef>
#include <gsl/assert>
#include <iterator>
#include <utility>

#include "bots/bot_names.h"

namespace snake {
namespace {

using namespace std::chrono_literals;

// The longest answer, with room for blanks and its line end.
constexpr std::size_t kMostOutputKept = kLongestAnswer + 100;
constexpr std::size_t kMostErrorsKept = 2000;
constexpr std::ptrdiff_t kErrorLinesShown = 10;
constexpr const char* kErrorHeading = "Its standard error ended with:";

void keepEnd(std::string& text, std::size_t most) {
    std::size_t start = text.size() - std::min(text.size(), most);
    while (start > 0 && start < text.size() && (text[start] & 0xC0) == 0x80) {
        ++start;  // not in the middle of a character
    }
    text.erase(0, start);
}

// Python names the error below its trace, and Node.js and Java above theirs. All three start that
// line with the kind of error. Of other programs, the last line is taken.
std::string errorLineIn(const std::string& errors) {
    std::string last;
    std::string named;
    for (const std::string& line : piecesOf(errors, "\r\n")) {
        const std::string start = plainForm(line.substr(0, line.find_first_of(" \t:")));
        named = start.ends_with("error") || start.ends_with("exception") ? line : named;
        last = trimmed(line).empty() ? last : line;
    }
    return printable(trimmed(named.empty() ? last : named));
}

}  // namespace

Bot::Bot(Host& host, std::string command, std::string name, bool isPatient, const Game& game,
         Side side)
    : game_(game),
      side_(side),
      name_(std::move(name)),
      command_(std::move(command)),
      isPatient_(isPatient),
      process_(startCommand(host, command_)) {}

// After Ctrl+C, even a patient bot has only the usual time.
Bot::~Bot() {
    while (!dismiss(kTimeToExit) && !StopGuard::isRaised()) {
    }
}

// A bot is asked when its moves run out or the food is eaten. Beside a rival, or where the
// board keeps changing, it is asked for every move.
Answer Bot::ask(Duration longestWait) {
    if (game_.movesSinceMeal() == 0 || game_.round().snakes().size() > 1 ||
        anySpoilsPlans(game_.start().modifiers)) {
        moves_.clear();
    }
    if (moves_.empty() && !owesAnswer_) {
        sendQuestion();
    }
    awaitAnswer(longestWait);
    if (fault_) {
        return *fault_;
    }
    if (owesAnswer_) {
        return NotYet();
    }
    const Direction move = moves_.back();
    moves_.pop_back();
    return move;
}

// The bot keeps a millisecond, so that an answer that came meanwhile is still read.
void Bot::countWait(Duration time) {
    if (owesAnswer_ && timeLeft_ > 1ms) {
        timeLeft_ = std::max<Duration>(timeLeft_ - time, 1ms);
    }
}

void Bot::sendQuestion() {
    Expects(!fault_ && !isDismissed_);
    ++questions_;
    askedAt_ = process_->now();
    owesAnswer_ = true;
    timeLeft_ = isPatient_ ? Duration::max() : limit();
    process_->send(questionLine(game_.round(), side_, mixOf(game_.start().modifiers)));
}

void Bot::awaitAnswer(Duration patience) {
    while (owesAnswer_) {
        // An answer waits until its question has gone, or questions would pile up without end.
        const bool hasLine = output_.find('\n') != std::string::npos;
        if (hasLine ? !process_->isSending() : output_.size() > kMostOutputKept) {
            takeAnswer();
        } else if (timeLeft_ <= 0s || output_.size() > kMostOutputKept) {
            giveUpWaiting();
        } else if (patience <= 0s) {
            break;
        } else if (!process_->hasClosedOutput()) {
            // A program that the bot has started may keep its pipes open after its own end.
            Duration noWait{};
            if (!listen(patience, 100ms) && process_->ending() && !listen(noWait, 0ms)) {
                timeLeft_ = 0s;
            }
        } else {
            // No answer can come now, but an exit code would say more.
            timeLeft_ = listenForExit(patience) ? 0s : std::min<Duration>(timeLeft_, kTimeToExit);
        }
    }
}

bool Bot::dismiss(Duration longestWait) {
    if (!std::exchange(isDismissed_, true)) {
        process_->closeInput();
        owesAnswer_ = false;
        // One that never answered has nothing to save, and would only keep the player waiting.
        timeLeft_ = isPatient_ && hasAnswered_ ? kPatientTimeToExit : kTimeToExit;
    }
    while (process_ && longestWait > 0s) {
        if (listenForExit(longestWait) || timeLeft_ <= 0s) {
            process_.reset();
        }
    }
    return !process_;
}

// Waits once, and takes the time from `patience` and from the bot's own. True if anything came.
bool Bot::listen(Duration& patience, Duration longest) {
    const Duration allowed = std::min({patience, timeLeft_, longest});
    const Clock::time_point start = process_->now();
    const ChildProcess::Received received = process_->receive(allowed);
    // Much more than was allowed means that the game itself was held up, as by Ctrl+Z.
    const auto spent = std::min<Duration>(process_->now() - start, allowed + 50ms);
    patience -= spent;
    timeLeft_ -= spent;
    if (owesAnswer_) {
        output_ += received.output;
    }
    keepErrors(received.errors);
    return !received.output.empty() || !received.errors.empty();
}

// True once it has ended and all that it wrote has been read. An exit need not show on a pipe, so
// each wait is short.
bool Bot::listenForExit(Duration& patience) {
    const bool hasEnded = process_->ending().has_value();
    return !listen(patience, hasEnded ? 0ms : 2ms) && hasEnded;
}

void Bot::keepErrors(const std::string& more) const {
    errors_ += more;
    keepEnd(errors_, kMostErrorsKept);
}

void Bot::takeAnswer() {
    const std::string line = output_.substr(0, output_.find('\n'));
    output_.erase(0, line.size() + 1);
    owesAnswer_ = false;
    try {
        moves_ = parseAnswer(line);
        std::ranges::reverse(moves_);
        if (line.size() > kMostOutputKept) {
            throw Failure("answered with a line that does not end");
        }
        if (std::exchange(hasAnswered_, true)) {
            answerTime_.total += process_->now() - askedAt_;
            ++answerTime_.answers;
        }
    } catch (const Failure& nonsense) {
        lose(Fault::Cause::nonsense, nonsense.what(), adviceOnNonsense(command_));
    }
}

void Bot::giveUpWaiting() {
    const std::string late = concat("gave no answer in ", limit().count(), " s");
    const std::string unended =
        output_.empty() ? "" : "It wrote " + inQuotes(output_) + " but no line end.";
    const std::string flush =
        "Does it flush its output after each answer? /patient lifts the limit.";
    if (const std::optional<Exit> ending = process_->ending()) {
        lose(Fault::Cause::exited, ending->text,
             unended.empty() ? adviceOnExit(command_, ending->code) : unended);
    } else if (process_->hasClosedOutput()) {
        lose(Fault::Cause::exited, "closed its output", unended);
    } else if (process_->isSending()) {
        lose(Fault::Cause::silent, "did not read its input",
             "It must read each question before it answers.");
    } else {
        lose(Fault::Cause::silent, late, unended.empty() ? flush : unended + " " + flush);
    }
}

void Bot::lose(Fault::Cause cause, const std::string& deed, const std::string& advice) {
    owesAnswer_ = false;
    // What it wrote to standard error at the same time may still be on its way.
    timeLeft_ = 20ms;
    for (Duration patience = timeLeft_; patience > 0s && !listenForExit(patience);) {
    }
    std::vector message{
        concat("at question ", withCommas(questions_), ", ", botCalled(name_), ' ', deed, '.')};
    if (!advice.empty()) {
        message.push_back(advice);
    }
    const std::vector<std::string> tail = errorTail({kErrorHeading});
    message.insert(message.end(), tail.begin(), tail.end());
    fault_ = {cause, message, cause == Fault::Cause::exited ? errorLineIn(errors_) : ""};
}

std::vector<std::string> Bot::notes() const {
    return errorTail({capitalised(botCalled(name_)) + " wrote:"});
}

std::vector<std::string> Bot::explainLoss() const {
    const bool hasCrashed = game_.snake(side_).hasCrashed();
    return errorTail(
        {botCalled(name_) + (hasCrashed ? " crashed the snake." : " has stalled."), kErrorHeading});
}

std::vector<std::string> Bot::errorTail(std::vector<std::string> heading) const {
    if (process_) {
        keepErrors(process_->receiveErrors());
    }
    std::vector<std::string> lines;
    for (std::string& line : piecesOf(errors_, "\r\n")) {
        std::ranges::replace(line, '\t', ' ');
        if (!trimmed(line).empty()) {
            lines.push_back("| " + printable(line));
        }
    }
    heading.insert(heading.end(), lines.end() - std::min(std::ssize(lines), kErrorLinesShown),
                   lines.end());
    return lines.empty() ? lines : heading;
}

Player botPlayer(Host& host, const std::string& command, const std::string& name, bool isPatient) {
    return {.name = name,
            .newSteerer =
                [=, &host](const Game& game, Side side, const OnProgress& /*progress*/) {
                    return std::make_unique<Bot>(host, command, name, isPatient, game, side);
                },
            .isProcess = true,
            .shows = "notes",
            .waitText = "Bot is thinking"};
}

std::vector<Player> botPlayers(const BotOptions& options, Host& host,
                               std::span<const Player> others) {
    const std::vector<std::string> names = distinctNames(options.commands, namesOf(others));
    std::vector<Player> players;
    for (const std::string& command : options.commands) {
        const std::string name = options.commands.size() > 1 ? names[players.size()] : kOnlyBot;
        players.push_back(botPlayer(host, command, name, options.isPatient));
    }
    return players;
}

std::string botCalled(const std::string& name) {
    return name == kOnlyBot ? "the bot" : "the bot " + name;
}

}  // namespace snake
