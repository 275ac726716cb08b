#include "app/menu.h"

#include <algorithm>

#include "app/menu_pages.h"
#include "app/modes.h"
#include "ui/text_scene.h"

namespace snake {
namespace {

// More than this gets a page of its own.
constexpr int kMostLinesInNotice = 2;

bool needsQuotes(std::string_view value) {
    constexpr std::string_view kHarmless =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-/:";
    return value.find_first_not_of(kHarmless) != std::string_view::npos;
}

}  // namespace

Menu::Menu(Loop& loop, const Options& options) : loop_(loop) {
    setup_.algorithm = options.setup.algorithm;
    // What suits a pilot, a replay or a maze may be nothing that a person could play.
    if (options.isPersonsGame()) {
        setup_.size = options.setup.size;
        setup_.speed = options.setup.speed;
        setup_.wraps = options.setup.wraps;
    }
}

void Menu::open(const Scene* beneath) {
    playBeneath_ = beneath != nullptr ? beneath->play() : Scene::Play::none;
    // What a mode has printed so far is for its end, and not for the menu to show.
    const std::string waiting = loop_.takeOutput();
    path_ = {{mainPage, firstUsefulRow(*this)}};
    showPages(beneath != nullptr);
    loop_.print(waiting);
}

void Menu::runChoices() {
    while (choice_ && !loop_.isStopped()) {
        loop_.takeOutput();  // the score of a game that was left for this
        loop_.enterMode();
        loop_.keepScreen(true);
        const Switches switches = *choice_;
        choice_.reset();
        run(switches);
        if (!choice_ && !loop_.isStopped()) {
            playBeneath_ = Scene::Play::none;
            path_ = pathOfChoice_;
            showWhatWasPrinted();
            showPages(false);
        }
    }
}

void Menu::showPages(bool hasSceneBeneath) {
    while (!path_.empty() && !choice_) {
        MenuScene scene(path_.back().page(*this), path_.back().selected, std::exchange(notice_, ""),
                        loop_.preferences());
        if (loop_.run(scene) != Ending::finished) {
            loop_.stop();
            return;
        }
        path_.back().selected = scene.selected();
        if (scene.action()) {
            scene.action()();
        } else if (path_.size() > 1 || hasSceneBeneath || scene.wasLeftByEscape()) {
            path_.pop_back();  // the key that opens the menu never ends the program
        }
    }
}

// Whatever goes wrong, the person is in the menu again and can read why.
void Menu::run(const Switches& switches) {
    try {
        runMode(parseOptions(switches), loop_);
    } catch (const Failure& failure) {
        loop_.warn(failure.what());
    } catch (const Stopped&) {
        loop_.takeOutput();
    }
}

void Menu::showWhatWasPrinted() {
    std::string text = loop_.takeOutput();
    const bool isLong = std::ranges::count(text, '\n') > kMostLinesInNotice;
    if (isLong) {
        TextScene page(std::exchange(text, ""), loop_.preferences());
        loop_.run(page);
    }
    for (const std::string& warning : loop_.takeWarnings()) {
        text += capitalised(printable(warning)) + '\n';
    }
    notice_ = text;
}

MenuRow Menu::starts(std::string label, const Switches& switches, std::string hint) {
    return {std::move(label), commandLine(switches), std::move(hint), [this, switches] {
                choice_ = switches;
                pathOfChoice_ = path_;
                loop_.leaveMode();
            }};
}

MenuRow Menu::shows(std::string label, const Switches& switches, std::string hint) {
    return {std::move(label), commandLine(switches), std::move(hint), [this, switches] {
                const bool wasKept = loop_.keepScreen(true);
                run(switches);
                loop_.keepScreen(wasKept);
                showWhatWasPrinted();
            }};
}

MenuRow Menu::opens(std::string label, std::string command, std::string hint, PageMaker page) {
    return {std::move(label), std::move(command), std::move(hint),
            [this, page = std::move(page)] { path_.push_back({page}); }};
}

std::string Menu::commandLine(const Switches& switches) const {
    std::string line = "snake";
    for (const std::string& word : switches) {
        const std::size_t value = word.find(':') + 1;
        const bool isQuoted = value > 0 && needsQuotes(word.substr(value));
        line += ' ' + (isQuoted ? word.substr(0, value) +
                                      quotedFor(loop_.host().shell(), word.substr(value))
                                : word);
    }
    return line;
}

}  // namespace snake
