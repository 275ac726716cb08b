#include "storage/recording_format.h"

#include "base/text.h"
#include "storage/duel_format.h"

namespace snake {
namespace {

class RecordingParser {
public:
    explicit RecordingParser(RecordingReader& reader) : reader_(reader) {}

    Recording parse() && {
        while (const std::optional<RecordingReader::Line> line = reader_.next()) {
            if (line->name == "food") {
                readMeal(line->value);
            } else {
                readSetting(*line);
            }
        }
        if (!game_) {
            reader_.fail("the file is cut off before its first food.");
        }
        const auto moves = static_cast<std::uint64_t>(game_->moves());
        if (promisedMoves_ && moves != *promisedMoves_) {
            reader_.fail("the file is cut off or altered: it has " + withCommas(moves) +
                         " moves, not " + withCommas(*promisedMoves_) + ".");
        }
        return std::move(recording_);
    }

private:
    void readSetting(RecordingReader::Line line) {
        if (game_) {
            reader_.fail("expected \"food\", not " + inQuotes(line.name) + ".");
        }
        if (reader_.readBoardSetting(line)) {
            return;
        }
        if (line.name != "moves") {
            reader_.fail(inQuotes(line.name) + " is not a setting.");
        }
        promisedMoves_ = reader_.number(line.value);
    }

    Game startGame() {
        recording_.layout = reader_.takeLayout();
        recording_.seed = reader_.seed();
        return Game(makeBoard(recording_.layout));
    }

    void readMeal(std::string_view value) {
        Game& game = game_ ? *game_ : game_.emplace(startGame());
        // Food in dead ends is read too, so a snake can outgrow a full board.
        if (game.crashed() || game.body().size() == game.board().reachableCells().size()) {
            reader_.fail("there is food after the end of the game.");
        }
        const Point food = reader_.takeFood(value, game.field());
        game.placeFood(game.board().cellAt(food));
        play(game, value);
        recording_.meals.push_back({food, recording_.moves.size()});
        recording_.moves += value;
    }

    void play(Game& game, std::string_view moves) const {
        for (std::size_t at = 0; at < moves.size(); ++at) {
            const Direction move = reader_.move(moves, at);
            if (game.crashed()) {
                reader_.refuseMove(at, "comes after the snake has crashed.");
            } else if (!game.food()) {
                reader_.refuseMove(at, "comes after the food is eaten.");
            } else if (move == opposite(game.heading())) {
                reader_.refuseMove(at, "is a 180-degree turn.");
            }
            game.step(move);
        }
    }

    RecordingReader& reader_;
    Recording recording_;
    std::optional<std::uint64_t> promisedMoves_;
    std::optional<Game> game_;
};

}  // namespace

std::string toText(const Recording& recording) {
    std::string text = recordingHeader(kOneSnakeFormat, recording.layout, recording.seed);
    // Without the count, a file cut at the end of a line would pass for a game quit early.
    text += "moves " + std::to_string(recording.moves.size()) + '\n';
    appendMeals(text, recording.meals, {&recording.moves, 1});
    return text;
}

Recording readRecording(LineReader lines) {
    RecordingReader reader(std::move(lines));
    if (reader.format() != kOneSnakeFormat) {
        reader.fail("this is a duel, not a game of one snake.");
    }
    return RecordingParser(reader).parse();
}

AnyRecording parseAnyRecording(std::string_view bytes) {
    RecordingReader reader(LineReader{bytes});
    if (reader.format() == kDuelFormat) {
        return readDuel(reader);
    }
    return RecordingParser(reader).parse();
}

}  // namespace snake
