#pragma once

#include <cstdint>
#include <string>

namespace snake {

struct Sound {
    enum class Kind : std::uint8_t { meal, bonus, poison, crash, win };

    Kind kind = Kind::meal;
    int streak = 0;  // of meals before this one. Each raises a meal's note, up to a limit.
};

// As the bytes of a WAV file.
std::string wavOf(Sound sound);

}  // namespace snake
