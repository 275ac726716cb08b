#include <algorithm>

#include "app/menu/pages.h"
#include "play/replay.h"
#include "storage/recording_format.h"
#include "ui/board/board_scene.h"
#include "ui/menu/keys_scene.h"

namespace snake {
namespace {

// A short game that shows the look.
std::unique_ptr<LiveGame> sampleGame() {
    Replay replay(
        parseRecording("snake-recording 1\nsize 12x8\nfood 4,3 d\nfood 4,4 s\nfood 4,5 s\nfood 4,6 "
                       "s\nfood 5,6 d\nfood 5,5 w\nfood 5,4 w\n"
                       "food 6,4 d\nfood 7,4 d\nfood 11,4 d\n"));
    replay.seek(replay.lastMoment());
    return replay.game().copy();
}

// Empty if the person goes back.
std::string askForKeys(Loop& loop) {
    KeysScene scene;
    return loop.run(scene) == Ending::finished ? toUtf8(scene.keys()) : "";
}

std::string nextChoice(const Setting& setting, Loop& loop, int change) {
    const Preferences& now = loop.preferences();
    const std::vector<std::string_view> offered = wordsOf(setting.choices);
    std::vector<std::string> choices(offered.begin(), offered.end());
    if (setting.name == "size") {
        const Size window = loop.window();
        const Size margin = windowFor({0, 0}, now.wide);
        if (const Size largest{(window.width - margin.width) / (now.wide ? 2 : 1),
                               window.height - margin.height};
            kBoardLimits.allow(largest) && std::ranges::count(choices, toText(largest)) == 0) {
            choices.push_back(toText(largest));
        }
    }
    // A value from a switch or from the file may be none of them.
    const auto at =
        static_cast<std::size_t>(std::ranges::find(choices, setting.get(now)) - choices.begin());
    return choices.at(at == choices.size() ? 0 : cycled(at, change, choices.size()));
}

MenuRow preferenceRow(Menu& menu, const Setting& setting) {
    Loop& loop = menu.loop();
    const Preferences& now = loop.preferences();
    const auto change = [&menu, &loop, &setting](int way) {
        const std::string next =
            setting.choices.empty() ? askForKeys(loop) : nextChoice(setting, loop, way);
        if (!next.empty()) {
            loop.changePreferences(
                [&setting, next](Preferences& preferences) { setting.set(preferences, next); });
            menu.tell(capitalised(loop.finishRemembering()));
        }
    };
    MenuRow row =
        settingRow(std::string(setting.label), setting.get(now), std::string(setting.hint), change);
    row.command = menu.commandLine({setting.switchFor(now)});
    row.preview = sampleGame;
    if (setting.name == "keys") {
        row.record = steeringName(now.keys);
        row.adjust = nullptr;  // or a held steering key would be taken as the first of the four
    } else if (setting.name == "speed") {
        row.record += concat(' ', nameOfSpeed(now.speed.value_or(kClassicSpeed)));
    } else if (setting.name == "size" && now.size && !menu.setup().size) {
        row.record += ": will not fit";
        row.hint = concat("It needs a window of ", toText(windowFor(*now.size, now.wide)),
                          ". Until then, games get the classic size.");
    } else if ((setting.name == "size" && !now.size) ||
               (setting.name == "menu" && !now.startsInMenu)) {
        row.command.clear();
    }
    return row;
}

}  // namespace

MenuPage settingsPage(Menu& menu) {
    MenuPage page{"Snake > Settings"};
    for (const Setting& setting : allSettings()) {
        page.rows.push_back(preferenceRow(menu, setting));
    }
    return page;
}

}  // namespace snake
