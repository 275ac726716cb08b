// Plays endless games as a model of a person would, and prints how long they last:
// snake_endless_player [GAMES [FIRST-SEED]]. It knows only the characters on the screen, sees a new
// food late, and presses its keys a little early or late.

#include <algorithm>
#include <array>
#include <cstdio>
#include <string>
#include <utility>
#include <vector>

#include "game/game_setup.h"
#include "look/board_view.h"
#include "stages/stage_rules.h"

namespace snake {
namespace {

// Times are in milliseconds.
struct Skill {
    const char* name;
    int reaction;     // before it sees a new food
    int timingError;  // of a key, about one standard deviation
    int keysASlip;    // one in so many is missed
};

constexpr std::array kSkills{Skill{"casual", 400, 45, 60}, Skill{"practised", 300, 32, 120},
                             Skill{"expert", 220, 22, 300}};
// After a crash or a cleared stage: the card, and a look at the new board.
constexpr int kSecondsBetweenRounds = 4;

class ModelPlayer {
public:
    ModelPlayer(Skill skill, Seed seed) : skill_(skill), random_(seed) {}

    Direction move(const Frame& screen, Direction heading, int speed) {
        const int period = 1000 / speed;
        read(screen, period);
        const Direction wanted = wantedMove(head_, heading);
        const int error = timingError();
        if (wanted != heading) {
            const bool isMissed = random_.below(skill_.keysASlip) == 0;
            // A turn that came too late is still made, one move later.
            const bool isLate = !std::exchange(isLate_, false) && (isMissed || 2 * error > period);
            isLate_ = isLate;
            return isLate ? heading : wanted;
        }
        isLate_ = false;
        return -2 * error > period ? wantedMove(step(head_, heading), heading) : heading;
    }

private:
    void read(const Frame& screen, int period) {
        screen_ = screen;
        Point food;
        for (int at = 0; at < screen.size().area(); ++at) {
            const Point place{at % screen.size().width, at / screen.size().width};
            head_ = screen.at(place) == Glyph{'*', kBlue} ? place : head_;
            food = screen.at(place).character == '@' ? place : food;
        }
        blindFor_ = food == food_ ? blindFor_ - period : skill_.reaction;
        food_ = food;
    }

    int timingError() {
        int sum = 0;
        for (int part = 0; part < 12; ++part) {
            sum += random_.below(1001) - 500;
        }
        return sum * skill_.timingError / 1000;
    }

    Point step(Point from, Direction way) const {
        const Point next = from + offsetOf(way);
        const char32_t edge = screen_.size().contains(next) ? screen_.at(next).character : U'#';
        return edge == ':' || edge == '.'
                   ? Point{(next.x + kStageSize.width - 1) % kStageSize.width + 1,
                           (next.y + kStageSize.height - 1) % kStageSize.height + 1}
                   : next;
    }

    bool isFree(Point place) const {
        return screen_.size().contains(place) && screen_.at(place).character != '#' &&
               screen_.at(place).character != '*';
    }

    // The free cells behind a place, up to what an eye takes in, and the moves from it to the food.
    std::pair<int, int> explore(Point start) const {
        constexpr int kPlentyOfRoom = 40;
        const int width = screen_.size().width;
        CellArray<int> moves(screen_.size().area());
        std::vector queue{start};
        moves[start.y * width + start.x] = 1;
        for (std::size_t at = 0; at < queue.size(); ++at) {
            for (const Direction way : kDirections) {
                if (const Point next = step(queue[at], way);
                    isFree(next) && moves[next.y * width + next.x] == 0) {
                    moves[next.y * width + next.x] = moves[queue[at].y * width + queue[at].x] + 1;
                    queue.push_back(next);
                }
            }
        }
        const int toFood = moves[food_.y * width + food_.x];
        return {std::min(static_cast<int>(queue.size()), kPlentyOfRoom),
                toFood == 0 ? screen_.size().area() : toFood};
    }

    // Room first, and then the shortest way. A tie goes straight on, for people make few turns.
    Direction wantedMove(Point from, Direction heading) const {
        return std::ranges::min(
            {heading, turnedLeft(heading), turnedRight(heading)}, {}, [&](Direction way) {
                const auto [room, toFood] =
                    isFree(step(from, way)) ? explore(step(from, way)) : std::pair(0, 0);
                return std::pair(-room, blindFor_ > 0 ? 0 : toFood);
            });
    }

    Skill skill_;
    Random random_;
    Frame screen_;
    Point head_;
    Point food_;
    int blindFor_ = 0;
    bool isLate_ = false;
};

void measure(Skill skill, int games, Seed firstSeed) {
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
            Frame screen(mapSizeOf(kStageSize));
            const Picture picture = run.picture();
            BoardView view;
            view.place(picture, {{}, screen.size()}, {});
            drawBoard(screen, view, picture);
            const int speed = run.rules().speedFor(kClassicSpeed);
            run.step(player.move(screen, run.snake().heading(), speed));
            seconds += 1.0 / speed;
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
    for (const snake::Skill& skill : snake::kSkills) {
        snake::measure(skill, count > 1 ? std::stoi(arguments[1]) : 100,
                       count > 2 ? std::stoull(arguments[2]) : 1);
    }
}
