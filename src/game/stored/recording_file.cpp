#include "game/stored/recording_file.h"

#include <filesystem>
#include <system_error>
#include <utility>

#include "files/notes.h"
#include "game/stored/recording_text.h"

namespace snake {
namespace {

RecordingReader readerOf(std::string_view bytes) {
    return RecordingReader(LineReader(Notes().takeFrom(bytes)));
}

RecordedGame readWhole(RecordingReader& reader, Features features) {
    const GameStart start = reader.readStart(features);
    return {reader.readGame(start, foodSourceOfReplay(start)),
            start.rules->traits().isSpeedFixed ? std::nullopt : reader.heading().speed};
}

Heading headingOf(std::string_view bytes) {
    LineReader lines(bytes);
    return readHeading(lines);
}

}  // namespace

// The speed stands above the mark, where every reader of recordings allows a title.
std::string toText(const Game& game, std::optional<int> speed) {
    const int chosen = speed.value_or(kClassicSpeed);
    return (chosen == kClassicSpeed ? "" : concat("speed ", chosen, '\n')) + recordingText(game);
}

RecordedGame parseRecordedGame(std::string_view bytes, Features features) {
    RecordingReader reader = readerOf(bytes);
    return readWhole(reader, features);
}

RecordedGame readRecordedGame(const std::string& file, Features features) {
    return readNamed(file, [&] {
        // A statement of its own, so that the file's bytes are freed before the moves are played.
        RecordingReader reader = readerOf(readFile(file, kLargestRecordingFile));
        return readWhole(reader, features);
    });
}

Fit fitOfRecording(std::string_view bytes) {
    return headingOf(bytes).mark.empty() ? Fit::no : Fit::sure;
}

bool startsAsRecording(std::string_view bytes) {
    const Heading heading = headingOf(bytes);
    return !heading.mark.empty() && !heading.hasTitle;
}

bool hasNotes(std::string_view bytes) {
    Notes notes;
    notes.takeFrom(bytes);
    return !notes.isEmpty();
}

std::string fileNameOf(std::string_view words) {
    std::u32string name;
    for (const char32_t each : charactersOf(plainForm(words))) {
        const bool isKept = (each >= 'a' && each <= 'z') || (each >= '0' && each <= '9') ||
                            each == '+' || (each > '~' && isPrintable(each));
        if (isKept) {
            name += each;
        } else if (!name.empty() && !name.ends_with('-')) {
            name += '-';
        }
    }
    return toUtf8(name.substr(0, name.find_last_not_of('-') + 1));
}

std::string saveUnderNewName(const Game& game, std::optional<int> speed, const GameSetup& setup,
                             Date day, const DataFolder& folder) {
    constexpr std::size_t kLongestLabel = 40;
    std::string label = game.rules().label(setup);
    label.resize(label.size() - (label.ends_with(".txt") ? 4 : 0));
    label = toUtf8(charactersOf(label).substr(0, kLongestLabel));
    const bool hasScore = game.round().snakes().size() == 1;
    const std::string stem =
        fileNameOf(concat("snake ", label, ' ', label.ends_with(toText(day)) ? "" : toText(day),
                          hasScore ? concat(" score ", game.score()) : ""));

    // With the lock, no other window can choose the same name.
    const OwnedStream lock = folder.lockRecordings(Patience::some);
    const std::string saved = folder.inside("saved");
    makeFolder(saved);
    for (int number = 1;; ++number) {
        const std::filesystem::path path =
            pathOf(saved) / pathOf(concat(stem, number > 1 ? concat('-', number) : "", ".txt"));
        if (std::error_code ignored; !exists(symlink_status(path, ignored))) {
            replaceFile(nameOf(path), toText(game, speed));
            return nameOf(path);
        }
    }
}

}  // namespace snake
