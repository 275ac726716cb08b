// What the menu offers. To offer more, add a row.
#pragma once

#include "app/menu/menu.h"

namespace snake {

MenuPage mainPage(Menu& menu);
// Of the main page: Continue, unless there is nothing to continue.
int firstUsefulRow(Menu& menu);

MenuPage settingsPage(Menu& menu);
MenuPage mazePage(Menu& menu);

// What the pages share.

// Left, Right and Enter all change it.
MenuRow settingRow(Menu& menu, const std::string& name, const std::string& value,
                   const std::string& spelling, std::string hint,
                   const std::function<void(int)>& adjust);

// One place on or back among so many, and round at the ends.
inline std::size_t cycled(std::size_t place, int change, std::size_t count) {
    return (place + (change < 0 ? count - 1 : 1)) % count;
}

}  // namespace snake
