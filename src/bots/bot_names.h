#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace snake {

inline constexpr std::size_t kLongestName = 24;  // in characters

// One word of letters in any script, digits, _ and -. A recording and a file's name can hold it.
bool isPlayersName(std::string_view word);

// A name for each bot, and then the names of the other players. A bot is called after its file or,
// where files are called alike, after the folder or argument that sets it apart. No two names are
// the same, even in the name of a file.
std::vector<std::string> distinctNames(std::span<const std::string> commands,
                                       std::span<const std::string> others = {});

// A name as it stands in the name of a file, where - separates one from the next.
std::string nameForFile(std::string name);

}  // namespace snake
