#pragma once

#include <optional>

#include "game/stored/kept_game.h"

namespace snake {

// The games that can be continued, shared with any other snake that is running. A window holds a
// lock on the number of the game that it plays, so that no other can take or replace that game.
class KeptGameStore {
public:
    KeptGameStore(const DataFolder& folder, Features features);

    // Those that no window is playing.
    KeptGames available() const;
    // Takes the game of a number, or else the newest that `open` does not refuse with a Failure.
    // It stays in the file, in case this window is killed. Throws a Failure if there is none.
    void take(std::optional<int> number, const std::function<void(const KeptGame&)>& open);
    // The game that this window plays. It replaces its own last state, and goes once it is over.
    void save(const std::function<KeptGame(int number)>& make, bool isOver);
    void save(const SavedGame& saved);
    // Does nothing if another window has taken the game meanwhile.
    void remove(const KeptGame& game);
    // Call it when this window's game has ended or is left.
    void release();
    // For changes that wait. False if they still do.
    bool tryAgain();

    SharedFile<KeptGames>& file() { return file_; }
    // What the player should know: a game was damaged, or was too long. Often empty.
    const std::string& notice() const { return notice_; }

private:
    void importOldFile();
    void takeFreeNumber();
    bool tryToHold(int number);
    bool isInPlay(const KeptGame& game) const { return !folder_.lockGame(game.number); }

    DataFolder folder_;
    Features features_;
    SharedFile<KeptGames> file_;
    std::string notice_;
    int number_ = 0;                  // of the game that this window plays, if that is in the file
    std::vector<OwnedStream> locks_;  // the last is that game's
};

}  // namespace snake
