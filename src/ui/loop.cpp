#include "ui/loop.h"

#include "ui/metronome.h"

namespace snake {
namespace {

// When steps cost more than the speed allows, the scene slows down and keys still get through.
constexpr std::chrono::milliseconds kLongestWork{25};

void runDueSteps(Scene& scene, Console& console, Metronome& metronome) {
    const Clock::time_point start = console.now();
    metronome.setSpeed(scene.speed(), start);
    for (int due = metronome.takeDueSteps(start); due > 0 && !scene.hasEnded(); --due) {
        scene.step();
        if (!scene.speed() || console.now() - start > kLongestWork) {
            break;
        }
    }
}

}  // namespace

bool Loop::open() {
    if (!console_) {
        console_ = host_.openConsole();
    }
    return console_ != nullptr;
}

Console& Loop::console() {
    if (!open()) {
        throw Failure(
            "there is no console to draw on. Run snake in a console window, without redirecting "
            "its output.");
    }
    return *console_;
}

Size Loop::window() {
    return console().size();
}

Ending Loop::run(Scene& scene) {
    Metronome metronome;
    measureWindow(scene);
    while (!isStopped_) {
        show(scene);
        if (const std::optional<Ending> ending = scene.takeEnding()) {
            return *ending;
        }
        metronome.setSpeed(scene.speed(), console().now());
        if (events_.empty()) {
            const std::vector<Event> events = console().wait(metronome.nextWake());
            events_.assign(events.begin(), events.end());
        }
        measureWindow(scene);
        for (; !events_.empty() && !scene.hasEnded(); events_.pop_front()) {
            deliver(events_.front(), scene);
        }
        runDueSteps(scene, console(), metronome);
    }
    return Ending::stop;
}

// Not every console announces a change of size.
void Loop::measureWindow(Scene& scene) {
    const Size before = std::exchange(window_, window());
    const Size needed = scene.neededWindow();
    if (!needed.fitsIn(window_) || (needed != Size{} && !before.fitsIn(window_))) {
        scene.handle({}, Command::pause);
    }
}

void Loop::show(Scene& scene) {
    Frame frame(window_);
    if (scene.neededWindow().fitsIn(window_)) {
        scene.draw(frame);
    } else {
        frame.write({0, 0}, "Paused", Colour::yellow);
        frame.write({0, 1}, "Window too small");
        frame.write({0, 2}, "Needs " + toText(scene.neededWindow()));
        frame.write({0, 3}, "Has " + toText(window_));
        frame.write({0, 4}, "q quits");
    }
    presenter_.present(console(), std::move(frame), useColour_);
}

void Loop::deliver(Event event, Scene& scene) {
    if (event.kind == Event::Kind::stop) {
        isStopped_ = true;
        scene.end(Ending::stop);
        return;
    }
    if (event.kind == Event::Kind::resized || event.kind == Event::Kind::resumed) {
        presenter_.invalidate();
    }
    const Command command = commandFor(event);
    const bool isUsed = scene.neededWindow().fitsIn(window_) && scene.handle(event, command);
    if (!isUsed && command == Command::quit) {
        scene.end(Ending::quit);
    }
}

void Loop::warnLater(const std::string& message) {
    if (!message.empty()) {
        warnings_.push_back(message);
    }
}

void Loop::close() {
    console_.reset();
    // The console may be gone, and that is no failure.
    host_.write(Stream::output, std::exchange(output_, ""));
    for (const std::string& message : std::exchange(warnings_, {})) {
        host_.warn(message);
    }
}

}  // namespace snake
