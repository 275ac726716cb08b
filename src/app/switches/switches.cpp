#include "app/switches/switches.h"

#include <algorithm>
#include <array>
#include <limits>

#include "app/modes/preparation.h"
#include "app/switches/maze_switches.h"
#include "base/failure.h"
#include "base/names.h"
#include "base/text.h"
#include "levels/built_in_levels.h"
#include "levels/stages.h"
#include "maze/maze.h"
#include "rules/board.h"
#include "version.h"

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
    if (options.mode == Mode::maze) {
        checkMazeSize(*size, classicAlgorithm());
    }
}

void setSpeed(Options& options, std::string_view value) {
    options.setup.speed = parseSpeed(value);
}

void setSeed(Options& options, std::string_view value) {
    options.setup.seed = numberBetween(0, std::numeric_limits<Seed>::max(), value);
}

void setGames(Options& options, std::string_view value) {
    options.games = static_cast<int>(numberBetween(1, 1'000'000, value));
}

void setJobs(Options& options, std::string_view value) {
    options.jobs = static_cast<int>(numberBetween(1, 1000, value));
}

void setTournament(Options& options, std::string_view /*value*/) {
    options.setup.kind = GameKind::duel;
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

void setWrap(Options& options, std::string_view value) {
    options.setup.wraps = findIn(allSettings(), "wrap")->valueFromSwitch(value) == "yes";
    options.isWrapOff = !options.setup.wraps;
}

void setKeptGame(Options& options, std::string_view value) {
    if (!value.empty()) {
        options.keptGame = static_cast<int>(numberBetween(1, 1000, value));
    }
}

void setStages(Options& options, std::string_view value) {
    options.setup.kind = GameKind::stages;
    options.setup.course.firstStage =
        value.empty() ? 1 : static_cast<int>(numberBetween(1, kStageCount, value));
}

// A daily game with no date gets today's when it starts.
void setEndless(Options& options, std::string_view value) {
    options.setup.kind = GameKind::stages;
    options.setup.course = {.isEndless = true, .day = parseDate(trimmed(plainForm(value)))};
    if (!value.empty() && !options.setup.course.day) {
        throw UsageError("give a day that exists, such as /daily:2026-12-25");
    }
}

void setPilot(Options& options, std::string_view value) {
    const std::string name = plainForm(value);
    options.pilot = findIn(allPilots(), name);
    if (options.pilot == nullptr && !name.empty()) {
        throw UsageError("the pilot may be " + alternatives(namesIn(allPilots())));
    }
}

// One level takes the second snake, and two take both.
void setDuel(Options& options, std::string_view value) {
    std::string names = plainForm(value);
    std::ranges::replace(names, ',', ' ');
    Both<const OpponentKind*> levels{};
    for (const std::string_view name : wordsOf(names)) {
        if (findIn(allOpponents(), name) == nullptr ||
            (levels[kFirst] != nullptr && options.mode != Mode::tournament)) {
            throw UsageError("give " + alternatives(namesIn(allOpponents())) +
                             ", two of them with a comma, or no value to play a friend");
        }
        levels = {levels[kSecond], findIn(allOpponents(), name)};
        options.opponents.push_back(levels[kSecond]);
    }
    options.setup.kind = GameKind::duel;
    options.setup.opponents = levels;
}

void setBot(Options& options, std::string_view value) {
    splitCommand(value);
    options.bots.push_back({std::string(value)});
}

void setPatient(Options& options, std::string_view /*value*/) {
    for (BotCommand& bot : options.bots) {
        bot.isTimed = false;
    }
}

using Value = std::optional<std::string>;

Value sizeIn(const GameSetup& setup) {
    return setup.size ? Value(':' + toText(*setup.size)) : std::nullopt;
}

Value speedIn(const GameSetup& setup) {
    return setup.speed ? Value(concat(':', *setup.speed)) : std::nullopt;
}

Value wrapIn(const GameSetup& setup) {
    return setup.wraps ? Value("") : std::nullopt;
}

Value algorithmIn(const GameSetup& setup) {
    return setup.algorithm == &classicAlgorithm() ? std::nullopt
                                                  : Value(concat(':', setup.algorithm->name));
}

using enum Mode;

std::vector<Mode> operator+(std::vector<Mode> modes, const std::vector<Mode>& more) {
    modes.insert(modes.end(), more.begin(), more.end());
    return modes;
}

Switch switchOf(const Setting& setting, const std::vector<Mode>& onBoard) {
    // A maze has keys, a look and colours too, and no colour does no harm in print.
    std::vector<Mode> more;
    if (setting.name == "colour") {
        more = {maze, check};
    } else if (setting.name == "keys" || setting.name == "look") {
        more = {maze};
    }
    return {.name = setting.switchName,
            .value = setting.switchValue,
            .topic = Topic::look,
            .help = std::string(setting.help),
            .modes = onBoard + more,
            .apply = [&setting](Options& options, std::string_view value) {
                options.overrides.push_back({&setting, setting.valueFromSwitch(value)});
                options.overridden({});  // which checks the value
            }};
}

std::vector<Switch> makeSwitches() {
    const std::vector live{classic, duel, bot, pilot};
    const std::vector onBoard = live + std::vector{menu, resume, stages, endless, replay};
    const std::vector withLevel = live + std::vector{bench, tournament, check};
    std::vector<Switch> table{
        {.name = "maze", .topic = Topic::maze, .help = "watch a maze form", .modes = {maze}},
        {.name = "menu",
         .topic = Topic::play,
         .help = "start in the menu, which m or F1 opens at any time",
         .modes = {menu}},
        {.name = "classic",
         .topic = Topic::play,
         .help = "the classic game, even if Snake is set to start in the menu",
         .modes = {classic}},
        {.name = "resume",
         .value = "[:N]",
         .topic = Topic::play,
         .help = "go on with the game that you left last, or with game N",
         .modes = {resume},
         .apply = setKeptGame},
        {.name = "stages",
         .value = "[:N]",
         .topic = Topic::play,
         .help = "ten stages with five lives; from N, if you have reached it",
         .modes = {stages},
         .apply = setStages},
        {.name = "endless",
         .topic = Topic::play,
         .help = "ever harder stages on new boards, with three lives",
         .modes = {endless},
         .apply = setEndless},
        {.name = "daily",
         .value = "[:DATE]",
         .topic = Topic::play,
         .help = "today's endless game, the same for everyone",
         .modes = {daily},
         .apply = setEndless},
        {.name = "size",
         .value = ":WxH",
         .topic = Topic::play,
         .help = concat("a board has ", toText(kBoardLimits), ", a maze up to ",
                        withCommas(kMazeLimits.most)),
         .modes = withLevel + std::vector{menu, maze},
         .apply = setSize,
         .valueIn = sizeIn},
        {.name = "speed",
         .value = ":N",
         .topic = Topic::play,
         .help = concat("moves a second, 1 to ", withCommas(kTopSpeed),
                        "; or slow, normal, fast, wild"),
         .modes = onBoard + std::vector{maze},
         .apply = setSpeed,
         .valueIn = speedIn},
        {.name = "seed",
         .value = ":N",
         .topic = Topic::play,
         .help = "the same maze and food every time, on every system",
         .modes = withLevel + std::vector{stages, endless, maze},
         .apply = setSeed},
        {.name = "wrap",
         .value = "[:no]",
         .topic = Topic::play,
         .help = "leave by one edge, come back by the other",
         .modes = withLevel + std::vector{menu},
         .apply = setWrap,
         .valueIn = wrapIn},
        {.name = "level",
         .value = ":NAME",
         .topic = Topic::play,
         .help = "play among walls: a level named below, or a text file",
         .modes = withLevel,
         .apply = setLevel},
        {.name = "algorithm",
         .value = ":NAME",
         .topic = Topic::maze,
         .help = "with /maze or /level:maze: how to carve, as named below",
         .modes = withLevel + std::vector{maze},
         .apply = setAlgorithm,
         .valueIn = algorithmIn,
         .needs = "maze level"},
        {.name = "check",
         .topic = Topic::program,
         .help = "with /level: its mistakes, if it can be won; /out mends it",
         .modes = {check},
         .needs = "level"},
        {.name = "auto",
         .value = "[:PILOT]",
         .topic = Topic::watch,
         .help = "watch the computer play, by default with the best pilot",
         .modes = {pilot, bench},
         .apply = setPilot},
        {.name = "duel",
         .value = "[:WHO]",
         .topic = Topic::play,
         .help = "two snakes: against a friend, or an opponent named below",
         .modes = {duel, bench, tournament},
         .apply = setDuel,
         .excludes = "auto"},
        {.name = "record",
         .value = ":FILE",
         .topic = Topic::watch,
         .help = "save the last game played, or the first of a /bench",
         .modes = live + std::vector{resume, stages, endless, daily, bench, tournament},
         .apply = setName<&Options::record>},
        {.name = "replay",
         .value = "[:FILE]",
         .topic = Topic::watch,
         .help = "watch a saved game, or else your last one",
         .modes = {replay},
         .apply = setName<&Options::replay>},
        {.name = "bench",
         .topic = Topic::program,
         .help = "let the pilot play unseen, and print the results",
         .modes = {bench}},
        {.name = "tournament",
         .topic = Topic::program,
         .help = "rank every /bot and /duel:WHO,WHO,...; /record takes a folder",
         .modes = {tournament},
         .apply = setTournament},
        {.name = "jobs",
         .value = ":N",
         .topic = Topic::program,
         .help = "with /bench or /tournament: at most N games at once",
         .modes = {bench, tournament},
         .apply = setJobs},
        {.name = "games",
         .value = ":N",
         .topic = Topic::program,
         .help = concat("seeds to play, from /seed: ", kBenchSeeds, " for /bench, ",
                        kTournamentSeeds, " for /tournament"),
         .modes = {bench, tournament},
         .apply = setGames},
        {.name = "json",
         .topic = Topic::program,
         .help = "with /bench or /tournament: the results as JSON",
         .modes = {bench, tournament},
         .apply = setFlag<&Options::json>},
        {.name = "bot",
         .value = ":COMMAND",
         .topic = Topic::program,
         .help = "let a program of your own steer: /bot:\"python bot.py\"",
         .modes = {bot, duel, bench, tournament},
         .apply = setBot,
         .repeatsBeside = "duel tournament"},
        {.name = "nobaseline",
         .topic = Topic::program,
         .help = "with /bot and /bench: leave out the pilot's games",
         .modes = {bench},
         .apply = setFlag<&Options::noBaseline>,
         .needs = "bot",
         .excludes = "auto"},
        {.name = "patient",
         .topic = Topic::program,
         .help = "with /bot: no time limit for its answers, to debug it",
         .modes = {bot, duel, bench, tournament},
         .apply = setPatient,
         .needs = "bot"},
        {.name = "print",
         .topic = Topic::watch,
         .help = "print only the finished maze, or the last board of a replay",
         .modes = {maze, replay},
         .apply = setFlag<&Options::print>,
         .excludes = "speed"},
        {.name = "solve",
         .topic = Topic::maze,
         .help = "with /maze: mark the way through",
         .modes = {maze},
         .apply = setFlag<&Options::solve>},
        {.name = "walk",
         .topic = Topic::maze,
         .help = "with /maze: steer through it yourself",
         .modes = {maze},
         .apply = setFlag<&Options::walk>,
         .excludes = "print solve"},
        {.name = "stats",
         .topic = Topic::maze,
         .help = "with /maze: count its dead ends, junctions and steps",
         .modes = {maze},
         .apply = setFlag<&Options::stats>},
        {.name = "out",
         .value = ":FILE",
         .topic = Topic::maze,
         .help = "with /maze: save it, as .pdf, as .svg, or else as text",
         .modes = {maze, check},
         .apply = setOutFile},
        {.name = "paper",
         .value = ":NAME",
         .topic = Topic::maze,
         .help = concat("with /out: ", alternatives(namesIn(kPapers)), "; a PDF's default is ",
                        kPapers.front().name),
         .modes = {maze},
         .apply = setPaper,
         .needs = "out"},
        {.name = "count",
         .value = ":N",
         .topic = Topic::maze,
         .help = concat("with /out:FILE.pdf: a book of up to ", withCommas(kMostMazesInBook),
                        " mazes and answers"),
         .modes = {maze},
         .apply = setCount,
         .excludes = "print walk speed"},
        {.name = "to",
         .value = ":WxH",
         .topic = Topic::maze,
         .help = "with /count: the mazes grow from /size to this",
         .modes = {maze},
         .apply = setLastSize,
         .needs = "count"},
        {.name = "per-page",
         .value = ":N",
         .topic = Topic::maze,
         .help = "with /count: 1, 2, 4 or 6 mazes on a page",
         .modes = {maze},
         .apply = setPerPage,
         .needs = "count"},
        {.name = "title",
         .value = ":TEXT",
         .topic = Topic::maze,
         .help = "with /out: a heading for each page: /title:\"Class 3\"",
         .modes = {maze},
         .apply = setTitle,
         .needs = "out"},
        {.name = "answers",
         .value = ":FILE",
         .topic = Topic::maze,
         .help = "with /out: put the answers in a PDF of their own",
         .modes = {maze},
         .apply = setAnswersFile,
         .needs = "out",
         .excludes = "solve"},
        {.name = "scores",
         .topic = Topic::play,
         .help = "print the best scores",
         .modes = {scores}},
        {.name = "help", .topic = Topic::about, .help = "this text; so does /?", .modes = {help}},
        {.name = "version", .topic = Topic::about, .help = "print the version", .modes = {version}},
    };
    for (const Setting& setting : allSettings()) {
        if (!setting.help.empty()) {
            table.push_back(switchOf(setting, onBoard + std::vector{daily}));
        }
    }
    return table;
}

std::unique_ptr<RunningMode> printHelp(const Options& /*options*/, Loop& loop) {
    loop.print(helpText());
    return nullptr;
}

std::unique_ptr<RunningMode> printVersion(const Options& /*options*/, Loop& loop) {
    loop.print("snake " SNAKE_VERSION "\n");
    return nullptr;
}

constexpr auto kModes = std::to_array<ModeRow>({
    {"help", help, printHelp},
    {"version", version, printVersion},
    {"scores", scores, listScores},
    {"menu", menu, nullptr},
    {"resume", resume, startGames},
    {"stages", stages, startGames},
    {"endless", endless, startGames},
    {"daily", daily, startGames},
    {"check", check, checkLevel},
    {"maze", maze, startMaze},
    {"replay", replay, startReplay},
    {"bench", bench, benchGames},
    {"tournament", tournament, playTournament},
    {"duel", duel, startGames},
    {"bot", bot, startGames},
    {"auto", pilot, startGames},
    {"classic", classic, startGames},
});

}  // namespace

std::span<const ModeRow> allModes() {
    return kModes;
}

std::unique_ptr<RunningMode> startMode(Options options, Loop& loop) {
    options.setup = withLevelFound(options.setup, DataFolder(loop.host()));
    return std::ranges::find(kModes, options.mode, &ModeRow::mode)->start(options, loop);
}

bool Switch::isTakenBy(Mode mode) const {
    return std::ranges::count(modes, mode) > 0;
}

std::vector<std::string_view> Switch::modeNames() const {
    std::vector<std::string_view> names;
    for (const ModeRow& row : kModes) {
        if (isTakenBy(row.mode)) {
            names.push_back(row.name);
        }
    }
    return names;
}

std::span<const Switch> allSwitches() {
    static const std::vector<Switch> table = makeSwitches();
    return table;
}

std::vector<std::string> withSetup(std::vector<std::string> switches, const GameSetup& setup) {
    for (const Switch& entry : allSwitches()) {
        const auto isThis = [&](const std::string& word) {
            return word.starts_with(concat('/', entry.name));
        };
        if (const Value value =
                entry.valueIn != nullptr && switches != std::vector<std::string>{"/?"}
                    ? entry.valueIn(setup)
                    : std::nullopt;
            value && std::ranges::none_of(switches, isThis)) {
            switches.push_back(concat('/', entry.name, *value));
            try {
                parseOptions(switches);
            } catch (const UsageError&) {
                switches.pop_back();
            }
        }
    }
    return switches;
}

}  // namespace snake
