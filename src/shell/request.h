#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/bag.h"
#include "base/random.h"
#include "shell/settings.h"

namespace snake {

// What a command line, or a row of the menu, asks for.
struct Request {
    struct Override {
        const Setting* setting;
        std::string value;
    };

    std::string_view mode{};  // the name of its switch. Empty for the one that needs none.
    std::optional<Size> size{};
    std::optional<int> speed{};
    std::optional<Seed> seed{};
    std::optional<bool> wraps{};
    std::optional<std::string> record{};
    bool print = false;
    bool isFromMenu = false;
    bool keepsClassicLook = false;      // unless the player has chosen a look
    std::vector<Override> overrides{};  // of the look and the keys
    Bag options{};                      // a feature keeps its own here, as one struct

    Settings overridden(Settings settings) const {
        for (const auto& [setting, value] : overrides) {
            setting->set(settings, value);
        }
        return settings;
    }
};

}  // namespace snake
