#include "app/run.h"

#include <algorithm>
#include <iterator>
#include <new>

#include "app/menu.h"
#include "app/modes.h"
#include "base/failure.h"
#include "storage/settings_file.h"

namespace snake {
namespace {

constexpr int kCouldNotRun = 1;
constexpr int kWrongCommandLine = 2;

// A switch overrides what is remembered.
Preferences withSwitches(Preferences preferences, const Options& options, const Host& host) {
    preferences.keys = options.keys.value_or(preferences.keys);
    preferences.wide = options.wide.value_or(preferences.wide);
    preferences.lines = options.lines.value_or(preferences.lines);
    preferences.colour =
        !options.mono.value_or(!preferences.colour || !host.variable("NO_COLOR").empty());
    return preferences;
}

// Whether the window should be held, for there is text to read.
bool runModes(const Options& options, Host& host) {
    const Settings settings = readSettings(DataFolder(host));
    Loop loop(host, withSwitches(settings.preferences, options, host));
    Menu menu(loop, options);
    loop.setMenu([&](const Scene& beneath) { menu.open(&beneath); });
    try {
        options.menu ? menu.open(nullptr) : runMode(options, loop);
    } catch (const Stopped&) {
        return false;
    }
    menu.runChoices();
    // Where nothing was drawn, the settings were of no use.
    loop.warn(loop.isOpen() ? settings.warning : "");
    return loop.holdsWindow();
}

int fail(Host& host, std::string_view message, int exitCode) {
    host.warn(message);
    host.holdWindow();
    return exitCode;
}

}  // namespace

int run(std::span<const std::filesystem::path> arguments, Host& host) {
    try {
        std::vector<std::string> words;
        std::ranges::transform(arguments, std::back_inserter(words), nameOf);
        if (runModes(parseOptions(words), host)) {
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

}  // namespace snake
