#pragma once

#include <optional>

#include "adventure/adventure_rules.h"
#include "game/stored/progress.h"
#include "shell/scene.h"
#include "shell/settings.h"

namespace snake {

// The lands, the stars, and the stages that are open. It is `finished` when one is chosen.
class MapScene final : public Scene {
public:
    MapScene(Progress progress, const Settings& settings);

    bool handle(Event event, Command command) override;
    void draw(Frame& frame) override;

    int chosen() const { return chosen_; }

private:
    void paintLand(Canvas& canvas, int firstStage, Abilities abilities) const;
    void drawSolidLands(Frame& frame) const;
    void drawClassicLands(Frame& frame) const;
    void drawStages(Frame& frame) const;

    Area areaOfLand(int firstStage) const;
    Point placeOf(int stage) const;
    bool isOpen(int stage) const { return stage <= lastOpen_; }

    Progress progress_;
    const Settings& settings_;
    int lastOpen_;
    int chosen_;
    // These two are of the frame that is being drawn.
    Area map_;
    bool isSolid_ = false;
};

}  // namespace snake
