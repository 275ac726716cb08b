// From a level's name to the boards that a game gets.
#pragma once

#include <string>
#include <vector>

#include "files/data_folder.h"
#include "game/game_setup.h"
#include "maze/algorithms.h"

namespace snake {

bool isBuiltInLevel(std::string_view name);
// `algorithm` carves the maze level.
BoardSource builtInLevel(const std::string& name, const Algorithm& algorithm);
// A picture from a file.
BoardSource pictureLevel(const std::string& file, const Layout& picture,
                         const std::string& title = "");
// The same, read now and again before each game. Throws a Failure.
BoardSource levelFromFile(const std::string& file);

// The bytes of a level file. If there is none, the message suggests what was meant.
std::string readLevelFile(const std::string& name);
// A path in the folder for the player's own levels.
std::string inLevelsFolder(const std::string& name, const DataFolder& folder);
// The files in that folder, by name.
std::vector<std::string> ownLevelFiles(const DataFolder& folder);
// That folder's file of this name, with or without .txt, unless the name leads to a file itself.
std::string findLevelFile(const std::string& name, const DataFolder& folder);

}  // namespace snake
