// Plays the adventure as the model of a person would.
//   snake_adventure_player [TRIES [FIRST [LAST]]]  prints how often each stage is cleared
//   snake_adventure_player record FOLDER           saves a game of three stars for each stage

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <string>
#include <utility>
#include <vector>

#include "adventure/adventure.h"
#include "files/files.h"
#include "game/referee.h"
#include "game/stored/progress.h"
#include "game/stored/recording_text.h"
#include "support/model_player.h"

namespace snake {
namespace {

// It ends with the first try, or after five minutes.
Game tryStage(int stage, Seed seed, ModelPlayer person) {
    Game game = adventureSetup(stage).newGame(seed);
    game.record();
    Referee referee(game, game.rules().players());
    while (!game.isRoundOver() &&
           game.moves() < std::int64_t{300} * game.rules().speedFor(kClassicSpeed)) {
        referee.turnsOf(kFirst).push(person.move(game), game.snake().heading());
        referee.playMove({});
    }
    return game;
}

void measure(int stage, int tries) {
    std::printf("%2d %-13s", stage, adventureStage(stage).name.c_str());
    for (const PersonsSkill& skill : {kPeople.at(0), kPeople.at(1)}) {
        std::vector<double> seconds;
        int crashes = 0;
        for (Seed seed = 1; std::cmp_less_equal(seed, tries); ++seed) {
            const Game game = tryStage(stage, seed, {skill, ~seed});
            crashes += game.snake().isAlive() ? 0 : 1;
            if (game.roundWinner() == kFirst) {
                seconds.push_back(static_cast<double>(game.moves()) / game.speedFor(kClassicSpeed));
            }
        }
        std::ranges::sort(seconds);
        std::printf("  %s: %3d%% cleared, in %3.0f s; %3d%% crashed", skill.name,
                    100 * static_cast<int>(seconds.size()) / tries,
                    seconds.empty() ? 0 : seconds[seconds.size() / 2], 100 * crashes / tries);
    }
    std::printf("\n");
}

// False if no such game was found.
bool record(int stage, const std::string& folder) {
    for (Seed seed = 1; seed <= 200; ++seed) {
        const Game game = tryStage(stage, seed, {kPeople.back(), ~seed, true});
        Progress progress;
        game.rules().noteProgress(progress, game, {});
        if (adventureStars(progress, stage) == kMostStars) {
            replaceFile(concat(folder, "/stage-", stage, ".txt"), recordingText(game));
            return true;
        }
    }
    std::printf("Stage %d was never cleared with three stars.\n", stage);
    return false;
}

}  // namespace
}  // namespace snake

int main(int count, char** arguments) {
    const std::vector<std::string> words(arguments + 1, arguments + count);
    const auto number = [&](std::size_t at, int usual) {
        return at < words.size() ? std::stoi(words[at]) : usual;
    };
    bool isDone = true;
    if (words.size() == 2 && words.front() == "record") {
        for (int stage = 1; stage <= snake::kAdventureStages; ++stage) {
            isDone = snake::record(stage, words.back()) && isDone;
        }
    } else {
        for (int stage = number(1, 1); stage <= number(2, snake::kAdventureStages); ++stage) {
            snake::measure(stage, number(0, 400));
        }
    }
    return isDone ? 0 : 1;
}
