#include "storage/kept_game_file.h"

#include "storage/recording_format.h"

namespace snake {
namespace {

constexpr DataFolder::File kKeptGame = DataFolder::File::keptGame;

bool isSoundKeptGame(const std::string& bytes) {
    try {
        parseKeptGame(bytes);
        return true;
    } catch (const FileError&) {
        return false;
    }
}

}  // namespace

KeptGame KeptGameFile::read() const {
    return parse(folder_.read(kKeptGame, kLargestRecordingFile));
}

KeptGame KeptGameFile::take() {
    if (!folder_.has(kKeptGame)) {
        throw Failure("there is no game to resume. One is kept when it is left before its end.");
    }
    try {
        playLock_ = folder_.lock(DataFolder::File::gameInPlay, Patience::none);
    } catch (const Failure&) {
        throw Failure("a kept game is being played in another window.");
    }
    taken_ = folder_.read(kKeptGame, kLargestRecordingFile);
    return parse(taken_);
}

KeptGame KeptGameFile::parse(const std::string& bytes) const {
    try {
        return parseNamed(folder_.fileFor(kKeptGame), bytes, parseKeptGame);
    } catch (const Failure& failure) {
        throw Failure(
            failure.what() +
            std::string(" The next game that you leave takes its place, and a copy is kept."));
    }
}

void KeptGameFile::keep(const KeptGame& game) {
    wanted_ = toText(game);
    tryToUpdate(Patience::none);
}

void KeptGameFile::noteEnd() {
    if (!taken_.empty() && !wanted_) {
        wanted_ = "";
        tryToUpdate(Patience::none);
    }
}

std::string KeptGameFile::finish() {
    if (wanted_) {
        tryToUpdate(Patience::some);
    }
    return wanted_ ? "the game was not kept: " + failure_ : warning_;
}

void KeptGameFile::tryToUpdate(Patience patience) {
    try {
        update(patience);
        wanted_.reset();
        taken_.clear();
        playLock_.reset();
    } catch (const Failure& failure) {
        failure_ = failure.what();
    }
}

void KeptGameFile::update(Patience patience) {
    const OwnedStream lock = folder_.lock(kKeptGame, patience);
    const std::string name = folder_.fileFor(kKeptGame);
    const std::string present = folder_.read(kKeptGame, kLargestRecordingFile);
    if (const std::string wanted = wanted_.value_or(""); !wanted.empty()) {
        if (!present.empty() && present != taken_ && !isSoundKeptGame(present)) {
            warning_ = inQuotes(name) + " could not be read. It is kept whole as " +
                       inQuotes(folder_.keepAside(kKeptGame, present)) + ".";
        }
        replaceFile(name, wanted, patience);
    } else if (present == taken_) {  // and not one that another window has kept since
        removeFile(name, patience);
    }
}

}  // namespace snake
