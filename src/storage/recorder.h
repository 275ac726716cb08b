#pragma once

#include <optional>
#include <string>

#include "play/match.h"
#include "play/solo_game.h"
#include "storage/data_folder.h"
#include "storage/recording_format.h"

namespace snake {

// Looks after the file for a run's recording. With no name for it, it does nothing.
class Recorder {
public:
    explicit Recorder(std::string file) : file_(std::move(file)) {}

    // The last game wins, if it counts: `r` after a good game is a reflex. A game counts once a
    // snake has eaten, and so does a match that was won.
    void keep(const SoloGame& solo);
    void keep(const Match& match);
    // A game that does not count replaces no file.
    void save() const;
    bool holdsGameThatCounts() const { return counts_; }
    // Empty if all went well.
    std::string warning() const;

private:
    std::string file_;
    std::optional<AnyRecording> kept_;
    bool counts_ = false;
    std::optional<std::int64_t> cutShortAt_;
};

// The recording of a person's last game, which is kept unasked.
class LastGame {
public:
    explicit LastGame(const Host& host);

    // Throws a Failure if there is none yet.
    std::string file() const;

    void keep(const SoloGame& solo) { recorder_.keep(solo); }
    void keep(const Match& match) { recorder_.keep(match); }
    // Gives a warning, or nothing if all went well or the game is no loss.
    std::string save() const;

private:
    DataFolder folder_;
    Recorder recorder_;
};

}  // namespace snake
