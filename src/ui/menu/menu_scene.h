#pragma once

#include <functional>
#include <string>
#include <vector>

#include "rules/board.h"
#include "ui/scene.h"
#include "ui/viewport.h"

namespace snake {

struct MenuRow {
    std::string label;
    std::string command{};  // the command line that does the same
    std::string hint{};
    std::function<void()> choose{};     // on Enter
    std::function<void(int)> adjust{};  // with -1 on Left and 1 on Right
    std::function<Layout()> preview{};  // may throw a Failure
};

struct MenuPage {
    std::string title;
    std::vector<MenuRow> rows{};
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
    void drawRows(Frame& frame, Size room);
    std::vector<std::string> footnotes(int width) const;

    MenuPage page_;
    int selected_;
    std::string notice_;  // until the selection moves
    const Preferences& preferences_;
    int labelWidth_ = 0;
    bool hasPreviews_ = false;
    int previewedRow_ = -1;
    std::vector<std::string> picture_;
    std::string previewTrouble_;
    Viewport viewport_;
    std::function<void()> action_;
    bool wasLeftByEscape_ = false;
};

}  // namespace snake
