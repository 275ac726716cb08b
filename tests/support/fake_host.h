#pragma once

#include <gtest/gtest.h>

#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "console/host.h"
#include "support/fake_process.h"
#include "support/features.h"
#include "support/temp_folder.h"

namespace snake {

using namespace std::chrono_literals;

// A console with a fake clock, and a script of what a person does at it. When the script runs out,
// the window is closed.
class FakeHost final : public Host {
public:
    explicit FakeHost(Size size = {80, 40}) : window(size) {}
    FakeHost(const FakeHost&) = delete;
    FakeHost& operator=(const FakeHost&) = delete;
    ~FakeHost() override;

    // Runs the whole program on a command line, which is split at spaces. The test fails if the
    // program ends before the script does.
    int run(std::string_view commandLine);

    FakeHost& type(std::string_view keys);
    FakeHost& typeAhead(std::string_view keys);  // seen even by work that only looks up
    FakeHost& send(Event::Kind kind);
    FakeHost& drag(Point from, Point to, bool isRightButton = false);
    FakeHost& wait(Clock::duration time);
    FakeHost& stall(Clock::duration time);  // the program is not run meanwhile
    FakeHost& resize(Size size);
    FakeHost& look();                            // adds the screen to `seen`
    FakeHost& choose(const std::string& label);  // a row of the menu
    FakeHost& then(std::function<void()> action);
    // The last step of a script: the program must end by itself within this time.
    FakeHost& expectEnd(Clock::duration time = {});

    std::string screen(std::size_t index) const { return seen.at(index).text(); }
    // The same without the panel.
    std::string map(std::size_t index) const;
    testing::AssertionResult shows(std::size_t index, std::string_view text) const;
    // Of the first place where the text stands.
    Colour colourOf(std::size_t index, std::string_view text) const;
    Point head(std::size_t index) const;

    bool write(Stream stream, std::string_view text) override;
    std::string lastError() const override { return "No space left on device"; }
    bool isConsole(Stream /*stream*/) const override { return hasConsole; }
    std::optional<std::string> readLine() override;
    bool inputIsConsole() const override { return hasConsole; }
    std::string variable(const std::string& name) const override;
    std::string dataFolder() const override { return home / "data"; }
    Shell shell() const override { return shellInUse; }
    std::chrono::local_seconds localTime() const override {
        return std::chrono::local_days(date) + timeOfDay +
               std::chrono::floor<std::chrono::seconds>(now_.time_since_epoch());
    }
    std::future<void> runInBackground(std::function<void()> work) override;
    int cores() const override { return hasThreads ? 4 : Host::cores(); }
    bool hasSound() const override { return hasSpeaker; }
    void play(std::string wavBytes) override { played.push_back(std::move(wavBytes)); }
    void holdWindow() override { ++windowHolds; }
    double cpuSeconds() const override { return 0; }
    std::unique_ptr<Console> openConsole() override;
    std::unique_ptr<ChildProcess> startProcess(std::span<const std::string> words) override;

    std::vector<Feature> features = allFeatures();
    TempFolder home;
    Size window;
    Abilities abilities;
    bool hasSpeaker = false;
    bool hasConsole = true;
    Shell shellInUse = Shell::posix;
    bool outputFails = false;
    std::chrono::year_month_day date = 2026y / 12 / 25;
    std::chrono::seconds timeOfDay = 1h;  // when the fake clock starts
    bool isDiskStuck = false;  // background work waits until the program asks for its end
    bool hasThreads = false;   // background work runs on real threads, and there are four cores
    std::deque<std::string> input;
    std::map<std::string, std::string> variables;
    FakeProgram program;  // each process starts as a copy of this

    std::string output;
    std::string errors;
    std::vector<Frame> seen;
    std::vector<std::string> played;
    std::deque<FakeProgram> started;
    bool reportsMouse = false;
    int clears = 0;
    int wakes = 0;
    int windowHolds = 0;
    int consolesOpened = 0;
    std::size_t cellsDrawn = 0;
    std::size_t bytesSent = 0;  // as to a terminal

private:
    class FakeConsole;

    struct Action {
        std::string name;  // for the message if it is left over
        Clock::duration delay{};
        std::function<void()> call{};
        std::optional<Event> event{};
        bool isTypedAhead = false;
        bool isEnd = false;  // the program must not come this far
    };

    FakeHost& call(std::string name, std::function<void()> action);
    // Empties the script, and names what was in it.
    std::string takeLeftovers();

    std::deque<Action> script_;
    Clock::time_point now_;
    Frame screen_;
    std::mutex starting_;
};

}  // namespace snake
