#include "storage/recording_format.h"

#include <algorithm>
#include <set>

#include "base/line_reader.h"
#include "base/text.h"
#include "game/level.h"
#include "game/start.h"

namespace snake {
namespace {

constexpr std::string_view kRecordingMark = "snake-recording";
constexpr std::uint64_t kRecordingVersion = 1;
constexpr int kMostLinesAbove = 100;

// Even with something unseen stuck to it, so that the message can name that.
bool isMark(std::string line) {
    std::erase_if(line, [](char each) { return static_cast<unsigned char>(each) > '~'; });
    std::string_view rest = line;
    return takeWord(rest) == kRecordingMark;
}

std::string textOf(Point point) {
    return std::to_string(point.x) + "," + std::to_string(point.y);
}

class RecordingParser {
public:
    explicit RecordingParser(std::string_view bytes) : lines_(bytes) {}

    Recording parse() && {
        readVersion();
        while (const std::optional<std::string> line = lines_.nextPlain()) {
            std::string_view value = *line;
            const std::string_view name = takeWord(value);
            if (name == "food") {
                readMeal(value);
            } else if (name.starts_with("```") || name.starts_with("~~~")) {
                break;  // the end of a Markdown fence
            } else if (name == kRecordingMark) {
                fail("a second recording starts here, and a file holds one game.");
            } else {
                readSetting(name, value);
            }
        }
        if (!game_) {
            fail("the file is cut off before its first food.");
        }
        const auto moves = static_cast<std::uint64_t>(game_->moves());
        if (promisedMoves_ && moves != *promisedMoves_) {
            fail("the file is cut off or altered: it has " + withCommas(moves) + " moves, not " +
                 withCommas(*promisedMoves_) + ".");
        }
        return std::move(recording_);
    }

private:
    [[noreturn]] void fail(const std::string& problem) const {
        lines_.refuseOddCharacters();
        throw FileError(std::max(lines_.number(), 1), problem);
    }

    std::uint64_t number(std::string_view text) const {
        const std::optional<std::uint64_t> value = parseNumber(text);
        if (!value) {
            fail(inQuotes(text) + " is not a whole number.");
        }
        return *value;
    }

    Point position(std::string_view name, std::string_view text) const {
        const std::optional<Size> place = parseSize(text);
        if (!place) {
            fail("expected a position, such as \"" + std::string(name) + " 7,3\".");
        }
        return {place->width, place->height};
    }

    void readVersion() {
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
        std::string_view version = *line;
        if (takeWord(version) != kRecordingMark || number(version) == 0) {
            fail(notOne);
        }
        if (number(version) > kRecordingVersion) {
            fail("this recording has format " + std::string(version) +
                 ", and needs a newer version of snake.");
        }
    }

    void readSetting(std::string_view name, std::string_view value) {
        if (game_) {
            fail("expected \"food\", not " + inQuotes(name) + ".");
        }
        if (!settings_.emplace(name).second && name != "level") {
            fail(inQuotes(name) + " is set twice.");
        }
        if (name == "size") {
            recording_.layout.size = parseSize(value).value_or(Size{});
            if (!kBoardLimits.allow(recording_.layout.size)) {
                fail(inQuotes(value) + " is not a size of " + toText(kBoardLimits) + ".");
            }
        } else if (name == "seed") {
            recording_.seed = number(value);
        } else if (name == "wrap") {
            if (value != "yes" && value != "no") {
                fail("wrap is yes or no, not " + inQuotes(value) + ".");
            }
            recording_.layout.wraps = value == "yes";
        } else if (name == "level") {
            if (std::ssize(levelRows_) == kBoardLimits.most + 2) {
                fail("the level has too many rows.");
            }
            levelRows_.push_back(
                {charactersOf(value), lines_.number(), static_cast<int>(name.size()) + 2});
        } else if (name == "tail") {
            tail_ = position(name, value);
            tailLine_ = lines_.number();
        } else if (name == "moves") {
            promisedMoves_ = number(value);
        } else {
            fail(inQuotes(name) + " is not a setting.");
        }
    }

    Game startGame() {
        if (!settings_.contains("size")) {
            fail("the size must come before the first food.");
        }
        if (!levelRows_.empty()) {
            Layout level = layoutFromRows(levelRows_);
            if (level.size != recording_.layout.size) {
                throw FileError(levelRows_.back().line, "the level is " + toText(level.size) +
                                                            ", which is not the size given.");
            }
            level.wraps = recording_.layout.wraps;
            recording_.layout = std::move(level);
        }
        if (tail_) {
            const std::vector beside =
                floorBeside(Board(recording_.layout), recording_.layout.head);
            if (std::ranges::find(beside, *tail_) == beside.end()) {
                throw FileError(tailLine_, "the tail is not on a free cell beside the head.");
            }
            recording_.layout.tail = *tail_;
        }
        return Game(makeBoard(recording_.layout));
    }

    void readMeal(std::string_view value) {
        Game& game = game_ ? *game_ : game_.emplace(startGame());
        // Food in dead ends is read too, so a snake can outgrow a full board.
        if (game.crashed() || game.body().size() == game.board().reachableCells().size()) {
            fail("there is food after the end of the game.");
        }
        if (game.food()) {
            fail("there is new food, but the moves on the line before do not reach the last.");
        }
        const std::size_t split = std::min(value.find_first_not_of("0123456789, "), value.size());
        const Point food = position("food", value.substr(0, split));
        if (!game.board().mapSize().contains(food) || !game.isFree(game.board().cellAt(food))) {
            fail("the food at " + textOf(food) + " is not on a free cell.");
        }
        game.placeFood(game.board().cellAt(food));
        play(game, value.substr(split));
        recording_.meals.push_back({food, recording_.moves.size()});
        recording_.moves += value.substr(split);
    }

    void play(Game& game, std::string_view moves) const {
        for (std::size_t at = 0; at < moves.size(); ++at) {
            const auto refuse = [&](const std::string& problem) {
                fail("move " + withCommas(at + 1) + " " + problem);
            };
            const std::size_t index = kMoveLetters.find(moves[at]);
            if (index == std::string_view::npos) {
                const std::string letter = toUtf8(charactersOf(moves.substr(at)).substr(0, 1));
                refuse("is " + inQuotes(letter) + ", not w, a, s or d.");
            } else if (game.crashed()) {
                refuse("comes after the snake has crashed.");
            } else if (!game.food()) {
                refuse("comes after the food is eaten.");
            } else if (kDirections.at(index) == opposite(game.heading())) {
                refuse("is a 180-degree turn.");
            }
            game.step(kDirections.at(index));
        }
    }

    LineReader lines_;
    Recording recording_;
    std::set<std::string> settings_;
    std::vector<LevelRow> levelRows_;
    std::optional<Point> tail_;
    int tailLine_ = 0;
    std::optional<std::uint64_t> promisedMoves_;
    std::optional<Game> game_;
};

}  // namespace

std::string toText(const Recording& recording) {
    std::string text = std::string(kRecordingMark) + " " + std::to_string(kRecordingVersion) + '\n';
    text += "size " + toText(recording.layout.size) + '\n';
    if (recording.seed) {
        text += "seed " + std::to_string(*recording.seed) + '\n';
    }
    const Layout& layout = recording.layout;
    text += layout.wraps ? "wrap yes\n" : "";
    if (layout != Layout{.size = layout.size, .wraps = layout.wraps}) {
        for (const std::string& row : pictureOf(layout)) {
            text += "level " + row + '\n';
        }
        if (layout.tail != floorBeside(Board(layout), layout.head).front()) {
            text += "tail " + textOf(layout.tail) + '\n';
        }
    }
    // Without the count, a file cut at the end of a line would pass for a game quit early.
    text += "moves " + std::to_string(recording.moves.size()) + '\n';
    for (auto meal = recording.meals.begin(); meal != recording.meals.end(); ++meal) {
        const bool isLast = meal + 1 == recording.meals.end();
        const std::size_t end = isLast ? recording.moves.size() : meal[1].firstMove;
        text += "food " + textOf(meal->food) + (end == meal->firstMove ? "" : " ");
        text.append(recording.moves, meal->firstMove, end - meal->firstMove) += '\n';
    }
    return text;
}

Recording parseRecording(std::string_view bytes) {
    return RecordingParser(bytes).parse();
}

}  // namespace snake
