#include "game/stored/best_games.h"

#include <filesystem>
#include <iterator>
#include <system_error>
#include <utility>

namespace snake {
namespace {

// The places, from 0, of the scores that share this entry's file.
std::vector<std::size_t> placesOf(const ScoreEntry& entry, const ScoreTable& table) {
    std::vector<std::size_t> places;
    const auto found = table.lists().find(entry.list);
    for (std::size_t at = 0; found != table.lists().end() && at < found->second.size(); ++at) {
        const Score& score = found->second[at];
        if (score.points == entry.score.points && score.seed == entry.score.seed) {
            places.push_back(at);
        }
    }
    return places;
}

}  // namespace

std::string BestGames::fileOf(const std::string& name) const {
    return folder_.isKnown()
               ? nameOf(pathOf(folder_.bestGames()) / pathOf(fileNameOf(name) + ".txt"))
               : "";
}

std::string BestGames::fileOf(const ScoreEntry& entry) const {
    const auto& [list, score] = entry;
    return fileOf(concat(list.rules, ' ', toText(list.size), " speed ", list.speed, " score ",
                         score.points, " seed ", score.seed));
}

std::optional<RecordedGame> BestGames::readTry(const std::string& name) const {
    try {
        const std::string file = fileOf(name);
        return startOfFile(file).empty() ? std::nullopt
                                         : std::optional(readRecordedGame(file, features_));
    } catch (const Failure&) {
        return std::nullopt;
    }
}

void BestGames::keepTry(const Game& game, std::optional<int> speed) {
    if (const std::optional<BestTry> best = game.rules().bestTry({})) {
        keep(fileOf(best->name), game, speed);
    }
}

void BestGames::keepIfLeading(const Game& game, const ScoreEntry& entry,
                              const std::optional<ScoreEntry>& former, const ScoreTable& scores) {
    // Of two games with one seed and one score, the earlier keeps the file.
    const std::vector<std::size_t> places = placesOf(entry, scores);
    if (!places.empty() && places.front() < kLeaders &&
        (places.size() == 1 || !isThere(fileOf(entry)))) {
        keep(fileOf(entry), game, entry.list.speed);
    }
    if (former) {
        maybeOutdated_.push_back(*former);
    }
    const std::vector<Score>& list = scores.lists().at(entry.list);
    for (std::size_t place = kLeaders; place < list.size(); ++place) {
        maybeOutdated_.push_back({entry.list, list[place]});
    }
}

void BestGames::removeOutdated(const ScoreTable& scores) {
    for (const ScoreEntry& entry : std::exchange(maybeOutdated_, {})) {
        if (const std::vector<std::size_t> places = placesOf(entry, scores);
            places.empty() || places.front() >= kLeaders) {
            unsaved_.erase(fileOf(entry));
            std::error_code ignored;  // a file that stays does no harm
            std::filesystem::remove(pathOf(fileOf(entry)), ignored);
        }
    }
}

void BestGames::keep(const std::string& file, const Game& game, std::optional<int> speed) {
    if (!file.empty()) {
        unsaved_.try_emplace(file, file, features_).first->second.take(game, speed);
        tryAgain();
    }
}

// With the lock, no other window can save a better try between a recorder's look and its write.
bool BestGames::tryAgain() {
    if (unsaved_.empty()) {
        return true;
    }
    try {
        const OwnedStream lock = folder_.lockRecordings(Patience::none);
        makeFolder(folder_.bestGames());
        for (auto each = unsaved_.begin(); each != unsaved_.end();) {
            each = each->second.tryAgain() ? unsaved_.erase(each) : std::next(each);
        }
    } catch (const Failure&) {
        return false;
    }
    return unsaved_.empty();
}

void BestGames::finish() {
    if (unsaved_.empty()) {
        return;
    }
    const OwnedStream lock = folder_.lockRecordings(Patience::some);
    makeFolder(folder_.bestGames());
    for (auto& [file, recorder] : unsaved_) {
        recorder.finish();
    }
}

}  // namespace snake
