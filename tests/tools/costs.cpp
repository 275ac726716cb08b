// Prints what a move, a maze frame and a recording cost. scripts/dev/measure.sh runs it.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <ratio>

#include "game/replay.h"
#include "game/stored/recording_file.h"
#include "game/stored/recording_text.h"
#include "look/board_view.h"
#include "maze/scenes/carving_scene.h"
#include "support/features.h"
#include "support/games.h"
#include "twists/twists.h"

namespace snake {
namespace {

// Nanoseconds for one call, in the best of five batches.
template <typename Work>
double timeOf(int calls, Work work) {
    double best = 1e18;
    for (int batch = 0; batch < 5; ++batch) {
        const auto start = std::chrono::steady_clock::now();
        for (int call = 0; call < calls; ++call) {
            work();
        }
        const std::chrono::duration<double, std::nano> time =
            std::chrono::steady_clock::now() - start;
        best = std::min(best, time.count() / calls);
    }
    return best;
}

void measureMove(int length) {
    Game game({classicRules(), makeBoard({.size = {400, 400}})}, FoodSource::recording);
    const auto nextMove = [&] { return tourMove(game.round()); };
    while (game.score() < length) {
        game.layFood(game.board().neighbour(game.snake().head(), nextMove()));
        game.step(nextMove());
    }
    BoardView view;
    const double rules = timeOf(1'000'000, [&] { game.step(nextMove()); });
    const double drawn = timeOf(2000, [&] {
        game.step(nextMove());
        Frame frame({120, 30});
        const Picture picture = game.picture();
        view.place(picture, {{}, frame.size()}, {});
        drawBoard(frame, view, picture);
    });
    std::printf("move at length %d: %.1f ns, and %.1f us with its frame\n", length, rules,
                drawn / 1000);
}

// The snake goes for the food along its row and column, and starts again if it crashes.
void measureMix(int side, const Mix& mix) {
    constexpr int kMoves = 2'000'000;
    const GameSetup setup{
        .rules = classicRules(), .size = Size{side, side}, .modifiers = mix.modifiers()};
    double time = 0;
    std::int64_t moves = 0;
    std::size_t mostWalls = 0;
    for (Seed seed = 1; moves < kMoves; ++seed) {
        Game game = setup.newGame(seed);
        const auto start = std::chrono::steady_clock::now();
        while (!game.isOver() && moves + game.moves() < kMoves) {
            const Round& round = game.round();
            game.step(std::ranges::min(kDirections, {}, [&](Direction way) {
                const Cell next = round.targetOf(kFirst, way);
                return std::pair(!round.isSafe(next),
                                 round.board().movesBetween(next, round.foodCell()));
            }));
        }
        time += std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start)
                    .count();
        moves += game.moves();
        mostWalls = std::max(mostWalls, game.round().field().builtWalls().size());
    }
    std::printf("move on %dx%d with%s: %.0f ns, among up to %zu new walls\n", side, side,
                namesOf(setup.modifiers, ' ').c_str(), time / kMoves, mostWalls);
}

void measureMazeFrame(Size maze, Size window) {
    const std::unique_ptr<Carver> carver = startCarving({maze, 1});
    const Settings settings;
    CarvingScene scene(*carver, {.recipe = {maze, 1}}, settings);
    const double time = timeOf(500, [&] {
        scene.step();
        Frame frame(window);
        scene.draw(frame);
    });
    std::printf("frame of a %s maze in a %s window: %.1f us\n", toText(maze).c_str(),
                toText(window).c_str(), time / 1000);
}

Game recordedTour(int side, int moves) {
    Game game = classicGame(makeBoard({.size = {side, side}}), 1);
    while (game.moves() < moves) {
        game.step(tourMove(game.round()));
    }
    return game;
}

void measureRecording(int moves) {
    const std::string file = recordingText(recordedTour(60, moves));
    std::printf("reading a recording of %d moves: %.2f ms\n", moves,
                timeOf(5, [&] { parseRecording(file, programFeatures()); }) / 1e6);
}

// The worst of many, on a board where the snake grows long and on the largest there is.
void measureSeek(int side) {
    constexpr int kMoves = 4'000'000;
    Replay replay(recordedTour(side, kMoves).recording().value());
    double worst = 0;
    for (int move = kMoves; move > 0; move -= kMoves / 20) {
        worst = std::max(worst, timeOf(1, [&] {
                             replay.seek(0);
                             replay.seek(move);
                         }));
    }
    std::printf("seek to the start and back in %d moves on %dx%d: %.2f ms\n", kMoves, side, side,
                worst / 1e6);
}

}  // namespace
}  // namespace snake

int main() {
    snake::measureMove(10);
    snake::measureMove(100'000);
    for (const int side : {30, 1000}) {
        snake::measureMix(side, {.twists = {"walls"}});
        snake::measureMix(side,
                          {9, {"flip", "portals", "walls", "poison", "runaway", "faster", "dark"}});
    }
    snake::measureMazeFrame({100, 100}, {120, 30});
    snake::measureMazeFrame({10'000, 10'000}, {120, 30});
    snake::measureMazeFrame({100, 100}, {240, 60});
    snake::measureRecording(40'000);
    snake::measureRecording(400'000);
    snake::measureSeek(100);
    snake::measureSeek(1000);
}
