#pragma once

#include <string>

#include "base/interface.h"
#include "game/game.h"

namespace snake {

// Something that goes along with a person's game and changes nothing in it, such as a ghost. It
// belongs to one set-up, so that stays as it is from game to game, whatever the settings say.
class Companion : public Interface {
public:
    // For each frame. The picture lasts no longer than until the next call.
    virtual void addTo(Picture& picture, Panel& panel, const Game& game) = 0;
    // At the end of each round. `speed` is the slowest at which the game has moved.
    virtual void addTo(Card& card, const Game& game, int speed) = 0;

    // For Continue: the game's name, and lines for its feature's `readKeptLines`. The second is
    // called on another thread, and is empty if the game must go on alone.
    virtual std::string label(const std::string& ofGame) const = 0;
    virtual std::string keptLines() const = 0;
};

}  // namespace snake
