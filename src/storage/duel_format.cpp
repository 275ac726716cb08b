#include "storage/duel_format.h"

#include <algorithm>

#include "base/text.h"
#include "play/match.h"

namespace snake {
namespace {

constexpr Both<std::string_view> kSideWords{"first", "second"};

bool isPlayersName(std::string_view word) {
    return !word.empty() && word.size() <= DuelRecording::kLongestName &&
           word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") == std::string_view::npos;
}

class DuelParser {
public:
    explicit DuelParser(RecordingReader& reader) : reader_(reader) {}

    DuelRecording parse() && {
        for (Line line = nextLine(); line.name != "end" || !duel_; line = nextLine()) {
            if (line.name == "round") {
                readRound(line.value);
            } else if (!duel_) {
                readSetting(line);
            } else if (line.name == "food") {
                readMeal(*duel_, line.value);
            } else if (line.name == "forfeit") {
                readForfeit(*duel_, line.value);
            } else {
                reader_.fail("expected food, forfeit, round or end, not " + inQuotes(line.name) +
                             ".");
            }
        }
        if (reader_.next()) {
            reader_.fail("there is more after the end.");
        }
        return std::move(recording_);
    }

private:
    using Line = RecordingReader::Line;

    Line nextLine() {
        const std::optional<Line> line = reader_.next();
        if (!line) {
            reader_.fail("the file is cut off: its last line should be \"end\".");
        }
        return *line;
    }

    void readSetting(Line line) {
        if (reader_.readBoardSetting(line)) {
            return;
        }
        if (line.name != "players") {
            reader_.fail("expected a setting or \"round\", not " + inQuotes(line.name) + ".");
        }
        const std::string_view first = takeWord(line.value);
        if (!isPlayersName(first) || !isPlayersName(line.value)) {
            reader_.fail("expected two names of up to " +
                         std::to_string(DuelRecording::kLongestName) + " letters or digits.");
        }
        recording_.players = {std::string(first), std::string(line.value)};
    }

    void readRound(std::string_view value) {
        if (!board_) {
            recording_.layout = reader_.takeLayout();
            recording_.seed = reader_.seed();
            board_ = makeBoard(recording_.layout);
        }
        if (duel_) {
            if (!duel_->isOver()) {
                reader_.fail("a new round starts, but the last has not ended.");
            }
            tally_.add(*duel_);
        }
        if (tally_.isFinal()) {
            reader_.fail("there is a round after the end of the match.");
        }
        Both<Placing> starts;
        for (Placing& start : starts) {
            start.head = reader_.position("round", takeWord(value));
            start.tail = reader_.position("round", takeWord(value));
        }
        if (!value.empty() || !canStartDuel(**board_, starts)) {
            reader_.fail("each snake needs a head and a tail, on free cells side by side.");
        }
        duel_.emplace(*board_, starts);
        recording_.rounds.push_back({.starts = starts});
    }

    void readMeal(Duel& duel, std::string_view value) {
        if (duel.isOver()) {
            reader_.fail("there is food after the end of the round.");
        }
        const Point food = reader_.takeFood(value, duel.field());
        const std::string_view first = takeWord(value);
        const std::string_view second = value;
        if (first.size() != second.size()) {
            for (const std::string_view letters : {first, second}) {
                for (std::size_t at = 0; at < letters.size(); ++at) {
                    reader_.move(letters, at);  // a wrong letter says more than a count
                }
            }
            reader_.fail("the first snake has " + withCommas(first.size()) +
                         " moves, and the second " + withCommas(second.size()) + ".");
        }
        duel.placeFood(duel.board().cellAt(food));
        for (std::size_t at = 0; at < first.size(); ++at) {
            const Both<Direction> moves{reader_.move(first, at), reader_.move(second, at)};
            if (duel.isOver()) {
                reader_.refuseMove(at, "comes after the end of the round.");
            } else if (!duel.field().food()) {
                reader_.refuseMove(at, "comes after the food is eaten.");
            }
            duel.step(moves);
        }
        DuelRecording::RoundPlayed& round = recording_.rounds.back();
        round.meals.push_back({food, round.moves[kFirst].size()});
        round.moves[kFirst] += first;
        round.moves[kSecond] += second;
    }

    void readForfeit(Duel& duel, std::string_view value) {
        if (duel.isOver()) {
            reader_.fail("there is a forfeit after the end of the round.");
        }
        if (std::ranges::count(kSideWords, value) == 0) {
            reader_.fail("a forfeit is by first or second, not " + inQuotes(value) + ".");
        }
        const Side side = value == kSideWords[kFirst] ? kFirst : kSecond;
        duel.forfeit(side);
        recording_.rounds.back().forfeitedBy = side;
    }

    RecordingReader& reader_;
    DuelRecording recording_;
    std::optional<SharedBoard> board_;
    std::optional<Duel> duel_;
    Tally tally_;
};

void appendRound(std::string& text, const DuelRecording::RoundPlayed& round) {
    text += "round";
    for (const Placing& start : round.starts) {
        text += " " + toText(start.head) + " " + toText(start.tail);
    }
    text += '\n';
    appendMeals(text, round.meals, round.moves);
    if (round.forfeitedBy) {
        text.append("forfeit ").append(kSideWords[*round.forfeitedBy]) += '\n';
    }
}

}  // namespace

std::string toText(const DuelRecording& recording) {
    std::string text = recordingHeader(kDuelFormat, recording.layout, recording.seed);
    text += "players " + recording.players[kFirst] + " " + recording.players[kSecond] + '\n';
    for (const DuelRecording::RoundPlayed& round : recording.rounds) {
        appendRound(text, round);
    }
    text += "end\n";
    return text;
}

DuelRecording readDuel(RecordingReader& reader) {
    return DuelParser(reader).parse();
}

}  // namespace snake
