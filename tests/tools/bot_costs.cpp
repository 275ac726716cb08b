// Prints what a question to a bot costs, beside a bare round trip through a pipe.
// scripts/dev/measure.sh runs it. It starts itself as the other end of each.

#include <algorithm>
#include <array>
#include <cstdio>
#include <gsl/assert>
#include <iostream>
#include <ratio>

#include "bots/bot.h"
#include "support/games.h"
#include "support/tour_bot.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <process.h>
#else
#include <unistd.h>
#endif

namespace snake {
namespace {

// Two bytes each way, with one blocking call to write them and one to read them.
bool passLine(int from, int to) {
    std::array<char, 2> line{};
    return read(from, line.data(), 2) == 2 && write(to, line.data(), 2) == 2;
}

int echo(int from, int to) {
    while (passLine(from, to)) {
    }
    return 0;
}

int playTour() {
    std::ios::sync_with_stdio(false);
    for (std::string question; std::getline(std::cin, question);) {
        std::cout << tourAnswer(question) << '\n' << std::flush;
    }
    return 0;
}

// Gives the descriptors that read from the child and write to it.
std::pair<int, int> startEcho([[maybe_unused]] const std::string& program) {
    std::array<int, 2> there{};
    std::array<int, 2> back{};
#ifdef _WIN32
    Ensures(_pipe(there.data(), 4096, O_BINARY | O_NOINHERIT) == 0);
    Ensures(_pipe(back.data(), 4096, O_BINARY | O_NOINHERIT) == 0);
    const std::string from = std::to_string(dup(there[0]));
    const std::string to = std::to_string(dup(back[1]));
    _spawnl(_P_NOWAIT, program.c_str(), "echo", from.c_str(), to.c_str(), nullptr);
#else
    Ensures(pipe(there.data()) == 0 && pipe(back.data()) == 0);
    if (fork() == 0) {
        close(there[1]);
        _exit(echo(there[0], back[1]));
    }
#endif
    return {back[0], there[1]};
}

double microsecondsSince(Clock::time_point start, std::int64_t count) {
    return std::chrono::duration<double, std::micro>(Clock::now() - start).count() /
           static_cast<double>(count);
}

double timeRoundTrip(int from, int to) {
    constexpr int kTrips = 2500;
    std::array<char, 2> line{'d', '\n'};
    const Clock::time_point start = Clock::now();
    for (int trip = 0; trip < kTrips; ++trip) {
        Ensures(write(to, line.data(), 2) == 2 && read(from, line.data(), 2) == 2);
    }
    return microsecondsSince(start, kTrips);
}

// A whole game with a question for each move, apart from the first, which waits for the start.
double timeQuestion(Host& host, const std::string& program, Seed seed) {
    Game game({classicRules(), makeBoard({.size = {10, 10}}), seed});
    Referee referee(game, std::vector{botPlayer(host, '"' + program + "\" bot")});
    referee.playMove(Bot::kFirstLimit);
    const Clock::time_point start = Clock::now();
    while (!game.isOver()) {
        referee.playMove(Bot::kFirstLimit);
    }
    Ensures(game.roundWinner() == kFirst);
    return microsecondsSince(start, game.moves() - 1);
}

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

int measure(const std::string& program) {
    const auto host = openHost();
    const auto [from, to] = startEcho(program);
    std::vector<double> trips;
    std::vector<double> questions;
    for (Seed seed = 1; seed <= 21; ++seed) {
        trips.push_back(timeRoundTrip(from, to));
        questions.push_back(timeQuestion(*host, program, seed));
    }
    std::printf("a question on 10x10: %.1f us; a bare round trip: %.1f us; ratio %.2f\n",
                medianOf(questions), medianOf(trips), medianOf(questions) / medianOf(trips));
    return 0;
}

}  // namespace
}  // namespace snake

int main(int count, char** values) {  // NOLINT(bugprone-exception-escape)
    const std::vector<std::string> words(values, values + count);
    if (words.size() == 3) {
        return snake::echo(std::stoi(words[1]), std::stoi(words[2]));
    }
    return words.size() == 2 ? snake::playTour() : snake::measure(words[0]);
}
