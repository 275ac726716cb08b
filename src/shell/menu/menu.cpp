#include "shell/menu/menu.h"

#include <algorithm>
#include <iterator>
#include <map>

#include "shell/command_line.h"
#include "shell/menu/text_scene.h"

namespace snake {

std::optional<Request> Menu::open(const Scene* beneath) {
    isOverPlay_ = beneath != nullptr && beneath->isInPlay();
    // What a mode has printed so far is for its end, and not for the menu to show.
    const std::string waiting = app_.takeOutput();
    path_ = {{std::string(kFirstPage), &Menu::firstPage, true}};
    const bool wasSolid = app_.settings().solid;
    app_.currentSettings().suggestLook(true);
    std::optional<Request> choice = showPages(beneath != nullptr);
    app_.currentSettings().suggestLook(wasSolid);
    app_.print(waiting);
    return choice;
}

std::optional<Request> Menu::reopen() {
    isOverPlay_ = false;
    path_ = pathOfChoice_;
    app_.currentSettings().suggestLook(true);
    showWhatWasPrinted();
    return showPages(false);
}

MenuPage Menu::firstPage() {
    MenuPage page{.isMain = true};
    if (isOverPlay_) {
        page.rows.push_back({.label = "Back", .hint = "Go back to your game.", .choose = [this] {
                                 path_.clear();
                             }});
    }
    return page;
}

std::vector<MenuRow> Menu::rowsFor(std::string_view page) {
    std::multimap<int, const MenuEntry*> entries;
    for (const Feature& feature : app_.features()) {
        for (const MenuEntry& entry : feature.menu) {
            if (entry.page == page) {
                entries.emplace(entry.order, &entry);
            }
        }
    }
    std::vector<MenuRow> rows;
    for (const auto& [order, entry] : entries) {
        rows.push_back(entry->row(*this));
    }
    return rows;
}

MenuPage Menu::presentPage() {
    const Place& place = path_.back();
    MenuPage page = place.page(*this);
    if (place.isShared) {
        std::ranges::move(rowsFor(place.name), std::back_inserter(page.rows));
    }
    page.title = page.isMain ? place.name : concat(path_.end()[-2].name, " > ", place.name);
    if (page.isMain && page.rows.front().isDim) {
        page.firstRow = 1;
    }
    return page;
}

std::optional<Request> Menu::showPages(bool hasSceneBeneath) {
    while (!path_.empty() && !choice_) {
        MenuPage page = presentPage();
        const bool leadsBack = path_.size() > 1 || hasSceneBeneath;
        page.leadsBack = leadsBack;
        pageData_ = {};
        const int selected = path_.back().selected.value_or(page.firstRow);
        MenuScene scene(std::move(page), selected, std::exchange(notice_, ""), app_.settings());
        const Ending ending = app_.loop().run(scene);
        path_.back().selected = scene.selected();
        if (ending == Ending::restart) {
            continue;  // on a new day
        }
        if (ending != Ending::finished) {
            app_.loop().stop();
            break;
        }
        if (scene.action()) {
            scene.action()();
        } else if (leadsBack || scene.wasLeftByEscape()) {
            path_.pop_back();  // the key that opens the menu never ends the program
        }
    }
    return std::exchange(choice_, std::nullopt);
}

void Menu::tellFailureOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Failure& failure) {
        app_.warn(failure.what());
    } catch (const Stopped&) {
        app_.takeOutput();
    }
}

void Menu::showWhatWasPrinted() {
    constexpr int kMostLinesInNotice = 2;
    std::string text = app_.takeOutput();
    if (std::ranges::count(text, '\n') > kMostLinesInNotice) {
        TextScene page(std::exchange(text, ""), app_.settings());
        app_.loop().run(page);
    }
    for (const std::string& warning : app_.takeWarnings()) {
        text += capitalised(printable(warning)) + '\n';
    }
    notice_ = text;
}

Request Menu::request(std::string_view mode) const {
    Request request{.mode = mode, .isFromMenu = true};
    const Switch& start = modeOf(request, app_.features());
    const Settings& now = app_.settings();
    app_.loop().open();  // the style depends on the console
    if (takes(start, {"size"}) && now.size &&
        windowFor(*now.size, app_.loop().style()).fitsIn(app_.loop().window())) {
        request.size = now.size;
    }
    request.speed = takes(start, {"speed"}) ? now.speed : std::nullopt;
    request.wraps = takes(start, {"wrap"}) ? std::optional(now.wraps) : std::nullopt;
    return request;
}

MenuRow Menu::starts(std::string label, Request request, std::string hint) {
    std::string command = commandLineOf(request, app_.features(), app_.host().shell());
    return {std::move(label), "", std::move(command), std::move(hint),
            [this, request = std::move(request)] {
                choice_ = request;
                pathOfChoice_ = path_;
                // The first page will have lost its first row, which leads back to the game.
                if (std::optional<int>& row = pathOfChoice_.front().selected; row && isOverPlay_) {
                    --*row;
                }
            }};
}

MenuRow Menu::shows(std::string label, const Request& request, std::string hint) {
    MenuRow row = starts(std::move(label), request, std::move(hint));
    row.choose = [this, request] {
        tellFailureOf([&] { modeOf(request, app_.features()).mode.run(request, app_); });
        showWhatWasPrinted();
    };
    return row;
}

MenuRow Menu::opens(std::string label, std::string hint, PageMaker page) {
    const Place place{std::string(trimmed(label)), std::move(page)};
    return {std::move(label), "", "", std::move(hint), [this, place] { path_.push_back(place); }};
}

MenuRow Menu::opensShared(std::string_view name, std::string hint, PageMaker page) {
    const Place place{std::string(name), std::move(page), true};
    return {place.name, "", "", std::move(hint), [this, place] { path_.push_back(place); }};
}

}  // namespace snake
