#include "play/steerers.h"

#include <bit>

#include "play/match.h"

namespace snake {
namespace {

class OpponentSteerer final : public Steerer {
public:
    // Its generator shares no draw with the food's.
    OpponentSteerer(const OpponentKind& kind, const Match& match, Side side)
        : duel_(match.duel()),
          side_(side),
          opponent_(kind.make(Random(match.roundSeed() + 1 + side).next())) {}

    Answer ask(Duration /*longestWait*/) override { return opponent_->chooseMove(duel_, side_); }

private:
    const Duel& duel_;
    Side side_;
    std::unique_ptr<Opponent> opponent_;
};

}  // namespace

Answer PilotSteerer::ask(Duration /*longestWait*/) {
    if (isCircling()) {
        return Fault{Fault::kStalled};
    }
    if (const std::optional<Direction> move = pilot_->chooseMove(game_.game())) {
        return *move;
    }
    return Fault{Fault::kTrapped};
}

// A pilot with no memory that is back in an earlier position, with the same food, will go round for
// ever. Keeping the position at each power of two finds that without a history (Brent's method).
bool PilotSteerer::isCircling() {
    const Game& game = game_.game();
    if (game_.movesSinceMeal() < game.length() || pilot_->hasMemory()) {
        earlierBody_.clear();
        return false;
    }
    if (game.body() == earlierBody_) {
        return true;
    }
    if (std::has_single_bit(static_cast<std::uint64_t>(game_.movesSinceMeal()))) {
        earlierBody_ = game.body();
    }
    return false;
}

Player personPlayer(std::string name) {
    return {.name = std::move(name),
            .newSteerer =
                [](const LiveGame& game, Side side, const OnProgress& /*progress*/) {
                    return std::make_unique<PersonSteerer>(game.snake(side));
                },
            .isPerson = true};
}

Player pilotPlayer(const PilotKind* kind, const GameSetup& setup, const OnProgress& progress) {
    kind = kind != nullptr ? kind : &allPilots().front();
    // A drawn level is searched once, for all its games.
    std::optional<PreparedPilot> prepared;
    if (setup.hasLevel() && !setup.takesSize()) {
        prepared = preparePilot(*kind, Board(setup.layoutFor(0)), progress);
    }
    // Every other board has a tour, so a pilot is as sure there as on the smallest.
    const bool isSure =
        (prepared ? *prepared : preparePilot(*kind, Board({.size = {4, 4}}))).isSure;
    const auto newSteerer = [kind, prepared](const LiveGame& game, Side /*side*/,
                                             const OnProgress& showProgress) {
        const Board& board = game.board();
        return std::make_unique<PilotSteerer>(
            dynamic_cast<const OneSnakeGame&>(game),
            prepared ? prepared->make(board)
                     : preparePilot(*kind, board, showProgress).make(board));
    };
    return {
        .name = std::string(kind->name), .newSteerer = newSteerer, .pilot = kind, .isSure = isSure};
}

Player opponentPlayer(const OpponentKind& kind) {
    return {.name = std::string(kind.name),
            .newSteerer = [&kind](const LiveGame& game, Side side, const OnProgress& /*progress*/) {
                return std::make_unique<OpponentSteerer>(kind, dynamic_cast<const Match&>(game),
                                                         side);
            }};
}

}  // namespace snake
