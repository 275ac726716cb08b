// For the tests of canvas_probe.cpp.
#pragma once

#include "screen.h"

namespace snake::e2e {

// Wine sends white ink and black paper to a terminal as the terminal's own colours.
inline bool showsEveryPairOfShades(const Screen& screen, bool isThroughWine = false) {
    for (int paper = 0; paper < 16; ++paper) {
        for (int ink = 0; ink < 16; ++ink) {
            for (const int y : {2 * paper, (2 * paper) + 1}) {
                const Glyph glyph = screen.at({ink, paper});
                const int own = glyph.isHalfBlock && y % 2 == 1 ? 7 : 0;
                const int seen = screen.pixel(ink, y);
                if ((isThroughWine && seen == kOwnPaint ? own : seen) !=
                    (y % 2 == 1 ? ink : paper)) {
                    return false;
                }
            }
        }
    }
    return true;
}

}  // namespace snake::e2e
