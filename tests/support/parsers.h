// What must hold for any input to each parser. The fuzzer and the property test both run these.
#pragma once

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>
#include <vector>

#include "app/switches/options.h"
#include "base/failure.h"
#include "base/text.h"
#include "bots/protocol.h"
#include "console/terminal_codes.h"
#include "levels/level.h"
#include "play/replay.h"
#include "storage/achievements.h"
#include "storage/kept_game.h"
#include "storage/recording_format.h"
#include "storage/scores.h"
#include "storage/settings.h"
#include "support/games.h"

namespace snake::parsers {

inline void require(bool condition, const char* claim) {
    if (!condition) {
        throw std::logic_error(claim);
    }
}

inline void checkSwitches(std::string_view input) {
    const std::vector<std::string_view> words = wordsOf(input);
    const Options options = parseOptions(std::vector<std::string>(words.begin(), words.end()));
    require(
        options.mode == Mode::maze || kBoardLimits.allow(options.setup.size.value_or(kClassicSize)),
        "size in limits");
    options.overridden({});
}

inline void checkSize(std::string_view input) {
    if (const std::optional<Size> size = parseSize(input)) {
        require(parseSize(toText(*size)) == size, "a size reads back");
    }
}

inline void checkLevel(std::string_view input) {
    const Layout layout = parseLevel(input);
    const Game game(makeBoard(layout));
    require(!game.isOver(), "there is room for food");
    std::string picture;
    for (const std::string& row : pictureOf(layout)) {
        picture += row + '\n';
    }
    require(parseLevel(picture) == layout, "a level reads back");
}

inline void checkRecording(std::string_view input) {
    const Recording recording = parseRecording(input);
    Replay replay(recording);
    replay.seek(replay.lastMoment());
    require(replay.game().movesInRound() == replay.lastMoveOfRound(), "it plays to its end");
    require(parseRecording(toText(recording)) == recording, "a recording reads back");
}

inline void checkScores(std::string_view input) {
    const ScoreTable table = parseScores(input).contents;
    const Parsed again = parseScores(toText(table));
    require(again.damage.empty() && toText(again.contents) == toText(table), "scores read back");
    std::string shown = listing(table);
    std::erase(shown, '\n');
    require(printable(shown) == shown, "the listing is plain text");
}

inline void checkSettings(std::string_view input) {
    const Preferences preferences = parseSettings(input).contents;
    const Parsed again = parseSettings(toText(preferences));
    require(again.damage.empty() && again.contents == preferences, "settings read back");
}

inline void checkKeptGame(std::string_view input) {
    const KeptGame kept = parseKeptGame(input);
    require(!kept.game->isOver(), "a kept game can go on");
    require(toText(parseKeptGame(toText(kept))) == toText(kept), "a kept game reads back");
}

inline void checkKeptGames(std::string_view input) {
    const std::string text = toText(parseKeptGames(input).contents);
    const Parsed again = parseKeptGames(text);
    require(again.damage.empty() && toText(again.contents) == text, "kept games read back");
}

inline void checkProgress(std::string_view input) {
    const std::string text = toText(parseAchievements(input).contents);
    const Parsed again = parseAchievements(text);
    require(again.damage.empty() && toText(again.contents) == text, "progress reads back");
}

inline void checkKeys(std::string_view input) {
    KeyDecoder decoder;
    for (const char byte : input) {
        const Event event = decoder.feed(static_cast<unsigned char>(byte));
        require(event.kind != Event::Kind::character || isPrintable(event.character),
                "a key is printable");
    }
    decoder.flush();
    decoder.flush();
    require(decoder.feed('w') == eventForCode('w'), "a pause brings the decoder back");
}

inline void checkAnswer(std::string_view input) {
    const std::vector<Direction> moves = parseAnswer(input);
    std::string letters;
    for (const Direction move : moves) {
        letters += kMoveLetters[indexOf(move)];
    }
    require(!moves.empty() && letters == trimmed(plainForm(input)), "an answer is its letters");
}

inline void checkCommand(std::string_view input) {
    const std::vector<std::string> words = splitCommand(input);
    require(!words.empty() && !words.front().empty(), "a command names a program");
    if (input.find_first_of("\"'") == std::string_view::npos) {
        require(std::ranges::equal(words, wordsOf(input)), "spaces separate arguments");
    }
}

struct Parser {
    std::string_view name;
    void (*check)(std::string_view input);
    const char* sampleFile;

    // Bad input may be refused, with a message that is plain text, but may do nothing else.
    bool accepts(std::string_view input) const {
        try {
            check(input);
            return true;
        } catch (const Failure& refusal) {
            require(printable(refusal.what()) == refusal.what(), "a message is plain text");
            return false;
        }
    }
};

inline constexpr auto kAll = std::to_array<Parser>({
    {"switches", checkSwitches, "switches.txt"},
    {"sizes", checkSize, "size.txt"},
    {"levels", checkLevel, "level-1.txt"},
    {"recordings", checkRecording, "recording-1-level.txt"},
    {"duels", checkRecording, "recording-2.txt"},
    {"moving-food", checkRecording, "recording-4.txt"},
    {"stages", checkRecording, "recording-3.txt"},
    {"scores", checkScores, "scores-1.txt"},
    {"settings", checkSettings, "settings-2.txt"},
    {"kept-games", checkKeptGame, "kept-game-1.txt"},
    {"kept-stages", checkKeptGame, "kept-game-1-stages.txt"},
    {"kept-duels", checkKeptGame, "kept-game-2.txt"},
    {"kept-lists", checkKeptGames, "kept-games-1.txt"},
    {"progress", checkProgress, "progress-1.txt"},
    {"keys", checkKeys, "keys.txt"},
    {"answers", checkAnswer, "bot-answer.txt"},
    {"commands", checkCommand, "bot-command.txt"},
});

}  // namespace snake::parsers
