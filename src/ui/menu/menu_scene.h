#pragma once

#include <functional>
#include <string>
#include <vector>

#include "play/live_game.h"
#include "rules/board.h"
#include "ui/card.h"
#include "ui/scene.h"
#include "ui/viewport.h"

namespace snake {

struct MenuRow {
    std::string label;
    std::string record{};   // what the player has done there, or a setting's value
    std::string command{};  // the command line that does the same
    std::string hint{};
    std::function<void()> choose{};                        // on Enter
    std::function<void(int)> adjust{};                     // with -1 on Left and 1 on Right
    std::function<std::unique_ptr<LiveGame>()> preview{};  // may throw a Failure
    bool isDim = false;  // It leads nowhere, and its hint says why.
};

struct MenuPage {
    std::string title;
    std::vector<MenuRow> rows{};
    int firstRow = 0;  // that is selected
    bool isMain = false;
};

// One page of the menu. It is `finished` when a row has something to do, or the person goes back.
class MenuScene final : public Scene {
public:
    MenuScene(MenuPage page, int selected, std::string notice, const Preferences& preferences);

    bool handle(Event event, Command command) override;
    void draw(Frame& frame) override;

    int selected() const { return selected_; }
    // Empty, to go back.
    const std::function<void()>& action() const { return action_; }
    bool wasLeftByEscape() const { return wasLeftByEscape_; }

private:
    const MenuRow& row() const { return page_.rows.at(static_cast<std::size_t>(selected_)); }
    void finishWith(std::function<void()> action);
    void select(int index);
    void loadPreview();
    int drawTitle(Frame& frame, Point corner, int rowsToSpare) const;
    void drawRows(Frame& frame, Area room);
    void drawPreview(Frame& frame, Area room);

    MenuPage page_;
    int selected_;
    std::string notice_;  // until the selection moves
    const Preferences& preferences_;
    int labelWidth_ = 0;
    bool hasPreviews_ = false;
    int previewedRow_ = -1;
    std::unique_ptr<LiveGame> preview_;
    std::string previewTrouble_;
    Viewport viewport_;
    std::function<void()> action_;
    bool wasLeftByEscape_ = false;
};

}  // namespace snake
