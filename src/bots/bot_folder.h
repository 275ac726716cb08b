// A folder of bots, such as a class hands in.
#pragma once

#include <string>
#include <vector>

#include "shell/menu/menu.h"

namespace snake {

struct SkippedFile {
    std::string name;
    std::string reason;
};

struct BotFolder {
    std::string path;
    std::vector<std::string> commands{};
    std::vector<SkippedFile> skipped{};
};

// Throws a Failure if it cannot be read.
BotFolder readBotFolder(const std::string& path, Shell shell);

// The folder that was typed in the menu, or else `bots` in the data folder. It gives the page a row
// that names the folder, or says what is wrong with it, and lets the person type another.
BotFolder addFolderRow(Menu& menu, MenuPage& page);

}  // namespace snake
