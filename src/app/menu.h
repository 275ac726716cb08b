#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/options.h"
#include "ui/loop.h"
#include "ui/menu_scene.h"

namespace snake {

// Moves among the menu's pages, and runs what is chosen. A row that starts something holds a
// command line, which is run as if it had been typed. menu_pages.cpp has the rows.
class Menu {
public:
    using Switches = std::vector<std::string>;
    using PageMaker = std::function<MenuPage(Menu&)>;

    // The settings that last for the run start as the command line has them.
    Menu(Loop& loop, const Options& options);

    // Shows the menu, over a scene if there is one. A choice makes that scene's mode end.
    void open(const Scene* beneath);
    // Runs what was chosen and shows the menu again, until nothing is.
    void runChoices();

    // The three kinds of row: one that starts a mode in place of the present one, one that runs a
    // command above it and shows what that prints, and one that leads to another page.
    MenuRow starts(std::string label, const Switches& switches, std::string hint);
    MenuRow shows(std::string label, const Switches& switches, std::string hint);
    MenuRow opens(std::string label, std::string command, std::string hint, PageMaker page);

    // For rows that do something else.
    std::string commandLine(const Switches& switches) const;
    void close() { path_.clear(); }
    void tell(std::string notice) { notice_ = std::move(notice); }

    Loop& loop() const { return loop_; }
    Scene::Play playBeneath() const { return playBeneath_; }
    // The speed, size, wrap and algorithm of what is started next.
    GameSetup& setup() { return setup_; }

private:
    struct Place {
        PageMaker page;
        int selected = 0;
    };

    void showPages(bool hasSceneBeneath);
    void run(const Switches& switches);
    void showWhatWasPrinted();

    Loop& loop_;
    GameSetup setup_;
    Scene::Play playBeneath_ = Scene::Play::none;
    std::vector<Place> path_;
    std::vector<Place> pathOfChoice_;  // where the chosen mode returns to
    std::optional<Switches> choice_;
    std::string notice_;
};

}  // namespace snake
