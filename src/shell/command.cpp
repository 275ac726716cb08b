#include "shell/command.h"

#include <algorithm>
#include <array>

#include "console/frame.h"

namespace snake {
namespace {

using Kind = Event::Kind;

struct Binding {
    Command command;
    Event event;
    std::string_view name{};  // unless it is the character itself
};

constexpr Event typed(char32_t character) {
    return {Kind::character, character};
}

// The order of SteeringKeys.
constexpr std::array kSteering{Command::up, Command::left, Command::down, Command::right};
// These steer too, until a person chooses keys of their own.
constexpr std::u32string_view kViKeys = U"khjl";

// `=` and `_` share their keys with `+` and `-`. The digits are the number pad's arrows.
constexpr auto kBindings = std::to_array<Binding>({
    {Command::up, {Kind::up}, "Up"},
    {Command::left, {Kind::left}, "Left"},
    {Command::down, {Kind::down}, "Down"},
    {Command::right, {Kind::right}, "Right"},
    {Command::up, typed('8')},
    {Command::left, typed('4')},
    {Command::down, typed('2')},
    {Command::right, typed('6')},
    {Command::togglePause, typed('p')},
    {Command::togglePause, typed(' '), "Space"},
    {Command::pause, {Kind::resumed}},
    {Command::restart, typed('r')},
    {Command::faster, typed('+')},
    {Command::faster, typed('=')},
    {Command::slower, typed('-')},
    {Command::slower, typed('_')},
    {Command::showMore, typed('v')},
    {Command::changeLook, {Kind::tab}, "Tab"},
    {Command::toggleSound, typed('b')},
    {Command::singleStep, typed('n')},
    {Command::singleStep, typed('.')},
    {Command::enter, {Kind::enter}, "Enter"},
    {Command::jumpBack, {Kind::pageUp}, "PgUp"},
    {Command::jumpOn, {Kind::pageDown}, "PgDn"},
    {Command::toStart, {Kind::home}, "Home"},
    {Command::toEnd, {Kind::end}, "End"},
    {Command::remove, {Kind::deleteKey}, "Del"},
    {Command::remove, {Kind::backspace}, "Backspace"},
    {Command::saveGame, typed('f')},
    {Command::saveGame, typed('y')},
    {Command::challenge, typed('g')},
    {Command::challenge, typed('c')},
    {Command::menu, typed('m')},
    {Command::menu, {Kind::f1}, "F1"},
    {Command::quit, typed('q')},
    {Command::quit, {Kind::escape}, "Esc"},
});

}  // namespace

Command commandFor(Event event, const SteeringKeys& keys) {
    if (const std::size_t at = keys.find(event.character); at != SteeringKeys::npos) {
        return kSteering.at(at);
    }
    // An input method for Chinese or Japanese may type full-width letters.
    if (const char32_t plain = plainForm(event.character); plain != event.character) {
        return commandFor(typed(plain), keys);
    }
    if (event.latin != 0) {
        return commandFor(typed(event.latin), keys);
    }
    if (const std::size_t at = kViKeys.find(event.character);
        at != SteeringKeys::npos && keys == kClassicKeys) {
        return kSteering.at(at);
    }
    const auto found = std::ranges::find(kBindings, event, &Binding::event);
    return found == kBindings.end() ? Command::none : found->command;
}

std::string keyFor(Command command, const SteeringKeys& keys) {
    for (const auto& [bound, event, name] : kBindings) {
        if (bound == command && commandFor(event, keys) == command) {
            return name.empty() ? toUtf8(std::u32string{event.character}) : std::string(name);
        }
    }
    return "";
}

std::string speedKeys(const SteeringKeys& keys) {
    return keyFor(Command::faster, keys) + ' ' + keyFor(Command::slower, keys);
}

std::string steeringName(const SteeringKeys& keys) {
    std::string name = toUtf8(keys);
    std::ranges::replace(name, ' ', '_');
    return name;
}

std::string keyHelp(Command command, std::string_view does, const SteeringKeys& keys, int columns) {
    const std::string key = keyFor(command, keys);
    return key.empty() ? "" : (padded(key, columns) + ' ').append(does);
}

std::optional<Direction> directionOf(Command command) {
    const auto index = static_cast<std::size_t>(command);
    return index < kDirections.size() ? std::optional(kDirections.at(index)) : std::nullopt;
}

}  // namespace snake
