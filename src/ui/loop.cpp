#include "ui/loop.h"

#include "platform/presenter.h"
#include "ui/metronome.h"

namespace snake {
namespace {

// When steps cost more than the speed allows, the scene slows down and keys still get through.
constexpr std::chrono::milliseconds kLongestWork{25};

void runDueSteps(Scene& scene, Console& console, Metronome& metronome) {
    const Clock::time_point start = console.now();
    metronome.setSpeed(scene.speed(), start);
    for (int due = metronome.takeDueSteps(start); due > 0; --due) {
        scene.step();
        if (!scene.speed() || scene.isFinished() || console.now() - start > kLongestWork) {
            break;
        }
    }
}

}  // namespace

Ending runScene(Scene& scene, Console& console, bool useColour) {
    Presenter presenter(console, useColour);
    Metronome metronome;
    Size window = console.size();
    scene.resize(window);
    while (!scene.isFinished()) {
        Frame frame(window);
        scene.draw(frame);
        presenter.present(std::move(frame));

        metronome.setSpeed(scene.speed(), console.now());
        const Event event = console.wait(metronome.nextWake());

        // Not every console announces a change of size.
        if (const Size measured = console.size(); measured != window) {
            window = measured;
            scene.resize(window);
        }
        if (event.kind == Event::Kind::resized || event.kind == Event::Kind::resumed) {
            presenter.invalidate();
        }
        const std::optional<Command> command = commandFor(event);
        if (event.kind == Event::Kind::stop || command == Command::quit) {
            return Ending::quit;
        }
        if (command == Command::restart && scene.canRestart()) {
            metronome = {};
        }
        if (command) {
            scene.handle(*command);
        }
        if (!scene.isFinished()) {
            runDueSteps(scene, console, metronome);
        }
    }
    return Ending::finished;
}

}  // namespace snake
