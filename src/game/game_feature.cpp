// What every kind of game gets: Continue, the scores, /record and /replay.

#include "game/game_pages.h"
#include "game/play.h"
#include "game/replay_mode.h"

namespace snake {
namespace {

void resume(const Request& request, App& app) {
    continueGame(request, request.options.get<ResumeOptions>().number, app);
}

void listScores(const Request& /*request*/, App& app) {
    const DataFolder folder(app.host());
    SharedFile<ScoreTable> scores = openScores(folder, app.features());
    scores.finish();
    if (!scores.failure().empty() && scores.contents().lists().empty()) {
        throw Failure(scores.failure());
    }
    const std::string text = listingOf(
        scores.contents(), openProgress(folder, app.features()).contents(), app.features());
    app.print(text.empty() ? "No scores yet.\n" : text);
    app.warn(scores.damage());
    app.warn(scores.failure());
    app.holdWindowAtExit();
}

std::string remindOfKeptGames(const GameSetup& /*setup*/, PlayerFiles& files, App& /*app*/) {
    return files.keptGames().empty() ? "" : "A game that you left waits in the menu";
}

}  // namespace

Feature gameFeature() {
    return {.switches = {{.name = "resume",
                          .value = "[:N]",
                          .help = "go on with the game that you left last, or with game N",
                          .order = 40,
                          .mode = {resume, concat("speed record", kLookSwitches), 50},
                          .apply = setsCount(&ResumeOptions::number, KeptGame::kHighestNumber),
                          .valueIn = valueOf(&ResumeOptions::number)},
                         {.name = "record",
                          .value = ":FILE",
                          .topic = Topic::watch,
                          .help = "save the last game played",
                          .order = 170,
                          .apply = [](Request& request,
                                      std::string_view value) { request.record = value; }},
                         {.name = "replay",
                          .value = "[:FILE]",
                          .topic = Topic::watch,
                          .help = "watch a saved game, or else your last one",
                          .order = 180,
                          .mode = {runReplay, concat("speed print", kLookSwitches), 110},
                          .apply = setRecordingFile,
                          .valueIn = valueOf(&RecordingOptions::file),
                          .opens = kRecordingKind},
                         {.name = "scores",
                          .help = "print the best scores",
                          .order = kLast + 10,
                          .mode = {listScores, "", 30}}},
            .menu = {{continueRow, 0, kFirstPage}, {scoresRow, kLast + 10, kFirstPage}},
            .reminder = remindOfKeptGames};
}

}  // namespace snake
