// Scores in the menu: the lists, and the recording of each one's best game.
#pragma once

#include "shell/menu/menu.h"

namespace snake {

MenuPage scoresPage(Menu& menu);

}  // namespace snake
