#pragma once

#include <optional>

#include "storage/kept_game.h"

namespace snake {

// The games that can be continued, shared with any other snake that is running. A window holds a
// lock on the number of the game that it plays, so that no other can take or replace that game.
class KeptGameStore {
public:
    static constexpr std::size_t kMostGames = 10;

    explicit KeptGameStore(const DataFolder& folder);

    // Those that no window is playing. Of too many, those with the least play are left out.
    KeptGames available() const;
    // The newest, or the one of a number, to play it. It stays in the file meanwhile, in case this
    // window is killed. Throws a Failure if there is none.
    KeptGame take(std::optional<int> number);
    // The game that this window plays. It replaces its own last state, and goes once it is over.
    void save(KeptGame played);
    // That game has ended or is left. An eleventh game stays in the file until the next save, since
    // it may be the one that was just chosen in the menu.
    void release();

    SharedFile<KeptGames>& file() { return file_; }

private:
    void importOldFile();
    bool tryToHold(int number);
    bool isInPlay(const KeptGame& game) const { return !folder_.lockGame(game.number); }
    void dropSurplus(KeptGames& games) const;

    DataFolder folder_;
    SharedFile<KeptGames> file_;
    std::string oldFileTrouble_;
    int number_ = 0;  // of the game that this window plays, if that is in the file
    std::vector<OwnedStream> locks_;
};

}  // namespace snake
