#include "game/stored/progress.h"

#include <algorithm>
#include <cstdint>

#include "base/names.h"

namespace snake {
namespace {

constexpr FormatMark kProgressMark{"snake-progress", 2};
constexpr int kLargestCount = 1'000'000'000;

}  // namespace

std::string Progress::find(std::string_view name, const std::string& key) const {
    const auto found = lines_.find({std::string(name), {key.size(), key}});
    return found == lines_.end() ? "" : found->second;
}

int Progress::count(std::string_view name, const std::string& key, std::string_view word) const {
    const std::string line = find(name, key);
    for (std::string_view rest = line; !rest.empty();) {
        if (takeWord(rest) == word) {
            return countUpTo(kLargestCount, takeWord(rest));
        }
    }
    return 0;
}

std::vector<std::string> Progress::keys(std::string_view name) const {
    std::vector<std::string> found;
    for (const auto& [start, rest] : lines_) {
        if (start.first == name) {
            found.push_back(start.second.second);
        }
    }
    return found;
}

void Progress::set(std::string_view name, const std::string& key, std::string rest) {
    lines_[{std::string(name), {key.size(), key}}] = std::move(rest);
}

std::string Progress::text(Features features) const {
    int version = 1;
    for (const Feature& feature : features) {
        for (const ProgressLine& kind : feature.progress) {
            version = keys(kind.name).empty() ? version : std::max(version, kind.version);
        }
    }
    std::string text = kProgressMark.line(static_cast<std::uint64_t>(version));
    for (const auto& [start, rest] : lines_) {
        text += concat(start.first, ' ', start.second.second, ' ', rest, '\n');
    }
    return text;
}

bool isCount(std::string_view word) {
    return parseNumber(word).value_or(kLargestCount) < kLargestCount;
}

Parsed<Progress> parseProgress(std::string_view bytes, Features features) {
    std::vector<ProgressLine> kinds;
    std::vector<std::string_view> whats;
    for (const Feature& feature : features) {
        for (const ProgressLine& kind : feature.progress) {
            kinds.push_back(kind);
            whats.push_back(kind.what);
        }
    }
    Parsed<Progress> parsed;
    LineReader lines(bytes);
    while (const std::optional<std::string> line = lines.nextPlain()) {
        const std::vector<std::string_view> words = wordsOf(*line);
        const ProgressLine* const kind = findIn(kinds, words.front());
        if (const std::string key = kind != nullptr ? kind->keyOf(words) : ""; !key.empty()) {
            std::string_view rest = *line;
            takeWord(rest);
            takeWord(rest);
            parsed.contents.set(kind->name, key, std::string(rest));
        } else if (words.front() != kProgressMark.name ||
                   !kProgressMark.isVersion(words.back(), lines)) {
            parsed.noteBadLine(lines, "this is not the line of " + alternatives(whats));
        }
    }
    return parsed;
}

SharedFile<Progress> openProgress(const DataFolder& folder, Features features) {
    return {folder,
            {DataFolder::File::progress, std::size_t{1} << 20U,
             [features](std::string_view bytes) { return parseProgress(bytes, features); },
             [features](const Progress& progress) { return progress.text(features); }}};
}

}  // namespace snake
