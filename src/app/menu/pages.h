// What the menu offers. To offer more, add a row.
#pragma once

#include <utility>

#include "app/menu/menu.h"
#include "storage/scores.h"

namespace snake {

MenuPage mainPage(Menu& menu);
MenuPage levelsPage(Menu& menu);

MenuPage settingsPage(Menu& menu);
MenuPage mazePage(Menu& menu);

// What the pages share.

// A row for each level, the built-in ones first, that adds it to a command line.
std::vector<MenuRow> levelRows(Menu& menu, const Menu::Switches& before, const std::string& verb);

inline MenuRow withRecord(MenuRow row, std::string record) {
    row.record = std::move(record);
    return row;
}

// With a reason, the row is dimmed. Some schemes have no dim colour, so a word says it too.
inline MenuRow dimmedIf(const std::string& reason, const MenuRow& row) {
    return reason.empty()
               ? row
               : MenuRow{.label = row.label, .record = "not yet", .hint = reason, .isDim = true};
}

// "best 41", with its board if that is not the one that would be played now. Empty if there is
// none.
std::string bestText(const ScoreTable& scores, const Menu& menu, GameSetup setup);

// Left, Right and Enter all change it.
inline MenuRow settingRow(std::string name, std::string value, std::string hint,
                          const std::function<void(int)>& adjust) {
    return {std::move(name), std::move(value),        "",
            std::move(hint), [adjust] { adjust(1); }, adjust};
}

// One place on or back among so many, and round at the ends.
inline std::size_t cycled(std::size_t place, int change, std::size_t count) {
    return (place + (change < 0 ? count - 1 : 1)) % count;
}

}  // namespace snake
