#pragma once

#include <cstdint>
#include <memory>

#include "autopilot/pilot.h"
#include "game/round.h"

namespace snake {

// A round played by a pilot, and refereed.
class PilotRun {
public:
    enum class Result : std::uint8_t { playing, won, lost, stalled };

    PilotRun(Round round, const PilotKind& kind);

    void step();

    Result result() const { return result_; }
    const Round& round() const { return round_; }
    const Game& game() const { return round_.game(); }

private:
    bool isCircling();
    void end(Result unlessWon);

    Round round_;
    std::unique_ptr<Pilot> pilot_;
    Result result_ = Result::playing;
    std::int64_t movesSinceMeal_ = 0;
    std::deque<Cell> earlierBody_;
};

}  // namespace snake
