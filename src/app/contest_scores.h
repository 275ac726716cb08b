#pragma once

#include "app/dealing.h"
#include "storage/score_book.h"
#include "ui/keyboard_driver.h"

namespace snake {

// The score file, as seen from one board and rule set.
class ContestScores final : public ScoreKeeper {
public:
    ContestScores(const Dealing& dealing, const Host& host);

    int best(int speed) const override { return file_.table().best({size_, speed, rules_}); }
    void add(const Round& round, int speed) override;

    // For when the console is given back, since a warning would be lost on the game's screen.
    void tellTrouble(Host& host) const;

private:
    ScoreFile file_;
    Size size_;
    std::string rules_;
    std::string levelFile_;
};

}  // namespace snake
