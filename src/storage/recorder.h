#pragma once

#include <optional>
#include <string>

#include "app/options.h"
#include "game/round.h"
#include "platform/host.h"

namespace snake {

// Looks after the file of /record. Without that switch it does nothing.
class Recorder {
public:
    // Throws if the file cannot be written, before any game is played.
    explicit Recorder(const Options& options);

    // The last round wins, unless it ate nothing: `r` after a good game is a reflex.
    void keep(const Round& round);
    void save() const;
    void warnIfCutShort(Host& host) const;

private:
    std::string file_;
    std::optional<Recording> kept_;
    bool isCutShort_ = false;
};

}  // namespace snake
