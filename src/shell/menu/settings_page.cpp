#include <algorithm>
#include <array>

#include "shell/command_line.h"
#include "shell/menu/menu.h"

namespace snake {
namespace {

// Takes four steering keys as they are pressed. It is `finished` with them, or `quit` without.
class KeysScene final : public Scene {
public:
    const SteeringKeys& keys() const { return keys_; }

    bool handle(Event event, Command /*command*/) override {
        if (event.kind == Event::Kind::escape || event.kind == Event::Kind::f1) {
            end(Ending::quit);
        } else if (event.kind == Event::Kind::character &&
                   keys_.find(event.character) == SteeringKeys::npos) {
            keys_ += event.character;
            notice_ = "";
        } else if (event.kind == Event::Kind::character) {
            notice_ = "That key is taken. Press another.";
        } else if (event.kind != Event::Kind::resized && event.kind != Event::Kind::resumed) {
            notice_ = "Press a key that types a character. The arrows always steer.";
        }
        if (keys_.size() == kWays.size()) {
            end(Ending::finished);
        }
        return true;
    }

    void draw(Frame& frame) override {
        frame.write({1, 0}, "Settings > Keys", kYellow);
        for (std::size_t at = 0; at <= keys_.size() && at < kWays.size(); ++at) {
            frame.write({1, 2 + static_cast<int>(at)}, std::string("Press the key for ") +
                                                           kWays.at(at) + ": " +
                                                           steeringName(keys_.substr(at, 1)));
        }
        frame.write({1, 7}, notice_, kYellow);
        frame.write({1, 9}, "Esc or F1 back, with the keys as they were", kGreen);
    }

private:
    static constexpr std::array kWays{"up", "left", "down", "right"};

    SteeringKeys keys_;
    std::string_view notice_;
};

// Empty if the person goes back.
std::string askForKeys(Loop& loop) {
    KeysScene scene;
    return loop.run(scene) == Ending::finished ? toUtf8(scene.keys()) : "";
}

std::string nextChoice(const Setting& setting, App& app, int change) {
    const Settings& now = app.settings();
    const std::vector<std::string_view> offered = wordsOf(setting.choices);
    std::vector<std::string> choices(offered.begin(), offered.end());
    if (setting.name == "size") {
        const Size window = app.loop().window();
        const Size room{window.width - kPanelGap - kPanelWidth, window.height};
        const auto offerLargestIn = [&](Size map) {
            if (const Size largest{map.width - 2, map.height - 2};
                kBoardLimits.allow(largest) && std::ranges::count(choices, toText(largest)) == 0) {
                choices.push_back(toText(largest));
            }
        };
        offerLargestIn({room.width / (now.wide ? 2 : 1), room.height});
        if (const Style style = app.loop().style(); style.solid && style.abilities.hasHalfBlocks) {
            offerLargestIn(Canvas::pixelsIn(room, style.abilities));
        }
    }
    // A value from a switch or from the file may be none of them.
    const auto at =
        static_cast<std::size_t>(std::ranges::find(choices, setting.get(now)) - choices.begin());
    return choices.at(at == choices.size() ? 0 : cycled(at, change, choices.size()));
}

MenuRow rowOfSetting(Menu& menu, const Setting& setting) {
    App& app = menu.app();
    const Settings& now = app.settings();
    const auto change = [&menu, &app, &setting](int way) {
        const std::string next =
            setting.choices.empty() ? askForKeys(app.loop()) : nextChoice(setting, app, way);
        if (!next.empty()) {
            app.currentSettings().change(
                [&setting, next](Settings& settings) { setting.set(settings, next); });
            menu.tell(capitalised(app.currentSettings().finishSaving()));
        }
    };
    MenuRow row =
        settingRow(std::string(setting.label), setting.get(now), std::string(setting.hint), change);
    row.command =
        "snake" + switchText(setting.switchName, setting.valueForSwitch(now), app.host().shell());
    row.preview = samplePreview;
    if (setting.name == "keys") {
        row.record = steeringName(now.keys);
        row.adjust = nullptr;  // or a held steering key would be taken as the first of the four
    } else if (setting.name == "speed") {
        row.record += concat(' ', nameOfSpeed(now.speed.value_or(kClassicSpeed)));
    } else if (setting.name == "size" && now.size && !menu.request("menu").size) {
        row.record += ": will not fit";
        row.hint = concat("It needs a window of ", toText(windowFor(*now.size, app.loop().style())),
                          ". Until then, games get the classic size.");
    } else if (setting.switchName.empty() || (setting.name == "size" && !now.size) ||
               (setting.name == "menu" && !now.startsInMenu)) {
        row.command.clear();
    }
    return row;
}

}  // namespace

MenuPage settingsPage(Menu& menu) {
    MenuPage page;
    for (const Setting& setting : allSettings()) {
        if (setting.name != "sound" || menu.app().host().hasSound()) {
            page.rows.push_back(rowOfSetting(menu, setting));
        }
    }
    return page;
}

}  // namespace snake
