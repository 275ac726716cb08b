#include "shell/app.h"

#include <algorithm>
#include <chrono>
#include <iterator>
#include <new>
#include <utility>

#include "shell/command_line.h"
#include "shell/menu/menu.h"

namespace snake {
namespace {

constexpr int kCouldNotRun = 1;
constexpr int kWrongCommandLine = 2;

// Whether the window should be held, for there is text to read.
bool runProgram(std::span<const std::string> words, Host& host, Features features) {
    Request request = parseCommandLine(words, features);
    App app(host, features);
    if (words.empty() && app.settings().startsInMenu) {
        request.mode = "menu";
    }
    try {
        app.runModes(request);
    } catch (const Stopped&) {
        return false;
    }
    return app.holdsWindow();
}

int fail(Host& host, std::string_view message, int exitCode) {
    host.warn(message);
    host.holdWindow();
    return exitCode;
}

}  // namespace

int run(std::span<const std::filesystem::path> arguments, Host& host, Features features) {
    try {
        std::vector<std::string> words;
        std::ranges::transform(arguments, std::back_inserter(words), nameOf);
        if (runProgram(words, host, features)) {
            host.holdWindow();
        }
        return 0;
    } catch (const UsageError& error) {
        return fail(host, error.what() + std::string(" See snake /?"), kWrongCommandLine);
    } catch (const std::bad_alloc&) {
        return fail(host, "there is not enough memory.", kCouldNotRun);
    } catch (const std::exception& error) {
        return fail(host, error.what(), kCouldNotRun);
    }
}

App::App(Host& host, Features features)
    : host_(host), features_(features), settings_(host), loop_(host, settings_) {}

App::~App() {
    loop_.close();
    if (!output_.ends_with(lineForExit_)) {
        output_ += lineForExit_;
    }
    writeWaitingText();
}

// The command line's mode ends the program, unless the menu is asked for another. What the menu
// starts returns to the menu, where the person can read what went wrong.
void App::runModes(const Request& request) {
    settings_.set(request.overridden(settings()));
    menu_ = std::make_unique<Menu>(*this, request.options);
    runMode(request);
    while (next_ && !loop_.isStopped()) {
        takeOutput();  // the score of a game that was left for this
        menu_->tellFailureOf(
            [&] { runMode(std::exchange(next_, std::nullopt).value_or(Request())); });
        if (!next_ && !loop_.isStopped()) {
            next_ = menu_->reopen();
        }
    }
    // Where nothing was drawn, the settings were of no use.
    const std::string trouble = settings_.finishSaving();
    warn(trouble.empty() && loop_.isOpen() ? settings_.repairFile() : trouble);
}

void App::runMode(const Request& request) {
    settings_.suggestLook(request.isFromMenu && !request.keepsClassicLook);
    try {
        modeOf(request, features_).mode.run(request, *this);
    } catch (const Failure& failure) {
        if (!next_) {
            throw;
        }
        warn(failure.what());  // it does not keep the next mode from starting
    }
}

void App::adopt(const Request& request) {
    Settings adopted = settings();
    adopted.speed = request.speed ? request.speed : adopted.speed;
    adopted.size = request.size ? request.size : adopted.size;
    adopted.wraps = request.wraps.value_or(adopted.wraps);
    settings_.set(adopted);
}

Ending App::show(Scene& scene) {
    while (true) {
        const Ending ending = scene.usesMouse() ? loop_.runWithMouse(scene) : loop_.run(scene);
        if (ending != Ending::menu) {
            return ending;
        }
        if (next_ = menu_->open(&scene); next_) {
            return Ending::stop;
        }
    }
}

void App::showMenu() {
    next_ = menu_->open(nullptr);
}

void App::print(std::string_view text) {
    if (loop_.isOnScreen()) {
        output_ += text;
    } else {
        host_.print(text);
    }
}

void App::warn(const std::string& message) {
    if (message.empty()) {
        return;
    }
    if (loop_.isOnScreen()) {
        warnings_.push_back(message);
    } else {
        holdWindowAtExit();
        host_.warn(message);
    }
}

void App::keepForExit(std::string line) {
    lineForExit_ = std::move(line);
    holdsWindow_ = true;
}

void App::giveScreenBack() {
    if (loop_.isOnScreen()) {
        loop_.giveScreenBack();
        writeWaitingText();
    }
}

void App::writeWaitingText() {
    // The console may be gone, and that is no failure.
    host_.write(Stream::output, takeOutput());
    for (const std::string& message : takeWarnings()) {
        warn(message);
    }
}

Seed chooseSeed(std::optional<Seed> asked) {
    // Seeded once: games that start within one tick of the clock must still differ.
    static Random fresh(
        static_cast<Seed>(std::chrono::system_clock::now().time_since_epoch().count()));
    return asked ? *asked : static_cast<Seed>(fresh.below(1'000'000'000));
}

void workTowardsFile(const std::optional<std::string>& file, const std::function<void()>& work) {
    try {
        work();
    } catch (const Stopped&) {
        if (file) {
            throw Failure("stopped before " + inQuotes(*file) + " was written.");
        }
        throw;
    }
}

}  // namespace snake
