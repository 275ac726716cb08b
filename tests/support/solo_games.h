#pragma once

#include "play/solo_game.h"
#include "storage/recording_format.h"

namespace snake {

inline void playToEnd(SoloGame& solo, Player& player) {
    while (!solo.isOver()) {
        solo.askAndStep(player);
    }
}

inline Recording parseRecording(std::string_view bytes) {
    return readRecording(LineReader(bytes));
}

}  // namespace snake
