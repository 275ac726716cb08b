#include "ui/board/live_scene.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/text.h"
#include "play/steerers.h"

namespace snake {
namespace {

constexpr int kCountdownSeconds = 3;
constexpr int kResultSeconds = 2;
constexpr int kResultStepsASecond = 4;
constexpr int kSecondsBetweenSaves = 10;

// The second person has the arrows, and the number pad unless the first one steers with digits.
Side ownerOfKey(Event event, const SteeringKeys& keys) {
    const bool isDigit = event.character >= '0' && event.character <= '9';
    const bool isArrow = event.kind != Event::Kind::character ||
                         (isDigit && keys.find(event.character) == SteeringKeys::npos);
    return isArrow ? kSecond : kFirst;
}

// Across the foot of the frame, as much as leaves the panel's status in view.
void drawBotMessage(Frame& frame, const std::vector<std::string>& message) {
    constexpr int kRowsLeftInView = 6;
    const int width = frame.size().width;
    std::vector<std::string> rows;
    for (const std::string& line : message) {
        for (const std::string& row : wrapped(line, width)) {
            rows.push_back(fitted(row, width));
        }
    }
    int y = std::max(frame.size().height - static_cast<int>(rows.size()), kRowsLeftInView);
    for (const std::string& row : rows) {
        frame.write({0, y++}, row);
    }
}

}  // namespace

LiveScene::LiveScene(Referee& referee, Setup setup, Pace& pace, bool& showsMore,
                     const Preferences& preferences)
    : BoardScene(pace, preferences),
      referee_(referee),
      setup_(std::move(setup)),
      showsMore_(showsMore),
      firstSpeed_(pace.speed()) {
    if (setup_.isContinued) {
        pace_.handle(Command::pause);
    }
    referee.game().isRoundOver() ? endRound() : startRound();
}

bool LiveScene::handle(Event event, Command command) {
    const bool wasPaused = pace_.isPaused();
    if (isOver() && (command == Command::skip || command == Command::show)) {
        pace_.resume();
        end(command == Command::skip ? Ending::restart : Ending::replay);
    } else if (command == Command::show) {
        showsMore_ = !showsMore_;
    } else if (const std::optional<Direction> turn = directionOf(command); turn && hasPerson()) {
        steer(hasTwoPeople() ? ownerOfKey(event, preferences_.keys) : kFirst, *turn);
    } else if (!isAllowed(command) || !BoardScene::handle(event, command)) {
        return false;
    }
    if (pace_.isPaused()) {
        save();
    } else if (wasPaused) {
        setup_.isContinued = false;
        if (phase_ == Phase::moving && hasPerson() && game().kind() == GameKind::duel) {
            startRound();  // with a countdown, so that both can get ready
        }
    }
    return true;
}

// Single steps and full speed are for those who watch, and a daily game has one speed for everyone.
bool LiveScene::isAllowed(Command command) const {
    if (command == Command::faster || command == Command::slower) {
        return !game().course().day;
    }
    return !hasPerson() ||
           (command != Command::singleStep && (command != Command::skip || !hasPauseKey()));
}

void LiveScene::steer(Side side, Direction turn) {
    hasSteered_ = true;
    if (setup_.isContinued && turn != opposite(game().snake(side).heading())) {
        pace_.resume();
    }
    if (game().isRoundOver()) {
        // A key that came too late, or is still held, must not send the next snake off unseen.
        stepsLeft_ = std::max(stepsLeft_, setup_.waitsForKey ? 2 : 0);
        return;
    }
    TurnQueue& turns = referee_.steerer<PersonSteerer>(side)->turns();
    const Direction heading = game().snake(side).heading();
    if (phase_ == Phase::waitingForKey && turn != opposite(heading)) {
        phase_ = Phase::moving;
    }
    if (phase_ == Phase::countdown && turn != opposite(heading)) {
        turns.clear();  // the last key chooses the first move
    } else if (pace_.isPaused()) {
        turns.takeBack(opposite(turn));  // there is time for second thoughts
    }
    turns.push(turn, heading);
}

std::optional<int> LiveScene::speed() const {
    // A pause stops the wait for a bot, unless the move is a single step that was asked for in it.
    if (phase_ == Phase::dismissing || (polls_ > 0 && (isSingleStep_ || !pace_.isPaused()))) {
        return kPollsASecond;
    }
    const std::optional<int> running = BoardScene::speed();
    if (!running || phase_ == Phase::waitingForKey) {
        return std::nullopt;
    }
    if (phase_ == Phase::moving || pace_.isFlatOut()) {
        return game().speedFor(*running);
    }
    return phase_ == Phase::countdown ? 1 : kResultStepsASecond;
}

// In a duel, a program that thought only when its move is due would make a person's move late.
void LiveScene::thinkAhead() {
    if (game().kind() == GameKind::duel) {
        referee_.askAhead();
    }
}

void LiveScene::step() {
    if (phase_ == Phase::moving) {
        move();
    } else if (phase_ == Phase::dismissing) {
        phase_ = referee_.dismiss(kPollInterval) ? Phase::over : phase_;
    } else if (phase_ == Phase::countdown) {
        phase_ = --stepsLeft_ > 0 ? phase_ : Phase::moving;
    } else if (phase_ == Phase::result && (--stepsLeft_ <= 0 || pace_.isPaused())) {
        referee_.startNextRound();
        startRound();
    }
}

void LiveScene::startRound() {
    if (game().kind() == GameKind::duel) {
        phase_ = Phase::countdown;
        stepsLeft_ = kCountdownSeconds;
    } else {
        phase_ =
            setup_.waitsForKey && game().movesInRound() == 0 ? Phase::waitingForKey : Phase::moving;
    }
}

// While a bot thinks the snakes stand still, and the keys still answer.
void LiveScene::move() {
    const bool isMade = referee_.playMove(kPollInterval);
    polls_ = isMade ? 0 : std::min(polls_ + 1, kPollsASecond);
    isSingleStep_ = !isMade && pace_.isPaused();
    setup_.slowestSpeed = std::min(pace_.speed(), slowestSpeed());
    secondsUnsaved_ += isMade ? 1.0 / game().speedFor(pace_.speed()) : 0;
    if (game().isRoundOver()) {
        endRound();
    } else if (secondsUnsaved_ > kSecondsBetweenSaves - 1) {
        save();  // a second early, for the writing takes time
    }
}

void LiveScene::save() {
    if (std::exchange(secondsUnsaved_, 0) > 0 && setup_.save && !isOver()) {
        setup_.save();
    }
}

void LiveScene::endRound() {
    const bool areGone = referee_.dismiss({});
    if (game().isOver()) {
        phase_ = areGone ? Phase::over : Phase::dismissing;
        finalStanding_ = facts().standing;
        end(Ending::finished);
    } else {
        phase_ = Phase::result;
        stepsLeft_ = kResultStepsASecond * kResultSeconds;
        save();
    }
}

void LiveScene::draw(Frame& frame) {
    BoardScene::draw(frame);
    // After a crash the board says more than the bot's notes, so only a fault covers it.
    if (const Fault* const fault = referee_.fault(); fault != nullptr && !fault->message.empty()) {
        drawBotMessage(frame, fault->message);
    } else if (showsMore_ && !isOver()) {
        drawBotNotes(frame);
    }
}

void LiveScene::drawOnBoard(Frame& frame) {
    if (auto* const steerer = referee_.steerer<PilotSteerer>(kFirst);
        steerer != nullptr && showsMore_ && !isOver()) {
        view_.drawPlan(frame, dynamic_cast<const OneSnakeGame&>(game()).game(), steerer->pilot());
    }
}

// In the wider margin or, in a narrow window, their last lines across the foot of the frame.
void LiveScene::drawBotNotes(Frame& frame) const {
    constexpr int kLeastWidth = 20;
    constexpr std::ptrdiff_t kLinesAtFoot = 2;
    const int leftMargin = view_.map().corner.x - 1;
    const int rightMargin = frame.size().width - besidePanel_.x;
    const int width = std::max(leftMargin, rightMargin);
    std::vector<std::string> notes;
    for (const Side side : game().sides()) {
        const std::vector<std::string> tail = referee_.steerer<Steerer>(side)->errorTail();
        if (tail.empty()) {
            continue;
        }
        notes.push_back(capitalised(botCalled(referee_.players()[side].name)) + " wrote:");
        const std::ptrdiff_t shown =
            width < kLeastWidth ? std::min(std::ssize(tail), kLinesAtFoot) : std::ssize(tail);
        notes.insert(notes.end(), tail.end() - shown, tail.end());
    }
    if (width < kLeastWidth) {
        drawBotMessage(frame, notes);
        return;
    }
    Point place{leftMargin >= rightMargin ? 0 : besidePanel_.x, besidePanel_.y};
    for (const std::string& note : notes) {
        frame.write(place, fitted(note, width));
        ++place.y;
    }
}

// A person must see all four walls; a spectator can do with a view that scrolls.
Size LiveScene::neededWindow() const {
    return hasPerson() ? windowFor(game().board().size(), preferences_.wide) : Size{};
}

GameFacts LiveScene::facts() const {
    const Both<std::string> names = namesOf(referee_.players());
    return {.names = names,
            .labels = hasTwoPeople() ? Both<std::string>{steeringName(preferences_.keys), "arrows"}
                                     : names,
            .hasPerson = hasPerson(),
            .isOver = isOver(),
            // A count that changes with every move would cost the solid look a third more output.
            .showsMoves = !preferences_.solid || pace_.isPaused() || isOver(),
            .speed = pace_.speed(),
            .standing = finalStanding_ || !setup_.standingAt ? finalStanding_
                                                             : setup_.standingAt(slowestSpeed()),
            .fault = referee_.fault()};
}

Panel LiveScene::panel() const {
    Panel panel = panelOf(game(), facts());
    if (phase_ == Phase::countdown) {
        panel.status = concat("Starts in ", stepsLeft_);
    } else if (phase_ == Phase::waitingForKey) {
        panel.status = "Steer to start";
    } else if (polls_ == kPollsASecond) {
        panel.status = "Bot is thinking";
    }
    if (const Player& player = referee_.players().front();
        player.pilot != nullptr && !player.isSure && !isOver()) {
        panel.note = "No guarantee";
    }
    if (setup_.isContinued) {
        panel.note = "Steer to go on";
    }
    panel.keys = isOver() ? panel.keys : ownKeys();
    // Whoever steers has no time to read.
    if (hasPerson() && !pace_.isPaused() && !isOver() && phase_ != Phase::waitingForKey) {
        if (pace_.speed() != firstSpeed_) {
            panel.details = {speedLine()};
        }
        panel.keys = {hasSteered_ ? "" : panel.keys.front(), pauseLine(),
                      keyLine(Command::menu, "menu")};
    } else {
        addDetails(panel, game().seed());
    }
    return panel;
}

Card LiveScene::card() const {
    if (phase_ == Phase::countdown && !pace_.isPaused()) {
        return {.title = concat(stepsLeft_), .isNumber = true};
    }
    if (!game().isRoundOver()) {
        return {};
    }
    Card card = cardOf(game(), facts());
    if (isOver()) {
        const SteeringKeys& keys = preferences_.keys;
        card.keys = {keyHelp(Command::skip, "again", keys), keyHelp(Command::show, "replay", keys),
                     keyHelp(Command::menu, "menu", keys),
                     setup_.mentionsTab && !preferences_.solid
                         ? keyHelp(Command::changeLook, "new look", keys)
                         : ""};
    }
    return card;
}

std::vector<std::string> LiveScene::ownKeys() const {
    const std::span<const Player> players = referee_.players();
    std::string more;
    if (players.front().pilot != nullptr || players.front().isBot || players.back().isBot) {
        more = keyLine(Command::show, concat(showsMore_ ? "hide " : "show ",
                                             players.front().pilot != nullptr ? "plan" : "notes"));
    }
    if (hasPerson()) {
        return {hasTwoPeople()
                    ? ""
                    : padded(steeringName(preferences_.keys), Panel::kKeyWidth) + " steer",
                more};
    }
    return {keyLine(Command::singleStep, "one move"),
            hasPauseKey() ? keyLine(Command::skip, "full speed") : "", more};
}

}  // namespace snake
