#include "storage/kept_game.h"

#include <algorithm>
#include <gsl/assert>
#include <limits>
#include <utility>

#include "base/text.h"
#include "levels/built_in_levels.h"
#include "play/replay.h"
#include "storage/recording_format.h"

namespace snake {
namespace {

constexpr FormatMark kKeptMark{"snake-kept-game", 2};
constexpr FormatMark kListMark{"snake-kept-games", 1};
constexpr std::size_t kMostGamesRead = 100;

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
        const auto* const scored =
            setup_.isScored() ? dynamic_cast<const OneSnakeGame*>(game.get()) : nullptr;
        if (!setup_.speed ||
            (scored != nullptr && (entry_.list.speed == 0 || entry_.score.points == 0))) {
            refuse("the speed, the slowest speed or the score is missing.");
        }
        if (scored != nullptr && entry_.score.points != scored->score()) {
            refuse("the score is not that of the game below.");
        }
        return {setup_, game, scored != nullptr ? std::optional(entry_) : std::nullopt, number_};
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
        } else if (name == "number") {
            number_ = count(value, 1000);
        } else if (name == "slowest") {
            entry_.list.speed = count(value, kTopSpeed);
        } else if (name == "score") {
            entry_.score.points = count(takeWord(value), std::numeric_limits<int>::max());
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
            setup_.opponents[kSecond] = findIn(allOpponents(), recording.players[kSecond]);
            if (setup_.opponents[kSecond] == nullptr &&
                recording.players[kSecond] != recording.players[kFirst]) {
                refuse("only a duel with a person or the computer can be continued.");
            }
        }
        setup_.kind = recording.kind;
        setup_.course = recording.course;
        setup_.wraps = layout.wraps && recording.kind != GameKind::stages;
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
    int number_ = 0;
    bool keepsSeed_ = false;
    int headerEnd_ = 0;
};

}  // namespace

std::string toText(const KeptGame& kept) {
    const auto& [setup, game, entry, number] = kept;
    const std::optional<Recording>& recording = game->recording();
    Expects(setup.speed && recording);
    const auto line = [](std::string_view name, std::string_view value) {
        return value.empty() ? "" : concat(name, ' ', value, '\n');
    };
    return concat(kKeptMark.line(2), line("number", number > 0 ? concat(number) : ""),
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

Parsed<KeptGames> parseKeptGames(std::string_view bytes) {
    // Each game's text has empty lines in place of those before it, so that line numbers hold.
    std::vector<std::string> texts;
    LineReader lines(bytes);
    while (const std::optional<std::string_view> line = lines.next()) {
        const std::string plain = plainForm(*line);
        std::string_view rest = plain;
        const std::string_view first = takeWord(rest);
        if (texts.empty() &&
            (first.empty() || (first == kListMark.name && kListMark.isVersion(rest, lines)))) {
            continue;
        }
        if (texts.empty() || (first == kKeptMark.name && texts.size() < kMostGamesRead)) {
            texts.emplace_back(static_cast<std::size_t>(lines.number() - 1), '\n');
        }
        texts.back().append(*line) += '\n';
    }
    Parsed<KeptGames> parsed;
    for (const std::string& text : texts) {
        try {
            parsed.contents.push_back(parseKeptGame(text));
        } catch (const NewerFormat&) {
            throw;
        } catch (const Failure& failure) {
            parsed.damage = parsed.damage.empty() ? failure.what() : parsed.damage;
        }
    }
    return parsed;
}

std::string toText(const KeptGames& games) {
    std::string text;
    for (const KeptGame& game : games) {
        text += concat(text.empty() ? kListMark.line(1) : "", '\n', toText(game));
    }
    return text;
}

}  // namespace snake
