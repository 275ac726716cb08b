#pragma once

#include <deque>
#include <memory>

#include "console/host.h"
#include "console/presenter.h"
#include "shell/metronome.h"
#include "shell/scene.h"
#include "shell/settings.h"

namespace snake {

// The one loop: draw, sleep until an event or the next step, act. It takes the console when that is
// first needed, and keeps it for every scene of the run.
class Loop {
public:
    Loop(Host& host, CurrentSettings& settings) : host_(host), settings_(settings) {}

    bool isOpen() const { return console_ != nullptr; }
    // False if there is no console. The three below then throw a Failure.
    bool open();
    void requireConsole() { console(); }
    Size window();
    Ending run(Scene& scene);
    // The same, with the mouse for as long as the scene runs. It is in loop_mouse.cpp.
    Ending runWithMouse(Scene& scene);
    // As the settings ask, on the console that is open.
    Style style() const { return settings_.get().style(abilities_); }

    // Ends every later scene at once.
    void stop() { isStopped_ = true; }
    bool isStopped() const { return isStopped_; }

    // These are in loop_between_scenes.cpp. Whether the user has asked to quit or stop meanwhile.
    bool isQuitAsked();
    // In place of a scene.
    void showLine(std::string_view line);

    // Whether scenes have the screen, so that printed text would be lost there.
    bool isOnScreen() const { return console_ && !isScreenGivenBack_; }
    // No scene may follow, but keys are still read, and Ctrl+C and a closing window are held off.
    void giveScreenBack();
    void close() { console_.reset(); }

private:
    Console& console();
    std::optional<Clock::time_point> nextWake(Scene& scene, const Metronome& metronome);
    void takeEvents(std::optional<Clock::time_point> deadline);
    bool isCramped(const Scene& scene) const {
        return !scene.neededWindow(abilities_).fitsIn(window_);
    }
    void measureWindow(Scene& scene);
    void draw(Scene& scene);
    void present(Frame frame);
    void deliver(Event event, Scene& scene);
    void changeLook(const Scene& scene);
    void markIfHeld(Event& event);

    Host& host_;
    CurrentSettings& settings_;
    std::unique_ptr<Console> console_;
    Presenter presenter_;
    Size window_;
    Abilities abilities_;
    Clock::duration drawingTime_{};  // of the last frame
    std::deque<Event> events_;       // what one scene leaves is for the next
    bool isStopped_ = false;
    bool isScreenGivenBack_ = false;

    Event lastKey_;
    Clock::time_point lastKeyTime_;
    Clock::duration lastGap_{};  // before that key, if it was the same one again
    std::string_view hint_;      // until the next key
};

}  // namespace snake
