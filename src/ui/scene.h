#pragma once

#include <optional>

#include "base/interface.h"
#include "platform/frame.h"
#include "ui/command.h"

namespace snake {

// Something to watch or play. A scene knows no console and no clock: the loop calls it.
class Scene : public Interface {
public:
    // Called before anything else, and whenever the window changes.
    virtual void resize(Size /*window*/) {}
    virtual void handle(Command command) = 0;

    // Steps a second, or nothing while the scene only waits for a key.
    virtual std::optional<int> speed() const = 0;
    virtual void step() = 0;

    // Draws everything on a cleared frame.
    virtual void draw(Frame& frame) = 0;
    virtual bool canRestart() const { return false; }
    virtual bool isFinished() const { return false; }
};

}  // namespace snake
