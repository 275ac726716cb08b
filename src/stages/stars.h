#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "game/stored/progress.h"
#include "look/card.h"

// The stars of each stage, as lines of progress such as "stage 3 stars 2". `kind` is the first
// word.

namespace snake {

// 0 until the stage is cleared.
inline int starsIn(const Progress& progress, std::string_view kind, int stage) {
    return progress.count(kind, concat(stage), "stars");
}

// The most that were ever earned stay.
inline void noteStars(Progress& progress, std::string_view kind, int stage, int stars) {
    progress.set(kind, concat(stage),
                 concat("stars ", std::max(stars, starsIn(progress, kind, stage))));
}

// For ProgressLine::keyOf.
inline std::string keyOfStarsLine(std::span<const std::string_view> words, int stages) {
    const bool isValid = words.size() == 4 && countUpTo(stages, words[1]) > 0 &&
                         words[2] == "stars" && countUpTo(kMostStars, words[3]) > 0;
    return isValid ? concat(countUpTo(stages, words[1])) : "";
}

// `reached` is the last stage that may be played.
inline void requireReached(int stage, int reached) {
    if (stage > reached) {
        throw Failure(
            concat("you have not reached stage ", stage, " yet. Clear stage ", reached, " first."));
    }
}

// "**-"
inline std::string starsText(int stars) {
    std::string text(static_cast<std::size_t>(stars), '*');
    text.resize(kMostStars, '-');
    return text;
}

}  // namespace snake
