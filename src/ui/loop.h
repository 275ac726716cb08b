#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "console/host.h"
#include "console/presenter.h"
#include "files/background_queue.h"
#include "storage/settings.h"
#include "ui/scene.h"

namespace snake {

// The one loop: draw, sleep until an event or the next step, act. It takes the console when that is
// first needed, and keeps it for every scene of the run.
class Loop {
public:
    Loop(Host& host, Preferences preferences)
        : host_(host), preferences_(std::move(preferences)), saving_(host) {}
    Loop(const Loop&) = delete;
    Loop& operator=(const Loop&) = delete;
    ~Loop();

    Host& host() const { return host_; }
    const Preferences& preferences() const { return preferences_; }
    // The change holds at once, and is remembered in the background.
    void changePreferences(const std::function<void(Preferences&)>& change);
    // Waits for that. Gives what went wrong, if anything did.
    std::string finishRemembering();

    bool isOpen() const { return console_ != nullptr; }
    // False if there is no console. The three below then throw a Failure.
    bool open();
    void requireConsole() { console(); }
    Size window();
    Ending run(Scene& scene);

    // Ends every later scene at once.
    void stop() { isStopped_ = true; }
    bool isStopped() const { return isStopped_; }

    // For long work between scenes. Whether the user has asked to quit or stop meanwhile.
    bool isQuitAsked();
    // Whether scenes have the screen, so that printed text would be lost there.
    bool isOnScreen() const { return console_ && !isScreenGivenBack_; }
    // In place of a scene.
    void showLine(std::string_view line);

    // Text waits while scenes have the screen. An empty warning is dropped.
    void print(std::string_view text);
    void warn(const std::string& message);
    // For a line that the person will want to copy: it is printed at exit even if the menu has
    // shown it, and the window is held.
    void keepForExit(std::string line) {
        lineForExit_ = std::move(line);
        holdsWindow_ = true;
    }
    // The text that waits, for the menu to show.
    std::string takeOutput() { return std::exchange(output_, ""); }
    std::vector<std::string> takeWarnings() { return std::exchange(warnings_, {}); }
    // Writes the text that waits. No scene may follow, but keys are still read, and Ctrl+C and a
    // closing window are still held off.
    void giveScreenBack();
    // A window that was opened by a double click closes with the program, unless it is held.
    void holdWindowAtExit() { holdsWindow_ = holdsWindow_ || !isOnScreen(); }
    bool holdsWindow() const { return holdsWindow_ || !warnings_.empty(); }

private:
    Console& console();
    void takeEvents(std::optional<Clock::time_point> deadline);
    bool isCramped(const Scene& scene) const { return !scene.neededWindow().fitsIn(window_); }
    void measureWindow(Scene& scene);
    void show(Scene& scene);
    void deliver(Event event, Scene& scene);
    void markIfHeld(Event& event);
    void writeWaitingText();

    Host& host_;
    Preferences preferences_;
    std::unique_ptr<Console> console_;
    Presenter presenter_;
    Size window_;
    std::deque<Event> events_;  // what one scene leaves is for the next

    Event lastKey_;
    Clock::time_point lastKeyTime_;
    Clock::duration lastGap_{};  // before that key, if it was the same one again
    std::string_view hint_;      // until the next key

    bool isStopped_ = false;
    bool isScreenGivenBack_ = false;
    bool holdsWindow_ = false;
    std::string output_;
    std::string lineForExit_;
    std::vector<std::string> warnings_;
    std::string settingsTrouble_;  // the queue's jobs write it
    BackgroundQueue saving_;
};

}  // namespace snake
