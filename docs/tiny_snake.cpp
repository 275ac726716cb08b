// The original Snake, made of the full program's own parts. learning.md walks through it.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <ctime>
#include <memory>

#include "console/presenter.h"
#include "game/turn_queue.h"
#include "rules/round.h"

using namespace snake;

namespace {

// Draws the whole picture. The presenter sends only the cells that have changed.
Frame draw(const Round& round, Size window) {
    const Board& board = round.board();
    Frame frame(window);
    for (Cell cell = 0; cell < board.mapSize().area(); ++cell) {
        if (!board.isFloor(cell)) {
            frame.put(board.pointOf(cell), {'#', kYellow});
        }
    }
    for (const Item& food : round.items()) {
        frame.put(board.pointOf(food.cell), {'@', kRed});
    }
    for (const Cell cell : round.snake().body()) {
        frame.put(board.pointOf(cell), {'*', cell == round.snake().head() ? kBlue : kPlain});
    }
    return frame;
}

// Takes keys until it is time to move. False if the player quits.
bool readKeys(Console& console, Clock::time_point until, TurnQueue& turns, Direction heading) {
    while (console.now() < until) {
        for (const Event event : console.wait(until)) {
            const char32_t key = event.character;
            if (key == 'w' || key == 'a' || key == 's' || key == 'd') {
                turns.push(moveFor(static_cast<char>(key)), heading);
            } else if (key == 'q' || event.kind == Event::Kind::stop) {
                return false;
            }
        }
    }
    return true;
}

// Plays one game, and gives its score.
int play(Console& console) {
    // The classic 29x29, or as much as fits between the walls.
    const int side = std::clamp(console.size().height - 2, 4, 29);
    Round round(makeBoard({.size = {side, side}}));
    Random random(static_cast<Seed>(std::time(nullptr)));
    TurnQueue turns;
    Presenter presenter;
    Clock::time_point nextMove = console.now();

    while (round.snake().isAlive() && !round.isFull()) {
        if (round.items().empty()) {
            round.lay({round.drawEmptyCell(random)});
        }
        presenter.present(console, draw(round, console.size()), true);

        nextMove += std::chrono::milliseconds(100);
        if (!readKeys(console, nextMove, turns, round.snake().heading())) {
            break;
        }
        round.step(turns.next(round.snake().heading()));
    }
    return round.snake().length();
}

}  // namespace

int main() {
    std::unique_ptr<Console> console = openSystemConsole();
    if (!console) {
        std::puts("Run it in a console window.");
        return 1;
    }
    const int score = play(*console);
    console.reset();  // which gives the window back as it was
    std::printf("Score: %d\n", score);
    return 0;
}
