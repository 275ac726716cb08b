#include "shell/loop.h"

#include <algorithm>

namespace snake {
namespace {

// When steps cost more than the speed allows, the scene slows down and keys still get through.
constexpr std::chrono::milliseconds kLongestWork{25};
// On a slow console it works for longer, so that drawing takes only a small share of its time.
constexpr int kWorkToDrawing = 20;
constexpr std::chrono::milliseconds kLongestWorkIfSlow{200};

// conhost sends no event when only the height of its window changes.
constexpr std::chrono::milliseconds kLookAgainWhenCramped{250};

// Greek, after the Latin letters.
constexpr char32_t kFirstOtherScript = 0x370;

void runDueSteps(Scene& scene, Console& console, Metronome& metronome,
                 Clock::duration drawingTime) {
    const Clock::duration longest =
        std::clamp<Clock::duration>(kWorkToDrawing * drawingTime, kLongestWork, kLongestWorkIfSlow);
    const Clock::time_point start = console.now();
    const std::optional<double> speed = scene.speed();
    metronome.setSpeed(speed, start);
    for (int due = metronome.takeDueSteps(start); due > 0 && !scene.hasEnded(); --due) {
        scene.step();
        if (scene.speed() != speed || console.now() - start > longest) {
            break;
        }
    }
}

}  // namespace

bool Loop::open() {
    if (!console_) {
        console_ = host_.openConsole();
        abilities_ = console_ ? console_->abilities() : Abilities();
        abilities_.hasSound = host_.hasSound();
    }
    return console_ != nullptr;
}

Console& Loop::console() {
    if (!open()) {
        throw Failure(
            std::string("there is no console to draw on. Run snake in a console window, without "
                        "redirecting its output.") +
            (host_.shell() == Shell::cmd ? " In Git Bash put winpty before it, or use cmd.exe."
                                         : ""));
    }
    return *console_;
}

Size Loop::window() {
    return console().size();
}

Ending Loop::run(Scene& scene) {
    const std::chrono::year_month_day day = host_.today();
    Metronome metronome;
    measureWindow(scene);
    while (!isStopped_) {
        draw(scene);
        if (const std::optional<Ending> ending = scene.takeEnding()) {
            return *ending;
        }
        metronome.setSpeed(scene.speed(), console().now());
        scene.thinkAhead();
        if (events_.empty()) {
            takeEvents(nextWake(scene, metronome));
        }
        if (scene.dependsOnDate() && host_.today() != day) {
            return Ending::restart;
        }
        measureWindow(scene);
        while (!events_.empty() && !scene.hasEnded()) {
            const Event event = events_.front();
            events_.pop_front();
            deliver(event, scene);
        }
        runDueSteps(scene, console(), metronome, drawingTime_);
    }
    return Ending::stop;
}

std::optional<Clock::time_point> Loop::nextWake(Scene& scene, const Metronome& metronome) {
    if (isCramped(scene)) {
        return console().now() + kLookAgainWhenCramped;
    }
    if (scene.dependsOnDate() && !scene.speed()) {
        const std::chrono::local_seconds time = host_.localTime();
        return console().now() +
               (std::chrono::floor<std::chrono::days>(time) + std::chrono::days(1) - time);
    }
    const std::optional<Clock::time_point> step = metronome.nextWake();
    const std::optional<Clock::time_point> frame = scene.clock().nextFrame();
    return !step || (frame && frame < step) ? frame : step;
}

void Loop::takeEvents(std::optional<Clock::time_point> deadline) {
    for (const Event event : console().wait(deadline)) {
        markIfHeld(events_.emplace_back(event));
    }
}

// A keyboard repeats a held key quickly, after one longer wait. Nobody types like that.
void Loop::markIfHeld(Event& event) {
    using namespace std::chrono_literals;
    const Clock::time_point now = console().now();
    const Clock::duration gap = event == lastKey_ ? now - lastKeyTime_ : Clock::duration::max();
    event.isHeld =
        gap < 80ms && (lastKey_.isHeld || (gap > 10ms && lastGap_ > 200ms && lastGap_ < 1100ms));
    lastKey_ = event;
    lastKeyTime_ = now;
    lastGap_ = gap;
}

void Loop::present(Frame frame) {
    if (style().solid) {
        paintBackdrop(frame);
    }
    presenter_.present(console(), std::move(frame), settings_.get().colour,
                       style().solid ? kBackdrop.paintFor(abilities_) : Shade::own);
}

// Not every console announces a change of size.
void Loop::measureWindow(Scene& scene) {
    const Size before = std::exchange(window_, window());
    if (isCramped(scene) || (scene.neededWindow(abilities_) != Size{} && !before.fitsIn(window_))) {
        scene.handle({}, Command::pause);
    }
}

void Loop::draw(Scene& scene) {
    const Clock::time_point start = console().now();
    scene.clock() = FrameClock(start);
    Frame frame(window_, abilities_);
    if (!isCramped(scene)) {
        scene.draw(frame);
    } else {
        frame.write({0, 0}, "Paused", kYellow);
        frame.write({0, 1}, "Window too small");
        frame.write({0, 2}, "Needs " + toText(scene.neededWindow(abilities_)));
        frame.write({0, 3}, "Has " + toText(window_));
        frame.write({0, 4}, keyHelp(Command::quit, "quits", settings_.get().keys));
        frame.write({0, 5}, keyHelp(Command::menu, "menu", settings_.get().keys));
    }
    frame.write({std::max(window_.width - 1 - columnsOf(hint_), 0), window_.height - 1}, hint_,
                kReversed);
    present(std::move(frame));
    drawingTime_ = console().now() - start;
    if (const std::optional<Sound> sound = scene.takeSound(); sound && settings_.get().sound) {
        host_.play(wavOf(*sound));
    }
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
    const Command command = commandFor(event, settings_.get().keys);
    hint_ = "";
    if (command == Command::changeLook) {
        changeLook(scene);
    }
    const bool isUsed = !isCramped(scene) && scene.handle(event, command);
    if (!isUsed && command == Command::toggleSound && abilities_.hasSound) {
        settings_.change([sound = !settings_.get().sound](Settings& each) { each.sound = sound; });
        hint_ = settings_.get().sound ? " Sound is on " : " Sound is off ";
    }
    if (!isUsed && command == Command::none && event.character >= kFirstOtherScript) {
        hint_ = " Steer with the arrows, or set /keys ";
    }
    if (!isUsed && command == Command::quit) {
        scene.end(Ending::quit);
    } else if (!isUsed && command == Command::menu) {
        scene.handle({}, Command::pause);
        scene.end(Ending::menu);
    }
}

void Loop::changeLook(const Scene& scene) {
    const Settings before = settings_.get();
    const bool wasCramped = isCramped(scene);
    Settings after = before;
    after.chooseLook(!before.solid);
    settings_.set(after);
    if (isCramped(scene) && !wasCramped) {
        settings_.set(before);
        hint_ = " The classic look needs a larger window ";
        return;
    }
    settings_.change([solid = after.solid](Settings& each) { each.chooseLook(solid); });
    hint_ = after.solid && !after.colour ? " The solid look needs colour " : "";
}

}  // namespace snake
