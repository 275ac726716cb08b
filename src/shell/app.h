#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "shell/feature.h"
#include "shell/loop.h"

namespace snake {

// The whole program. Returns its exit code: 0 done, 1 could not run, 2 wrong command line.
// The arguments are paths, which hold any text as the system gave it.
int run(std::span<const std::filesystem::path> arguments, Host& host, Features features);

// One run of the program, as a mode sees it: it shows scenes and prints text.
class App {
public:
    App(Host& host, Features features);
    App(const App&) = delete;
    App& operator=(const App&) = delete;
    ~App();

    // Runs the command line's mode, and then whatever is chosen in the menu.
    void runModes(const Request& request);

    Host& host() const { return host_; }
    Features features() const { return features_; }
    Loop& loop() { return loop_; }
    const Settings& settings() const { return settings_.get(); }
    CurrentSettings& currentSettings() { return settings_; }
    // For a person's game: its size, speed and wrap become the settings for the rest of the run.
    void adopt(const Request& request);

    // Returns when the scene ends. The menu may open over it meanwhile; if something else is chosen
    // there, the ending is `stop`. After a stop the mode must return.
    Ending show(Scene& scene);
    // Whether there has been such a stop, for a mode that runs another.
    bool isLeavingMode() const { return next_ || loop_.isStopped(); }
    // The menu with no scene under it.
    void showMenu();

    // Text waits while scenes have the screen. An empty warning is dropped.
    void print(std::string_view text);
    void warn(const std::string& message);
    // For a line that the person will want to copy: it is printed at exit even if the menu has
    // shown it, and the window is held.
    void keepForExit(std::string line);
    // The text that waits, for the menu to show.
    std::string takeOutput() { return std::exchange(output_, ""); }
    std::vector<std::string> takeWarnings() { return std::exchange(warnings_, {}); }
    // Writes the text that waits. No scene may follow.
    void giveScreenBack();
    // A window that was opened by a double click closes with the program, unless it is held.
    void holdWindowAtExit() { holdsWindow_ = holdsWindow_ || !loop_.isOnScreen(); }
    bool holdsWindow() const { return holdsWindow_ || !warnings_.empty(); }

private:
    void runMode(const Request& request);
    void writeWaitingText();

    Host& host_;
    Features features_;
    CurrentSettings settings_;
    Loop loop_;
    std::unique_ptr<Menu> menu_;
    std::optional<Request> next_;  // what was chosen in the menu

    bool holdsWindow_ = false;
    std::string output_;
    std::string lineForExit_;
    std::vector<std::string> warnings_;
};

// The seed that was asked for, or else a fresh one that is short enough to type in again.
Seed chooseSeed(std::optional<Seed> asked);

// For work that ends in a file, if one is named. To stop is no failure, unless it leaves that
// unwritten.
void workTowardsFile(const std::optional<std::string>& file, const std::function<void()>& work);

}  // namespace snake
