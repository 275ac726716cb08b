#include <optional>
#include <utility>

#include "race/race.h"

namespace snake {

GhostGame::GhostGame(const Recording& recording) : replay_(recording), legs_(legsOf(replay_)) {}

std::vector<GhostGame::Leg> GhostGame::legsOf(Replay& replay) {
    std::vector<Leg> legs;
    std::optional<Layout> board;
    for (std::int64_t start = 0; start <= replay.lastMoment(); start = legs.back().lastMoment + 1) {
        replay.seek(start);
        const Layout& layout = replay.game().board().layout();
        if (std::exchange(board, layout) != layout) {
            legs.push_back({start, start, replay.game().moves()});
        }
        legs.back().lastMoment = start + replay.lastMoveOfRound();
    }
    return legs;
}

// The player's own recording tells the leg, so a game that is continued needs nothing more.
void GhostGame::findLegOf(const Game& player) {
    leg_ = 0;
    movesBefore_ = 0;
    if (const std::optional<Recording>& recording = player.recording(); recording && round_ > 1) {
        Replay own(*recording);
        const std::vector<Leg> legs = legsOf(own);
        leg_ = legs.size() - 1;
        movesBefore_ = legs.back().movesBefore;
    }
}

void GhostGame::follow(const Game& player) {
    if (std::exchange(round_, player.roundNumber()) != player.roundNumber()) {
        findLegOf(player);
    }
    if (leg_ >= legs_.size()) {
        replay_.seek(replay_.lastMoment());
        isBeside_ = false;
        return;
    }
    const Leg& leg = legs_[leg_];
    const std::int64_t wanted = leg.movesBefore + player.moves() - movesBefore_;
    if (replay_.moment() < leg.firstMoment || replay_.moment() > leg.lastMoment ||
        game().moves() > wanted) {
        replay_.seek(leg.firstMoment);
        oldTail_ = kNoCell;
    }
    while (game().moves() < wanted && replay_.moment() < leg.lastMoment) {
        const Cell head = game().snake().head();
        const Cell tail = game().snake().tail();
        replay_.seek(replay_.moment() + 1);
        oldTail_ = game().snake().body()[1] == head ? tail : kNoCell;
    }
    isBeside_ = game().moves() == wanted && game().board().size() == player.board().size();
}

}  // namespace snake
