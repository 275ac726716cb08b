// The steerers of people, pilots and opponents. That of a bot is in bot/.
#pragma once

#include <deque>
#include <utility>

#include "play/game_setup.h"
#include "play/steerer.h"
#include "play/turn_queue.h"

namespace snake {

class PersonSteerer final : public Steerer {
public:
    explicit PersonSteerer(const Snake& snake) : snake_(snake) {}

    Answer ask(Duration /*longestWait*/) override { return turns_.next(snake_.heading()); }
    TurnQueue& turns() { return turns_; }

private:
    const Snake& snake_;
    TurnQueue turns_;
};

class PilotSteerer final : public Steerer {
public:
    PilotSteerer(const OneSnakeGame& game, std::unique_ptr<Pilot> pilot)
        : game_(game), pilot_(std::move(pilot)) {}

    Answer ask(Duration longestWait) override;
    Pilot& pilot() { return *pilot_; }

private:
    bool isCircling();

    const OneSnakeGame& game_;
    std::unique_ptr<Pilot> pilot_;
    std::deque<Cell> earlierBody_;
};

Player personPlayer(std::string name);

// With no kind, the best pilot for the board. Throws a UsageError if the kind cannot play there.
Player pilotPlayer(const PilotKind* kind, const GameSetup& setup, const OnProgress& progress = {});

Player opponentPlayer(const OpponentKind& kind);

}  // namespace snake
