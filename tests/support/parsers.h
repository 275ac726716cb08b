// What must hold for any input to each parser. The fuzzer and the property test both run these.
#pragma once

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/failure.h"
#include "base/text.h"
#include "bots/bot_command.h"
#include "bots/bot_names.h"
#include "bots/protocol.h"
#include "console/terminal_codes.h"
#include "game/replay.h"
#include "game/stored/kept_game.h"
#include "game/stored/progress.h"
#include "game/stored/recording_file.h"
#include "game/stored/recording_text.h"
#include "game/stored/scores.h"
#include "levels/level.h"
#include "maze/print/svg_canvas.h"
#include "shell/command_line.h"
#include "shell/settings.h"
#include "support/features.h"
#include "support/games.h"

namespace snake::parsers {

inline void require(bool condition, const char* claim) {
    if (!condition) {
        throw std::logic_error(claim);
    }
}

// In all that a file stores. It has the players and their forfeits only if there are several.
inline bool isSameRecording(const Recording& one, const Recording& other) {
    const Traits traits = one.start.rules->traits();
    const auto isSameFood = [](const Recording::Food& a, const Recording::Food& b) {
        return a.point == b.point && a.move == b.move;
    };
    const auto isSameRound = [&](const Recording::Part& a, const Recording::Part& b) {
        return a.starts == b.starts && a.moves == b.moves &&
               std::ranges::equal(a.foods, b.foods, isSameFood) &&
               (traits.snakes == 1 || a.forfeits == b.forfeits);
    };
    return traits.name == other.start.rules->traits().name && one.start.seed == other.start.seed &&
           (traits.ownBoards || one.start.board->layout() == other.start.board->layout()) &&
           (traits.snakes == 1 || one.start.players == other.start.players) &&
           std::ranges::equal(one.rounds, other.rounds, isSameRound);
}

inline void checkSwitches(std::string_view input) {
    const std::vector<std::string_view> words = wordsOf(input);
    const Request request =
        parseCommandLine(std::vector<std::string>(words.begin(), words.end()), programFeatures());
    require(request.mode == "maze" || kBoardLimits.allow(request.size.value_or(kClassicSize)),
            "size in limits");
    request.overridden({});
}

inline void checkSize(std::string_view input) {
    if (const std::optional<Size> size = parseSize(input)) {
        require(parseSize(toText(*size)) == size, "a size reads back");
    }
}

inline void checkLevel(std::string_view input) {
    const Layout layout = parseLevel(input);
    const Game game = classicGame(makeBoard(layout), 0);
    require(!game.isOver(), "there is room for food");
    std::string picture;
    for (const std::string& row : pictureOf(layout)) {
        picture += row + '\n';
    }
    const std::string title = readLevel(input).title.text;
    require(printable(title) == title, "a title is plain text");
    require(parseLevel(picture) == layout, "a level reads back");
}

inline void checkRecording(std::string_view input) {
    const Game game = parseRecording(input, programFeatures());
    const Recording& recording = game.recording().value();
    Replay replay(recording);
    replay.seek(replay.lastMoment());
    require(replay.game().round().moves() == replay.lastMoveOfRound() &&
                replay.game().rules().endLine(replay.game()) == game.rules().endLine(game),
            "it plays to its end");
    const Game again = parseRecording(recordingText(game), programFeatures());
    require(isSameRecording(again.recording().value(), recording), "a recording reads back");
}

inline void checkRecordedGame(std::string_view input) {
    const auto [game, speed] = parseRecordedGame(input, programFeatures());
    const std::string text = toText(game, speed);
    require(startsAsRecording(text) && fitOfRecording(text) == Fit::sure, "its file is known");
    require(!hasNotes(text), "it can be recorded over");
    require(parseRecordedGame(text, programFeatures()).speed.value_or(kClassicSpeed) ==
                speed.value_or(kClassicSpeed),
            "its speed reads back");
}

inline void checkScores(std::string_view input) {
    const Features features = programFeatures();
    const ScoreTable table = parseScores(input, features).contents;
    const Parsed again = parseScores(toText(table, features), features);
    require(again.damage.empty() && toText(again.contents, features) == toText(table, features),
            "scores read back");
    std::string shown = listing(table, features);
    std::erase(shown, '\n');
    require(printable(shown) == shown, "the listing is plain text");
}

inline void checkSettings(std::string_view input) {
    const Settings settings = parseSettings(input).contents;
    const Parsed again = parseSettings(toText(settings));
    require(again.damage.empty() && again.contents == settings, "settings read back");
}

inline void checkKeptGame(std::string_view input) {
    const SavedGame saved = KeptGame{std::string(input)}.open(programFeatures());
    require(!saved.game->isOver(), "a kept game can go on");
    const KeptGame kept = keptGameOf(saved, 1);
    require(keptGameOf(kept.open(programFeatures()), 1).text == kept.text,
            "a kept game reads back");
}

inline void checkKeptGames(std::string_view input) {
    const KeptGames games = parseKeptGames(input).contents;
    const std::string text = keptGamesText(games);
    const Parsed again = parseKeptGames(text);
    require(again.damage.empty() && keptGamesText(again.contents) == text, "kept games read back");
    for (const KeptGame& game : games) {
        if (game.mode.empty()) {
            checkKeptGame(game.text);
            continue;
        }
        const std::string summary = game.keptMode(programFeatures()).summary(game.lines());
        require(printable(summary) == summary, "a summary is plain text");
    }
}

inline void checkProgress(std::string_view input) {
    const std::string text =
        parseProgress(input, programFeatures()).contents.text(programFeatures());
    const Parsed again = parseProgress(text, programFeatures());
    require(again.damage.empty() && again.contents.text(programFeatures()) == text,
            "progress reads back");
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
    require(isPlayersName(distinctNames(std::array{std::string(input)}).front()),
            "a command gives its bot a name");
}

inline void checkPage(std::string_view input) {
    Checksum page;
    page.add(input);
    page.add(page.line(kSvgComment));
    require(page.holdsOwnLine(kSvgComment), "a page holds its own sum");
    page.add("x");
    require(!page.holdsOwnLine(kSvgComment), "a change to a page shows");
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
    {"portal-levels", checkLevel, "level-portals.txt"},
    {"recordings", checkRecording, "recording-1-level.txt"},
    {"duels", checkRecording, "recording-2.txt"},
    {"moving-food", checkRecording, "recording-4.txt"},
    {"named-kinds", checkRecording, "recording-5.txt"},
    {"mixes", checkRecording, "recording-5-mix.txt"},
    {"adventures", checkRecording, "recording-5-adventure.txt"},
    {"arenas", checkRecording, "recording-5-arena.txt"},
    {"stages", checkRecording, "recording-3.txt"},
    {"speeds", checkRecordedGame, "recording-1-speed.txt"},
    {"scores", checkScores, "scores-1.txt"},
    {"settings", checkSettings, "settings-2.txt"},
    {"sound-settings", checkSettings, "settings-3.txt"},
    {"kept-games", checkKeptGame, "kept-game-1.txt"},
    {"kept-stages", checkKeptGame, "kept-game-1-stages.txt"},
    {"kept-duels", checkKeptGame, "kept-game-2.txt"},
    {"kept-titles", checkKeptGame, "kept-game-3-title.txt"},
    {"kept-lists", checkKeptGames, "kept-games-1.txt"},
    {"kept-walks", checkKeptGames, "kept-games-2.txt"},
    {"kept-races", checkKeptGames, "kept-games-2-race.txt"},
    {"kept-drawings", checkKeptGames, "kept-games-2-drawing.txt"},
    {"progress", checkProgress, "progress-1.txt"},
    {"adventure-progress", checkProgress, "progress-2.txt"},
    {"keys", checkKeys, "keys.txt"},
    {"answers", checkAnswer, "bot-answer.txt"},
    {"commands", checkCommand, "bot-command.txt"},
    {"pages", checkPage, "level-1.txt"},
});

}  // namespace snake::parsers
