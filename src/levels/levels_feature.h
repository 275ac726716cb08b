// /level: boards with walls, for any kind of game that takes a board.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/game_setup.h"
#include "shell/menu/menu.h"

namespace snake {

struct LevelOptions {
    std::string name{};                // of a built-in level or a file. Empty for an open board.
    std::optional<std::string> out{};  // where /check saves the mended level
};

void setLevelName(Request& request, std::string_view value);

// A row for each level, the built-in ones first, that adds it to a request.
std::vector<MenuRow> levelRows(Menu& menu, const Request& request,
                               const std::shared_ptr<const Rules>& rules, const std::string& verb);

// /check
void checkLevel(const Request& request, App& app);

Feature levelsFeature();

}  // namespace snake
