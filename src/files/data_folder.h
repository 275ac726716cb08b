#pragma once

#include <string>

#include "console/host.h"
#include "files/files.h"

namespace snake {

// Where the program keeps its own files. Every snake that is running shares it.
class DataFolder {
public:
    // Each is a text file with a lock of its own. `oldKeptGame` is where version 1.1 kept its one.
    enum class File : std::uint8_t {
        scores,
        settings,
        progress,
        keptGames,
        oldKeptGame,
        lastGame,
        checksums
    };

    explicit DataFolder(const Host& host);

    bool isKnown() const { return !folder_.empty(); }
    void make() const { makeFolder(folder_); }
    bool has(File file) const { return isKnown() && isThere(fileFor(file)); }
    // For a file that the user names. Throws unless it can be written, and is none of the program's
    // own, there yet or not. With `startsLike`, it must also be empty or be `what` already.
    void requireFitToWrite(const std::string& name, std::string_view what,
                           bool (*startsLike)(std::string_view bytes)) const;

    // The rest throw a Failure unless the folder is known.
    std::string fileFor(File file) const { return fileFor(file, ".txt"); }
    // Empty if the file is not there.
    std::string read(File file, std::size_t mostBytes) const;
    // The path of a file or folder in it.
    std::string inside(const std::string& name) const;
    // The folder for the recordings of best games.
    std::string bestGames() const { return inside("best"); }
    // Makes the folder if need be. The lock lasts until the stream is closed. It is null if the
    // folder cannot be written, which a write will report.
    OwnedStream lock(File file, Patience patience) const;
    // One lock serves all the recordings in it.
    OwnedStream lockRecordings(Patience patience) const { return lock(File::lastGame, patience); }
    // The window that plays a kept game holds this. Nothing if another has it.
    std::optional<OwnedStream> lockGame(int number) const;

private:
    std::optional<OwnedStream> tryLock(const std::string& name, Patience patience) const;
    bool owns(const std::string& name) const;
    std::string fileFor(File file, const std::string& ending) const;

    std::string folder_;
};

}  // namespace snake
