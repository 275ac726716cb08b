// /race: from a recording to the set-up of the same game.

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/play.h"
#include "game/replay_mode.h"
#include "levels/built_in_levels.h"
#include "levels/level_source.h"
#include "race/race.h"

namespace snake {
namespace {

bool canBeRaced(const Game& game) {
    return game.round().snakes().size() == 1;
}

// A recording has only the picture of its level. The name decides which list of scores it enters.
std::optional<BoardSource> builtInLevelOf(const Layout& layout, GameSetup setup) {
    for (const std::string_view name : levelNames()) {
        for (const Algorithm& algorithm :
             allAlgorithms().first(name == kMazeLevel ? allAlgorithms().size() : 1)) {
            setup.walls = builtInLevel(std::string(name), algorithm);
            const bool mayBeIt = !setup.takesSize() || setup.accepts(layout.size);
            if (mayBeIt && setup.layoutFor(setup.seed.value_or(0)) == layout) {
                return setup.walls;
            }
        }
    }
    return std::nullopt;
}

// It keeps the name that the player's scores have for this picture, or else gets the recording's.
BoardSource drawnLevelOf(const Layout& layout, const std::string& file, App& app) {
    BoardSource level = pictureLevel(nameOf(pathOf(file).filename()), layout);
    const SharedFile<ScoreTable> table = openScores(DataFolder(app.host()), app.features());
    for (const auto& [list, scores] : table.contents().lists()) {
        if (piecesOf(list.rules, "+").front() == level.name && !scores.front().note.empty()) {
            return pictureLevel(scores.front().note, layout);
        }
    }
    return level;
}

GameSetup setupOf(const GameStart& start, const std::string& file, App& app) {
    GameSetup setup{
        .rules = start.rules, .seed = chooseSeed(start.seed), .modifiers = start.modifiers};
    if (start.rules->traits().ownBoards) {
        return setup;
    }
    const Layout& layout = start.board->layout();
    setup.size = layout.size;
    setup.wraps = layout.wraps;
    if (setup.layoutFor(0) != layout) {
        const std::optional<BoardSource> builtIn = builtInLevelOf(layout, setup);
        setup.walls = builtIn ? *builtIn : drawnLevelOf(layout, file, app);
    }
    return setup;
}

void runRace(const Request& request, App& app) {
    const std::string file = recordingFileOf(request, app);
    const auto [ghost, recordedSpeed] = readRecordedGame(file, app.features());
    if (!canBeRaced(ghost)) {
        throw Failure(concat(inQuotes(file), " is a game of ", ghost.round().snakes().size(),
                             " snakes, and only a game of one can be raced."));
    }
    if (request.speed && ghost.rules().traits().isSpeedFixed) {
        throw UsageError("/speed makes no sense here: that game has one speed for everyone.");
    }
    if (request.record && isSameFile(pathOf(*request.record), pathOf(file))) {
        throw UsageError(concat("/record would overwrite the ghost ", inQuotes(file), '.'));
    }
    const int speed = recordedSpeed.value_or(kClassicSpeed);
    GameSetup setup = setupOf(ghost.start(), file, app);
    setup.speed = request.speed.value_or(speed);
    const DataFolder folder(app.host());
    setup.sparesLastGame =
        folder.isKnown() &&
        isSameFile(pathOf(file), pathOf(folder.fileFor(DataFolder::File::lastGame)));
    setup.companion = std::make_shared<Race>(ghost, speed, setup.newGame(setup.seed.value_or(0)));
    playGames(request, setup, app);
}

// "ghost 10 ddssa". A line that is wrong stays, and so marks the kept game as damaged.
void readKeptGhost(KeptLines& lines, const Layout& /*layout*/, GameSetup& setup) {
    const std::string line = lines.contains("ghost") ? plainForm(lines["ghost"]) : "";
    std::string_view letters = line;
    const int speed = countUpTo(kTopSpeed, takeWord(letters));
    if (speed > 0 && letters.find_first_not_of(kMoveLetters) == std::string_view::npos &&
        setup.seed && setup.rules->traits().snakes == 1) {
        setup.companion = std::make_shared<Race>(std::string(letters), speed);
        lines.erase("ghost");
    }
}

}  // namespace

Feature raceFeature() {
    return {.switches = {{.name = "race",
                          .value = "[:FILE]",
                          .help = "play a saved game, or your last one, beside its ghost",
                          .order = 175,
                          .mode = {runRace, concat("speed record", kLookSwitches), 105},
                          .apply = setRecordingFile,
                          .valueIn = valueOf(&RecordingOptions::file),
                          .opens = kRecordingKind}},
            .readKeptLines = readKeptGhost,
            .challenge = {"race", "Race it", "Play the same game, beside its ghost.", canBeRaced}};
}

}  // namespace snake
