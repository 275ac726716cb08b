#pragma once

#include <optional>
#include <string>

#include "game/round.h"

namespace snake {

// Looks after the file for a run's recording. With no name for it, it does nothing.
class Recorder {
public:
    explicit Recorder(std::string file) : file_(std::move(file)) {}

    // The last round wins, unless it ate nothing: `r` after a good game is a reflex.
    void keep(const Round& round);
    // A game that ate nothing replaces no file.
    void save() const;
    // Empty if all went well.
    std::string warning() const;

private:
    std::string file_;
    std::optional<Recording> kept_;
    bool hasEaten_ = false;
    bool isCutShort_ = false;
};

}  // namespace snake
