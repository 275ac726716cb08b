#include "ui/command.h"

#include <array>
#include <utility>

namespace snake {
namespace {

using Kind = Event::Kind;

constexpr Event typed(char character) {
    return {Kind::character, character};
}

// `=` and `_` share their keys with `+` and `-`.
constexpr auto kBindings = std::to_array<std::pair<Event, Command>>({
    {typed('a'), Command::left},        {typed('d'), Command::right},
    {typed('w'), Command::up},          {typed('s'), Command::down},
    {{Kind::left}, Command::left},      {{Kind::right}, Command::right},
    {{Kind::up}, Command::up},          {{Kind::down}, Command::down},
    {typed('p'), Command::togglePause}, {typed(' '), Command::togglePause},
    {{Kind::resumed}, Command::pause},  {typed('r'), Command::restart},
    {typed('+'), Command::faster},      {typed('='), Command::faster},
    {typed('-'), Command::slower},      {typed('_'), Command::slower},
    {typed('n'), Command::singleStep},  {typed('.'), Command::singleStep},
    {{Kind::enter}, Command::skip},     {typed('q'), Command::quit},
    {{Kind::escape}, Command::quit},
});

}  // namespace

Command commandFor(Event event) {
    for (const auto& [key, command] : kBindings) {
        if (key == event) {
            return command;
        }
    }
    return Command::none;
}

std::optional<Direction> directionOf(Command command) {
    const auto index = static_cast<std::size_t>(command);
    return index < kDirections.size() ? std::optional(kDirections.at(index)) : std::nullopt;
}

}  // namespace snake
