// The switches and rows of the menu that belong to no feature.

#include <algorithm>
#include <limits>

#include "base/names.h"
#include "shell/command_line.h"
#include "shell/menu/menu.h"
#include "version.h"

namespace snake {
namespace {

struct HelpOptions {
    bool isWhole = false;
};

constexpr std::string_view kSettingsPage = "Settings, help";

// The lines of a topic that stand before its switches.
std::string headingOf(Topic topic, Features features) {
    std::string text;
    for (const Feature& feature : features) {
        for (const HelpText& each : feature.help) {
            text += each.topic == topic && each.ofSwitch.empty() ? each.text : "";
        }
    }
    return text;
}

std::vector<const Switch*> switchesOf(Topic topic, Features features) {
    std::vector<const Switch*> switches = allSwitches(features);
    std::erase_if(switches, [&](const Switch* entry) {
        return entry->topic != topic || entry->help.empty();
    });
    return switches;
}

std::string helpOf(const Switch& entry, Features features) {
    for (const Feature& feature : features) {
        if (const auto other = std::ranges::find(feature.help, entry.name, &HelpText::ofSwitch);
            other != feature.help.end()) {
            return other->text;
        }
    }
    return entry.help;
}

std::string explained(Topic topic, Features features) {
    constexpr int kHelpColumn = 19;
    std::string text = headingOf(topic, features);
    for (const Switch* const entry : switchesOf(topic, features)) {
        text += concat(padded("  " + entry->spelling() + ' ', kHelpColumn),
                       helpOf(*entry, features), '\n');
    }
    return text;
}

std::string listed(Topic topic, Features features) {
    constexpr int kWidth = 79;
    std::string names = headingOf(topic, features);
    std::erase(names, '\n');
    for (const Switch* const entry : switchesOf(topic, features)) {
        names += concat(" /", entry->name);
    }
    std::string text;
    for (const std::string& line : wrapped(names, kWidth)) {
        text += concat(text.empty() ? "" : "  ", line, '\n');
    }
    return text;
}

// The short form fits a window of 30 rows, and still names every switch that does a job.
void printHelp(const Request& request, App& app) {
    using enum Topic;
    const bool isWhole = request.options.get<HelpOptions>().isWhole;
    std::string text = explained(intro, app.features()) + explained(play, app.features());
    text += isWhole ? "" : "\n";
    for (const Topic topic : {board, look, watch, print, make}) {
        text += isWhole ? explained(topic, app.features()) : listed(topic, app.features());
    }
    if (isWhole) {
        for (const Topic topic : {about, names, end}) {
            text += explained(topic, app.features());
        }
    }
    app.print(text +
              (isWhole ? "Exit codes: 0 done, 1 could not run, 2 wrong command line.\n"
                       : "snake /help:all explains each switch. /version prints the version.\n"));
}

void printVersion(const Request& /*request*/, App& app) {
    app.print("snake " SNAKE_VERSION "\n");
}

void startInMenu(const Request& request, App& app) {
    app.adopt(request);
    app.showMenu();
}

void setBoardSize(Request& request, std::string_view value) {
    const Size size = request.size.emplace(sizeFrom(value, "/size:20x15"));
    if (!kBoardLimits.allow(size)) {
        throw UsageError("a board has " + toText(kBoardLimits));
    }
}

void setSeed(Request& request, std::string_view value) {
    request.seed = numberBetween(0, std::numeric_limits<Seed>::max(), value);
}

void setWrap(Request& request, std::string_view value) {
    request.wraps = findIn(allSettings(), "wrap")->valueFromSwitch(value) == "yes";
}

Switch switchOf(const Setting& setting) {
    return {.name = setting.switchName,
            .value = setting.switchValue,
            .topic = Topic::look,
            .help = std::string(setting.help),
            .order = kLast + 40,
            .apply = [&setting](Request& request, std::string_view value) {
                request.overrides.push_back({&setting, setting.valueFromSwitch(value)});
                request.overridden({});  // which checks the value
            }};
}

std::vector<Switch> shellSwitches() {
    std::vector<Switch> switches{
        {.name = "menu",
         .help = "start in the menu, which m or F1 opens at any time",
         .order = 20,
         .mode = {startInMenu, concat("size speed wrap", kLookSwitches), 40}},
        {.name = "size",
         .value = ":WxH",
         .topic = Topic::board,
         .help = "a board has " + toText(kBoardLimits),
         .order = 80,
         .apply = setBoardSize,
         .valueIn = [](const Request& request) { return valueIf(request.size); }},
        {.name = "speed",
         .value = ":N",
         .topic = Topic::board,
         .help = concat("moves a second, 1 to ", withCommas(kTopSpeed),
                        "; or slow, normal, fast, wild"),
         .order = 90,
         .apply = [](Request& request,
                     std::string_view value) { request.speed = parseSpeed(value); },
         .valueIn = [](const Request& request) { return valueIf(request.speed); }},
        {.name = "seed",
         .value = ":N",
         .topic = Topic::board,
         .help = "the same food every time, on every system",
         .order = 100,
         .apply = setSeed},
        {.name = "wrap",
         .value = "[:no]",
         .topic = Topic::board,
         .help = "leave by one edge, come back by the other",
         .order = 110,
         .apply = setWrap,
         .valueIn = [](const Request& request) { return valueIf(request.wraps == true); }},
        {.name = "print",
         .topic = Topic::watch,
         .help = "print only the last board of a replay",
         .order = 270,
         .apply = [](Request& request, std::string_view /*value*/) { request.print = true; },
         .valueIn = [](const Request& request) { return valueIf(request.print); },
         .excludes = "speed"},
        {.name = "help",
         .value = "[:all]",
         .topic = Topic::about,
         .help = "the switches in short, as /? does; with :all, this text",
         .order = kLast + 20,
         .mode = {printHelp, "", 10},
         .apply =
             [](Request& request, std::string_view value) {
                 request.options.get<HelpOptions>().isWhole = !value.empty();
             },
         .valueIn = [](const Request& /*request*/) { return "all"; }},
        {.name = "version",
         .topic = Topic::about,
         .help = "print the version",
         .order = kLast + 30,
         .mode = {printVersion, "", 20}},
    };
    for (const Setting& setting : allSettings()) {
        if (!setting.help.empty()) {
            switches.push_back(switchOf(setting));
        }
    }
    return switches;
}

MenuRow moreGamesRow(Menu& menu) {
    std::string labels;
    for (const MenuRow& row : menu.rowsFor(kMoreGames)) {
        labels += concat(labels.empty() ? "" : ", ", row.label);
    }
    return dimmedIf(
        labels.empty() ? "There are no more games." : "",
        menu.opensShared(kMoreGames, labels + '.', [](Menu& /*same*/) { return MenuPage(); }));
}

MenuRow settingsRow(Menu& menu) {
    return menu.opensShared(kSettingsPage, "The look, speed, size and keys, and how to play.",
                            settingsPage);
}

MenuRow helpRow(Menu& menu) {
    Request request{.mode = "help"};
    request.options.get<HelpOptions>().isWhole = true;
    return menu.shows("Help", request, "How to play, and the switches.");
}

}  // namespace

Feature shellFeature() {
    return {.switches = shellSwitches(),
            .menu = {{moreGamesRow, 20, kFirstPage},
                     {settingsRow, kLast + 20, kFirstPage},
                     {helpRow, kLast, kSettingsPage}},
            .help = {
                {Topic::play,
                 "Usage: snake [switches] [FILE]   A level is played, and a recording "
                 "replayed.\n"},
                {Topic::board, "\nTo change the board:\n"},
                {Topic::look, "\nTo change the look and the keys:\n"},
                {Topic::watch, "\nTo watch a game:\n"},
                {Topic::about, "\nAbout snake:\n"},
                {Topic::names, "\n"},
                {Topic::end,
                 "\nA switch starts with /, - or --, in any case. Its value follows : or =.\n\n"}}};
}

}  // namespace snake
