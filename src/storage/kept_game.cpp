#include "storage/kept_game.h"

#include <algorithm>
#include <gsl/assert>
#include <utility>

#include "base/text.h"
#include "levels/built_in_levels.h"
#include "play/replay.h"
#include "storage/recording_format.h"

namespace snake {
namespace {

constexpr FormatMark kKeptMark{"snake-kept-game", 2};

class KeptGameParser {
public:
    explicit KeptGameParser(std::string_view bytes) : lines_(bytes) {}

    KeptGame parse() && {
        readHeader();
        headerEnd_ = lines_.number();
        const Recording recording = readRecording(std::move(lines_), kind_);
        completeSetup(recording);
        const std::shared_ptr<LiveGame> game = setup_.newGame(entry_.score.seed);
        game->record(recording.players);
        playMovesOf(recording, *game);
        if (game->recording() != recording) {
            refuse("the game below is not the one that its set-up and seed give.");
        }
        if (game->isOver()) {
            refuse("the game below has ended.");
        }
        const auto* const scored = dynamic_cast<const OneSnakeGame*>(game.get());
        if (!setup_.speed ||
            (scored != nullptr && (entry_.list.speed == 0 || entry_.score.points == 0))) {
            refuse("the speed, the slowest speed or the score is missing.");
        }
        if (scored != nullptr && entry_.score.points != scored->score()) {
            refuse("the score is not that of the game below.");
        }
        return {setup_, game, scored != nullptr ? std::optional(entry_) : std::nullopt};
    }

private:
    [[noreturn]] void refuse(const std::string& problem) const {
        throw FileError(headerEnd_, problem);
    }

    int count(std::string_view text, int most) const {
        const int number = countUpTo(most, plainForm(text));
        if (number == 0) {
            lines_.fail(concat(inQuotes(text), " is not a number from 1 to ", most, '.'));
        }
        return number;
    }

    void readHeader() {
        const std::string first = lines_.nextPlain().value_or("");
        std::string_view version = first;
        if (takeWord(version) != kKeptMark.name || !kKeptMark.isVersion(version, lines_)) {
            lines_.fail("this is not a kept game, which starts with \"snake-kept-game 1\".");
        }
        while (const std::optional<LineReader::Setting> setting = lines_.nextSetting()) {
            if (setting->name == "game" || setting->name == "stages") {
                // In version 1, this line stands in place of the first of a recording of stages.
                kind_ = setting->name == "stages" ? std::optional(GameKind::stages) : std::nullopt;
                return;
            }
            readSetting(setting->name, setting->value);
        }
        lines_.fail("the file is cut off before its game.");
    }

    void readSetting(const std::string& name, std::string_view value) {
        const std::string plain = plainForm(value);
        if (name == "speed") {
            setup_.speed = count(value, kTopSpeed);
        } else if (name == "slowest") {
            entry_.list.speed = count(value, kTopSpeed);
        } else if (name == "score") {
            entry_.score.points = count(takeWord(value), kBoardLimits.most * kBoardLimits.most);
            entry_.score.date = printable(value);
        } else if (name == "restart" && plain == "same") {
            keepsSeed_ = true;
        } else if (name == "level" && std::ranges::count(levelNames(), plain) > 0) {
            setup_.level = plain;
        } else if (name == "algorithm" && findIn(allAlgorithms(), plain) != nullptr) {
            setup_.algorithm = findIn(allAlgorithms(), plain);
        } else if (name == "file" && !value.empty()) {
            setup_.levelFile = printable(value);
        } else if (!name.empty()) {
            lines_.fail(inQuotes(name + " " + plain) + " is not a setting.");
        }
    }

    // The recording holds the rest, a level file's picture too.
    void completeSetup(const Recording& recording) {
        const Layout& layout = recording.layout;
        if (!recording.seed) {
            refuse("the game below has no seed.");
        }
        if (recording.kind == GameKind::stages && setup_.hasLevel()) {
            refuse("the stages take no level.");
        }
        if (recording.kind == GameKind::duel) {
            setup_.opponents[kSecond] = findOpponent(recording.players[kSecond]);
            if (setup_.opponents[kSecond] == nullptr &&
                recording.players[kSecond] != recording.players[kFirst]) {
                refuse("only a duel with a person or the computer can be continued.");
            }
        }
        setup_.kind = recording.kind;
        setup_.wraps = layout.wraps;
        setup_.seed = keepsSeed_ ? recording.seed : std::nullopt;
        if (!setup_.levelFile.empty()) {
            setup_.level.clear();
            setup_.drawing = layout;
        }
        setup_.fitTo(layout.size);

        entry_.score.seed = *recording.seed;
        entry_.list.size = layout.size;
        entry_.list.rules = setup_.rules();
    }

    LineReader lines_;
    GameSetup setup_;
    ScoreEntry entry_;
    std::optional<GameKind> kind_;
    bool keepsSeed_ = false;
    int headerEnd_ = 0;
};

}  // namespace

std::string toText(const KeptGame& kept) {
    const auto& [setup, game, entry] = kept;
    const std::optional<Recording>& recording = game->recording();
    Expects(setup.speed && recording);
    const auto line = [](std::string_view name, std::string_view value) {
        return value.empty() ? "" : concat(name, ' ', value, '\n');
    };
    return concat(kKeptMark.line(setup.kind == GameKind::solo ? 1 : 2),
                  line("speed", concat(*setup.speed)),
                  line("slowest", entry ? concat(entry->list.speed) : ""),
                  line("score", entry ? concat(entry->score.points, ' ', entry->score.date) : ""),
                  line("restart", setup.seed ? "same" : ""), line("level", setup.level),
                  line("algorithm", setup.level == kMazeLevel ? setup.algorithm->name : ""),
                  line("file", printable(setup.levelFile)), "game\n", toText(*recording));
}

KeptGame parseKeptGame(std::string_view bytes) {
    return KeptGameParser(bytes).parse();
}

}  // namespace snake
