// How the options become rounds, and what becomes of a round afterwards.
#pragma once

#include "app/options.h"
#include "console/host.h"
#include "core/round.h"

namespace snake {

class Dealing {
public:
    // Checks that a recording can be written, before any game is played.
    explicit Dealing(const Options& options);

    // The size to use unless the options name one. Until this is called it is the classic size.
    void fitTo(Size board);
    Size size() const { return board_->size(); }

    // Safe to call from several threads.
    Round deal(Seed seed, bool mayRecord = true) const;

    // Does nothing unless the round was recorded.
    void saveRecording(const Round& round) const;
    void warnIfCutShort(const Round& round, Host& host) const;

private:
    const Options& options_;
    SharedBoard board_;
};

}  // namespace snake
