// The map of the adventure, on which a stage is chosen.

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "adventure/adventure.h"
#include "shell/app.h"
#include "stages/stars.h"

namespace snake {
namespace {

// The road runs right through the upper three lands, and back through the lower three.
constexpr int kLandsARow = 3;
constexpr int kStagesARow = kLandsARow * kStagesALand;
constexpr int kRowsOfText = 3;
constexpr int kRowsOfClassicMap = 12;
constexpr Size kLargestMap{120, 26};

constexpr bool isInUpperRow(int stage) {
    return stage <= kStagesARow;
}

// Calls `visit` for each point of a line, without its ends.
template <typename Visitor>
void forEachBetween(Point from, Point to, Visitor visit) {
    const Point gap = to - from;
    const int steps = std::max(std::abs(gap.x), std::abs(gap.y));
    for (int step = 1; step < steps; ++step) {
        visit(from + Point{gap.x * step / steps, gap.y * step / steps});
    }
}

Point pixelOf(Point place, Abilities abilities) {
    const Size pixels = Canvas::pixelsIn({place.x, place.y}, abilities);
    return {pixels.width, pixels.height};
}

// A land that is not open yet is only just to be seen.
Tint veiled(Tint tint, bool isOpen) {
    return isOpen ? tint
                  : Tint{mixed(tint, kBackdrop, 66).rgb,
                         tint.shade == Shade::black ? Shade::black : Shade::grey};
}

// The lands, the stars, and the stages that are open. It is `finished` when one is chosen.
class MapScene final : public Scene {
public:
    MapScene(Progress progress, const Settings& settings)
        : progress_(std::move(progress)),
          settings_(settings),
          lastOpen_(nextAdventureStage(progress_)),
          chosen_(lastOpen_) {}

    bool handle(Event /*event*/, Command command) override {
        if (command == Command::enter || command == Command::togglePause) {
            end(Ending::finished);
            return true;
        }
        const std::optional<Direction> way = directionOf(command);
        if (!way) {
            return false;
        }
        const Point step = offsetOf(*way);
        int wanted = chosen_ + (isInUpperRow(chosen_) ? step.x : -step.x);
        if (step.y == (isInUpperRow(chosen_) ? 1 : -1)) {
            wanted = kAdventureStages + 1 - chosen_;
        }
        chosen_ = std::clamp(wanted, 1, lastOpen_);
        return true;
    }

    void draw(Frame& frame) override {
        const Size window = frame.size();
        isSolid_ = settings_.style(frame.abilities()).solid;
        map_.size = {std::min(window.width, kLargestMap.width) / 6 * 6,
                     std::clamp(window.height - kRowsOfText - (window.width < 100 ? 3 : 1), 2,
                                isSolid_ ? kLargestMap.height : kRowsOfClassicMap) /
                         2 * 2};
        map_.corner = {(window.width - map_.size.width) / 2,
                       std::max((window.height - map_.size.height - kRowsOfText + 1) / 2, 1)};

        frame.write(map_.corner + Point{1, -1},
                    concat("Adventure: ", allAdventureStars(progress_), " of ",
                           kMostStars * kAdventureStages, " stars"),
                    kYellow);
        if (isSolid_) {
            drawSolidLands(frame);
        } else {
            drawClassicLands(frame);
        }
        drawStages(frame);

        const AdventureStage stage = adventureStage(chosen_);
        Point place = map_.corner + Point{1, map_.size.height};
        const int width = window.width - place.x - 1;
        place = frame.writeWrapped(place, concat(stage.name, ": ", goalText(stage.task)), width,
                                   kYellow);
        place = frame.writeWrapped(place, stage.idea, width, kPlain);
        frame.write(place,
                    concat("Enter play  ", steeringName(settings_.keys), " choose  ",
                           keyHelp(Command::quit, "leave", settings_.keys)),
                    kGreen);
    }

    int chosen() const { return chosen_; }

private:
    void paintLand(Canvas& canvas, int firstStage, Abilities abilities) const {
        const Land& land = landOf(firstStage);
        const Area pixels{pixelOf(areaOfLand(firstStage).corner, abilities),
                          Canvas::pixelsIn(areaOfLand(firstStage).size, abilities)};
        const auto paint = [&](Area area, Tint tint) {
            canvas.fill({pixels.corner + area.corner, area.size}, veiled(tint, isOpen(firstStage)));
        };
        const auto [width, height] = pixels.size;
        paint({{}, pixels.size}, land.theme.floor);
        paint({{0, height - 1}, {width, 1}}, land.theme.wall);
        const Layout landmark = adventureStage(land.landmark).layout;
        if (!Size{landmark.size.width, landmark.size.height + 6}.fitsIn(pixels.size)) {
            return;
        }
        for (const Point wall : landmark.innerWalls) {
            const bool isTop = std::ranges::count(landmark.innerWalls, wall - Point{0, 1}) == 0;
            paint({wall + Point{(width - landmark.size.width) * 2 / 3 - 1, (height - 24) / 2},
                   {1, 1}},
                  isTop ? land.theme.wallTop : land.theme.wall);
        }
    }

    void drawSolidLands(Frame& frame) const {
        const Abilities abilities = frame.abilities();
        Canvas canvas(frame, {}, Canvas::pixelsIn(frame.size(), abilities));
        for (int first = 1; first <= kAdventureStages; first += kStagesALand) {
            paintLand(canvas, first, abilities);
        }
        // The road that is done has the colour of the land's snake.
        const int side = abilities.hasHalfBlocks ? 2 : 1;
        for (int stage = 2; stage <= kAdventureStages; ++stage) {
            const Tint tint =
                isOpen(stage) ? landOf(stage).theme.snake.light : mixed(kUnlit, kWhite, 12);
            forEachBetween(pixelOf(placeOf(stage - 1), abilities),
                           pixelOf(placeOf(stage), abilities),
                           [&](Point pixel) { canvas.fill({pixel, {side, side}}, tint); });
        }
        canvas.show();
        for (int first = 1; first <= kAdventureStages; first += kStagesALand) {
            const Area area = areaOfLand(first);
            canvas.write(
                pixelOf(area.corner + Point{2, area.size.height > 6 ? 1 : 0}, abilities),
                landOf(first).name,
                isOpen(first) ? landOf(first).theme.ink() : Tint{{146, 156, 176}, Shade::white});
        }
    }

    void drawClassicLands(Frame& frame) const {
        for (int first = 1; first <= kAdventureStages; first += kStagesALand) {
            const Area land = areaOfLand(first);
            frame.write(land.corner, std::string(static_cast<std::size_t>(land.size.width), '#'),
                        kYellow);
            frame.write(land.corner + Point{1, 0}, concat(' ', landOf(first).name, ' '));
        }
        for (int stage = 2; stage <= kAdventureStages; ++stage) {
            forEachBetween(placeOf(stage - 1), placeOf(stage), [&](Point place) {
                frame.write(place, isOpen(stage) ? "o" : ".", isOpen(stage) ? kGreen : kPlain);
            });
        }
    }

    void drawStages(Frame& frame) const {
        const Abilities abilities = frame.abilities();
        const Colour open = isSolid_ ? markOf(kWhite.paintFor(abilities)) : kPlain;
        const Colour chosen = isSolid_ ? markOf(kGold.paintFor(abilities)) : kReversed;
        for (int stage = 1; stage <= kAdventureStages; ++stage) {
            const Point place = placeOf(stage) - Point{1, 0};
            frame.write(place, padded(rightAligned(concat(stage), 2), 3),
                        isOpen(stage) ? open : Colour{Shade::white});
            if (const int stars = adventureStars(progress_, stage); stars > 0) {
                frame.write(place + Point{0, 1}, starsText(stars), kYellow);
            }
        }
        const Point middle = placeOf(chosen_);
        frame.write({std::clamp(middle.x - 2, 0, std::max(frame.size().width - 5, 0)), middle.y},
                    concat('>', rightAligned(concat(chosen_), 2), " <"), chosen);
    }

    Area areaOfLand(int firstStage) const {
        const int land = (firstStage - 1) / kStagesALand;
        const Size size{map_.size.width / kLandsARow, map_.size.height / 2};
        const Point place =
            isInUpperRow(firstStage) ? Point{land, 0} : Point{kLandCount - 1 - land, 1};
        return {map_.corner + Point{place.x * size.width, place.y * size.height}, size};
    }

    // The middle of a stage's number. Its stars stand below that.
    Point placeOf(int stage) const {
        const Area land = areaOfLand(stage);
        const int index = (stage - 1) % kStagesALand;
        const int column = isInUpperRow(stage) ? index : kStagesALand - 1 - index;
        const int foot = land.size.height - (land.size.height > 7 ? 3 : 2);
        return land.corner + Point{(2 * column + 1) * land.size.width / (2 * kStagesALand),
                                   foot - (isSolid_ ? stage % 2 : 0)};
    }

    bool isOpen(int stage) const { return stage <= lastOpen_; }

    Progress progress_;
    const Settings& settings_;
    int lastOpen_;
    int chosen_;
    // These two are of the frame that is being drawn.
    Area map_;
    bool isSolid_ = false;
};

}  // namespace

std::optional<int> chooseOnMap(const Progress& progress, App& app) {
    MapScene map(progress, app.settings());
    return app.show(map) == Ending::finished ? std::optional(map.chosen()) : std::nullopt;
}

}  // namespace snake
