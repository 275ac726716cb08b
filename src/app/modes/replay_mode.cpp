#include <utility>

#include "app/modes/modes.h"
#include "storage/recording_format.h"
#include "ui/board/replay_scene.h"

namespace snake {
namespace {

class ReplayMode final : public RunningMode {
public:
    ReplayMode(Recording recording, int speed, Loop& loop)
        : replay_(std::move(recording)), pace_(speed), loop_(loop) {
        rewind();
    }

    Scene* scene() override { return scene_.get(); }

    void sceneEnded(Ending ending) override {
        if (ending == Ending::restart) {
            rewind();
            return;
        }
        scene_.reset();
        replay_.seek(replay_.lastMoment());
        loop_.print(resultLine(replay_.game(), replay_.recording().players));
    }

private:
    void rewind() {
        replay_.seek(0);
        scene_ = std::make_unique<ReplayScene>(replay_, pace_, loop_.preferences());
    }

    Replay replay_;
    Pace pace_;
    Loop& loop_;
    std::unique_ptr<ReplayScene> scene_;
};

// Only the switches count here, and not what is remembered.
void printEnd(Replay replay, const Options& options, Loop& loop) {
    replay.seek(replay.lastMoment());
    const Preferences asked = options.overridden({});
    const Style style{.wide = asked.wide, .lines = asked.lines};
    Frame frame(roomFor(replay.game().board().size(), style));
    BoardView().draw(frame, replay.game(), {}, frame.size(), style);
    loop.print(frame.text() + resultLine(replay.game(), replay.recording().players));
}

std::string lastGameFile(const DataFolder& folder) {
    if (!folder.has(DataFolder::File::lastGame)) {
        throw Failure("there is no last game to replay yet.");
    }
    return folder.fileFor(DataFolder::File::lastGame);
}

}  // namespace

std::unique_ptr<RunningMode> startReplay(const Options& options, Loop& loop) {
    const std::string named = options.replay.value_or("");
    const std::string file = named.empty() ? lastGameFile(DataFolder(loop.host())) : named;
    Recording recording = parseNamed(file, readFile(file, kLargestRecordingFile), parseRecording);
    if (options.print) {
        printEnd(Replay(std::move(recording)), options, loop);
        return nullptr;
    }
    return std::make_unique<ReplayMode>(std::move(recording),
                                        options.setup.speed.value_or(kClassicSpeed), loop);
}

}  // namespace snake
