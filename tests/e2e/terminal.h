#pragma once

#include "command.h"
#include "screen.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <thread>
#include <utility>

namespace snake::e2e {

enum class Key : unsigned char { up, down, right, left, pageUp, pageDown, home, end, f1 };

// A real program running in a console of its own, as its player sees it. A program that is still
// running when its terminal is destroyed is killed.
class Terminal {
public:
    Terminal() = default;
    Terminal(const Terminal&) = delete;
    Terminal(Terminal&&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    Terminal& operator=(Terminal&&) = delete;
    virtual ~Terminal() = default;

    // Sends UTF-8 text as keys, all at once. Enter is "\r". The test fails if the program has
    // ended, or a check of its exit code would pass without the keys.
    virtual void type(std::string_view keys) = 0;
    virtual void press(Key key) = 0;
    virtual void resize(Window window) = 0;
    // Ctrl+C.
    virtual void interrupt() = 0;
    // Only the exit code can be asked for after this.
    virtual void closeWindow() = 0;

    // What is in the window.
    virtual Screen screen() = 0;
    // The window and all that has scrolled out above it.
    virtual Screen scrollback() = 0;
    // Waits for the program to end.
    virtual int exitCode() = 0;
    // Whether the modes, cursor, colour and choice of screen are as the program found them.
    virtual testing::AssertionResult restored() = 0;
    // Whether keys reach the program as they are typed, and not as edited lines. Under Wine in a
    // Unix terminal, that begins a moment after the first picture.
    [[nodiscard]] virtual bool isRaw() const { return true; }
    // A count of the program's work so far, constant while it sleeps.
    [[nodiscard]] virtual long long activity() const = 0;

    testing::AssertionResult waitUntil(const std::function<bool(const Screen&)>& condition) {
        const auto deadline = std::chrono::steady_clock::now() + kPatience;
        for (Screen now = screen(); !condition(now); now = screen()) {
            if (std::chrono::steady_clock::now() > deadline) {
                return testing::AssertionFailure() << "the screen stayed at:\n" << now.text();
            }
            // Under Wine a look at the screen is costly, and other tests need the cores.
            std::this_thread::sleep_for(std::chrono::milliseconds(40));
        }
        return testing::AssertionSuccess();
    }

    testing::AssertionResult waitFor(std::string_view words) {
        return waitUntil([&](const Screen& now) { return now.shows(words); });
    }

    // Waits until this is the only marked row of the menu. A half-erased title may look like one.
    testing::AssertionResult waitForMarkOn(std::string_view label) {
        return waitUntil([&](const Screen& now) { return isMarked(now, label); });
    }

    // Moves to a row of the menu, and presses Enter.
    testing::AssertionResult choose(const std::string& label) {
        constexpr int kMostRows = 30;
        int marked = -1;
        bool isReached = false;
        const auto hasMoved = [&](const Screen& now) {
            const std::optional<Position> mark = markIn(now);
            if (!mark || !isRaw()) {
                return false;
            }
            bool isListed = false;
            for (int row = 0; row < std::ssize(now.rows); ++row) {
                isListed = isListed || hasLabel(now, {mark->column, row}, label);
            }
            isReached = hasLabel(now, *mark, label);
            return isListed && std::exchange(marked, mark->row) != mark->row;
        };
        for (int presses = 0; presses < kMostRows && waitUntil(hasMoved); ++presses) {
            if (isReached) {
                type("\r");
                // Or the next choice could be sought on this page.
                return waitUntil([&](const Screen& now) { return !isMarked(now, label); });
            }
            press(Key::down);
        }
        return testing::AssertionFailure() << "no row " << label << " in:\n" << screen().text();
    }

    // Waits for a crash with the snake upright, its head in this row.
    testing::AssertionResult crashesInRow(int row) {
        return waitUntil([&](const Screen& now) {
            return now.shows("Game over") &&
                   std::ranges::count(now.find('*'), row, &Position::row) == 1;
        });
    }

    // Waits for half a second in which the program does nothing at all. That is also true of one
    // that hangs, so the test must go on to wake it.
    testing::AssertionResult goesIdle() {
        return waitUntil([this](const Screen&) {
            const long long before = activity();
            std::this_thread::sleep_for(std::chrono::milliseconds(500));
            return activity() == before;
        });
    }

    // The program goes idle, and then still answers these keys by showing these words.
    testing::AssertionResult fallsAsleep(std::string_view keys, std::string_view answer) {
        if (testing::AssertionResult idle = goesIdle(); !idle) {
            return idle << "and the program never went idle";
        }
        if (const Screen now = screen(); now.shows(answer)) {
            return testing::AssertionFailure() << "the answer came before the keys:\n"
                                               << now.text();
        }
        type(keys);
        return waitFor(answer);
    }

    // Restarts a game that is not paused, and pauses it before its first move.
    testing::AssertionResult holdAtStart() {
        // On a busy machine a move can fall between the two keys.
        for (int attempt = 0; attempt < 10; ++attempt) {
            type("rp");
            if (testing::AssertionResult paused = waitFor("Paused"); !paused) {
                return paused;
            }
            if (screen().find('*') == std::vector<Position>{{2, 3}, {3, 3}}) {
                return testing::AssertionSuccess();
            }
            type("p");
            if (!waitUntil([](const Screen& now) { return !now.shows("Paused"); })) {
                break;
            }
        }
        return testing::AssertionFailure() << "not held at the start:\n" << screen().text();
    }

private:
    static bool startsItsRow(const Screen& now, Position mark) {
        const Row& row = now.rows.at(static_cast<std::size_t>(mark.row));
        return std::all_of(row.begin(), row.begin() + mark.column,
                           [](Glyph glyph) { return glyph.character == ' '; });
    }

    // Nothing unless just one row of a menu is marked, for a picture may be half drawn.
    static std::optional<Position> markIn(const Screen& now) {
        std::vector<Position> marks = now.find('>');
        std::erase_if(marks, [&](Position mark) { return !startsItsRow(now, mark); });
        return marks.size() == 1 ? std::optional(marks.front()) : std::nullopt;
    }

    // Whether it stands two columns after the place for a mark.
    static bool hasLabel(const Screen& now, Position mark, std::string_view label) {
        int column = mark.column + 2;
        return std::ranges::all_of(
            label, [&](char letter) { return now.at({column++, mark.row}).character == letter; });
    }

    static bool isMarked(const Screen& now, std::string_view label) {
        const std::optional<Position> mark = markIn(now);
        return mark && hasLabel(now, *mark, label);
    }
};

// Starts a program in this system's own kind of terminal.
std::unique_ptr<Terminal> start(const Command& command, Window window = {});

}  // namespace snake::e2e
