#pragma once

#include <cstdint>
#include <memory>

#include "autopilot/pilot.h"
#include "play/contestant.h"

namespace snake {

// A pilot in one game, with a referee who gives the game up if it only goes round in circles.
class PilotRun final : public Contestant {
public:
    PilotRun(const PilotKind& kind, const Board& board)
        : pilot_(preparePilot(&kind, board).make(board)) {}

    std::optional<Direction> chooseMove(const Game& game) override;
    Result resultOf(const SoloGame& solo) const override;
    Pilot& pilot() { return *pilot_; }

private:
    bool isCircling(const Game& game);

    std::unique_ptr<Pilot> pilot_;
    bool hasStalled_ = false;
    int length_ = 0;
    std::int64_t movesSinceMeal_ = 0;
    std::deque<Cell> earlierBody_;
};

}  // namespace snake
