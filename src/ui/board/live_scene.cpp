#include "ui/board/live_scene.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "play/steerers.h"

namespace snake {
namespace {

constexpr int kCountdownSeconds = 3;
constexpr int kResultStepsASecond = 4;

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

LiveScene::LiveScene(Referee& referee, Setup setup, Pace& pace, bool& showsPlan,
                     const Preferences& preferences)
    : BoardScene(pace, preferences),
      referee_(referee),
      setup_(std::move(setup)),
      showsPlan_(showsPlan) {
    referee.game().isRoundOver() ? endRound() : startRound();
}

bool LiveScene::handle(Event event, Command command) {
    if (command == Command::showPlan) {
        showsPlan_ = !showsPlan_;
        return true;
    }
    if (!hasPerson()) {
        return BoardScene::handle(event, command);
    }
    if (const std::optional<Direction> turn = directionOf(command)) {
        steer(hasTwoPeople() ? ownerOfKey(event, preferences_.keys) : kFirst, *turn);
        return true;
    }
    // Single steps and full speed are for those who watch.
    return command != Command::singleStep && (command != Command::skip || !hasPauseKey()) &&
           BoardScene::handle(event, command);
}

void LiveScene::steer(Side side, Direction turn) {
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
    if (phase_ == Phase::dismissing || (looks_ > 0 && (isSingleStep_ || !pace_.isPaused()))) {
        return kLooksASecond;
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
        phase_ = referee_.dismiss(kOneLook) ? Phase::over : phase_;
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
    const bool isMade = referee_.playMove(kOneLook);
    looks_ = isMade ? 0 : std::min(looks_ + 1, kLooksASecond);
    isSingleStep_ = !isMade && pace_.isPaused();
    setup_.slowestSpeed = std::min(pace_.speed(), slowestSpeed());
    if (game().isRoundOver()) {
        endRound();
    }
}

void LiveScene::endRound() {
    const bool areGone = referee_.dismiss({});
    if (game().isOver()) {
        phase_ = areGone ? Phase::over : Phase::dismissing;
        formerBest_ = bestScore();
        end(Ending::finished);
    } else {
        phase_ = Phase::result;
        stepsLeft_ = kResultStepsASecond * (game().kind() == GameKind::duel ? 2 : 1);
    }
}

void LiveScene::draw(Frame& frame) {
    BoardScene::draw(frame);
    if (auto* const steerer = referee_.steerer<PilotSteerer>(kFirst);
        steerer != nullptr && showsPlan_ && !isOver()) {
        view_.drawPlan(frame, dynamic_cast<const OneSnakeGame&>(game()).game(), steerer->pilot());
    }
    // After a crash the board says more than the bot's notes, so only a fault covers it.
    if (const Fault* const fault = referee_.fault()) {
        drawBotMessage(frame, fault->message);
    }
}

// A person must see all four walls; a spectator can do with a view that scrolls.
Size LiveScene::neededWindow() const {
    return hasPerson() ? windowFor(game().board().size(), preferences_.wide) : Size{};
}

Scene::Play LiveScene::play() const {
    if (!hasPerson() || isOver()) {
        return Play::none;
    }
    if (!canBeKept(referee_.players())) {
        return Play::neverKept;
    }
    return game().isWorthKeeping() ? Play::worthKeeping : Play::begun;
}

std::optional<int> LiveScene::bestScore() const {
    return formerBest_ || !setup_.bestScoreAt ? formerBest_ : setup_.bestScoreAt(slowestSpeed());
}

Panel LiveScene::panel() const {
    const Both<std::string> names = namesOf(referee_.players());
    Panel panel = panelOf(
        game(),
        {.names = names,
         .labels =
             hasTwoPeople() ? Both<std::string>{steeringName(preferences_.keys), "arrows"} : names,
         .isOver = isOver(),
         .hasLines = preferences_.lines,
         .best = bestScore(),
         .fault = referee_.fault()});
    panel.seed = game().seed();
    panel.keys = ownKeys();
    if (phase_ == Phase::countdown) {
        panel.status = panel.banner = concat("Starts in ", stepsLeft_);
    } else if (phase_ == Phase::waitingForKey) {
        panel.status = "Steer to start";
    } else if (looks_ == kLooksASecond) {
        panel.status = "Bot is thinking";
    }
    if (const PilotKind* const pilot = referee_.players().front().pilot;
        pilot != nullptr && !pilot->needsTour && !isOver()) {
        panel.note = "No guarantee";
    }
    return panel;
}

std::vector<std::string> LiveScene::ownKeys() const {
    if (hasPerson()) {
        return {hasTwoPeople()
                    ? ""
                    : padded(steeringName(preferences_.keys), Panel::kKeyWidth) + " steer"};
    }
    const bool hasPlan = referee_.players().front().pilot != nullptr;
    const std::string plan = keyLine(Command::showPlan, showsPlan_ ? "hide plan" : "show plan");
    return {keyLine(Command::singleStep, "one move"),
            hasPauseKey() ? keyLine(Command::skip, "full speed") : "", hasPlan ? plan : ""};
}

}  // namespace snake
