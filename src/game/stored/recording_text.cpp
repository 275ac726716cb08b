#include "game/stored/recording_text.h"

#include <algorithm>
#include <gsl/assert>
#include <iterator>
#include <utility>

#include "game/replay.h"
#include "rules/layout_picture.h"
#include "shell/settings.h"

namespace snake {
namespace {

// It counts even with an invisible character stuck to it, so that the message can name that.
bool isMark(std::string line) {
    std::erase_if(line, [](char each) { return static_cast<unsigned char>(each) > '~'; });
    std::string_view rest = line;
    return takeWord(rest) == kRecordingMark;
}

std::string endOfRound(const Game& game) {
    return game.round().snakes().size() > 1 ? "the end of the round." : "the end of the game.";
}

void startNextRoundIfDue(Game& game) {
    if (game.isRoundOver() && !game.isOver()) {
        game.startNextRound();
    }
}

void readForfeits(const RecordingReader& reader, Game& game) {
    startNextRoundIfDue(game);
    std::vector<Side> sides;
    for (const std::string_view word : wordsOf(reader.value())) {
        sides.push_back(reader.number(word) - 1);
    }
    const Round& round = game.round();
    const auto isIn = [&](Side side) {
        return side < round.snakes().size() && round.snake(side).isAlive();
    };
    if (sides.empty() || !std::ranges::all_of(sides, isIn) || game.isRoundOver() ||
        std::ranges::any_of(round.outcomes(), &Outcome::isForfeit) ||
        std::ranges::adjacent_find(sides, std::greater_equal()) != sides.end()) {
        reader.fail(
            "one forfeit names living snakes by their numbers in order, between two moves.");
    }
    game.forfeit(sides);
}

// The reader gives each line in lower case, and portals are capitals.
std::string withPortalLetters(std::string_view row) {
    std::string text(row);
    for (const char letter : kPortalLetters) {
        std::ranges::replace(text, static_cast<char>(letter - 'A' + 'a'), letter);
    }
    return text;
}

// The lines that describe a board, in any order.
class BoardReader {
public:
    // False if the line is none of them.
    bool read(const RecordingReader& reader, int line) {
        const std::string_view value = reader.value();
        if (reader.name() == "size") {
            size_ = parseSize(value).value_or(Size{});
            if (!kBoardLimits.allow(*size_)) {
                reader.fail(
                    concat(inQuotes(value), " is not a size of ", toText(kBoardLimits), '.'));
            }
        } else if (reader.name() == "wrap") {
            if (value != "yes" && value != "no") {
                reader.fail(concat("wrap is yes or no, not ", inQuotes(value), '.'));
            }
            wraps_ = value == "yes";
        } else if (reader.name() == "level") {
            if (std::ssize(picture_) == kBoardLimits.most + 2) {
                reader.fail("the level has too many rows.");
            }
            picture_.push_back(reader.version() == kNamedKindFormat ? withPortalLetters(value)
                                                                    : std::string(value));
            pictureLine_ = line;
        } else if (reader.name() == "tail") {
            tail_ = reader.position(value);
            tailLine_ = line;
        } else {
            return false;
        }
        return true;
    }

    Layout layout(const RecordingReader& reader) const {
        if (!size_) {
            reader.fail("the size must come before the first food.");
        }
        std::optional<Layout> layout =
            picture_.empty() ? Layout{.size = *size_} : layoutOf(picture_);
        if (!layout) {
            throw FileError(pictureLine_,
                            "the level is no rectangle of # and . with room for one *.");
        }
        if (layout->size != *size_) {
            throw FileError(pictureLine_, concat("the level is ", toText(layout->size),
                                                 ", which is not the size given."));
        }
        layout->wraps = wraps_;
        if (tail_ && std::ranges::count(floorBeside(Board(*layout), layout->head), *tail_) == 0) {
            throw FileError(tailLine_, "the tail is not on a free cell beside the head.");
        }
        layout->tail = tail_.value_or(layout->tail);
        return *layout;
    }

private:
    std::optional<Size> size_;
    bool wraps_ = false;
    std::vector<std::string> picture_;
    int pictureLine_ = 0;
    std::optional<Point> tail_;
    int tailLine_ = 0;
};

}  // namespace

std::string recordingText(const Game& game) {
    const std::optional<Recording>& recording = game.recording();
    Expects(recording);
    // A recording that was cut short ends before its game does.
    std::optional<Replay> cutShort;
    if (game.isRecordingFull()) {
        cutShort.emplace(*recording).seek(cutShort->lastMoment());
    }
    const Game& atEnd = cutShort ? cutShort->game() : game;
    const Rules& rules = atEnd.rules();
    // A kind's own lines cannot tell what modifiers do, so with those the seed must give it all.
    return rules.writeStart(*recording) + (game.start().modifiers.empty()
                                               ? rules.writePlay(*recording, atEnd)
                                               : rules.Rules::writePlay(*recording, atEnd));
}

Heading readHeading(LineReader& lines) {
    constexpr int kMostLines = 100;
    Heading heading;
    while (const std::optional<std::string> line = lines.nextPlain()) {
        if (isMark(*line)) {
            heading.mark = *line;
        }
        if (!heading.mark.empty() || lines.number() >= kMostLines) {
            break;
        }
        std::string_view rest = *line;
        const bool isSpeed = takeWord(rest) == "speed";
        if (const int speed = countUpTo(kTopSpeed, takeWord(rest)); isSpeed && speed > 0) {
            heading.speed = speed;
        } else {
            heading.hasTitle = true;
        }
    }
    return heading;
}

std::string markLines(std::uint64_t ownVersion, const GameStart& start) {
    const bool isOld =
        ownVersion < kNamedKindFormat && start.modifiers.empty() && start.board->portals().empty();
    return isOld ? concat(kRecordingMark, ' ', ownVersion, '\n')
                 : concat(kRecordingMark, ' ', kNamedKindFormat, "\ngame ",
                          start.rules->traits().name, '\n');
}

std::string boardLines(const GameStart& start) {
    const Layout& layout = start.board->layout();
    std::string text = concat(
        "size ", toText(layout.size), '\n', start.seed ? concat("seed ", *start.seed, '\n') : "",
        layout.wraps ? "wrap yes\n" : "",
        start.modifiers.empty() ? "" : concat("with", namesOf(start.modifiers, ' '), '\n'));
    if (layout != Layout{.size = layout.size, .wraps = layout.wraps}) {
        for (const std::string& row : pictureOf(layout)) {
            text += concat("level ", row, '\n');
        }
        if (layout.tail != floorBeside(*start.board, layout.head).front()) {
            text += concat("tail ", toText(layout.tail), '\n');
        }
    }
    return text;
}

std::string foodLines(const Recording::Part& round) {
    std::string text;
    for (auto food = round.foods.begin(); food != round.foods.end(); ++food) {
        const std::size_t end = food + 1 == round.foods.end() ? round.moveCount() : food[1].move;
        text += "food " + toText(food->point);
        for (const std::string& letters : round.moves) {
            if (end > food->move) {
                text.append(" ").append(letters, food->move, end - food->move);
            }
        }
        text += '\n';
    }
    return text;
}

GameStart RecordingReader::readStart(Features features, const Rules* kind) {
    features_ = features;
    const Rules& rules = kind != nullptr ? *kind : readKind();
    next();
    return rules.readStart(*this);
}

const Rules& RecordingReader::readKind() {
    version_ = readMark();
    const Rules* kind =
        findKind(features_, [&](const Rules& each) { return each.ownsFormat(version_); });
    std::string unknown = concat("has format ", version_);
    if (version_ == kNamedKindFormat) {
        if (next(); name_ != "game") {
            fail("expected \"game\" and its kind.");
        }
        kind = findKind(features_, value_);
        unknown = "is of the game " + inQuotes(value_);
    }
    if (kind == nullptr) {
        throw NewerFormat(lines_.number(), concat("this recording ", unknown,
                                                  ", and needs a newer version of snake."));
    }
    return *kind;
}

Game RecordingReader::readGame(const GameStart& start, FoodSource source) {
    Game game(start, source);
    game.record();
    if (start.modifiers.empty()) {
        start.rules->readPlay(*this, game);
    } else {
        start.rules->Rules::readPlay(*this, game);
    }
    return game;
}

std::uint64_t RecordingReader::readMark() {
    const std::string notOne = "this is not a recording, which starts with \"snake-recording 1\".";
    heading_ = readHeading(lines_);
    if (heading_.mark.empty()) {
        throw FileError(1, notOne);
    }
    std::string_view text = heading_.mark;
    const std::uint64_t version = takeWord(text) == kRecordingMark ? number(text) : 0;
    if (version == 0) {
        fail(notOne);
    }
    return version;
}

void RecordingReader::next() {
    line_ = lines_.nextPlain().value_or("");
    value_ = line_;
    name_ = takeWord(value_);
    if (name_.starts_with("```") || name_.starts_with("~~~")) {
        name_ = {};  // the end of a Markdown fence
    } else if (name_ == kRecordingMark) {
        fail("a second recording starts here, and a file holds one game.");
    }
}

std::string RecordingReader::valueAsWritten() const {
    const std::string spaced = withPlainSpaces(lines_.last());
    std::string_view rest = spaced;
    takeWord(rest);
    return std::string(rest);
}

GameStart RecordingReader::readSettings(std::shared_ptr<const Rules> rules,
                                        std::string_view firstOfPlay,
                                        const std::function<bool()>& readOwn) {
    BoardReader board;
    std::optional<Seed> seed;
    Modifiers modifiers;
    const auto startsPlay = [&] {
        const std::string_view first = modifiers.empty() ? firstOfPlay : "play";
        return name_ == first || name_ == "end" || (first == "play" && name_ == "forfeit");
    };
    std::set<std::string> seen;
    for (; !startsPlay(); next()) {
        if (name_.empty()) {
            fail(concat("the file is cut off before its first ", firstOfPlay, '.'));
        }
        if (!seen.emplace(name_).second && name_ != "level") {
            fail(inQuotes(name_) + " is set twice.");
        }
        if (name_ == "seed") {
            seed = number(value_);
        } else if (name_ == "with" && version_ == kNamedKindFormat) {
            modifiers = readModifiers();
        } else if (!board.read(*this, lines_.number()) && !readOwn()) {
            fail(inQuotes(name_) + " is not a setting.");
        }
    }
    const bool hasBoard = !rules->traits().ownBoards || seen.contains("size");
    if (!seed && !modifiers.empty()) {
        fail("expected \"seed\" and a number.");
    }
    return {.rules = std::move(rules),
            .board = makeBoard(hasBoard ? board.layout(*this) : Layout()),
            .seed = seed,
            .modifiers = modifiers};
}

Modifiers RecordingReader::readModifiers() const {
    std::vector<std::string_view> names = wordsOf(value_);
    const std::size_t count = names.size();
    Modifiers modifiers;
    for (const Feature& feature : features_) {
        std::ranges::copy_if(feature.modifiers, std::back_inserter(modifiers),
                             [&](const auto& each) { return std::erase(names, each->name()) > 0; });
    }
    if (!names.empty()) {
        throw NewerFormat(lines_.number(),
                          concat("this recording is played with ", inQuotes(names.front()),
                                 ", and needs a newer version of snake."));
    }
    std::set<std::string> families;
    for (const std::shared_ptr<const Modifier>& modifier : modifiers) {
        families.insert(modifier->family());
    }
    if (families.size() < count) {
        fail(inQuotes(value_) + " sets one thing twice.");
    }
    return modifiers;
}

void RecordingReader::readFood(Game& game, const std::function<void()>& afterMove) {
    const Round& round = game.round();
    const std::size_t split = std::min(value_.find_first_not_of("0123456789, "), value_.size());
    const Point point = position(value_.substr(0, split));
    const Cell cell = game.board().mapSize().contains(point) ? game.board().cellAt(point) : kNoCell;
    if (game.foodSource() == FoodSource::seed) {
        if (round.food() != cell) {
            failAsNotFromSeed();
        }
    } else if (round.food() && !game.isRoundOver()) {
        fail("there is new food, but the moves on the line before do not reach the last.");
    } else if (round.isFree(cell) && !round.food()) {
        game.layFood(cell);
    }
    if (game.isRoundOver()) {
        fail("there is food after " + endOfRound(game));
    }
    if (!round.isFree(cell)) {
        fail(concat("the food at ", toText(point), " is not on a free cell."));
    }
    playLetters(game, value_.substr(split), afterMove);
}

void RecordingReader::playLetters(Game& game, std::string_view text,
                                  const std::function<void()>& afterMove) {
    std::vector<std::string_view> letters(game.round().snakes().size());
    for (std::string_view& word : letters) {
        word = &word == &letters.back() ? text : takeWord(text);
        // A wrong letter is named first, for it says more than a wrong count.
        if (const std::size_t at = word.find_first_not_of(kMoveLetters); at < word.size()) {
            const std::string letter = toUtf8(charactersOf(word.substr(at)).substr(0, 1));
            refuseMove(at, concat("is ", inQuotes(letter), ", not w, a, s or d."));
        }
        if (word.size() != letters.front().size()) {
            fail(concat("the first snake has ", withCommas(letters.front().size()), " moves, and ",
                        letters.size() > 2 ? "another " : "the second ", withCommas(word.size()),
                        '.'));
        }
    }
    std::vector<Direction> moves(letters.size());
    for (std::size_t at = 0; at < letters.front().size(); ++at) {
        if (name_ == "play") {
            startNextRoundIfDue(game);
        }
        requireMoveIsDue(game, at);
        std::ranges::transform(letters, moves.begin(),
                               [&](std::string_view word) { return moveFor(word[at]); });
        game.step(moves);
        if (afterMove) {
            afterMove();
        }
    }
}

void RecordingReader::requireMoveIsDue(const Game& game, std::size_t at) const {
    if (game.isRoundOver()) {
        const bool hasCrashed =
            name_ == "food" && game.round().snakes().size() == 1 && game.snake().hasCrashed();
        refuseMove(at, "comes after " + (hasCrashed ? "the snake has crashed." : endOfRound(game)));
    }
    if (name_ == "food" && !game.round().food()) {
        refuseMove(at, game.movesSinceMeal() == 0 ? "comes after the food is eaten."
                                                  : "comes after the food has moved.");
    }
}

void RecordingReader::readEnd() {
    if (name_.empty()) {
        fail("the file is cut off: its last line should start with \"end\".");
    }
    if (next(); !name_.empty()) {
        fail("there is more after the end.");
    }
}

std::uint64_t RecordingReader::number(std::string_view text) const {
    const std::optional<std::uint64_t> value = parseNumber(text);
    if (!value) {
        fail(inQuotes(text) + " is not a whole number.");
    }
    return *value;
}

Point RecordingReader::position(std::string_view text) const {
    const std::optional<Size> place = parseSize(text);
    if (!place) {
        fail(concat("expected a position, such as \"", name_, " 7,3\"."));
    }
    return {place->width, place->height};
}

void RecordingReader::refuseMove(std::size_t at, const std::string& problem) const {
    fail(concat("move ", withCommas(at + 1), ' ', problem));
}

void RecordingReader::failAsNotFromSeed() const {
    fail("this is not the game that its set-up and seed give.");
}

void RecordingReader::fail(const std::string& problem) const {
    lines_.refuseOddCharacters();
    lines_.fail(problem);
}

// The default lines of a kind. The seed gives all that is laid, so only the moves are written.

std::string Rules::writeStart(const Recording& recording) const {
    return concat(markLines(kNamedKindFormat, recording.start),
                  traits().ownBoards ? concat("seed ", recording.start.seed.value_or(0), '\n')
                                     : boardLines(recording.start));
}

std::string Rules::writePlay(const Recording& recording, const Game& atEnd) const {
    constexpr std::size_t kMovesALine = 72;
    std::string text;
    for (const Recording::Part& round : recording.rounds) {
        std::size_t written = 0;
        const auto writeMovesUpTo = [&](std::size_t end) {
            for (; written < end; written = std::min(written + kMovesALine, end)) {
                text += "play";
                for (const std::string& letters : round.moves) {
                    text += ' ' + letters.substr(written, std::min(kMovesALine, end - written));
                }
                text += '\n';
            }
        };
        for (const auto& [side, move] : round.forfeits) {
            writeMovesUpTo(move);
            const std::vector<Side> sides = round.forfeitsAfter(move);
            text += concat(side == sides.front() ? "forfeit " : " ", side + 1,
                           side == sides.back() ? "\n" : "");
        }
        writeMovesUpTo(round.moveCount());
    }
    return concat(text, "end ", endLine(atEnd), '\n');
}

std::string Rules::endLine(const Game& game) const {
    return concat("score ", game.score(), " head ",
                  toText(game.board().pointOf(game.snake().head())), " moves ", game.moves());
}

GameStart Rules::readStart(RecordingReader& reader) const {
    GameStart start = reader.readSettings(copy(), "play", [] { return false; });
    if (!start.seed) {
        reader.fail("expected \"seed\" and a number.");
    }
    start.players = namesOf(players());
    return start;
}

void Rules::readPlay(RecordingReader& reader, Game& game) const {
    for (; !reader.name().empty() && reader.name() != "end"; reader.next()) {
        if (reader.name() == "play") {
            reader.playLetters(game, reader.value(), {});
        } else if (reader.name() == "forfeit") {
            readForfeits(reader, game);
        } else {
            reader.fail(concat("expected play or end, not ", inQuotes(reader.name()), '.'));
        }
    }
    const auto isAsWritten = [&] {
        return std::ranges::equal(wordsOf(reader.value()), wordsOf(game.rules().endLine(game)));
    };
    // A game that was left before the first key of a round has no move in that round.
    if (!isAsWritten()) {
        startNextRoundIfDue(game);
    }
    if (!reader.name().empty() && !isAsWritten()) {
        reader.fail("the file is cut off or altered: its moves do not lead to this line.");
    }
    reader.readEnd();
}

}  // namespace snake
