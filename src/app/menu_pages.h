// What the menu offers. To offer more, add a row.
#pragma once

#include "app/menu.h"

namespace snake {

MenuPage mainPage(Menu& menu);
// Of the main page: Continue, unless there is nothing to continue.
int firstUsefulRow(Menu& menu);

MenuPage settingsPage(Menu& menu);

}  // namespace snake
