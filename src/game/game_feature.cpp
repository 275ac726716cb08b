// What every kind of game gets: Continue, /record, /replay and /scores.

#include <utility>

#include "game/continue_page.h"
#include "game/scenes/replay_scene.h"
#include "game/stored/recording_text.h"

namespace snake {
namespace {

struct ReplayOptions {
    std::string file{};  // empty for the last game
};

void resume(const Request& request, App& app) {
    continueGame(request, request.options.get<ResumeOptions>().number, app);
}

// Only the switches count here, and not what is remembered.
std::string lastBoardText(const Game& game, const Request& request) {
    const Settings asked = request.overridden({});
    const Style style{.wide = asked.wide, .lines = asked.lines};
    Frame frame(roomFor(game.board().size(), style));
    BoardView view;
    view.place(game.picture(), {{}, frame.size()}, style);
    drawBoard(frame, view, game.picture());
    return frame.text();
}

void replay(const Request& request, App& app) {
    std::string file = request.options.get<ReplayOptions>().file;
    if (const DataFolder folder(app.host()); file.empty()) {
        if (!folder.has(DataFolder::File::lastGame)) {
            throw Failure("there is no last game to replay yet.");
        }
        file = folder.fileFor(DataFolder::File::lastGame);
    }
    const Game atEnd =
        parseNamed(file, readFile(file, kLargestRecordingFile),
                   [&](std::string_view bytes) { return parseRecording(bytes, app.features()); });
    if (request.print) {
        app.print(lastBoardText(atEnd, request));
    } else if (const std::optional<Recording>& recording = atEnd.recording()) {
        Replay replay(*recording);
        Pace pace(request.speed.value_or(kClassicSpeed));
        for (Ending ending = Ending::restart; ending == Ending::restart;) {
            replay.seek(0);
            ReplayScene scene(replay, pace, app.settings());
            ending = app.show(scene);
        }
    }
    app.print(atEnd.rules().resultLine(atEnd));
}

// With an empty line between two features' lists.
std::string listingOf(const ScoreTable& scores, const Progress& progress, Features features) {
    std::string text = listing(scores, features);
    for (const Feature& feature : features) {
        const std::string more =
            feature.listProgress != nullptr ? feature.listProgress(progress) : "";
        text += concat(text.empty() || more.empty() ? "" : "\n", more);
    }
    return text;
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

MenuRow scoresRow(Menu& menu) {
    const PlayerFiles& files = filesOf(menu);
    const bool hasNone = files.scores().lists().empty() &&
                         listingOf({}, files.progress(), menu.app().features()).empty();
    return dimmedIf(
        hasNone ? "No scores yet." : "",
        menu.shows("Scores", {.mode = "scores"}, "The best ten for each board and speed."));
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
                          .mode = {replay, concat("speed print", kLookSwitches), 110},
                          .apply =
                              [](Request& request, std::string_view value) {
                                  request.options.get<ReplayOptions>().file = value;
                              },
                          .opensFiles = true},
                         {.name = "scores",
                          .help = "print the best scores",
                          .order = kLast + 10,
                          .mode = {listScores, "", 30}}},
            .menu = {{continueRow, 0}, {scoresRow, kLast + 10}},
            .reminder = remindOfKeptGames};
}

}  // namespace snake
