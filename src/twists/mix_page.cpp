#include "shell/menu/menu.h"
#include "twists/twists.h"
namespace snake {
MenuRow mixRow(Menu& menu) {
    return menu.opens("Mix", "", settingsPage);
}
}  // namespace snake
