#include "ui/duel_scene.h"

namespace snake {
namespace {

constexpr int kCountdownSeconds = 3;
constexpr int kResultSeconds = 2;

// The second person has the arrows, and the number pad unless the first one steers with digits.
Side ownerOfKey(Event event, const SteeringKeys& keys) {
    const bool isDigit = event.character >= '0' && event.character <= '9';
    const bool isArrow = event.kind != Event::Kind::character ||
                         (isDigit && keys.find(event.character) == SteeringKeys::npos);
    return isArrow ? kSecond : kFirst;
}

}  // namespace

DuelScene::DuelScene(Match match, const Both<Steerer>& steerers, Host& host, Pace& pace,
                     const Preferences& preferences)
    : MatchScene(namesOf(steerers), pace, preferences),
      match_(std::move(match)),
      steerers_(steerers),
      host_(host) {
    startRound();
}

bool DuelScene::handle(Event event, Command command) {
    if (!hasPerson()) {
        return MatchScene::handle(event, command);
    }
    if (const std::optional<Direction> turn = directionOf(command)) {
        steer(hasTwoPeople() ? ownerOfKey(event, preferences_.keys) : kFirst, *turn);
        return true;
    }
    return !isForSpectators(command) && MatchScene::handle(event, command);
}

void DuelScene::steer(Side side, Direction turn) {
    if (duel().isOver()) {
        return;
    }
    TurnQueue& turns = seats_[side]->turns();
    const Direction heading = duel().snake(side).heading();
    if (phase_ == Phase::countdown && turn != opposite(heading)) {
        turns.clear();  // the last key chooses the first move
    } else if (pace_.isPaused()) {
        turns.takeBack(opposite(turn));
    }
    turns.push(turn, heading);
}

std::optional<int> DuelScene::speed() const {
    // The last result runs its time even in a pause, for then a bot is sent away.
    if (isOver()) {
        return phase_ == Phase::over ? std::nullopt : std::optional(1);
    }
    if (wait_.goesOn(pace_)) {
        return BotWait::kLooksASecond;
    }
    if (pace_.isPaused()) {
        return std::nullopt;
    }
    return phase_ == Phase::moving || pace_.isFlatOut() ? pace_.runningSpeed() : 1;
}

void DuelScene::thinkAhead() {
    if (!duel().isOver()) {
        for (const std::unique_ptr<Seat>& seat : seats_) {
            seat->getReady(duel(), {});
        }
    }
}

void DuelScene::step() {
    if (phase_ == Phase::moving) {
        move();
    } else if (--secondsLeft_ > 0) {
        return;
    } else if (phase_ == Phase::countdown) {
        phase_ = Phase::moving;
    } else if (isOver()) {
        phase_ = Phase::over;
        seats_ = {};
    } else {
        match_.startNextRound();
        startRound();
    }
}

void DuelScene::startRound() {
    seats_ = {};
    for (const Side side : kSides) {
        seats_[side] = std::make_unique<Seat>(steerers_[side], match_, side, host_);
    }
    phase_ = Phase::countdown;
    secondsLeft_ = kCountdownSeconds;
}

// While a bot thinks both snakes stand still, and the keys still answer.
void DuelScene::move() {
    const bool isAnswered = seats_[kFirst]->getReady(duel(), BotWait::kOneLook) &&
                            seats_[kSecond]->getReady(duel(), BotWait::kOneLook);
    wait_.noteLook(isAnswered, pace_);
    if (!isAnswered) {
        return;
    }
    match_.askAndStep(*seats_[kFirst], *seats_[kSecond]);
    if (duel().isOver()) {
        endRound();
    }
}

void DuelScene::endRound() {
    phase_ = Phase::result;
    secondsLeft_ = kResultSeconds;
    for (const Side side : kSides) {
        if (Bot* const bot = seats_[side]->bot()) {
            if (const std::optional<Forfeit>& forfeit = bot->forfeit()) {
                botMessage_ = forfeit->message;
            } else if (std::vector<std::string> notes = bot->notesOnLoss(true);
                       duel().snake(side).fatalCell() && !notes.empty()) {
                botMessage_ = std::move(notes);
            }
            bot->dismiss({});
        }
    }
}

void DuelScene::draw(Frame& frame) {
    MatchScene::draw(frame);
    if (duel().end() == Duel::End::forfeit) {
        drawBotMessage(frame, botMessage_);
    }
}

// A person must see all four walls; a spectator can do with a view that scrolls.
Size DuelScene::neededWindow() const {
    return hasPerson() ? windowFor(board().size(), preferences_.wide) : Size{};
}

Scene::Play DuelScene::play() const {
    return hasPerson() && !isOver() ? Play::neverKept : Play::none;
}

std::string DuelScene::banner() const {
    return phase_ == Phase::countdown ? "Starts in " + std::to_string(secondsLeft_)
                                      : MatchScene::banner();
}

Panel DuelScene::panel() const {
    const std::string steering = steeringName(preferences_.keys);
    Panel panel =
        matchPanel("Round", hasTwoPeople() ? Both<std::string>{steering, "arrows"} : names_);
    const std::string movesLeft = "Moves left " + std::to_string(duel().movesLeft());
    panel.headline.push_back(columnsOf(movesLeft) <= Panel::kWidth ? movesLeft : "");
    panel.seed = match_.seed();
    if (phase_ == Phase::countdown) {
        panel.status = banner();
    } else if (wait_.isLong()) {
        panel.status = "Bot is thinking";
    }
    if (!hasPerson()) {
        panel.keys = spectatorKeys();
    } else if (!hasTwoPeople()) {
        panel.keys = {steeringLine()};
    }
    return panel;
}

}  // namespace snake
