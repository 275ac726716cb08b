// Characters that a message cannot show by quoting them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace snake {

// As charactersOf, but in broken text each byte above ASCII becomes a code that troubleWith knows.
std::u32string charactersOrBytesOf(std::string_view text);

// For one that cannot be seen or is not UTF-8: a sentence with its code, the cause and the cure.
std::optional<std::string> troubleWith(char32_t character);

}  // namespace snake
