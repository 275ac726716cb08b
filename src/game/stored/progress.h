#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "files/shared_file.h"
#include "shell/feature.h"

namespace snake {

// What a player has done so far, besides the best scores. Each line has a name, a key and more
// words, as in "track 3 won 2 lost 1". The features say which lines there are.
class Progress {
public:
    // What follows the key. Empty if there is no such line.
    std::string find(std::string_view name, const std::string& key) const;
    // The number after a word of that line, or 0.
    int count(std::string_view name, const std::string& key, std::string_view word) const;
    // Numbers and dates come in their order.
    std::vector<std::string> keys(std::string_view name) const;
    void set(std::string_view name, const std::string& key, std::string rest);

    // In the oldest version that has all its lines.
    std::string text(Features features) const;
    friend bool operator==(const Progress&, const Progress&) = default;

private:
    using Key = std::pair<std::size_t, std::string>;  // its length first, so that 9 is before 10

    std::map<std::pair<std::string, Key>, std::string> lines_;
};

// For ProgressLine::keyOf.
bool isCount(std::string_view word);

Parsed<Progress> parseProgress(std::string_view bytes, Features features);
SharedFile<Progress> openProgress(const DataFolder& folder, Features features);

}  // namespace snake
