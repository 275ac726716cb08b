#include <algorithm>
#include <set>
#include <utility>

#include "base/text.h"
#include "levels/level.h"
#include "levels/start.h"
#include "play/replay.h"
#include "storage/recording_format.h"

namespace snake {
namespace {

constexpr int kMostLinesAbove = 100;
constexpr std::size_t kLongestName = 8;

// Even with something unseen stuck to it, so that the message can name that.
bool isMark(std::string line) {
    std::erase_if(line, [](char each) { return static_cast<unsigned char>(each) > '~'; });
    std::string_view rest = line;
    return takeWord(rest) == kRecordingMark;
}

bool isPlayersName(std::string_view word) {
    return !word.empty() && word.size() <= kLongestName &&
           word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") == std::string_view::npos;
}

// Makes each line's moves in a real game, and takes the recording that this game keeps.
class RecordingReader {
public:
    explicit RecordingReader(LineReader lines) : lines_(std::move(lines)) {}

    Recording read(std::optional<GameKind> kind) && {
        if (kind) {
            start_.kind = *kind;
        } else {
            const RecordingFormat format = readMark();
            start_.kind = format.kind;
            start_.oldFood = format.oldFood;
        }
        readSettings();
        LiveGame& game = *(game_ = startGame());
        game.record(start_.players);
        while (!name_.empty() && name_ != "end") {
            readPlay();
            nextLine();
        }
        readEnd();
        Recording recording = game.recording().value_or(Recording());
        recording.seed = start_.seed;
        recording.oldFood = start_.oldFood;
        return recording;
    }

private:
    bool is(GameKind kind) const { return start_.kind == kind; }

    RecordingFormat readMark() {
        // A title or a Markdown fence may come first.
        std::optional<std::string> line = lines_.nextPlain();
        while (line && !isMark(*line) && lines_.number() < kMostLinesAbove) {
            line = lines_.nextPlain();
        }
        const std::string notOne =
            "this is not a recording, which starts with \"snake-recording 1\".";
        if (!line || !isMark(*line)) {
            throw FileError(1, notOne);
        }
        std::string_view text = *line;
        const std::uint64_t version = takeWord(text) == kRecordingMark ? number(text) : 0;
        for (const RecordingFormat& format : kRecordingFormats) {
            if (std::cmp_equal(version, format.version)) {
                return format;
            }
        }
        if (version == 0) {
            fail(notOne);
        }
        throw NewerFormat(lines_.number(), concat("this recording has format ", text,
                                                  ", and needs a newer version of snake."));
    }

    // At the end of the file, or of a Markdown fence, the name is empty.
    void nextLine() {
        line_ = lines_.nextPlain().value_or("");
        value_ = line_;
        name_ = takeWord(value_);
        if (name_.starts_with("```") || name_.starts_with("~~~")) {
            name_ = {};
        } else if (name_ == kRecordingMark) {
            fail("a second recording starts here, and a file holds one game.");
        }
    }

    void readSettings() {
        const std::string_view first = is(GameKind::duel) ? "round" : "food";
        for (nextLine(); name_ != first && !(is(GameKind::stages) && start_.seed); nextLine()) {
            if (name_.empty()) {
                fail(concat("the file is cut off before its first ", first, '.'));
            }
            if (!settings_.emplace(name_).second && name_ != "level") {
                fail(inQuotes(name_) + " is set twice.");
            }
            readSetting();
        }
    }

    void readSetting() {
        if (name_ == "seed") {
            start_.seed = number(value_);
        } else if (is(GameKind::stages)) {
            readCourse();
        } else if (name_ == "size") {
            start_.layout.size = parseSize(value_).value_or(Size{});
            if (!kBoardLimits.allow(start_.layout.size)) {
                fail(concat(inQuotes(value_), " is not a size of ", toText(kBoardLimits), '.'));
            }
        } else if (name_ == "wrap") {
            if (value_ != "yes" && value_ != "no") {
                fail(concat("wrap is yes or no, not ", inQuotes(value_), '.'));
            }
            start_.layout.wraps = value_ == "yes";
        } else if (name_ == "level") {
            if (std::ssize(levelRows_) == kBoardLimits.most + 2) {
                fail("the level has too many rows.");
            }
            levelRows_.push_back(
                {charactersOf(value_), lines_.number(), static_cast<int>(name_.size()) + 2});
        } else if (name_ == "tail") {
            tail_ = position(value_);
            tailLine_ = lines_.number();
        } else if (name_ == "moves" && is(GameKind::solo)) {
            promisedMoves_ = number(value_);
        } else if (name_ == "players" && is(GameKind::duel)) {
            readPlayers();
        } else {
            fail(is(GameKind::duel)
                     ? concat("expected a setting or \"round\", not ", inQuotes(name_), '.')
                     : inQuotes(name_) + " is not a setting.");
        }
    }

    void readCourse() {
        Course& course = start_.course;
        if (settings_.size() > 1) {
            fail("expected \"seed\" and a number.");
        }
        if (name_ == "endless" ? !value_.empty() : name_ != "daily" && name_ != "from") {
            fail("expected \"seed\" and a number, or before it endless, daily or from.");
        }
        course = {.isEndless = name_ != "from",
                  .firstStage = name_ == "from" ? countUpTo(kStageCount, value_) : 1,
                  .day = name_ == "daily" ? parseDate(value_) : std::nullopt};
        if (course.firstStage == 0 || (name_ == "daily" && !course.day)) {
            fail(concat(inQuotes(value_), " is no ", course.isEndless ? "date." : "stage."));
        }
    }

    void readPlayers() {
        const std::string_view first = takeWord(value_);
        if (!isPlayersName(first) || !isPlayersName(value_)) {
            fail(concat("expected two names of up to ", kLongestName, " letters or digits."));
        }
        start_.players = {std::string(first), std::string(value_)};
    }

    std::unique_ptr<LiveGame> startGame() {
        if (is(GameKind::stages)) {
            if (!start_.seed) {
                fail("expected \"seed\" and a number.");
            }
            if (const std::optional<Date> day = start_.course.day;
                day && start_.seed != seedOf(*day)) {
                fail("the seed is not that of the day.");
            }
        } else {
            completeLayout(start_.layout);
        }
        if (is(GameKind::duel)) {
            start_.rounds.push_back({.starts = readStarts(Board(start_.layout))});
            nextLine();
        }
        return startOf(start_);
    }

    void completeLayout(Layout& layout) const {
        if (!settings_.contains("size")) {
            fail("the size must come before the first food.");
        }
        if (!levelRows_.empty()) {
            Layout level = layoutFromRows(levelRows_);
            if (level.size != layout.size) {
                throw FileError(levelRows_.back().line, concat("the level is ", toText(level.size),
                                                               ", which is not the size given."));
            }
            level.wraps = layout.wraps;
            layout = std::move(level);
        }
        if (tail_) {
            if (std::ranges::count(floorBeside(Board(layout), layout.head), *tail_) == 0) {
                throw FileError(tailLine_, "the tail is not on a free cell beside the head.");
            }
            layout.tail = *tail_;
        }
    }

    void readPlay() {
        if (name_ == "play" && is(GameKind::stages)) {
            playLetters({value_, value_});
        } else if (name_ == "food" && !is(GameKind::stages)) {
            readMeal();
        } else if (name_ == "round" && is(GameKind::duel)) {
            readRound();
        } else if (name_ == "forfeit" && is(GameKind::duel)) {
            readForfeit();
        } else {
            refuseLine();
        }
    }

    [[noreturn]] void refuseLine() const {
        constexpr std::array kExpected{"\"food\"", "food, forfeit, round or end", "play or end"};
        fail(concat("expected ", kExpected.at(static_cast<std::size_t>(start_.kind)), ", not ",
                    inQuotes(name_), '.'));
    }

    void readMeal() {
        const Field& field = game_->field();
        if (game_->isRoundOver()) {
            fail("there is food after " + endOfRound());
        }
        if (field.food()) {
            fail("there is new food, but the moves on the line before do not reach the last.");
        }
        const std::size_t split = std::min(value_.find_first_not_of("0123456789, "), value_.size());
        const Point food = position(value_.substr(0, split));
        if (!field.board().mapSize().contains(food) || !field.isFree(field.board().cellAt(food))) {
            fail(concat("the food at ", toText(food), " is not on a free cell."));
        }
        game_->layFood(field.board().cellAt(food));
        std::string_view last = value_.substr(split);
        const std::string_view first = is(GameKind::duel) ? takeWord(last) : last;
        playLetters({first, last});
    }

    void playLetters(Both<std::string_view> letters) {
        if (letters[kFirst].size() != letters[kSecond].size()) {
            for (const std::string_view each : letters) {
                for (std::size_t at = 0; at < each.size(); ++at) {
                    move(each, at);  // a wrong letter says more than a count
                }
            }
            fail(concat("the first snake has ", withCommas(letters[kFirst].size()),
                        " moves, and the second ", withCommas(letters[kSecond].size()), '.'));
        }
        for (std::size_t at = 0; at < letters[kFirst].size(); ++at) {
            const Both<Direction> moves{move(letters[kFirst], at), move(letters[kSecond], at)};
            if (is(GameKind::stages)) {
                startNextRoundIfDue();
            }
            if (game_->isRoundOver()) {
                refuseMove(at, is(GameKind::solo) && game_->snake(kFirst).fatalCell()
                                   ? "comes after the snake has crashed."
                                   : "comes after " + endOfRound());
            } else if (!game_->field().food()) {
                refuseMove(at, game_->movesSinceMeal() == 0 ? "comes after the food is eaten."
                                                            : "comes after the food has moved.");
            }
            game_->step(moves);
        }
    }

    void startNextRoundIfDue() {
        if (game_->isRoundOver() && !game_->isOver()) {
            game_->startNextRound();
        }
    }

    void readRound() {
        if (!game_->isRoundOver()) {
            fail("a new round starts, but the last has not ended.");
        }
        if (game_->isOver()) {
            fail("there is a round after the end of the match.");
        }
        game_->startNextRound(readStarts(game_->board()));
    }

    Both<Placing> readStarts(const Board& board) {
        Both<Placing> starts;
        for (Placing& start : starts) {
            start.head = position(takeWord(value_));
            start.tail = position(takeWord(value_));
        }
        if (!value_.empty() || !canStartDuel(board, starts)) {
            fail("each snake needs a head and a tail, on free cells side by side.");
        }
        return starts;
    }

    void readForfeit() {
        if (game_->isRoundOver()) {
            fail("there is a forfeit after the end of the round.");
        }
        if (std::ranges::count(kSideNames, value_) == 0) {
            fail(concat("a forfeit is by first or second, not ", inQuotes(value_), '.'));
        }
        game_->forfeit(value_ == kSideNames[kFirst] ? kFirst : kSecond);
    }

    // Each kind has a way to show that the file is whole.
    void readEnd() {
        if (is(GameKind::solo)) {
            if (!name_.empty()) {
                refuseLine();
            }
            if (const auto moves = static_cast<std::uint64_t>(game_->moves());
                moves != promisedMoves_.value_or(moves)) {
                fail(concat("the file is cut off or altered: it has ", withCommas(moves),
                            " moves, not ", withCommas(promisedMoves_.value_or(0)), '.'));
            }
            return;
        }
        if (name_.empty()) {
            fail("the file is cut off: its last line should start with \"end\".");
        }
        if (const auto* const campaign = dynamic_cast<const Campaign*>(game_.get())) {
            const auto isAsWritten = [&] {
                return std::ranges::equal(wordsOf(line_), wordsOf(lastLineOf(*campaign)));
            };
            // A game that was left before the first key of a round has no move in that round.
            if (!isAsWritten()) {
                startNextRoundIfDue();
            }
            if (!isAsWritten()) {
                fail("the file is cut off or altered: its moves do not lead to this line.");
            }
        }
        if (nextLine(); !name_.empty()) {
            fail("there is more after the end.");
        }
    }

    std::string endOfRound() const {
        return is(GameKind::duel) ? "the end of the round." : "the end of the game.";
    }

    std::uint64_t number(std::string_view text) const {
        const std::optional<std::uint64_t> value = parseNumber(text);
        if (!value) {
            fail(inQuotes(text) + " is not a whole number.");
        }
        return *value;
    }

    Point position(std::string_view text) const {
        const std::optional<Size> place = parseSize(text);
        if (!place) {
            fail(concat("expected a position, such as \"", name_, " 7,3\"."));
        }
        return {place->width, place->height};
    }

    Direction move(std::string_view letters, std::size_t at) const {
        const std::size_t index = kMoveLetters.find(letters[at]);
        if (index == std::string_view::npos) {
            const std::string letter = toUtf8(charactersOf(letters.substr(at)).substr(0, 1));
            refuseMove(at, concat("is ", inQuotes(letter), ", not w, a, s or d."));
        }
        return kDirections.at(index);
    }

    [[noreturn]] void refuseMove(std::size_t at, const std::string& problem) const {
        fail(concat("move ", withCommas(at + 1), ' ', problem));
    }

    [[noreturn]] void fail(const std::string& problem) const {
        lines_.refuseOddCharacters();
        lines_.fail(problem);
    }

    LineReader lines_;
    std::string line_;
    std::string_view name_;   // its first word
    std::string_view value_;  // and the rest
    Recording start_;         // what the settings say
    std::set<std::string> settings_;
    std::vector<LevelRow> levelRows_;
    std::optional<Point> tail_;
    int tailLine_ = 0;
    std::optional<std::uint64_t> promisedMoves_;
    std::unique_ptr<LiveGame> game_;
};

}  // namespace

Recording readRecording(LineReader lines, std::optional<GameKind> kind) {
    return RecordingReader(std::move(lines)).read(kind);
}

Recording parseRecording(std::string_view bytes) {
    return readRecording(LineReader(bytes));
}

}  // namespace snake
