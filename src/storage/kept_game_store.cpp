#include "storage/kept_game_store.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "storage/recording_format.h"

namespace snake {

KeptGameStore::KeptGameStore(const DataFolder& folder)
    : folder_(folder),
      file_(folder, {DataFolder::File::keptGames, kLargestRecordingFile, parseKeptGames, toText}) {
    try {
        importOldFile();
    } catch (const Failure& failure) {
        oldFileTrouble_ = failure.what();
    }
}

void KeptGameStore::importOldFile() {
    constexpr DataFolder::File kOld = DataFolder::File::oldKeptGame;
    if (!folder_.has(kOld)) {
        return;
    }
    const OwnedStream lock = folder_.lock(kOld, Patience::none);
    const std::string name = folder_.fileFor(kOld);
    save(parseNamed(name, readFile(name, kLargestRecordingFile), parseKeptGame));
    number_ = 0;
    locks_.clear();
    if (file_.isSaved()) {
        removeFile(name, Patience::none);
    }
}

KeptGames KeptGameStore::available() const {
    KeptGames games = file_.contents();
    std::erase_if(games, [&](const KeptGame& game) { return isInPlay(game); });
    dropSurplus(games);
    return games;
}

KeptGame KeptGameStore::take(std::optional<int> number) {
    bool isAnyInPlay = false;
    for (const KeptGame& listed : KeptGames(file_.contents())) {
        if (listed.number != number.value_or(listed.number)) {
            continue;
        }
        const bool isHeld = tryToHold(listed.number);
        const auto game = std::ranges::find(file_.contents(), listed.number, &KeptGame::number);
        if (isHeld && game != file_.contents().end()) {
            number_ = listed.number;
            return *game;
        }
        isAnyInPlay = isAnyInPlay || !isHeld;
    }
    for (const std::string& trouble : {file_.failure(), file_.damage(), oldFileTrouble_}) {
        if (!trouble.empty()) {
            throw Failure(trouble);
        }
    }
    if (isAnyInPlay) {
        throw Failure("the kept game is being played in another window.");
    }
    throw Failure(concat("there is no game ", number ? concat(*number, ' ') : "",
                         "to resume. One is kept when it is left before its end. "
                         "The snake must have eaten."));
}

// The file is read again, for the last holder may have changed that game.
bool KeptGameStore::tryToHold(int number) {
    std::optional<OwnedStream> lock = folder_.lockGame(number);
    if (lock) {
        locks_.push_back(std::move(*lock));
        file_.refresh();
    }
    return lock.has_value();
}

void KeptGameStore::save(KeptGame played) {
    if (played.game->isOver() && number_ == 0) {
        return;
    }
    const auto isListed = [&](int number) {
        return std::ranges::count(file_.contents(), number, &KeptGame::number) > 0;
    };
    for (int number = 1; number_ == 0; ++number) {
        if (isListed(number) || !tryToHold(number)) {
            continue;
        }
        // Holding it has read the file again, where another window may have left a game by now.
        if (isListed(number)) {
            locks_.pop_back();
        } else {
            number_ = number;
        }
    }
    played.number = number_;
    file_.change([this, played](KeptGames& games) {
        // The number alone would not do, if the file could not be read when that was chosen.
        std::erase_if(games, [&](const KeptGame& kept) {
            return kept.number == played.number && kept.game->seed() == played.game->seed();
        });
        dropSurplus(games);
        if (!played.game->isOver()) {
            games.insert(games.begin(), played);
        }
    });
}

void KeptGameStore::release() {
    number_ = 0;
    // A number stays taken for as long as its game is still to be written.
    if (file_.isSaved()) {
        locks_.clear();
    }
}

void KeptGameStore::dropSurplus(KeptGames& games) const {
    if (games.size() <= kMostGames) {
        return;
    }
    KeptGames left = games;
    std::erase_if(left, [&](const KeptGame& game) { return isInPlay(game); });
    while (left.size() > kMostGames) {
        // Of equals, the oldest goes.
        const auto least =
            std::ranges::min_element(left.rbegin(), left.rend(), {},
                                     [](const KeptGame& kept) { return kept.game->moves(); });
        std::erase_if(games, [&](const KeptGame& game) { return game.game == least->game; });
        left.erase(std::next(least).base());
    }
}

}  // namespace snake
