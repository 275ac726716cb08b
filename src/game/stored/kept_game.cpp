#include "game/stored/kept_game.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/names.h"
#include "game/stored/recording_text.h"

namespace snake {
namespace {

// The newest version of each is written only for a KeptMode, a companion, or a board's title.
constexpr FormatMark kKeptMark{"snake-kept-game", 3};
constexpr FormatMark kListMark{"snake-kept-games", 2};

class KeptGameReader {
public:
    // Reads up to the first move.
    KeptGameReader(const KeptGame& kept, Features features)
        : lines_(kept.text, kept.firstLine),
          kind_(readHeader(features)),
          headerEnd_(lines_.number()),
          recording_(std::move(lines_)),
          start_(recording_.readStart(features, kind_)) {
        completeSetup(features);
    }

    const GameSetup& setup() const { return setup_; }

    SavedGame readGame() {
        const bool isScored = setup_.rules->traits().isScored;
        if (!setup_.rules->traits().ownBoards &&
            setup_.layoutFor(entry_.score.seed) != start_.board->layout()) {
            refuse("the game below is not the one that its set-up and seed give.");
        }
        const auto game = std::make_shared<Game>(recording_.readGame(start_, FoodSource::seed));
        if (game->isOver()) {
            refuse("the game below has ended.");
        }
        if (!setup_.speed || (isScored && (entry_.list.speed == 0 || !hasScore_))) {
            refuse("the speed, the slowest speed or the score is missing.");
        }
        if (isScored && entry_.score.points != game->score()) {
            refuse("the score is not that of the game below.");
        }
        entry_.list = setup_.scoreListAt(entry_.list.speed);
        return {setup_, game, isScored ? std::optional(entry_) : std::nullopt};
    }

private:
    [[noreturn]] void refuse(const std::string& problem) const {
        throw FileError(headerEnd_, problem);
    }

    int count(std::string_view text, int least, int most) const {
        const int number = countUpTo(most, plainForm(text));
        if (number < least) {
            lines_.fail(concat(inQuotes(text), " is not a number from 1 to ", most, '.'));
        }
        return number;
    }

    // Gives the kind if the header names it, as version 1 could in place of the recording's first
    // line.
    const Rules* readHeader(Features features) {
        const std::string first = lines_.nextPlain().value_or("");
        std::string_view version = first;
        if (takeWord(version) != kKeptMark.name || !kKeptMark.isVersion(version, lines_)) {
            lines_.fail("this is not a kept game, which starts with \"snake-kept-game 1\".");
        }
        while (const std::optional<LineReader::Setting> setting = lines_.nextSetting()) {
            const Rules* const kind = findKind(features, setting->name);
            if (setting->name == "game" || kind != nullptr) {
                return kind;
            }
            readSetting(setting->name, setting->value);
        }
        lines_.fail("the file is cut off before its game.");
    }

    void readSetting(const std::string& name, std::string_view value) {
        if (name == "speed") {
            setup_.speed = count(value, 1, kTopSpeed);
        } else if (name == "slowest") {
            entry_.list.speed = count(value, 1, kTopSpeed);
        } else if (name == "score") {
            entry_.score.points = count(takeWord(value), 0, std::numeric_limits<int>::max());
            entry_.score.date = printable(value);
            hasScore_ = true;
        } else if (name == "restart" && plainForm(value) == "same") {
            keepsSeed_ = true;
        } else if (name != "number" && !name.empty()) {
            otherLines_[name] = value;
        }
    }

    // The recording holds the rest, the picture of the board too.
    void completeSetup(Features features) {
        const Layout& layout = start_.board->layout();
        if (!start_.seed) {
            refuse("the game below has no seed.");
        }
        if (start_.players != namesOf(start_.rules->players())) {
            refuse("only a game of people and the computer can be continued.");
        }
        setup_.rules = start_.rules;
        setup_.wraps = layout.wraps;
        setup_.modifiers = start_.modifiers;
        setup_.seed = keepsSeed_ ? start_.seed : std::nullopt;
        for (const Feature& feature : features) {
            if (feature.readKeptLines != nullptr) {
                feature.readKeptLines(otherLines_, layout, setup_);
            }
        }
        if (setup_.walls && start_.rules->traits().ownBoards) {
            refuse("the game below has boards of its own, and takes no level.");
        }
        if (!otherLines_.empty()) {
            const auto& [name, value] = *otherLines_.begin();
            refuse(inQuotes(name + " " + value) + " is not a setting of the game below.");
        }
        setup_.fitTo(layout.size);
        entry_.score.seed = *start_.seed;
    }

    GameSetup setup_;
    ScoreEntry entry_;
    KeptLines otherLines_;
    bool hasScore_ = false;
    bool keepsSeed_ = false;
    // The constructor reads these in this order.
    LineReader lines_;
    const Rules* kind_;
    int headerEnd_;
    RecordingReader recording_;
    GameStart start_;
};

}  // namespace

GameSetup KeptGame::setup(Features features) const {
    return KeptGameReader(*this, features).setup();
}

SavedGame KeptGame::open(Features features) const {
    return KeptGameReader(*this, features).readGame();
}

const KeptMode& KeptGame::keptMode(Features features) const {
    for (const Feature& feature : features) {
        if (const KeptMode* const found = findIn(feature.keptModes, mode)) {
            return *found;
        }
    }
    throw FileError(firstLine, inQuotes(mode) + " needs a newer version of snake.");
}

KeptLines KeptGame::lines() const {
    KeptLines all;
    LineReader reader(text);
    while (const std::optional<LineReader::Setting> setting = reader.nextSetting()) {
        all[setting->name] = plainForm(setting->value);
    }
    return all;
}

KeptGame keptGameOf(std::string_view mode, const KeptLines& lines, int number) {
    std::string text = concat(kKeptMark.line(3), "number ", number, "\nmode ", mode, '\n');
    for (const auto& [name, value] : lines) {
        text += concat(name, ' ', value, '\n');
    }
    return parseKeptGames(text).contents.front();
}

KeptGame keptGameOf(const SavedGame& saved, int number) {
    const auto& [setup, game, entry, slowestSpeed] = saved;
    const std::string companion = setup.companion ? setup.companion->keptLines() : "";
    const bool hasTitle = setup.walls && !setup.walls->title.empty();
    return {.text = concat(kKeptMark.line(hasTitle || !companion.empty() ? 3 : 2), "number ",
                           number, "\nspeed ", setup.speed.value_or(kClassicSpeed), '\n',
                           entry ? concat("slowest ", entry->list.speed, "\nscore ",
                                          entry->score.points, ' ', entry->score.date, '\n')
                                 : "",
                           setup.seed ? "restart same\n" : "",
                           setup.walls ? setup.walls->keptLines : "", companion, "game\n",
                           recordingText(*game)),
            .number = number,
            .seed = game->start().seed};
}

// A game starts at its mark or, if that is misspelt, at the line before its number.
Parsed<KeptGames> parseKeptGames(std::string_view bytes) {
    KeptGames games;
    std::size_t lastLineStart = 0;  // in the last game's text
    bool followsNumber = false;
    LineReader lines(bytes);
    while (const std::optional<std::string_view> line = lines.next()) {
        const std::string plain = plainForm(*line);
        std::string_view rest = plain;
        const std::string_view first = takeWord(rest);
        if (games.empty() &&
            (first.empty() || (first == kListMark.name && kListMark.isVersion(rest, lines)))) {
            continue;
        }
        if (games.empty() || first == kKeptMark.name) {
            games.push_back({.text = "", .firstLine = lines.number()});
        } else if (first == "number" && games.back().number > 0 && !followsNumber) {
            std::string lineBefore = games.back().text.substr(lastLineStart);
            games.back().text.resize(lastLineStart);
            games.push_back({std::move(lineBefore), lines.number() - 1});
        }
        KeptGame& game = games.back();
        lastLineStart = game.text.size();
        followsNumber = first == "number";
        game.text.append(*line) += '\n';
        game.number = first == "number" ? countUpTo(KeptGame::kHighestNumber, rest) : game.number;
        game.mode = first == "mode" ? std::string(rest) : game.mode;
        game.seed = first == "seed" ? parseNumber(rest) : game.seed;
    }
    return {games};
}

std::string keptGamesText(const KeptGames& games) {
    const bool hasNewest = std::ranges::any_of(games, [](const KeptGame& game) {
        return plainForm(trimmed(game.text)).starts_with(trimmed(kKeptMark.line(3)));
    });
    std::string text;
    for (const KeptGame& game : games) {
        text += concat(text.empty() ? kListMark.line(hasNewest ? 2 : 1) : "", '\n');
        // A note is read as an empty line, so each save would add one.
        for (const std::string& line : piecesOf(trimmed(game.text), "\n")) {
            text += line.empty() ? "" : line + '\n';
        }
    }
    return text;
}

}  // namespace snake
