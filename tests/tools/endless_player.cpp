// Plays endless games as a model of a person would, and prints how long they last:
// snake_endless_player [GAMES [FIRST-SEED]].

#include <algorithm>
#include <cstdio>
#include <string>
#include <vector>

#include "game/game_setup.h"
#include "stages/stage_rules.h"
#include "support/model_player.h"

namespace snake {
namespace {

// After a crash or a cleared stage: the card, and a look at the new board.
constexpr int kSecondsBetweenRounds = 4;

void measure(PersonsSkill skill, int games, Seed firstSeed) {
    std::vector<double> minutes;
    std::vector<int> stages;
    for (int game = 0; game < games; ++game) {
        const Seed seed = firstSeed + static_cast<Seed>(game);
        Game run = GameSetup{endlessRules()}.newGame(seed);
        ModelPlayer player(skill, ~seed);
        double seconds = 0;
        int stage = 1;
        while (!run.isOver()) {
            if (run.isRoundOver()) {
                stage += run.roundWinner() ? 1 : 0;
                run.startNextRound();
                seconds += kSecondsBetweenRounds;
            }
            seconds += 1 / run.speedFor(kClassicSpeed);
            run.step(player.move(run));
        }
        minutes.push_back(seconds / 60);
        stages.push_back(stage);
    }
    std::ranges::sort(minutes);
    std::ranges::sort(stages);
    const auto tenth = [&](std::size_t count) { return minutes[count * minutes.size() / 10]; };
    std::printf("%s: median %.1f minutes, to stage %d; eight runs in ten last %.1f to %.1f\n",
                skill.name, tenth(5), stages[stages.size() / 2], tenth(1), tenth(9));
}

}  // namespace
}  // namespace snake

int main(int count, char** arguments) {
    for (const snake::PersonsSkill& skill : snake::kPeople) {
        snake::measure(skill, count > 1 ? std::stoi(arguments[1]) : 100,
                       count > 2 ? std::stoull(arguments[2]) : 1);
    }
}
