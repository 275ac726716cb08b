#include "game/stored/recording_file.h"

#include <filesystem>
#include <system_error>
#include <utility>

#include "game/stored/recording_text.h"

namespace snake {
namespace {

// What stands above a recording's mark.
struct Heading {
    bool hasMarkBelow = false;
    bool hasTitle = false;
    std::optional<int> speed;
};

Heading headingOf(std::string_view bytes) {
    constexpr int kMostLinesAbove = 100;
    Heading heading;
    LineReader lines(bytes);
    for (std::optional<std::string> line = lines.nextPlain();
         line && lines.number() <= kMostLinesAbove; line = lines.nextPlain()) {
        std::string_view rest = *line;
        const std::string_view name = takeWord(rest);
        if (name.starts_with(kRecordingMark)) {
            heading.hasMarkBelow = true;
            break;
        }
        if (const int speed = countUpTo(kTopSpeed, takeWord(rest)); name == "speed" && speed > 0) {
            heading.speed = speed;
        } else {
            heading.hasTitle = true;
        }
    }
    return heading;
}

}  // namespace

// The speed stands above the mark, where every reader of recordings allows a title.
std::string toText(const Game& game, std::optional<int> speed) {
    const int chosen = speed.value_or(kClassicSpeed);
    return (chosen == kClassicSpeed ? "" : concat("speed ", chosen, '\n')) + recordingText(game);
}

RecordedGame parseRecordedGame(std::string_view bytes, Features features) {
    Game game = parseRecording(bytes, features);
    const bool isSpeedFixed = game.rules().traits().isSpeedFixed;
    return {std::move(game), isSpeedFixed ? std::nullopt : headingOf(bytes).speed};
}

RecordedGame readRecordedGame(const std::string& file, Features features) {
    return parseNamed(file, readFile(file, kLargestRecordingFile),
                      [&](std::string_view bytes) { return parseRecordedGame(bytes, features); });
}

Fit fitOfRecording(std::string_view bytes) {
    return headingOf(bytes).hasMarkBelow ? Fit::sure : Fit::no;
}

bool startsAsRecording(std::string_view bytes) {
    const Heading heading = headingOf(bytes);
    return heading.hasMarkBelow && !heading.hasTitle;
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
