#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/switches/options.h"
#include "ui/loop.h"
#include "ui/menu/menu_scene.h"

namespace snake {

// Moves among the menu's pages, until something is chosen. A row that starts something holds a
// command line, which is run as if it had been typed. pages.cpp has the rows.
class Menu {
public:
    using Switches = std::vector<std::string>;
    using PageMaker = std::function<MenuPage(Menu&)>;

    Menu(Loop& loop, const Options& options);

    // Shows the main page, over a scene if there is one. Gives the mode to start, or nothing if
    // the person goes back or quits.
    std::optional<Options> open(const Scene* beneath);
    // The same after a mode that was chosen here: its row, and what it printed.
    std::optional<Options> reopen();
    // Does some work, and keeps its failure to be shown.
    void tellFailureOf(const std::function<void()>& work);

    // The three kinds of row: one that starts a mode in place of the present one, one that runs a
    // command above it and shows what that prints, and one that leads to another page. The first
    // two add the settings that their command takes.
    MenuRow starts(std::string label, Switches switches, std::string hint);
    MenuRow shows(std::string label, Switches switches, std::string hint);
    MenuRow opens(std::string label, std::string hint, PageMaker page);

    // For rows that do something else.
    std::string commandLine(const Switches& switches) const;
    void close() { path_.clear(); }
    void tell(std::string notice) { notice_ = std::move(notice); }

    Loop& loop() const { return loop_; }
    // Whether the menu stands over something that a person is in the middle of.
    bool isOverPlay() const { return isOverPlay_; }
    // What the settings give to whatever is started next.
    GameSetup setup() const;
    void setAlgorithm(const Algorithm& algorithm) { algorithm_ = &algorithm; }

private:
    struct Place {
        PageMaker page;
        std::optional<int> selected{};
    };

    std::optional<Options> showPages(bool hasSceneBeneath);
    void showWhatWasPrinted();

    Loop& loop_;
    const Algorithm* algorithm_;  // for this run only
    bool isOverPlay_ = false;
    std::vector<Place> path_;
    std::vector<Place> pathOfChoice_;  // where the chosen mode returns to
    std::optional<Options> choice_;
    std::string notice_;
};

}  // namespace snake
