#pragma once

#include <optional>
#include <utility>

#include "base/interface.h"
#include "console/frame.h"
#include "look/frame_clock.h"
#include "look/sound.h"
#include "shell/command.h"

namespace snake {

// Why a scene's time in the loop is over.
enum class Ending : std::uint8_t {
    finished,
    restart,
    next,    // on to the game that follows this one
    replay,  // of its last seconds
    offer,   // the key of what the scene offers was pressed
    quit,
    menu,  // App::show opens that, and then shows the scene again
    stop,  // with its mode: Ctrl+C, a closed window, or another choice in the menu
};

// Something to watch or play. A scene knows no console and never waits: the loop calls it.
class Scene : public Interface {
public:
    // False if the scene has no use for the event, and leaves it to the loop.
    virtual bool handle(Event event, Command command) = 0;

    // Steps a second, or nothing while the scene only waits for a key.
    virtual std::optional<double> speed() const { return std::nullopt; }
    virtual void step() {}
    // Called once a frame is shown, for work that would otherwise make the next step late.
    virtual void thinkAhead() {}

    // Draws everything on a cleared frame.
    virtual void draw(Frame& frame) = 0;
    // A scene that needs a window of some size is paused whenever the window shrinks, and is not
    // shown in a smaller one.
    virtual Size neededWindow(Abilities /*abilities*/) const { return {}; }

    // Whether a person is in the middle of something here, which the menu should lead back to.
    virtual bool isInPlay() const { return false; }

    // Only while such a scene runs is the mouse taken from the console.
    virtual bool usesMouse() const { return false; }

    // Whether it says something about today, and so must `restart` at midnight.
    virtual bool dependsOnDate() const { return false; }

    bool hasEnded() const { return ending_.has_value(); }
    void end(Ending ending) { ending_ = ending; }
    // After this the scene may be run again.
    std::optional<Ending> takeEnding() { return std::exchange(ending_, std::nullopt); }

    // The loop sets it before each `draw`, and then sees whether another frame is wanted.
    FrameClock& clock() { return clock_; }
    // It is heard if the player has turned the sound on.
    void playSound(std::optional<Sound> sound) { sound_ = sound; }
    std::optional<Sound> takeSound() { return std::exchange(sound_, std::nullopt); }

private:
    FrameClock clock_;
    std::optional<Sound> sound_;
    std::optional<Ending> ending_;
};

}  // namespace snake
