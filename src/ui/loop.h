#pragma once

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "platform/host.h"
#include "platform/presenter.h"
#include "ui/scene.h"

namespace snake {

// The one loop: draw, sleep until an event or the next step, act. It takes the console when that is
// first needed, and keeps it for every scene of the run.
class Loop {
public:
    Loop(Host& host, bool useColour) : host_(host), useColour_(useColour) {}
    Loop(const Loop&) = delete;
    Loop& operator=(const Loop&) = delete;
    ~Loop() { close(); }

    Host& host() const { return host_; }
    // False if there is no console. The next two then throw a Failure.
    bool open();
    Size window();
    Ending run(Scene& scene);

    // Text that would be lost on a scene's screen waits for `close`. An empty warning is dropped.
    void printLater(const std::string& text) { output_ += text; }
    void warnLater(const std::string& message);
    // Gives the console back. Ctrl+C and a closing window are held off till then, so save first.
    void close();

private:
    Console& console();
    void measureWindow(Scene& scene);
    void show(Scene& scene);
    void deliver(Event event, Scene& scene);

    Host& host_;
    bool useColour_;
    std::unique_ptr<Console> console_;
    Presenter presenter_;
    Size window_;
    std::deque<Event> events_;  // what one scene leaves is for the next
    bool isStopped_ = false;
    std::string output_;
    std::vector<std::string> warnings_;
};

}  // namespace snake
