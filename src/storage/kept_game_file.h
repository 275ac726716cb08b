#pragma once

#include <optional>
#include <string>

#include "storage/data_folder.h"
#include "storage/kept_game.h"

namespace snake {

// The one game that can be continued, shared with any other snake that is running. Like the scores,
// it never stops or delays a game: a change that fails is tried again by `finish`.
class KeptGameFile {
public:
    explicit KeptGameFile(const Host& host) : folder_(host) {}

    // Throws a Failure if there is no sound game.
    KeptGame read() const;
    // The same, to play it. Until that game is kept again or has ended, no other snake can take it.
    // The file stays meanwhile, in case this one is killed.
    KeptGame take();
    void keep(const KeptGame& game);
    // Of the game that was taken, if this is that one.
    void noteEnd();

    // For the end of a run. Gives a warning, or nothing if all went well.
    std::string finish();

private:
    KeptGame parse(const std::string& bytes) const;
    void tryToUpdate(Patience patience);
    void update(Patience patience);

    DataFolder folder_;
    OwnedStream playLock_;
    std::string taken_;                  // the file's bytes at that time
    std::optional<std::string> wanted_;  // what the file should become. Empty, to remove it.
    std::string warning_;
    std::string failure_;
};

}  // namespace snake
