#pragma once

#include <string>

#include "app/options.h"
#include "game/round.h"

namespace snake {

// Turns the options into rounds.
class Dealing {
public:
    // Throws a Failure if the level cannot be read.
    explicit Dealing(const Options& options);

    // The size to use unless the options or a level give one. The default is the classic size.
    void fitTo(Size board);
    Size size() const { return board_->size(); }

    // One word that tells apart games whose scores should not be compared.
    std::string rules() const;
    // Without its folder. Empty unless the level came from a file.
    const std::string& levelFile() const { return levelFile_; }

    // Safe to call from several threads.
    Round deal(Seed seed, bool mayRecord = true) const;

private:
    std::optional<Layout> loadLevel();
    SharedBoard boardOf(Size size, Seed seed) const;

    const Options& options_;
    std::string levelName_;  // in plain form
    std::string levelFile_;
    std::optional<Layout> drawnLevel_;
    SharedBoard board_;
};

}  // namespace snake
