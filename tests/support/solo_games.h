#pragma once

#include "game/round.h"
#include "storage/recording_format.h"

namespace snake {

inline void playToEnd(Round& round, Player& player) {
    while (!round.isOver()) {
        round.askAndStep(player);
    }
}

inline Recording parseRecording(std::string_view bytes) {
    return readRecording(LineReader(bytes));
}

}  // namespace snake
