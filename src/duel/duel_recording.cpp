// The lines of a duel's recording. The arena adds only its players to the default lines.

#include <algorithm>

#include "bots/bot_names.h"
#include "duel/duel_rules.h"
#include "game/stored/recording_text.h"

namespace snake {
namespace {

constexpr Both<std::string_view> kSideNames{"first", "second"};

// Format 4 has short plain names, and no forfeit by both.
bool fitsFormat4(const Recording& recording) {
    const auto isPlain = [](const std::string& name) {
        return name.size() <= 8 &&
               name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") == std::string::npos;
    };
    return std::ranges::all_of(recording.start.players, isPlain) &&
           std::ranges::none_of(recording.rounds,
                                [](const auto& round) { return round.forfeits.size() > 1; });
}

std::vector<Placing> readStarts(const RecordingReader& reader, const Board& board) {
    std::string_view rest = reader.value();
    std::vector<Placing> starts(kSides.size());
    for (Placing& start : starts) {
        start.head = reader.position(takeWord(rest));
        start.tail = reader.position(takeWord(rest));
    }
    if (!rest.empty() || !canStartDuel(board, starts)) {
        reader.fail("each snake needs a head and a tail, on free cells side by side.");
    }
    return starts;
}

void readRound(const RecordingReader& reader, Game& game, bool isFirst) {
    if (!isFirst && !game.isRoundOver()) {
        reader.fail("a new round starts, but the last has not ended.");
    }
    if (game.isOver()) {
        reader.fail("there is a round after the end of the match.");
    }
    const std::vector<Placing> starts = readStarts(reader, game.board());
    if (!isFirst) {
        game.startNextRound(starts);
    }
    if (game.snake().head() != game.board().cellAt(starts.front().head)) {
        reader.failAsNotFromSeed();
    }
}

void readForfeit(const RecordingReader& reader, Game& game) {
    if (game.isRoundOver()) {
        reader.fail("there is a forfeit after the end of the round.");
    }
    std::vector<Side> sides;
    for (const Side side : kSides) {
        if (reader.value() == kSideNames[side] || reader.value() == "both") {
            sides.push_back(side);
        }
    }
    if (sides.empty()) {
        reader.fail(
            concat("a forfeit is by first, second or both, not ", inQuotes(reader.value()), '.'));
    }
    game.forfeit(sides);
}

// In format 2 food never moved, so where the rules take it away it is laid again.
void readFood(RecordingReader& reader, Game& game) {
    Cell cell = kNoCell;
    reader.readFood(game, [&] {
        if (reader.version() == 2 && game.foodSource() == FoodSource::recording &&
            !game.round().food() && game.movesSinceMeal() > 0) {
            game.layFood(cell);
        }
        cell = game.round().foodCell();
    });
}

}  // namespace

std::string DuelRules::writeStart(const Recording& recording) const {
    std::string text = concat(
        markLines(!isArena_ && fitsFormat4(recording) ? 4 : kNamedKindFormat, recording.start),
        boardLines(recording.start), "players");
    for (const std::string& name : recording.start.players) {
        text += ' ' + name;
    }
    return text + '\n';
}

std::string DuelRules::writePlay(const Recording& recording, const Game& atEnd) const {
    if (isArena_) {
        return Rules::writePlay(recording, atEnd);
    }
    std::string text;
    for (const Recording::Part& round : recording.rounds) {
        text += "round";
        for (const Placing& start : round.starts) {
            text += concat(' ', toText(start.head), ' ', toText(start.tail));
        }
        text += '\n' + foodLines(round);
        if (!round.forfeits.empty()) {
            text += concat(
                "forfeit ",
                round.forfeits.size() > 1 ? "both" : kSideNames[round.forfeits.front().side], '\n');
        }
    }
    return text + "end\n";
}

GameStart DuelRules::readStart(RecordingReader& reader) const {
    std::vector<std::string> names(kSideNames.begin(), kSideNames.end());
    const std::string_view firstOfPlay = isArena_ ? "play" : "round";
    GameStart start = reader.readSettings(copy(), firstOfPlay, [&] {
        if (reader.name() != "players") {
            reader.fail(concat("expected a setting or ", inQuotes(firstOfPlay), ", not ",
                               inQuotes(reader.name()), '.'));
        }
        const std::string line(reader.version() == kNamedKindFormat ? reader.valueAsWritten()
                                                                    : reader.value());
        const std::vector<std::string_view> words = wordsOf(line);
        if (words.size() < 2 || words.size() > (isArena_ ? kMostSnakes : 2) ||
            !std::ranges::all_of(words, isPlayersName)) {
            reader.fail(concat("expected two", isArena_ ? " to four" : "", " names of up to ",
                               kLongestName, " letters or digits."));
        }
        names.assign(words.begin(), words.end());
        return true;
    });
    Rivals rivals(names.size() - 1);
    std::ranges::transform(std::span(names).subspan(1), rivals.begin(), findOpponent);
    start.rules = isArena_ ? std::make_shared<DuelRules>(rivals)
                           : std::make_shared<DuelRules>(rivals.front());
    start.players = names;
    if (isArena_ && !start.seed) {
        reader.fail("expected \"seed\" and a number.");
    }
    if (!isArena_ && start.modifiers.empty()) {
        start.starts = readStarts(reader, *start.board);
    }
    return start;
}

void DuelRules::readPlay(RecordingReader& reader, Game& game) const {
    if (isArena_) {
        Rules::readPlay(reader, game);
        return;
    }
    for (bool isFirst = true; !reader.name().empty() && reader.name() != "end"; isFirst = false) {
        if (reader.name() == "round") {
            readRound(reader, game, isFirst);
        } else if (reader.name() == "food") {
            readFood(reader, game);
        } else if (reader.name() == "forfeit") {
            readForfeit(reader, game);
        } else {
            reader.fail(
                concat("expected food, forfeit, round or end, not ", inQuotes(reader.name()), '.'));
        }
        reader.next();
    }
    reader.readEnd();
}

}  // namespace snake
