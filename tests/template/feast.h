// A small kind of game, and the template for your own: docs/architecture.md says where to copy it.
// Three foods lie on the board at once, each is worth ten points, and five of them win.
#pragma once

#include <memory>

#include "game/play.h"

namespace snake {

class FeastRules final : public Rules {
public:
    std::unique_ptr<Rules> copy() const override { return std::make_unique<FeastRules>(*this); }
    Traits traits() const override { return {.name = "feast"}; }

    void layItems(Round& round, Random& random) override {
        while (round.items().size() < 3 && round.hasRoomForItem()) {
            round.lay({.cell = round.drawEmptyCell(random)});
        }
    }

    void afterMove(Round& /*round*/, std::span<const Outcome> outcomes) override {
        meals_ += outcomes.front().eaten ? 1 : 0;
    }

    bool isRoundOver(const Round& round) const override {
        return !round.snake().isAlive() || roundWinner(round);
    }
    std::optional<Side> roundWinner(const Round& /*round*/) const override {
        return meals_ == 5 ? std::optional(kFirst) : std::nullopt;
    }
    int score(const Round& /*round*/) const override { return 10 * meals_; }

private:
    int meals_ = 0;
};

inline void playFeast(const Request& request, App& app) {
    playGames(request, setupFor(request, std::make_shared<FeastRules>(), app), app);
}

inline MenuRow feastRow(Menu& menu) {
    return menu.starts("Feast", menu.request("feast"), "Eat five foods, of three at a time.");
}

inline Feature feastFeature() {
    return {.switches = {{.name = "feast",
                          .help = "eat five foods, of three at a time",
                          .mode = {playFeast, concat(kBoardSwitches, kLookSwitches)}}},
            .menu = {{feastRow}},
            .kinds = {std::make_shared<FeastRules>()}};
}

}  // namespace snake
