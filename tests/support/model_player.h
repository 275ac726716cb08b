#pragma once

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>
#include <vector>

#include "game/game.h"
#include "look/board_view.h"
#include "shell/settings.h"

// A model of a person. It knows only the characters on the screen, sees a new food late, and
// presses its keys a little early or late. It takes no notice of where a rival is heading.

namespace snake {

// Times are in milliseconds.
struct PersonsSkill {
    const char* name;
    int reaction;     // before it sees a new food
    int timingError;  // of a key, about one standard deviation
    int keysASlip;    // one in so many is missed
};

inline constexpr std::array kPeople{PersonsSkill{"casual", 400, 45, 60},
                                    PersonsSkill{"practised", 300, 32, 120},
                                    PersonsSkill{"expert", 220, 22, 300}};

class ModelPlayer {
public:
    ModelPlayer(PersonsSkill skill, Seed seed, bool takesBonuses = false)
        : skill_(skill), random_(seed), takesBonuses_(takesBonuses) {}

    Direction move(const Game& game) {
        const Direction heading = game.snake().heading();
        const auto period = static_cast<int>(1000 / game.speedFor(kClassicSpeed));
        const Picture picture = game.picture();
        screen_ = Frame(game.board().mapSize());
        BoardView view;
        view.place(picture, {{}, screen_.size()}, {});
        drawBoard(screen_, view, picture);
        read(period);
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
    struct Food {
        Point place;
        int blindFor = 0;
    };

    void read(int period) {
        std::vector<Point> foods;
        std::vector<Point> bonuses;
        std::vector<Point> heads;
        portals_.clear();
        for (int at = 0; at < screen_.size().area(); ++at) {
            const Point place{at % screen_.size().width, at / screen_.size().width};
            const Glyph& glyph = screen_.at(place);
            if (glyph == Glyph{'1', kBlue} || glyph == Glyph{'*', kBlue}) {
                heads.insert(glyph.character == '1' ? heads.begin() : heads.end(), place);
            } else if (glyph.character == '@') {
                foods.push_back(place);
            } else if (glyph.colour.isReversed && takesBonuses_) {
                bonuses.push_back(place);
            } else if (glyph.character >= 'A' && glyph.character <= 'Z') {
                portals_.push_back(place);
            }
        }
        head_ = heads.front();
        follow(bonuses.empty() ? foods : bonuses, period);
    }

    // A food that has drifted by one cell is still the same food.
    void follow(const std::vector<Point>& places, int period) {
        const std::vector<Food> before = std::exchange(foods_, {});
        for (const Point place : places) {
            const auto same = std::ranges::find_if(before, [&](const Food& food) {
                const auto [x, y] = food.place - place;
                return x * x + y * y <= 1 && food.place != head_;
            });
            foods_.push_back(
                {place, same == before.end() ? skill_.reaction : same->blindFor - period});
        }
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
        const Size inside{screen_.size().width - 2, screen_.size().height - 2};
        const char32_t seen = screen_.size().contains(next) ? screen_.at(next).character : U'#';
        if (seen != '#' && !inside.contains(next - Point{1, 1})) {
            return {(next.x + inside.width - 1) % inside.width + 1,
                    (next.y + inside.height - 1) % inside.height + 1};
        }
        const auto twin = std::ranges::find_if(portals_, [&](Point place) {
            return place != next && screen_.at(place).character == seen;
        });
        return twin == portals_.end() ? next : *twin + offsetOf(way);
    }

    // What is in the dark is taken to be.
    bool isFree(Point place) const {
        return screen_.size().contains(place) &&
               (screen_.at(place).colour.isReversed ||
                std::u32string_view(U" .@").find(screen_.at(place).character) !=
                    std::u32string_view::npos);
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
        int toFood = screen_.size().area();
        for (const auto& [place, blindFor] : foods_) {
            if (const int way = moves[place.y * width + place.x]; way > 0 && blindFor <= 0) {
                toFood = std::min(toFood, way);
            }
        }
        return {std::min(static_cast<int>(queue.size()), kPlentyOfRoom), toFood};
    }

    // Room first, and then the shortest way. A tie goes straight on, for people make few turns.
    Direction wantedMove(Point from, Direction heading) const {
        return std::ranges::min(
            {heading, turnedLeft(heading), turnedRight(heading)}, {}, [&](Direction way) {
                const auto [room, toFood] =
                    isFree(step(from, way)) ? explore(step(from, way)) : std::pair(0, 0);
                return std::pair(-room, toFood);
            });
    }

    PersonsSkill skill_;
    Random random_;
    bool takesBonuses_;
    Frame screen_;
    Point head_;
    std::vector<Food> foods_;
    std::vector<Point> portals_;
    bool isLate_ = false;
};

}  // namespace snake
