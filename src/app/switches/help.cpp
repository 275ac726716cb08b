// The text of /?.
#include <array>
#include <cstddef>
#include <string>
#include <utility>

#include "app/switches/switches.h"
#include "base/names.h"
#include "levels/built_in_levels.h"

namespace snake {

std::string helpText() {
    constexpr std::size_t kHelpColumn = 19;
    constexpr auto kHeadings = std::to_array<std::pair<Topic, std::string_view>>({
        {Topic::play, "To play"},
        {Topic::look, "To change the look and the keys"},
        {Topic::watch, "To watch a game"},
        {Topic::maze, "To watch, walk or print mazes"},
        {Topic::program, "To make a level or a bot"},
        {Topic::about, "About snake"},
    });
    std::string text =
        "Classic console Snake, and the Amazing maze.\n\n"
        "Steer with w/a/s/d or the arrows. Eat the food to grow, and keep off the walls\n"
        "and yourself. p pauses, r restarts, + and - change the speed, Tab changes the\n"
        "look, m opens the menu, and q quits. Once you eat, a game you leave is kept.\n\n"
        "Usage: snake [switches]\n";
    for (const auto& [topic, heading] : kHeadings) {
        text.append("\n").append(heading).append(":\n");
        for (const Switch& entry : allSwitches()) {
            std::string line = "  " + entry.spelling();
            line.resize(kHelpColumn, ' ');
            text += entry.topic == topic ? line + entry.help + '\n' : "";
        }
    }
    return text + "\nPilots: " + alternatives(namesIn(allPilots())) +
           ".\nOpponents: " + opponentNames() +
           ". Two, as in /duel:7,3, play each other.\nLevels: " + alternatives(levelNames()) +
           ".\nAlgorithms: " + alternatives(namesIn(allAlgorithms())) + ".\n" +
           "\nA switch starts with /, - or --, in any case. Its value follows : or =.\n\n"
           "When you watch: n makes one step, Enter hurries to the end, and v shows a\n"
           "pilot's plan or a bot's notes. In a replay, Left, Right, PgUp, PgDn, Home and\n"
           "End go back and on.\n\n"
           "Exit codes: 0 done, 1 could not run, 2 wrong command line.\n";
}

}  // namespace snake
