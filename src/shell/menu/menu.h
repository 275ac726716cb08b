#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "shell/app.h"
#include "shell/menu/menu_scene.h"

namespace snake {

// Moves among the menu's pages, until something is chosen. The features give it their rows.
class Menu {
public:
    using PageMaker = std::function<MenuPage(Menu&)>;

    Menu(App& app, Bag options) : app_(app), options_(std::move(options)) {}

    // Shows the first page, over a scene if there is one. Gives what to start, or nothing if the
    // person goes back or quits.
    std::optional<Request> open(const Scene* beneath);
    // The same after a mode that was chosen here: its row, and what it printed.
    std::optional<Request> reopen();
    // Does some work, and keeps its failure to be shown.
    void tellFailureOf(const std::function<void()>& work);

    // For a mode, with the size, speed and wrap of the settings, as far as it takes them.
    Request request(std::string_view mode) const;
    // The three kinds of row: one that starts a mode in place of the present one, one that runs a
    // mode above it and shows what that prints, and one that leads to another page.
    MenuRow starts(std::string label, Request request, std::string hint);
    MenuRow shows(std::string label, const Request& request, std::string hint);
    MenuRow opens(std::string label, std::string hint, PageMaker page);
    // To a page that also has the rows which features have for its name.
    MenuRow opensShared(std::string_view name, std::string hint, PageMaker page);
    // Those that the features have for a page.
    std::vector<MenuRow> rowsFor(std::string_view page);

    void tell(std::string notice) { notice_ = std::move(notice); }

    App& app() const { return app_; }
    // Whether the menu stands over something that a person is in the middle of.
    bool isOverPlay() const { return isOverPlay_; }
    // What a feature's pages remember for this run. At first, the command line's options.
    Bag& options() { return options_; }
    // What the rows of one page share, such as a file that they all read.
    Bag& pageData() { return pageData_; }

private:
    struct Place {
        std::string name;
        PageMaker page;
        bool isShared = false;
        std::optional<int> selected{};
    };

    MenuPage firstPage();
    MenuPage presentPage();
    std::optional<Request> showPages(bool hasSceneBeneath);
    void showWhatWasPrinted();

    App& app_;
    Bag options_;
    Bag pageData_;
    bool isOverPlay_ = false;
    std::vector<Place> path_;
    std::vector<Place> pathOfChoice_;  // where the chosen mode returns to
    std::optional<Request> choice_;
    std::string notice_;
};

MenuPage settingsPage(Menu& menu);

inline MenuRow withRecord(MenuRow row, std::string record) {
    row.record = std::move(record);
    return row;
}

// With a reason, the row leads nowhere. A word says so, since some schemes have no dim colour.
inline MenuRow dimmedIf(const std::string& reason, const MenuRow& row,
                        std::string word = "none yet") {
    return reason.empty()
               ? row
               : MenuRow{
                     .label = row.label, .record = std::move(word), .hint = reason, .isDim = true};
}

// Left, Right and Enter all change it.
inline MenuRow settingRow(std::string name, std::string value, std::string hint,
                          const std::function<void(int)>& adjust) {
    return {std::move(name), std::move(value),        "",
            std::move(hint), [adjust] { adjust(1); }, adjust};
}

// One place on or back among so many, and round at the ends.
inline std::size_t cycled(std::size_t place, int change, std::size_t count) {
    return (place + (change < 0 ? count - 1 : 1)) % count;
}

}  // namespace snake
