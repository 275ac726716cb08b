#include "support/fake_host.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <utility>

#include "base/text.h"
#include "console/terminal_codes.h"
#include "files/files.h"
#include "shell/app.h"
#include "support/helpers.h"

namespace snake {

class FakeHost::FakeConsole final : public Console {
public:
    explicit FakeConsole(FakeHost& host) : host_(host) { ++host.consolesOpened; }

    Size size() override { return host_.window; }
    Clock::time_point now() override { return host_.now_; }

    void giveScreenBack() override { hasScreen_ = false; }

    void reportMouse(bool isWanted) override { host_.reportsMouse = isWanted; }

    Abilities abilities() const override { return host_.abilities; }

    void cls(Paint paper) override {
        ++host_.clears;
        host_.screen_ = Frame(host_.window);
        host_.screen_.recolour([&](Colour /*old*/) { return Colour{.paper = paper}; });
        ansi_.cls(paper);
    }

    void draw(std::span<const Run> runs) override {
        EXPECT_TRUE(hasScreen_);
        host_.bytesSent += ansi_.draw(runs).size();
        for (const Run& run : runs) {
            const Point last = run.start + Point{columnsOf(run.text) - 1, 0};
            EXPECT_TRUE(size().contains(run.start));
            EXPECT_TRUE(size().contains(last));
            EXPECT_NE(last, (Point{size().width - 1, size().height - 1}));
            host_.screen_.write(run.start, run.text, run.colour);
            host_.cellsDrawn += run.text.size();
        }
    }

    // Keys that follow each other in the script arrive together. The script's last key arrives
    // alone, so that it is left over if an earlier one ends the program.
    std::vector<Event> wait(std::optional<Clock::time_point> deadline) override {
        std::vector<Event> events;
        std::deque<Action>& script = host_.script_;
        for (Event event = nextEvent(deadline); event != Event{};) {
            events.push_back(event);
            const bool isMore = script.size() > 1 && !script[1].isEnd && script.front().event &&
                                !script.front().call;
            event = isMore ? nextEvent(std::nullopt) : Event{};
        }
        host_.wakes += hasScreen_ ? 1 : 0;
        return events;
    }

private:
    Event nextEvent(std::optional<Clock::time_point> deadline) {
        while (!host_.script_.empty()) {
            Action& next = host_.script_.front();
            const bool isTypedAhead = next.isTypedAhead || (!hasScreen_ && next.event);
            if (deadline && *deadline <= host_.now_ + next.delay && !isTypedAhead) {
                const auto slept = std::max(*deadline - host_.now_, Clock::duration{});
                next.delay -= slept;
                host_.now_ += slept;
                return {};
            }
            const Action action = next;
            host_.script_.pop_front();
            host_.now_ += action.delay;
            if (action.call) {
                action.call();
            }
            if (action.event) {
                return *action.event;
            }
        }
        // Work that only looks up from time to time is not cut short by the end of the script.
        return deadline && *deadline <= host_.now_ ? Event{} : Event{Event::Kind::stop};
    }

    FakeHost& host_;
    bool hasScreen_ = true;
    AnsiWriter ansi_;
};

FakeHost::~FakeHost() {
    if (const std::string left = takeLeftovers(); !left.empty()) {
        ADD_FAILURE() << "the test ended and left this of its script: " << left;
    }
}

int FakeHost::run(std::string_view commandLine) {
    std::vector<std::filesystem::path> arguments;
    std::ranges::transform(wordsOf(commandLine), std::back_inserter(arguments), pathOf);
    const int exitCode = snake::run(arguments, *this, features);
    if (const std::string left = takeLeftovers(); !left.empty()) {
        ADD_FAILURE() << "`snake " << commandLine << "` ended with code " << exitCode
                      << " and left this of its script: " << left << '\n'
                      << errors;
    }
    return exitCode;
}

std::string FakeHost::takeLeftovers() {
    std::string names;
    for (const Action& action : std::exchange(script_, {})) {
        if (!action.isEnd) {
            names += (names.empty() ? "" : ", ") + action.name;
        }
    }
    return names;
}

FakeHost& FakeHost::type(std::string_view keys) {
    for (const char32_t key : charactersOf(keys)) {
        script_.push_back({.name = "key " + inQuotes(printable(toUtf8(std::u32string(1, key)))),
                           .event = eventForCode(key)});
    }
    return *this;
}

FakeHost& FakeHost::typeAhead(std::string_view keys) {
    type(keys).script_.back().isTypedAhead = true;
    return *this;
}

FakeHost& FakeHost::send(Event::Kind kind) {
    script_.push_back(
        {.name = concat("Event::Kind ", static_cast<int>(kind)), .event = Event{kind}});
    return *this;
}

FakeHost& FakeHost::drag(Point from, Point to, bool isRightButton) {
    using enum Event::Kind;
    for (const auto& [kind, place] : {std::pair(mouseDown, from), {mouseDrag, to}, {mouseUp, to}}) {
        script_.push_back(
            {.name = "mouse at " + toText(place),
             .event = Event{.kind = kind, .place = place, .isRightButton = isRightButton}});
    }
    return *this;
}

FakeHost& FakeHost::wait(Clock::duration time) {
    script_.push_back({.name = "wait", .delay = time});
    return *this;
}

FakeHost& FakeHost::stall(Clock::duration time) {
    return call("stall", [this, time] { now_ += time; });
}

FakeHost& FakeHost::resize(Size size) {
    script_.push_back({.name = "resize to " + toText(size),
                       .call = [this, size] { window = size; },
                       .event = Event{Event::Kind::resized}});
    return *this;
}

FakeHost& FakeHost::look() {
    return call("look", [this] { seen.push_back(screen_); });
}

FakeHost& FakeHost::choose(const std::string& label) {
    return call("choose " + inQuotes(label), [this, label] {
        const std::string text = screen_.text();
        const auto rowAt = [&](std::size_t place) {
            return std::ranges::count(text.substr(0, place), '\n');
        };
        std::size_t selected = 0;
        while ((selected = text.find("> ", selected + 1)) != std::string::npos &&
               text[text.find_last_not_of(' ', selected - 1)] != '\n') {
        }
        // Labels stand two columns after the mark of the chosen row.
        const std::string margin =
            '\n' +
            std::string(
                selected == std::string::npos ? 0 : selected - text.rfind('\n', selected) - 1, ' ');
        const std::size_t wanted =
            std::min(text.find(margin + "  " + label), text.find(margin + "> " + label));
        ASSERT_NE(selected, std::string::npos) << "no row " << label << " in\n" << text;
        ASSERT_NE(wanted, std::string::npos) << "no row " << label << " in\n" << text;
        const auto down = rowAt(wanted + 1) - rowAt(selected);
        script_.push_front({.name = "Enter", .event = Event{Event::Kind::enter}});
        script_.insert(
            script_.begin(), static_cast<std::size_t>(std::abs(down)),
            {.name = "arrow", .event = Event{down > 0 ? Event::Kind::down : Event::Kind::up}});
    });
}

FakeHost& FakeHost::then(std::function<void()> action) {
    return call("then", std::move(action));
}

FakeHost& FakeHost::expectEnd(Clock::duration time) {
    const auto fail = [this] { ADD_FAILURE() << "the program still runs:\n" << screen_.text(); };
    script_.push_back({.name = "end", .delay = time, .call = fail, .isEnd = true});
    return *this;
}

FakeHost& FakeHost::call(std::string name, std::function<void()> action) {
    script_.push_back({.name = std::move(name), .call = std::move(action)});
    return *this;
}

std::string FakeHost::map(std::size_t index) const {
    const Frame& whole = seen.at(index);
    const auto panelColumn = static_cast<int>(whole.text().find_first_not_of("#*@.:X "));
    Frame part({panelColumn, whole.size().height});
    for (int y = 0; y < part.size().height; ++y) {
        for (int x = 0; x < part.size().width; ++x) {
            part.put({x, y}, whole.at({x, y}));
        }
    }
    return part.text();
}

testing::AssertionResult FakeHost::shows(std::size_t index, std::string_view text) const {
    return holds(screen(index), text);
}

Colour FakeHost::colourOf(std::size_t index, std::string_view text) const {
    const std::u32string all = charactersOf(screen(index));
    const std::u32string before = all.substr(0, all.find(charactersOf(text)));
    EXPECT_LT(before.size(), all.size()) << "no " << text << " in\n" << screen(index);
    const auto row = static_cast<int>(std::ranges::count(before, U'\n'));
    return seen.at(index)
        .at({static_cast<int>(before.size() - (before.rfind(U'\n') + 1)),
             std::min(row, window.height - 1)})
        .colour;
}

Point FakeHost::head(std::size_t index) const {
    const Frame& frame = seen.at(index);
    for (int at = 0; at < frame.size().area(); ++at) {
        const Point point{at % frame.size().width, at / frame.size().width};
        if (frame.at(point).colour == kBlue) {
            return point;
        }
    }
    ADD_FAILURE() << "no head in\n" << frame.text();
    return {};
}

bool FakeHost::write(Stream stream, std::string_view text) {
    if (stream == Stream::output && outputFails) {
        return false;
    }
    (stream == Stream::output ? output : errors) += text;
    return true;
}

std::optional<std::string> FakeHost::readLine() {
    if (input.empty()) {
        return std::nullopt;
    }
    std::string line = input.front();
    input.pop_front();
    return line;
}

std::string FakeHost::variable(const std::string& name) const {
    return variables.contains(name) ? variables.at(name) : "";
}

std::future<void> FakeHost::runInBackground(std::function<void()> work) {
    if (hasThreads) {
        return Host::runInBackground(std::move(work));
    }
    std::future<void> done = std::async(std::launch::deferred, std::move(work));
    if (!isDiskStuck) {
        done.wait();
    }
    return done;
}

std::unique_ptr<Console> FakeHost::openConsole() {
    return hasConsole ? std::make_unique<FakeConsole>(*this) : nullptr;
}

std::unique_ptr<ChildProcess> FakeHost::startProcess(std::span<const std::string> words) {
    const std::scoped_lock lock(starting_);
    if (!program.canStart) {
        throw Failure("Not found");
    }
    started.emplace_back(program).words.assign(words.begin(), words.end());
    return std::make_unique<FakeProcess>(started.back());
}

}  // namespace snake
