#include "game/replay_mode.h"

#include <optional>

#include "game/scenes/replay_scene.h"
#include "shell/command_line.h"

namespace snake {
namespace {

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

// A challenge that cannot start, as on a board too large for the window, leads back to the replay.
Ending showWithChallenge(ReplayScene& scene, const Challenge& challenge, Request request,
                         App& app) {
    scene.offer(plainForm(challenge.label));
    request.mode = challenge.mode;
    request.speed.reset();  // that was for the watching
    Ending ending = app.show(scene);
    for (; ending == Ending::offer; ending = app.show(scene)) {
        try {
            modeOf(request, app.features()).mode.run(request, app);
            break;
        } catch (const Failure& failure) {
            scene.tell(capitalised(failure.what()));
        }
    }
    return ending;
}

}  // namespace

void setRecordingFile(Request& request, std::string_view value) {
    request.options.get<RecordingOptions>().file = value;
}

std::string recordingFileOf(const Request& request, const App& app) {
    if (const std::string& file = request.options.get<RecordingOptions>().file; !file.empty()) {
        return file;
    }
    const DataFolder folder(app.host());
    if (!folder.has(DataFolder::File::lastGame)) {
        throw Failure(concat("there is no last game to ", request.mode, " yet."));
    }
    return folder.fileFor(DataFolder::File::lastGame);
}

const Challenge* challengeFor(const Game& game, Features features) {
    for (const Feature& feature : features) {
        if (feature.challenge.suits != nullptr && feature.challenge.suits(game)) {
            return &feature.challenge;
        }
    }
    return nullptr;
}

void runReplay(const Request& request, App& app) {
    const auto [atEnd, speed] = readRecordedGame(recordingFileOf(request, app), app.features());
    Ending ending = Ending::restart;
    if (request.print) {
        app.print(lastBoardText(atEnd, request));
    } else if (const std::optional<Recording>& recording = atEnd.recording()) {
        const Challenge* const challenge = challengeFor(atEnd, app.features());
        Replay replay(*recording);
        Pace pace(request.speed.value_or(speed.value_or(kClassicSpeed)));
        while (ending == Ending::restart) {
            replay.seek(0);
            ReplayScene scene(replay, pace, app.settings());
            ending = challenge != nullptr ? showWithChallenge(scene, *challenge, request, app)
                                          : app.show(scene);
        }
    }
    // A challenge has printed the result of its own game.
    if (ending != Ending::offer) {
        app.print(atEnd.rules().resultLine(atEnd));
    }
}

}  // namespace snake
