#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "editor/drawing_view.h"
#include "editor/live_check.h"
#include "editor/tools.h"
#include "shell/scene.h"

namespace snake {

// Draws a level with the keys and the mouse. It is `finished` when something is asked that needs
// another scene or a file.
class EditorScene final : public Scene {
public:
    // `keep` is called soon after each change.
    EditorScene(Drawing drawing, bool wraps, std::function<void()> keep, Host& host,
                const Settings& settings);

    bool handle(Event event, Command command) override;
    std::optional<double> speed() const override;
    void step() override;
    void draw(Frame& frame) override;
    bool isInPlay() const override { return true; }
    bool usesMouse() const override { return true; }

    const Drawing& drawing() const { return history_.present(); }
    bool isSaved() const { return drawing() == saved_; }
    void markSaved() { saved_ = drawing(); }
    // It cannot be undone.
    void startFrom(Drawing first);
    // It can be undone. False if it is no change.
    bool change(Drawing next, bool joinsLast = false);
    // Until the next key.
    void tell(std::string notice) { notice_ = std::move(notice); }

    void perform(EditAction action);
    // False if it is none of kEditKeys.
    bool performKey(Event event);
    EditAction asked() const { return asked_; }
    // Empty if a steering key has taken its place.
    std::string nameOfKey(char32_t key) const;

private:
    char32_t keyOf(Event event) const;
    bool handleKey(Event event, Command command);
    void handleMouse(Event event);
    void useTool(bool erases);
    void applyStroke(Point from, bool erases);
    void afterChange();
    void takeMending();

    // These are in editor_panel.cpp.
    Drawing preview() const;
    std::string advice() const;
    void drawKeys(Frame& frame) const;
    std::optional<EditAction> actionAt(Point place) const;

    DrawingHistory history_;
    Drawing saved_;
    std::function<void()> keep_;
    const Settings& settings_;
    LiveCheck check_;
    int stepsUntilKept_ = 0;
    EditAction asked_ = EditAction::listAll;

    EditAction tool_ = EditAction::pen;
    Mirror mirror_ = Mirror::off;
    Point cursor_;
    Point focus_;                  // Only the keys move it, so nothing scrolls under the mouse.
    std::optional<Point> anchor_;  // the first of a tool's two points
    bool erases_ = false;          // the stroke that has begun
    bool isDragging_ = false;
    bool hasDragChanged_ = false;

    std::string notice_;
    std::vector<Point> mended_;  // marked for as long as the notice stays
    DrawingView view_;
    Point panelCorner_;
};

}  // namespace snake
