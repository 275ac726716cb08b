#include "app/switches.h"

#include <algorithm>
#include <array>
#include <gsl/assert>
#include <limits>

#include "app/maze_switches.h"
#include "base/failure.h"
#include "base/names.h"
#include "base/text.h"
#include "levels/built_in_levels.h"
#include "maze/maze.h"
#include "rules/board.h"

namespace snake {
namespace {

template <bool Options::* Flag>
void setFlag(Options& options, std::string_view /*value*/) {
    options.*Flag = true;
}

template <std::optional<std::string> Options::* Name>
void setName(Options& options, std::string_view value) {
    options.*Name = value;
}

template <std::optional<bool> Options::* Answer>
void setYesOrNo(Options& options, std::string_view value) {
    const std::string answer = plainForm(value);
    if (!answer.empty() && answer != "yes" && answer != "no") {
        throw UsageError("give no value, or :no to turn it off");
    }
    options.*Answer = answer != "no";
}

void setKeys(Options& options, std::string_view value) {
    options.keys = parseSteeringKeys(value);
}

std::uint64_t numberBetween(std::uint64_t least, std::uint64_t most, std::string_view value) {
    const std::optional<std::uint64_t> number =
        parseNumber(trimmed(withoutCommas(plainForm(value))));
    if (!number || *number < least || *number > most) {
        throw UsageError("give a whole number from " + withCommas(least) + " to " +
                         withCommas(most) + ", in digits only");
    }
    return *number;
}

void setSize(Options& options, std::string_view value) {
    const std::optional<Size> size = options.setup.size = parseSize(value);
    if (!size) {
        throw UsageError("give a width and a height, such as /size:20x15");
    }
    if (options.maze) {
        checkMazeSize(*size, classicAlgorithm());
    }
}

void setSpeed(Options& options, std::string_view value) {
    options.setup.speed = static_cast<int>(numberBetween(1, kTopSpeed, value));
}

void setSeed(Options& options, std::string_view value) {
    options.setup.seed = numberBetween(0, std::numeric_limits<Seed>::max(), value);
}

void setGames(Options& options, std::string_view value) {
    options.games = static_cast<int>(numberBetween(1, 1'000'000, value));
}

void setCount(Options& options, std::string_view value) {
    options.count = static_cast<int>(numberBetween(1, kMostMazesInBook, value));
    checkBook(options);
}

void setLevel(Options& options, std::string_view value) {
    if (const std::string name = plainForm(value); std::ranges::count(levelNames(), name) > 0) {
        options.setup.level = name;
    } else {
        options.setup.levelFile = value;
    }
}

void setWrap(Options& options, std::string_view /*value*/) {
    options.setup.wraps = true;
}

void setStages(Options& options, std::string_view /*value*/) {
    options.setup.stages = true;
}

void setPilot(Options& options, std::string_view value) {
    const std::string name = plainForm(value);
    options.pilotIsNamed = !name.empty();
    options.pilot = name.empty() ? &allPilots().front() : findIn(allPilots(), name);
    if (options.pilot == nullptr) {
        throw UsageError("the pilot may be " + alternatives(namesIn(allPilots())));
    }
}

// One level takes the second snake, and two take both.
void setDuel(Options& options, std::string_view value) {
    std::string names = plainForm(value);
    std::ranges::replace(names, ',', ' ');
    Both<const OpponentKind*> levels{};
    for (const std::string_view name : wordsOf(names)) {
        if (findIn(allOpponents(), name) == nullptr || levels[kFirst] != nullptr) {
            throw UsageError("give " + alternatives(namesIn(allOpponents())) +
                             ", two of them with a comma, or no value to play a friend");
        }
        levels = {levels[kSecond], findIn(allOpponents(), name)};
    }
    options.duel = levels;
}

void setBench(Options& options, std::string_view /*value*/) {
    options.bench = true;
    if (options.pilot == nullptr) {
        setPilot(options, "");
    }
}

void setBot(Options& options, std::string_view value) {
    if (options.pilot != nullptr && !options.bench) {
        throw UsageError("a bot and /auto cannot both steer; /bench sets them side by side");
    }
    splitCommand(value);
    options.bot = {std::string(value)};
}

void setPatient(Options& options, std::string_view /*value*/) {
    Expects(options.bot);
    options.bot->isTimed = false;
}

}  // namespace

std::span<const Switch> allSwitches() {
    static const std::vector<Switch> table{
        {.name = "maze",
         .topic = Topic::maze,
         .help = "watch a maze form",
         .apply = setFlag<&Options::maze>,
         .excludes = "wide lines wrap level auto bench record replay"},
        {.name = "menu",
         .topic = Topic::play,
         .help = "start in the menu, which m or F1 opens at any time",
         .apply = setFlag<&Options::menu>,
         .allows = "size speed wrap wide lines mono keys"},
        {.name = "resume",
         .topic = Topic::play,
         .help = "go on with the game that was left before its end",
         .apply = setFlag<&Options::resume>,
         .allows = "speed wide lines mono keys record"},
        {.name = "stages",
         .topic = Topic::play,
         .help = "ten stages of rising difficulty, with five lives",
         .apply = setStages,
         .allows = "speed seed wide lines mono keys"},
        {.name = "size",
         .value = ":WxH",
         .topic = Topic::play,
         .help = "a board has " + toText(kBoardLimits) + ", a maze up to " +
                 withCommas(kMazeLimits.most),
         .apply = setSize},
        {.name = "speed",
         .value = ":N",
         .topic = Topic::play,
         .help = "moves or carving steps a second, 1 to " + withCommas(kTopSpeed),
         .apply = setSpeed},
        {.name = "seed",
         .value = ":N",
         .topic = Topic::play,
         .help = "the same maze and food every time, on every system",
         .apply = setSeed},
        {.name = "wide",
         .value = "[:no]",
         .topic = Topic::look,
         .help = "two columns a cell, so that the board looks square",
         .apply = setYesOrNo<&Options::wide>},
        {.name = "lines",
         .value = "[:no]",
         .topic = Topic::look,
         .help = "draw the body as a joined line",
         .apply = setYesOrNo<&Options::lines>},
        {.name = "keys",
         .value = ":KEYS",
         .topic = Topic::look,
         .help = "the keys for up, left, down and right, such as zqsd",
         .apply = setKeys},
        {.name = "mono",
         .value = "[:no]",
         .topic = Topic::look,
         .help = "no colour; so does the NO_COLOR variable",
         .apply = setYesOrNo<&Options::mono>},
        {.name = "wrap",
         .topic = Topic::play,
         .help = "leave by one edge, come back by the other",
         .apply = setWrap},
        {.name = "level",
         .value = ":NAME",
         .topic = Topic::play,
         .help = "play among walls: a level named below, or a text file",
         .apply = setLevel},
        {.name = "algorithm",
         .value = ":NAME",
         .topic = Topic::maze,
         .help = "with /maze or /level:maze: how to carve, as named below",
         .apply = setAlgorithm,
         .needs = "maze level"},
        {.name = "check",
         .topic = Topic::program,
         .help = "with /level: its mistakes, or whether it can always be won",
         .apply = setFlag<&Options::check>,
         .needs = "level",
         .allows = "level wrap size seed algorithm mono"},
        {.name = "auto",
         .value = "[:PILOT]",
         .topic = Topic::watch,
         .help = "watch the computer play, by default with the best pilot",
         .apply = setPilot},
        {.name = "duel",
         .value = "[:WHO]",
         .topic = Topic::play,
         .help = "two snakes: against a friend, or an opponent named below",
         .apply = setDuel,
         .excludes = "maze auto replay check"},
        {.name = "record",
         .value = ":FILE",
         .topic = Topic::watch,
         .help = "save the last game played, or the first of a /bench",
         .apply = setName<&Options::record>},
        {.name = "replay",
         .value = "[:FILE]",
         .topic = Topic::watch,
         .help = "watch a saved game, or else your last one",
         .apply = setName<&Options::replay>,
         .excludes = "auto bench record size seed wrap level"},
        {.name = "bench",
         .topic = Topic::program,
         .help = "let the pilot play unseen, and print the results",
         .apply = setBench,
         .excludes = "speed wide lines mono keys"},
        {.name = "games",
         .value = ":N",
         .topic = Topic::program,
         .help = "with /bench: how many, on seeds from /seed (default " +
                 std::to_string(Options().games) + ")",
         .apply = setGames,
         .needs = "bench"},
        {.name = "json",
         .topic = Topic::program,
         .help = "with /bench: the results as JSON",
         .apply = setFlag<&Options::json>,
         .needs = "bench"},
        {.name = "bot",
         .value = ":COMMAND",
         .topic = Topic::program,
         .help = "let a program of your own steer: /bot:\"python bot.py\"",
         .apply = setBot,
         .excludes = "maze replay"},
        {.name = "patient",
         .topic = Topic::program,
         .help = "with /bot: no time limit for its answers, to debug it",
         .apply = setPatient,
         .needs = "bot"},
        {.name = "print",
         .topic = Topic::watch,
         .help = "print only the finished maze, or the last board of a replay",
         .apply = setFlag<&Options::print>,
         .needs = "maze replay",
         .excludes = "speed"},
        {.name = "solve",
         .topic = Topic::maze,
         .help = "with /maze: mark the way through",
         .apply = setFlag<&Options::solve>,
         .needs = "maze"},
        {.name = "walk",
         .topic = Topic::maze,
         .help = "with /maze: steer through it yourself",
         .apply = setFlag<&Options::walk>,
         .needs = "maze",
         .excludes = "print solve"},
        {.name = "stats",
         .topic = Topic::maze,
         .help = "with /maze: count its dead ends, junctions and steps",
         .apply = setFlag<&Options::stats>,
         .needs = "maze"},
        {.name = "out",
         .value = ":FILE",
         .topic = Topic::maze,
         .help = "with /maze: save it, as .pdf, as .svg, or else as text",
         .apply = setMazeFile,
         .needs = "maze"},
        {.name = "paper",
         .value = ":NAME",
         .topic = Topic::maze,
         .help = "with /out: " + alternatives(namesIn(kPapers)) + "; a PDF's default is " +
                 std::string(kPapers.front().name),
         .apply = setPaper,
         .needs = "out"},
        {.name = "count",
         .value = ":N",
         .topic = Topic::maze,
         .help = "with /out:FILE.pdf: a book of up to " + withCommas(kMostMazesInBook) +
                 " mazes and answers",
         .apply = setCount,
         .needs = "maze",
         .excludes = "print walk speed"},
        {.name = "to",
         .value = ":WxH",
         .topic = Topic::maze,
         .help = "with /count: the mazes grow from /size to this",
         .apply = setLastSize,
         .needs = "count"},
        {.name = "scores",
         .topic = Topic::play,
         .help = "print the best scores",
         .apply = setFlag<&Options::scores>,
         .allows = ""},
        {.name = "help",
         .topic = Topic::about,
         .help = "this text; so does /?",
         .apply = setFlag<&Options::help>},
        {.name = "version",
         .topic = Topic::about,
         .help = "print the version",
         .apply = setFlag<&Options::version>,
         .allows = ""},
    };
    return table;
}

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
           ".\nOpponents: " + alternatives(namesIn(allOpponents())) +
           ". Two, as in /duel:hard,easy, play each other.\nLevels: " + alternatives(levelNames()) +
           ".\nAlgorithms: " + alternatives(namesIn(allAlgorithms())) + ".\n" +
           "\nA switch starts with /, - or --, in any case. Its value follows : or =.\n\n"
           "Keys: w/a/s/d or the arrows steer, p or Space pauses, r restarts, + and - change\n"
           "the speed, m or F1 opens the menu, q or Esc quits. n makes one step of a pilot,\n"
           "a replay or a maze, and Enter hurries to its end. In a replay, Left, Right,\n"
           "PgUp, PgDn, Home and End wind back and on. v shows a pilot's plan.\n\n"
           "Exit codes: 0 done, 1 could not run, 2 wrong command line.\n";
}

}  // namespace snake
