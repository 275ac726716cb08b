// A person's game beside the ghost of a recorded one.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "game/companion.h"
#include "race/ghost_game.h"

namespace snake {

class Race final : public Companion {
public:
    // `ghost` is at its end, and was played at that speed. `own` is the race at its start.
    Race(const Game& ghost, int speed, const Game& own);
    // Of a kept race. Its ghost makes these moves from the start of the player's own game.
    Race(std::string letters, int speed) : letters_(std::move(letters)), speed_(speed) {}

    void addTo(Picture& picture, Panel& panel, const Game& game) override;
    void addTo(Card& card, const Game& game, int speed) override;
    std::string label(const std::string& ofGame) const override { return "Race: " + ofGame; }
    std::string keptLines() const override;

private:
    // The higher score wins. Of two equal ones, that which was reached in fewer moves does.
    struct Result {
        int score = 0;
        std::int64_t lastMeal = 0;
    };

    static Result resultOf(const Game& game) {
        return {game.score(), game.moves() - game.movesSinceMeal()};
    }
    std::int64_t finalLeadOf(const Game& game) const;
    void start(const Game& ghost);
    // A kept race plays its ghost's moves only when it goes on, and not when Continue lists it.
    GhostGame& ghostBeside(const Game& game);

    std::optional<std::string> letters_;  // of the ghost's moves, if the race can be kept
    int speed_;
    bool hasSameFood_ = true;
    std::optional<GhostGame> ghost_;
    Result toBeat_;
};

Feature raceFeature();

}  // namespace snake
