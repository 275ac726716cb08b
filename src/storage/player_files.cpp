#include "storage/player_files.h"

#include <utility>

#include "storage/recording_format.h"

namespace snake {
namespace {

using Kept = std::optional<KeptGame>;

Parsed<Kept> parseKept(std::string_view bytes) {
    try {
        return {parseKeptGame(bytes)};
    } catch (const NewerFormat&) {
        throw;
    } catch (const Failure& failure) {
        return {.damage = failure.what()};
    }
}

std::string textOfKept(const Kept& kept) {
    return kept ? toText(*kept) : "";
}

SharedFile<Kept> openKept(const DataFolder& folder) {
    return {folder, {DataFolder::File::keptGame, kLargestRecordingFile, parseKept, textOfKept}};
}

}  // namespace

PlayerFiles::PlayerFiles(const DataFolder& folder)
    : folder_(folder),
      scores_(openScores(folder)),
      kept_(openKept(folder)),
      lastGame_(folder.isKnown() ? folder.fileFor(DataFolder::File::lastGame) : "") {}

KeptGame PlayerFiles::takeKeptGame() {
    if (!kept_.failure().empty()) {
        throw Failure(kept_.failure());
    }
    if (!kept_.damage().empty()) {
        throw Failure(kept_.damage() +
                      " The next game that you leave takes its place, and a copy is kept.");
    }
    taken_ = kept_.contents();
    if (!taken_) {
        throw Failure("there is no game to resume. One is kept when it is left before its end.");
    }
    try {
        playLock_ = folder_.lock(DataFolder::File::gameInPlay, Patience::none);
    } catch (const Failure&) {
        throw Failure("a kept game is being played in another window.");
    }
    return *taken_;
}

void PlayerFiles::keepAsLastGame(const LiveGame& game) {
    folder_.make();
    lastGame_.keep(game);
}

void PlayerFiles::store(const KeptGame& played) {
    const Kept taken = std::exchange(taken_, std::nullopt);
    const LiveGame& game = *played.game;
    if (!game.isWorthKeeping()) {
        return;
    }
    if (!game.isOver() || taken) {
        hasChangedKept_ = true;
        kept_.change([played, taken](Kept& kept) {
            if (!played.game->isOver()) {
                kept = played;
            } else if (textOfKept(kept) ==
                       textOfKept(taken)) {  // and not one that another window has kept since
                kept.reset();
            }
        });
        playLock_.reset();
    }
    if (played.entry) {
        scores_.change([entry = *played.entry,
                        former = taken ? taken->entry : std::nullopt](ScoreTable& table) {
            if (former) {
                table.remove(former->list, former->score);
            }
            table.add(entry.list, entry.score);
        });
    }
}

// The scores come last, for a closing window may not leave time to wait for their lock.
std::vector<std::string> PlayerFiles::finish() {
    std::vector<std::string> warnings;
    if (hasChangedKept_) {
        kept_.finish();
        warnings.push_back(kept_.failure().empty() ? kept_.damage()
                                                   : "the game was not kept: " + kept_.failure());
    }
    std::string lastGameTrouble;
    try {
        lastGame_.finish();
    } catch (const Failure& failure) {
        lastGameTrouble = lastGame_.holdsGameWorthKeeping()
                              ? concat("the last game was not saved: ", failure.what())
                              : "";
    }
    scores_.finish();
    warnings.push_back(scores_.damage());
    // One cause, such as a full disk, gets one warning.
    warnings.push_back(scores_.failure().empty() ? lastGameTrouble
                                                 : "scores were not saved: " + scores_.failure());
    return warnings;
}

}  // namespace snake
