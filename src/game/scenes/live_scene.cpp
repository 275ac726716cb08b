#include "game/scenes/live_scene.h"

#include <algorithm>
#include <utility>

namespace snake {
namespace {

constexpr int kCountdownSeconds = 3;
constexpr int kResultSeconds = 2;
constexpr int kSecondsForStars = 2;
constexpr int kResultStepsASecond = 4;
constexpr int kTimesFasterOnceOut = 5;

// The second person has the arrows, and the number pad unless the first one steers with digits.
Side ownerOfKey(Event event, const SteeringKeys& keys) {
    const bool isDigit = event.character >= '0' && event.character <= '9';
    const bool isArrow = event.kind != Event::Kind::character ||
                         (isDigit && keys.find(event.character) == SteeringKeys::npos);
    return isArrow ? kSecond : kFirst;
}

}  // namespace

LiveScene::LiveScene(Referee& referee, Autosave& autosave, Setup setup, Pace& pace, bool& showsMore,
                     const Settings& settings)
    : BoardScene(pace, settings),
      referee_(referee),
      autosave_(autosave),
      setup_(std::move(setup)),
      showsMore_(showsMore),
      firstSpeed_(pace.speed()) {
    if (setup_.isContinued) {
        pace_.handle(Command::pause);
    }
    if (referee.game().isRoundOver()) {
        endRound();
    } else {
        startRound();
    }
}

bool LiveScene::handle(Event event, Command command) {
    const bool wasPaused = pace_.isPaused();
    skipAnimationOn(event);
    if (const std::optional<Direction> turn = directionOf(command); turn && hasPerson()) {
        steer(hasTwoPeople() ? ownerOfKey(event, settings_.keys) : kFirst, *turn);
    } else if (isOver() && (command == Command::enter || command == Command::showMore)) {
        pace_.resume();
        const Ending onEnter = sequel() ? Ending::next : Ending::restart;
        end(command == Command::enter ? onEnter : Ending::replay);
    } else if (command == Command::showMore) {
        showsMore_ = !showsMore_;
    } else if (!isAllowed(command) || !BoardScene::handle(event, command)) {
        return false;
    }
    if (pace_.isPaused()) {
        autosave_.atRest();
    } else if (wasPaused) {
        setup_.isContinued = false;
        if (phase_ == Phase::moving && isSteered() &&
            setup_.start == Traits::Start::afterCountdown) {
            startRound();  // so that everyone can get ready
        }
    }
    return true;
}

bool LiveScene::arePeopleOut() const {
    return hasPerson() && !game().isRoundOver() && !game().snake(kFirst).isAlive() &&
           !(hasTwoPeople() && game().snake(kSecond).isAlive());
}

double LiveScene::movesASecond(int chosen) const {
    return game().speedFor(chosen) * (arePeopleOut() ? kTimesFasterOnceOut : 1);
}

// Single steps and full speed are for those who watch.
bool LiveScene::isAllowed(Command command) const {
    if (command == Command::faster || command == Command::slower) {
        return !game().rules().traits().isSpeedFixed;
    }
    return !isSteered() ||
           (command != Command::singleStep && (command != Command::enter || !hasPauseKey()));
}

void LiveScene::steer(Side side, Direction turn) {
    hasSteered_ = true;
    const bool isBackwards = referee_.isIntoNeck(side, turn);
    if (setup_.isContinued && !isBackwards) {
        pace_.resume();
    }
    if (game().isRoundOver()) {
        // A key that came too late, or is still held, must not send the next snake off unseen.
        stepsLeft_ = std::max(stepsLeft_, setup_.start == Traits::Start::onKey ? 2 : 0);
        return;
    }

    if (phase_ == Phase::waitingForKey && !isBackwards) {
        phase_ = Phase::moving;
    }

    if (phase_ == Phase::countdown && !isBackwards) {
        referee_.turnsOf(side).clear();  // the last key chooses the first move
    } else if (pace_.isPaused()) {
        referee_.turnsOf(side).takeBack(opposite(turn));  // a person may change their mind
    }
    referee_.steer(side, turn);
}

std::optional<double> LiveScene::speed() const {
    // A pause stops the wait for a program, unless the move is a single step that was asked for.
    const bool isWaiting = referee_.waited() > Duration() && (isSingleStep_ || !pace_.isPaused());
    if (isWaiting || (isOver() && referee_.isDismissing())) {
        return kPollsASecond;
    }
    const std::optional<int> running = chosenSpeed();
    if (!running || phase_ == Phase::waitingForKey) {
        return std::nullopt;
    }
    if (phase_ == Phase::moving || pace_.isFlatOut()) {
        return movesASecond(*running);
    }
    return phase_ == Phase::countdown ? 1 : kResultStepsASecond;
}

// A rival that thought only when its move is due would make a person's move late.
void LiveScene::thinkAhead() {
    if (referee_.players().size() > 1) {
        referee_.askAhead();
    }
}

void LiveScene::step() {
    if (phase_ == Phase::moving) {
        move();
    } else if (phase_ == Phase::over) {
        referee_.dismiss(kPollInterval);
    } else if (phase_ == Phase::countdown) {
        phase_ = --stepsLeft_ > 0 ? phase_ : Phase::moving;
    } else if (phase_ == Phase::result && (--stepsLeft_ <= 0 || pace_.isPaused())) {
        referee_.startNextRound();
        startRound();
    }
}

void LiveScene::startRound() {
    phase_ = Phase::moving;
    if (setup_.start == Traits::Start::afterCountdown) {
        phase_ = Phase::countdown;
        stepsLeft_ = kCountdownSeconds;
    } else if (setup_.start == Traits::Start::onKey && game().round().moves() == 0) {
        phase_ = Phase::waitingForKey;
    }
}

// While a program thinks the snakes stand still, and the keys still answer.
void LiveScene::move() {
    const bool isMade = referee_.playMove(kPollInterval);
    isSingleStep_ = !isMade && pace_.isPaused();
    if (isMade) {
        autosave_.afterMove();
    }
    if (game().isRoundOver()) {
        endRound();
    }
}

void LiveScene::endRound() {
    referee_.dismiss({});
    if (hasPerson() && pace_.isFlatOut()) {
        pace_.resume();  // the people have skipped only the rest of this round
    }
    phase_ = isOver() ? Phase::over : Phase::result;
    // Large stars take time to come up.
    const bool showsStars = view_.style.solid && card().stars;
    stepsLeft_ = kResultStepsASecond * (kResultSeconds + (showsStars ? kSecondsForStars : 0));
    if (isOver()) {
        end(Ending::finished);
    }
}

void LiveScene::draw(Frame& frame) {
    Picture picture = game().picture();
    if (Steerer* const first = referee_.steerer(kFirst);
        first != nullptr && showsMore_ && !isOver()) {
        picture.plan = first->plan();
    }
    drawGame(
        frame, picture, panel(frame.abilities()), autosave_.standing().value_or(Standing()).best,
        phase_ == Phase::moving && !pace_.isPaused() ? std::optional(movesASecond(pace_.speed()))
                                                     : std::nullopt);
    Card shown = card();
    const int earned = shown.stars.value_or(0);
    if (const std::optional<int> lit =
            view_.style.solid ? animation_.starsShown(clock(), earned) : earned) {
        shown.stars = shown.stars ? lit : std::nullopt;
        drawCard(frame, shown, view_, picture);
    }
    drawNotes(frame);
}

// A person must see all four walls; a spectator can do with a view that scrolls.
Size LiveScene::neededWindow(Abilities abilities) const {
    return hasPerson() ? windowFor(game().board().size(), settings_.style(abilities)) : Size{};
}

}  // namespace snake
