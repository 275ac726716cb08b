#include "app/level_reload.h"

#include <utility>

#include "app/modes.h"
#include "storage/files.h"

namespace snake {
namespace {

// Says why a level file was not taken. It is `finished` when the old level should go on.
class RefusedLevelScene final : public Scene {
public:
    RefusedLevelScene(std::string reason, const SteeringKeys& keys)
        : reason_(std::move(reason)), keys_(keys) {}

    bool handle(Event /*event*/, Command command) override {
        if (command == Command::restart) {
            end(Ending::restart);
        } else if (command == Command::skip || directionOf(command)) {
            end(Ending::finished);
        }
        return hasEnded();
    }

    void draw(Frame& frame) override {
        int row = 0;
        const auto write = [&](const std::string& text, Colour colour) {
            for (const std::string& line : wrapped(text, frame.size().width)) {
                frame.write({0, row++}, line, colour);
            }
        };
        write("The level stays as it was:", Colour::yellow);
        write(printable(reason_), Colour::plain);
        ++row;
        write("Enter go on with it", Colour::green);
        write(keyHelp(Command::restart, "read the file again", keys_, kKeyColumns), Colour::green);
        write(keyHelp(Command::quit, "quit", keys_, kKeyColumns), Colour::green);
    }

private:
    static constexpr int kKeyColumns = 5;

    std::string reason_;
    const SteeringKeys& keys_;
};

// A pipe or a device gives its text only once.
bool canBeReadAgain(const std::string& file) {
    std::error_code ignored;
    return !file.empty() && !std::filesystem::is_other(pathOf(file), ignored);
}

}  // namespace

Ending reloadLevel(GameSetup& setup, Loop& loop, const SetupCheck& check) {
    while (canBeReadAgain(setup.levelFile)) {
        try {
            GameSetup fresh = withLevelRead(setup);
            if (check && fresh.drawing != setup.drawing) {
                check(fresh);
            }
            setup = std::move(fresh);
            break;
        } catch (const Failure& failure) {
            RefusedLevelScene scene(failure.what(), loop.preferences().keys);
            if (const Ending ending = loop.run(scene); ending != Ending::restart) {
                return ending == Ending::finished ? Ending::restart : ending;
            }
        }
    }
    return Ending::restart;
}

}  // namespace snake
