#pragma once

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <ios>
#include <iterator>
#include <random>
#include <sstream>
#include <string>
#include <system_error>

namespace snake {

// Each library has its own words for an error, so a test asks for them.
inline std::string wordsFor(std::errc error) {
    return std::make_error_code(error).message();
}

inline std::string bytesOf(const std::filesystem::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

// A fresh folder that goes away with this object. Names are UTF-8.
// Its own name is not ASCII, so that a path made from a narrow string fails in any test on any
// machine: Microsoft's library reads such a string in the ANSI code page.
class TempFolder {
public:
    TempFolder() {
        std::random_device random;
        while (path_.empty() || !std::filesystem::create_directory(path_)) {
            path_ = std::filesystem::temp_directory_path() / u8"Jos\u00E9-";
            path_ += std::to_string(random());
        }
    }
    TempFolder(const TempFolder&) = delete;
    TempFolder(TempFolder&&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    TempFolder& operator=(TempFolder&&) = delete;
    ~TempFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    const std::filesystem::path& path() const { return path_; }
    // As a command line or a variable would give it.
    std::string name() const { return utf8Of(path_); }
    std::filesystem::path pathOf(const std::string& name) const {
        return path_ / std::u8string(name.begin(), name.end());
    }
    std::string operator/(const std::string& name) const { return utf8Of(pathOf(name)); }

    // Returns the file's whole name.
    std::string write(const std::string& name, const std::string& bytes) const {
        std::ofstream(pathOf(name), std::ios::binary) << bytes;
        return *this / name;
    }
    std::string read(const std::string& name) const { return bytesOf(pathOf(name)); }
    std::ptrdiff_t fileCount() const {
        return std::distance(std::filesystem::directory_iterator(path_), {});
    }

private:
    static std::string utf8Of(const std::filesystem::path& path) {
        const std::u8string whole = path.u8string();
        return {whole.begin(), whole.end()};
    }

    std::filesystem::path path_;
};

}  // namespace snake
