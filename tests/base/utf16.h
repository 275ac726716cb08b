#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace snake {

// The standard library's conversion, to make files for decodeText to read. The text must be valid.
inline std::u16string toUtf16(std::string_view text) {
    return std::filesystem::path(std::u8string(text.begin(), text.end())).u16string();
}

}  // namespace snake
