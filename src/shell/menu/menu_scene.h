#pragma once

#include <functional>
#include <string>
#include <vector>

#include "look/viewport.h"
#include "shell/scene.h"

namespace snake {

struct MenuRow {
    std::string label;
    std::string record{};   // what the player has done there, or a setting's value
    std::string command{};  // the command line that does the same
    std::string hint{};
    std::function<void()> choose{};      // on Enter
    std::function<void(int)> adjust{};   // with -1 on Left and 1 on Right
    std::function<Preview()> preview{};  // may throw a Failure
    // For slow work: it is called once, when the row first comes into view.
    std::function<void(MenuRow&)> complete{};
    std::function<void()> remove{};  // on Del, and then Enter
    bool isDim = false;              // It leads nowhere, and its hint says why.
};

// A bent snake that shows the look.
Preview samplePreview();

struct MenuPage {
    std::vector<MenuRow> rows{};
    int firstRow = 0;     // that is selected
    std::string title{};  // the menu makes it from the rows that led here
    bool isMain = false;
    bool leadsBack = true;  // to another page, or to a scene
};

// One page of the menu. It is `finished` when a row has something to do, or the person goes back.
class MenuScene final : public Scene {
public:
    MenuScene(MenuPage page, int selected, std::string notice, const Settings& settings);

    bool handle(Event event, Command command) override;
    std::optional<double> speed() const override;
    void step() override;
    void draw(Frame& frame) override;
    bool dependsOnDate() const override { return true; }

    int selected() const { return selected_; }
    // Empty, to go back.
    const std::function<void()>& action() const { return action_; }
    bool wasLeftByEscape() const { return wasLeftByEscape_; }

private:
    const MenuRow& row() const { return page_.rows.at(static_cast<std::size_t>(selected_)); }
    void finishWith(std::function<void()> action);
    // Nothing if the command moves to no row.
    std::optional<int> rowAfter(Command command) const;
    void select(int index);
    const MenuRow& completed(int index);
    void loadPreview();
    int drawTitle(Frame& frame, Point corner, int rowsToSpare) const;
    void drawRows(Frame& frame, Area room);
    void drawPreview(Frame& frame, Area room, const Preview& preview) const;

    MenuPage page_;
    int selected_;
    std::string notice_;  // until the selection moves
    const Settings& settings_;
    int labelWidth_ = 0;
    bool hasPreviews_ = false;
    int previewedRow_ = -1;
    std::optional<Preview> preview_;
    double previewSpeed_ = 0;
    bool showsPreview_ = false;
    std::string previewTrouble_;
    Viewport viewport_;
    std::function<void()> action_;
    bool wasLeftByEscape_ = false;
    bool asksToRemove_ = false;
};

}  // namespace snake
