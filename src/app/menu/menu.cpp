#include "app/menu/menu.h"

#include <algorithm>

#include "app/menu/pages.h"
#include "app/modes/modes.h"
#include "app/switches/switches.h"
#include "ui/board/board_scene.h"
#include "ui/menu/text_scene.h"

namespace snake {
namespace {

// More than this gets a page of its own.
constexpr int kMostLinesInNotice = 2;

Options optionsFor(const Menu::Switches& switches) {
    Options options = parseOptions(switches);
    options.returnsToMenu = true;
    return options;
}

bool needsQuotes(std::string_view value) {
    constexpr std::string_view kHarmless =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-/:";
    return value.find_first_not_of(kHarmless) != std::string_view::npos;
}

}  // namespace

Menu::Menu(Loop& loop, const Options& options) : loop_(loop), algorithm_(options.setup.algorithm) {}

GameSetup Menu::setup() const {
    const Preferences& settings = loop_.preferences();
    const bool fits =
        settings.size && windowFor(*settings.size, settings.wide).fitsIn(loop_.window());
    return {.size = fits ? settings.size : std::nullopt,
            .wraps = settings.wraps,
            .speed = settings.speed,
            .algorithm = algorithm_};
}

std::optional<Options> Menu::open(const Scene* beneath) {
    isOverPlay_ = beneath != nullptr && beneath->isInPlay();
    // What a mode has printed so far is for its end, and not for the menu to show.
    const std::string waiting = loop_.takeOutput();
    path_ = {{mainPage}};
    std::optional<Options> choice = showPages(beneath != nullptr);
    loop_.print(waiting);
    return choice;
}

std::optional<Options> Menu::reopen() {
    isOverPlay_ = false;
    path_ = pathOfChoice_;
    showWhatWasPrinted();
    return showPages(false);
}

std::optional<Options> Menu::showPages(bool hasSceneBeneath) {
    while (!path_.empty() && !choice_) {
        MenuPage page = path_.back().page(*this);
        const int selected = path_.back().selected.value_or(page.firstRow);
        MenuScene scene(std::move(page), selected, std::exchange(notice_, ""), loop_.preferences());
        if (loop_.run(scene) != Ending::finished) {
            loop_.stop();
            break;
        }
        path_.back().selected = scene.selected();
        if (scene.action()) {
            scene.action()();
        } else if (path_.size() > 1 || hasSceneBeneath || scene.wasLeftByEscape()) {
            path_.pop_back();  // the key that opens the menu never ends the program
        }
    }
    return std::exchange(choice_, std::nullopt);
}

void Menu::tellFailureOf(const std::function<void()>& work) {
    try {
        work();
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

MenuRow Menu::starts(std::string label, Switches switches, std::string hint) {
    // The speed is that of new games. With /walk, it would ask for the carving to be shown.
    GameSetup settings = setup();
    if (std::ranges::any_of(switches, [](const std::string& word) {
            return word.starts_with("/resume") || word == "/replay" || word == "/walk";
        })) {
        settings.speed.reset();
    }
    switches = withSetup(std::move(switches), settings);
    return {std::move(label), "", commandLine(switches), std::move(hint), [this, switches] {
                tellFailureOf([&] { choice_ = optionsFor(switches); });
                pathOfChoice_ = path_;
                // The main page will have lost its first row, which leads back to the game.
                if (std::optional<int>& row = pathOfChoice_.front().selected; row && isOverPlay_) {
                    --*row;
                }
                if (!choice_) {
                    showWhatWasPrinted();
                }
            }};
}

MenuRow Menu::shows(std::string label, Switches switches, std::string hint) {
    switches = withSetup(std::move(switches), setup());
    return {std::move(label), "", commandLine(switches), std::move(hint), [this, switches] {
                tellFailureOf([&] { startMode(optionsFor(switches), loop_); });
                showWhatWasPrinted();
            }};
}

MenuRow Menu::opens(std::string label, std::string hint, PageMaker page) {
    return {std::move(label), "", "", std::move(hint),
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
