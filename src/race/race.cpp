// /race: a person's game beside the ghost of a recorded one.

#include "race/race.h"

#include <cstdlib>
#include <gsl/assert>
#include <utility>

#include "game/play.h"
#include "game/replay_mode.h"
#include "levels/built_in_levels.h"
#include "levels/level_source.h"

namespace snake {
namespace {

// Makes as many of the moves as the game allows.
Game playedFromSeed(const GameStart& start, std::string_view letters) {
    Game game(start);
    game.record();
    for (std::size_t at = 0; at < letters.size() && !game.isOver(); ++at) {
        if (game.isRoundOver()) {
            game.startNextRound();
        }
        game.step(moveFor(letters[at]));
    }
    return game;
}

// The ghost's moves, if they give its game again from this start. A recording may list food that no
// seed gave.
std::optional<std::string> movesFromSeed(const Game& ghost, const GameStart& start) {
    std::string letters;
    if (const std::optional<Recording>& recording = ghost.recording()) {
        for (const Recording::Part& round : recording->rounds) {
            letters += round.moves[kFirst];
        }
    }
    const Game again = playedFromSeed(start, letters);
    const bool isSame = ghost.start().seed && again.moves() == ghost.moves() &&
                        again.score() == ghost.score() &&
                        again.movesSinceMeal() == ghost.movesSinceMeal();
    return isSame ? std::optional(letters) : std::nullopt;
}

std::string leadText(int lead) {
    if (lead == 0) {
        return "Tied";
    }
    return concat(lead > 0 ? "Ahead by " : "Behind by ", std::abs(lead));
}

std::int64_t lastMealOf(const Game& game) {
    return game.moves() - game.movesSinceMeal();
}

class Race final : public Companion {
public:
    // `letters` are the ghost's moves, if the player has the same food. Only then is it kept.
    Race(std::optional<std::string> letters, int speed, bool isFromLastGame = false)
        : letters_(std::move(letters)), speed_(speed), isFromLastGame_(isFromLastGame) {}

    void setGhost(const Game& atEnd) {
        const std::optional<Recording>& recording = atEnd.recording();
        Expects(recording);
        ghost_.emplace(*recording);
        toBeat_ = atEnd.score();
        lastMeal_ = lastMealOf(atEnd);
    }

    void addTo(Picture& picture, Panel& panel, const Game& game) override {
        const GhostGame& ghost = ghostBeside(game);
        picture.ghost = ghost.ghost();
        // Once the player's game is over, it is measured against all of the ghost's.
        const bool isFinal = game.isOver() || ghost.hasEnded();
        const int score = isFinal ? toBeat_ : ghost.game().score();
        panel.lines.insert(panel.lines.end(),
                           {concat("Ghost: ", score), leadText(game.score() - score),
                            isFinal ? "" : concat("To beat: ", toBeat_),
                            ghost.hasEnded() && !game.isOver() ? "Ghost has ended" : ""});
        if (game.isOver()) {
            panel.status = verdictOf(game).words;
            panel.tone = verdictOf(game).tone;
        }
        if (!letters_ && game.moves() == 0) {
            panel.note = "The ghost had other food";
        }
    }

    void addTo(Card& card, const Game& game, const Facts& facts, int speed) override {
        ghostBeside(game);
        if (card.stars && !game.rules().traits().isScored) {
            card.lines.emplace_back("Stars are not kept");
        }
        if (!game.isOver()) {
            return;
        }
        std::vector<std::string> lines{concat("You ", game.score(), ", ghost ", toBeat_)};
        if (const std::int64_t saved = lastMeal_ - lastMealOf(game);
            game.score() == toBeat_ && saved != 0) {
            lines.push_back(concat(saved > 0 ? "Won by " : "Lost by ",
                                   counted(static_cast<std::uint64_t>(std::abs(saved)), "move")));
        }
        if (speed < speed_) {
            lines.push_back(concat("At speed ", speed, ", not ", speed_));
        }
        lines.emplace_back();
        if (isNewBest(game, facts)) {
            lines.emplace_back("New best!");  // the title said so, and is replaced
        }
        card.lines.insert(card.lines.begin(), lines.begin(), lines.end());
        card.tone = verdictOf(game).tone;
        card.title = card.tone == Tone::good ? "You beat the ghost" : verdictOf(game).words;
    }

    std::string label(const std::string& ofGame) const override { return "Race: " + ofGame; }
    std::string keptLines() const override {
        return letters_ ? concat("ghost ", speed_, ' ', *letters_, '\n') : "";
    }
    bool isFromLastGame() const override { return isFromLastGame_; }

private:
    // The higher score wins. Of two equal ones, the one that was reached in fewer moves does.
    Verdict verdictOf(const Game& game) const {
        const std::pair own(game.score(), -lastMealOf(game));
        const std::pair ghosts(toBeat_, -lastMeal_);
        if (own == ghosts) {
            return {"A draw"};
        }
        return own > ghosts ? Verdict{"You win", Tone::good} : Verdict{"The ghost wins", Tone::bad};
    }

    // A kept race plays its ghost's moves only when it goes on, and not when Continue lists it.
    GhostGame& ghostBeside(const Game& game) {
        if (!ghost_) {
            setGhost(playedFromSeed(game.start(), letters_.value_or("")));
        }
        Expects(ghost_);
        ghost_->follow(game);
        return *ghost_;
    }

    std::optional<std::string> letters_;
    int speed_;
    bool isFromLastGame_;
    std::optional<GhostGame> ghost_;
    // The ghost's final score, and the move that reached it.
    int toBeat_ = 0;
    std::int64_t lastMeal_ = 0;
};

bool canBeRaced(const Game& game) {
    return game.round().snakes().size() == 1;
}

// A recording has only the picture of its level. The name decides which list of scores it enters.
std::optional<BoardSource> builtInLevelOf(const Layout& layout, GameSetup setup) {
    for (const std::string_view name : levelNames()) {
        for (const Algorithm& algorithm :
             allAlgorithms().first(name == kMazeLevel ? allAlgorithms().size() : 1)) {
            setup.walls = builtInLevel(std::string(name), algorithm);
            const bool mayBeIt = !setup.takesSize() || setup.accepts(layout.size);
            if (mayBeIt && setup.layoutFor(setup.seed.value_or(0)) == layout) {
                return setup.walls;
            }
        }
    }
    return std::nullopt;
}

// It keeps the name that the player's scores have for this picture, or else gets the recording's.
BoardSource drawnLevelOf(const Layout& layout, const std::string& file, App& app) {
    BoardSource level = pictureLevel(nameOf(pathOf(file).filename()), layout);
    const SharedFile<ScoreTable> table = openScores(DataFolder(app.host()), app.features());
    for (const auto& [list, scores] : table.contents().lists()) {
        if (piecesOf(list.rules, "+").front() == level.name && !scores.front().note.empty()) {
            return pictureLevel(scores.front().note, layout);
        }
    }
    return level;
}

GameSetup setupOf(const GameStart& start, const std::string& file, App& app) {
    GameSetup setup{
        .rules = start.rules, .seed = chooseSeed(start.seed), .modifiers = start.modifiers};
    if (start.rules->traits().ownBoards) {
        return setup;
    }
    const Layout& layout = start.board->layout();
    setup.size = layout.size;
    setup.wraps = layout.wraps;
    if (setup.layoutFor(0) != layout) {
        const std::optional<BoardSource> builtIn = builtInLevelOf(layout, setup);
        setup.walls = builtIn ? *builtIn : drawnLevelOf(layout, file, app);
    }
    return setup;
}

void runRace(const Request& request, App& app) {
    const std::string file = recordingFileOf(request, app);
    const auto [ghost, recordedSpeed] = readRecordedGame(file, app.features());
    if (!canBeRaced(ghost)) {
        throw Failure(concat(inQuotes(file), " is a game of ", ghost.round().snakes().size(),
                             " snakes, and only a game of one can be raced."));
    }
    if (request.speed && ghost.rules().traits().isSpeedFixed) {
        throw UsageError("/speed makes no sense here: that game has one speed for everyone.");
    }
    if (request.record && isSameFile(pathOf(*request.record), pathOf(file))) {
        throw UsageError(concat("/record would overwrite the ghost ", inQuotes(file), '.'));
    }
    const int speed = recordedSpeed.value_or(kClassicSpeed);
    GameSetup setup = setupOf(ghost.start(), file, app);
    setup.speed = request.speed.value_or(speed);
    const DataFolder folder(app.host());
    const bool isLastGame =
        folder.isKnown() &&
        isSameFile(pathOf(file), pathOf(folder.fileFor(DataFolder::File::lastGame)));
    const auto race = std::make_shared<Race>(
        movesFromSeed(ghost, setup.newGame(setup.seed.value_or(0)).start()), speed, isLastGame);
    race->setGhost(ghost);
    setup.companion = race;
    playGames(request, setup, app);
}

// "ghost 10 ddssa". A line that is wrong stays, and so marks the kept game as damaged.
void readKeptGhost(KeptLines& lines, const Layout& /*layout*/, GameSetup& setup) {
    const std::string line = lines.contains("ghost") ? plainForm(lines["ghost"]) : "";
    std::string_view letters = line;
    const int speed = countUpTo(kTopSpeed, takeWord(letters));
    if (speed > 0 && letters.find_first_not_of(kMoveLetters) == std::string_view::npos &&
        setup.seed && setup.rules->traits().snakes == 1) {
        setup.companion = std::make_shared<Race>(std::string(letters), speed);
        lines.erase("ghost");
    }
}

}  // namespace

Feature raceFeature() {
    return {.switches = {{.name = "race",
                          .value = "[:FILE]",
                          .help = "play a saved game, or your last one, beside its ghost",
                          .order = 175,
                          .mode = {runRace, concat("speed record", kLookSwitches), 105},
                          .apply = setRecordingFile,
                          .valueIn = valueOf(&RecordingOptions::file),
                          .opens = kRecordingKind}},
            .readKeptLines = readKeptGhost,
            .challenge = {"race", "Race it", "Play the same game, beside its ghost.", canBeRaced}};
}

}  // namespace snake
