#include "app/level_loading.h"

#include <utility>

#include "base/names.h"
#include "levels/built_in_levels.h"
#include "levels/level.h"
#include "platform/system_files.h"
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

Layout soundLevel(std::string_view bytes) {
    LevelReading level = readLevel(bytes);
    refuseFirstOf(level.mistakes, " /check lists the other mistakes.");
    return std::move(level.layout);
}

}  // namespace

std::string readLevelFile(const std::string& name) {
    if (name.find_first_of("./\\") == std::string::npos && !isThere(name)) {
        const std::string meant = isThere(name + ".txt")
                                      ? printable(name) + ".txt"
                                      : std::string(nearWord(plainForm(name), levelNames()));
        throw Failure("there is no level or file " + inQuotes(name) + "." +
                      (meant.empty() ? "" : " Did you mean /level:" + meant + "?"));
    }
    return readFile(name, kLargestLevelFile);
}

GameSetup withLevelRead(GameSetup setup) {
    if (const std::string& name = setup.levelFile; !name.empty()) {
        setup.drawing = parseNamed(name, readLevelFile(name), soundLevel);
    }
    return setup;
}

Ending reloadLevel(GameSetup& setup, Loop& loop, const SetupCheck& check) {
    // A pipe or a device gives its text only once.
    while (!setup.levelFile.empty() && !isDevice(pathOf(setup.levelFile))) {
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
