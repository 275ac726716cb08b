#pragma once

#include <optional>
#include <string>

#include "game/round.h"
#include "storage/data_folder.h"

namespace snake {

// Looks after the file for a run's recording. With no name for it, it does nothing.
class Recorder {
public:
    explicit Recorder(std::string file) : file_(std::move(file)) {}

    // The last round wins, unless it ate nothing: `r` after a good game is a reflex.
    void keep(const Round& round);
    // A game that ate nothing replaces no file.
    void save() const;
    bool hasEaten() const { return hasEaten_; }
    // Empty if all went well.
    std::string warning() const;

private:
    std::string file_;
    std::optional<Recording> kept_;
    bool hasEaten_ = false;
    bool isCutShort_ = false;
};

// The recording of a person's last game, which is kept unasked.
class LastGame {
public:
    explicit LastGame(const Host& host);

    // Throws a Failure if there is none yet.
    std::string file() const;

    void keep(const Round& round) { recorder_.keep(round); }
    // Gives a warning, or nothing if all went well or the game is no loss.
    std::string save() const;

private:
    DataFolder folder_;
    Recorder recorder_;
};

}  // namespace snake
