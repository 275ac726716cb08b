#include "game/stored/kept_game_store.h"

#include <algorithm>
#include <utility>

#include "game/stored/recording_text.h"

namespace snake {
namespace {

// Any number of games is kept. This only refuses a file that no play could have made.
constexpr std::size_t kLargestKeptGamesFile = std::size_t{1} << 30U;

}  // namespace

KeptGameStore::KeptGameStore(const DataFolder& folder, Features features)
    : folder_(folder),
      features_(features),
      file_(folder, {DataFolder::File::keptGames, kLargestKeptGamesFile, parseKeptGames,
                     keptGamesText, "number"}) {
    try {
        importOldFile();
    } catch (const Failure& failure) {
        notice_ = failure.what();
    }
}

void KeptGameStore::importOldFile() {
    constexpr DataFolder::File kOld = DataFolder::File::oldKeptGame;
    if (!folder_.has(kOld)) {
        return;
    }
    const OwnedStream lock = folder_.lock(kOld, Patience::none);
    const std::string name = folder_.fileFor(kOld);
    save(parseNamed(name, readFile(name, kLargestRecordingFile), [&](std::string_view bytes) {
        return KeptGame{std::string(bytes)}.open(features_);
    }));
    number_ = 0;
    locks_.clear();
    if (file_.isSaved()) {
        removeFile(name, Patience::none);
    }
}

KeptGames KeptGameStore::available() const {
    KeptGames games = file_.contents();
    std::erase_if(games, [&](const KeptGame& game) { return isInPlay(game); });
    return games;
}

void KeptGameStore::take(std::optional<int> number,
                         const std::function<void(const KeptGame&)>& open) {
    bool isAnyInPlay = false;
    for (const KeptGame& listed : KeptGames(file_.contents())) {
        if (listed.number != number.value_or(listed.number)) {
            continue;
        }
        const bool isHeld = tryToHold(listed.number);
        isAnyInPlay = isAnyInPlay || !isHeld;
        const auto game = std::ranges::find(file_.contents(), listed.number, &KeptGame::number);
        if (!isHeld || game == file_.contents().end()) {
            continue;
        }
        try {
            open(*game);
            number_ = listed.number;
            return;
        } catch (const Failure& failure) {
            locks_.pop_back();
            notice_ = concat(inQuotes(folder_.fileFor(DataFolder::File::keptGames)),
                             " is damaged at ", failure.what());
        }
    }
    if (const std::string trouble = file_.failure().empty() ? notice_ : file_.failure();
        !trouble.empty()) {
        throw Failure(trouble);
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

void KeptGameStore::remove(const KeptGame& game) {
    if (!isInPlay(game)) {
        file_.change([game](KeptGames& games) {
            std::erase_if(games, [&](const KeptGame& kept) {
                return trimmed(kept.text) == trimmed(game.text);
            });
        });
    }
}

// Past the end of its recording a game cannot be kept, so its state at that end stays.
void KeptGameStore::save(const SavedGame& saved) {
    const Game& game = *saved.game;
    if (game.isRecordingFull() && !game.isOver()) {
        notice_ = concat("Continue keeps only the first ", withCommas(game.mostMovesRecorded()),
                         " moves of a game.");
    } else {
        save([&](int number) { return keptGameOf(saved, number); }, game.isOver());
    }
}

void KeptGameStore::save(const std::function<KeptGame(int number)>& make, bool isOver) {
    if (isOver && number_ == 0) {
        return;
    }
    takeFreeNumber();
    file_.change([isOver, game = make(number_)](KeptGames& games) {
        // The number alone would not do, if the file could not be read when that was chosen.
        std::erase_if(games, [&](const KeptGame& kept) {
            return kept.number == game.number && kept.seed == game.seed;
        });
        if (!isOver) {
            games.insert(games.begin(), game);
        }
    });
}

void KeptGameStore::takeFreeNumber() {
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
}

void KeptGameStore::release() {
    number_ = 0;
    tryAgain();
}

bool KeptGameStore::tryAgain() {
    // A number stays taken for as long as its game is still to be written.
    if (file_.tryAgain()) {
        locks_.erase(locks_.begin(), locks_.end() - (number_ == 0 ? 0 : 1));
    }
    return file_.isSaved();
}

}  // namespace snake
