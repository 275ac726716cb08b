#pragma once

#include <optional>
#include <string>

#include "game/round.h"

namespace snake {

// Looks after the file for a run's recording. With no name for it, it does nothing.
class Recorder {
public:
    // Throws if the file cannot be written, before any game is played.
    explicit Recorder(std::string file);

    // The last round wins, unless it ate nothing: `r` after a good game is a reflex.
    void keep(const Round& round);
    void save() const;
    // Empty if all went well.
    std::string warning() const;

private:
    std::string file_;
    std::optional<Recording> kept_;
    bool isCutShort_ = false;
};

}  // namespace snake
