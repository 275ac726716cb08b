// Prints what a move, a maze frame and a recording cost. scripts/dev/measure.sh runs it.

#include <algorithm>
#include <chrono>
#include <cstdio>

#include "autopilot/cycle_pilot.h"
#include "autopilot/tour/tour.h"
#include "play/replay.h"
#include "storage/recording_format.h"
#include "support/solo_games.h"
#include "ui/board_view.h"
#include "ui/carving_scene.h"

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
    const SharedBoard board = makeBoard({.size = {400, 400}});
    const std::vector<Cell> cells = findCircuit(*board).cells;
    Game game(board, {cells.back(), cells.front()}, 0);
    std::vector<Direction> tour(cells.size());
    for (std::size_t from = 0; from < cells.size(); ++from) {
        tour[from] = game.board().directionBetween(cells[from], cells[(from + 1) % cells.size()]);
    }
    std::size_t at = 0;
    for (; game.length() < length; ++at) {
        game.placeFood(game.board().neighbour(game.head(), tour[at]));
        game.step(tour[at]);
    }
    const auto move = [&] { game.step(tour[at++ % tour.size()]); };
    BoardView view;
    const double rules = timeOf(1'000'000, move);
    const double drawn = timeOf(2000, [&] {
        move();
        Frame frame({120, 30});
        view.draw(frame, game, frame.size(), {});
    });
    std::printf("move at length %d: %.1f ns, and %.1f us with its frame\n", length, rules,
                drawn / 1000);
}

void measureMazeFrame(Size maze, Size window) {
    const std::unique_ptr<Carver> carver = startCarving({maze, 1});
    const Preferences preferences;
    CarvingScene scene(*carver, {.recipe = {maze, 1}}, preferences);
    const double time = timeOf(500, [&] {
        scene.step();
        Frame frame(window);
        scene.draw(frame);
    });
    std::printf("frame of a %s maze in a %s window: %.1f us\n", toText(maze).c_str(),
                toText(window).c_str(), time / 1000);
}

void measureRecording(int moves) {
    SoloGame solo(makeBoard({.size = {60, 60}}), 1, true);
    CyclePilot pilot(solo.game().board(), findCircuit(solo.game().board()));
    while (solo.game().moves() < moves) {
        solo.step(pilot.chooseMove(solo.game()).value_or(Direction::up));
    }
    const std::string file = toText(solo.recording().value_or(Recording{}));
    std::printf("reading a recording of %d moves: %.2f ms\n", moves,
                timeOf(5, [&] { parseRecording(file); }) / 1e6);
}

// The worst of many, on a board where the snake grows long and on the largest there is.
void measureSeek(int side) {
    constexpr int kMoves = 4'000'000;
    SoloGame solo(makeBoard({.size = {side, side}}), 1, true);
    const Game& game = solo.game();
    CyclePilot pilot(game.board(), findCircuit(game.board()));
    while (game.moves() < kMoves) {
        solo.step(pilot.chooseMove(game).value_or(Direction::up));
    }
    Replay replay(solo.recording().value_or(Recording{}));
    double worst = 0;
    for (int move = kMoves; move > 0; move -= kMoves / 20) {
        worst = std::max(worst, timeOf(1, [&] { replay.gameAfter(move); }));
    }
    std::printf("seek in %d moves on %dx%d, at length %d: %.2f ms\n", kMoves, side, side,
                game.length(), worst / 1e6);
}

}  // namespace
}  // namespace snake

int main() {
    snake::measureMove(10);
    snake::measureMove(100'000);
    snake::measureMazeFrame({100, 100}, {120, 30});
    snake::measureMazeFrame({10'000, 10'000}, {120, 30});
    snake::measureMazeFrame({100, 100}, {240, 60});
    snake::measureRecording(40'000);
    snake::measureRecording(400'000);
    snake::measureSeek(100);
    snake::measureSeek(1000);
}
