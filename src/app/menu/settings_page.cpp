#include <algorithm>

#include "app/menu/pages.h"
#include "storage/settings.h"
#include "ui/board/board_scene.h"
#include "ui/menu/keys_scene.h"

namespace snake {
namespace {

// The change holds for this run even if it cannot be remembered.
void changePreferences(Menu& menu, const std::function<void(Preferences&)>& change) {
    change(menu.loop().preferences());
    SharedFile<Preferences> file = openSettings(DataFolder(menu.loop().host()));
    file.change(change);
    file.finish();
    menu.tell(file.failure().empty() ? file.damage() : "This is not remembered: " + file.failure());
}

MenuRow speedRow(Menu& menu) {
    const int speed = menu.setup().speed.value_or(kClassicSpeed);
    return settingRow(menu, "Speed", concat(speed), "/speed:" + concat(speed),
                      "Moves a second, for what the menu starts.", [&menu, speed](int change) {
                          Pace pace(speed);
                          pace.handle(change < 0 ? Command::slower : Command::faster);
                          menu.setup().speed = pace.speed() == kClassicSpeed
                                                   ? std::nullopt
                                                   : std::optional(pace.speed());
                      });
}

// Nothing stands for the classic board, as far as it fits.
std::vector<std::optional<Size>> sizesThatFit(Size window, bool wide) {
    const Size margin = windowFor({0, 0}, wide);
    const Size largest{std::min((window.width - margin.width) / (wide ? 2 : 1), kBoardLimits.most),
                       std::min(window.height - margin.height, kBoardLimits.most)};
    std::vector<std::optional<Size>> sizes{std::nullopt};
    for (const Size size :
         {Size{8, 8}, {10, 10}, {15, 15}, {20, 15}, {20, 20}, {40, 20}, {60, 25}, largest}) {
        if (size.fitsIn(largest) && Size{5, 5}.fitsIn(size) &&
            std::ranges::count(sizes, size) == 0) {
            sizes.emplace_back(size);
        }
    }
    return sizes;
}

MenuRow sizeRow(Menu& menu) {
    const Size window = menu.loop().window();
    const bool wide = menu.loop().preferences().wide;
    const std::optional<Size> size = menu.setup().size;
    return settingRow(menu, "Size", size ? toText(*size) : "classic",
                      "/size:" + toText(size.value_or(boardFor(window, wide))),
                      "Of the boards and mazes that the menu starts.", [=, &menu](int change) {
                          const std::vector<std::optional<Size>> sizes = sizesThatFit(window, wide);
                          const auto at = static_cast<std::size_t>(std::ranges::find(sizes, size) -
                                                                   sizes.begin());
                          menu.setup().size = sizes.at(cycled(at, change, sizes.size()));
                      });
}

MenuRow wrapRow(Menu& menu) {
    const bool wraps = menu.setup().wraps;
    MenuRow row =
        settingRow(menu, "Wrap", wraps ? "yes" : "no", "/wrap",
                   "Leave by one edge and come back by the other, in what the menu starts.",
                   [&menu, wraps](int /*change*/) { menu.setup().wraps = !wraps; });
    row.command = wraps ? row.command : menu.commandLine({});
    return row;
}

// Empty if the person goes back.
std::string askForKeys(Loop& loop) {
    KeysScene scene;
    return loop.run(scene) == Ending::finished ? toUtf8(scene.keys()) : "";
}

MenuRow preferenceRow(Menu& menu, const Setting& setting) {
    const Preferences& now = menu.loop().preferences();
    const std::string value = setting.get(now);
    const auto change = [&menu, &setting, other = value == "yes" ? "no" : "yes"](int /*change*/) {
        const std::string next = setting.isYesOrNo() ? other : askForKeys(menu.loop());
        if (!next.empty()) {
            changePreferences(menu,
                              [&](Preferences& preferences) { setting.set(preferences, next); });
        }
    };
    MenuRow row = settingRow(
        menu, std::string(setting.label), setting.isYesOrNo() ? value : steeringName(now.keys),
        setting.switchFor(now), concat(setting.hint, " It is remembered."), change);
    if (!setting.isYesOrNo()) {
        row.adjust = nullptr;  // or a held steering key would be taken as the first of the four
    }
    return row;
}

}  // namespace

MenuRow settingRow(Menu& menu, const std::string& name, const std::string& value,
                   const std::string& spelling, std::string hint,
                   const std::function<void(int)>& adjust) {
    return {fitted(name, 14) + padded(value, 10), menu.commandLine({spelling}), std::move(hint),
            [adjust] { adjust(1); }, adjust};
}

MenuPage settingsPage(Menu& menu) {
    MenuPage page{"Snake > Settings", {speedRow(menu), sizeRow(menu), wrapRow(menu)}};
    for (const Setting& setting : allSettings()) {
        page.rows.push_back(preferenceRow(menu, setting));
    }
    return page;
}

}  // namespace snake
