// The switches and rows of the menu that belong to no feature.

#include <algorithm>
#include <limits>
#include <map>

#include "base/names.h"
#include "shell/command_line.h"
#include "shell/menu/menu.h"
#include "version.h"

namespace snake {
namespace {

std::string helpText(Features features) {
    constexpr int kHelpColumn = 19;
    std::vector<HelpText> texts;
    for (const Feature& feature : features) {
        texts.insert(texts.end(), feature.help.begin(), feature.help.end());
    }
    for (const Switch* const entry : allSwitches(features)) {
        const auto other = std::ranges::find(texts, entry->name, &HelpText::ofSwitch);
        const std::string help = other == texts.end() ? entry->help : other->text;
        if (!entry->help.empty()) {
            texts.push_back(
                {entry->topic,
                 concat(padded("  " + entry->spelling() + ' ', kHelpColumn), help, '\n')});
        }
    }
    std::map<Topic, std::string> byTopic;
    for (const HelpText& each : texts) {
        byTopic[each.topic] += each.ofSwitch.empty() ? each.text : "";
    }
    std::string text;
    for (const auto& [topic, lines] : byTopic) {
        text += lines;
    }
    return text + "Exit codes: 0 done, 1 could not run, 2 wrong command line.\n";
}

void printHelp(const Request& /*request*/, App& app) {
    app.print(helpText(app.features()));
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
         .help = "a board has " + toText(kBoardLimits),
         .order = 80,
         .apply = setBoardSize,
         .valueIn = [](const Request& request) { return valueIf(request.size); }},
        {.name = "speed",
         .value = ":N",
         .help = concat("moves a second, 1 to ", withCommas(kTopSpeed),
                        "; or slow, normal, fast, wild"),
         .order = 90,
         .apply = [](Request& request,
                     std::string_view value) { request.speed = parseSpeed(value); },
         .valueIn = [](const Request& request) { return valueIf(request.speed); }},
        {.name = "seed",
         .value = ":N",
         .help = "the same food every time, on every system",
         .order = 100,
         .apply = setSeed},
        {.name = "wrap",
         .value = "[:no]",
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
         .topic = Topic::about,
         .help = "this text; so does /?",
         .order = kLast + 20,
         .mode = {printHelp, "", 10}},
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

MenuRow settingsRow(Menu& menu) {
    return menu.opens("Settings", "The look, speed, size and keys.", settingsPage);
}

MenuRow helpRow(Menu& menu) {
    MenuRow row = menu.shows("Help", {.mode = "help"}, "How to play, and the switches.");
    row.command = "snake /?";
    return row;
}

MenuRow quitRow(Menu& menu) {
    return {.label = "Quit",
            .hint = "Your game is kept, if you have eaten and it has not ended.",
            .choose = [&menu] { menu.app().loop().stop(); }};
}

}  // namespace

Feature shellFeature() {
    return {.switches = shellSwitches(),
            .menu = {{settingsRow, kLast + 20}, {helpRow, kLast + 30}, {quitRow, kLast + 40}},
            .help = {
                {Topic::play,
                 "Usage: snake [switches] [FILE]   A level is played, and a recording "
                 "replayed.\n\nTo play:\n"},
                {Topic::look, "\nTo change the look and the keys:\n"},
                {Topic::watch, "\nTo watch a game:\n"},
                {Topic::about, "\nAbout snake:\n"},
                {Topic::names, "\n"},
                {Topic::end,
                 "\nA switch starts with /, - or --, in any case. Its value follows : or =.\n\n"}}};
}

}  // namespace snake
