#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/date.h"
#include "game/player.h"
#include "game/stored/scores.h"
#include "look/panel.h"

namespace snake {

class RecordingReader;
struct GameStart;
struct Recording;

// What the engine must know about a kind of game.
struct Traits {
    enum class Start : std::uint8_t { atOnce, onKey, afterCountdown };

    std::string_view name;  // one word, in scores and recordings
    std::size_t snakes = 1;
    Start start = Start::atOnce;      // of each round
    std::optional<Size> ownBoards{};  // their size, if it takes no other board
    bool isSpeedFixed = false;        // whatever the player would choose
    bool hasMoveLimit = false;        // so that no program can circle for ever
    bool isScored = true;             // its games enter the best scores
    bool scoreFitsBoard = false;      // no score is more than the board's cells
    bool recordsFood = false;         // in its own `writePlay`, so a replay needs no seed
    std::string_view noteHeading{};   // of `scoreNote` in the scores, if it has a column
    std::string_view progressName = "progress";  // what `noteProgress` stores, for a message
};

// What a scene knows about a game that the game does not.
struct Facts {
    bool hasPerson = false;  // who steers now, and is called "you"
    bool isReplay = false;
    bool isOver = false;
    bool showsMoves = true;
    int speed = 1;                       // in moves a second
    std::optional<Standing> standing{};  // if a person plays for a score
    const Fault* fault = nullptr;
    const Progress* progress = nullptr;  // the player's, unless it is a replay
};

// How a round or a game has ended.
struct Verdict {
    std::string words{};  // empty while it goes on
    Tone tone = Tone::plain;
    std::string cause{};
};

// The best so far of a game that is tried again and again, where only the best try counts.
struct BestTry {
    std::string name;  // one word, the same for all its tries
    int score = 0;
    std::string line;  // to print if that try's recording is not at hand
};

// The game that Enter leads to, in place of the same one again.
struct Sequel {
    std::shared_ptr<const Rules> rules;
    std::string label;
};

// All that is particular to one kind of game. Each game has a copy of its own, which may count
// points, lives or wins. A new kind must write the first five functions; the rest suit one snake
// that plays for a score.
class Rules {
public:
    virtual ~Rules() = default;
    Rules& operator=(const Rules&) = delete;
    Rules& operator=(Rules&&) = delete;

    virtual std::unique_ptr<Rules> copy() const = 0;
    virtual Traits traits() const = 0;
    // At the start of a round and after each move, unless the round is over. To give the same game
    // from the same seed, all chance must come from `random` or from that seed.
    virtual void layItems(Round& round, Random& random) = 0;
    virtual bool isRoundOver(const Round& round) const = 0;
    virtual int score(const Round& round) const = 0;

    // Play. A game is a series of rounds, each with fresh snakes. `starts` is empty unless a
    // recording tells where those stand.
    virtual Round startRound(const SharedBoard& board, Seed seed, std::span<const Placing> starts);
    // It is also called after a forfeit.
    virtual void afterMove(Round& /*round*/, std::span<const Outcome> /*outcomes*/) {}
    virtual std::optional<Side> roundWinner(const Round& /*round*/) const { return std::nullopt; }
    virtual bool isOver(const Round& round) const { return isRoundOver(round); }
    // In moves a second, for the speed that the player has chosen.
    virtual int speedFor(int chosen) const { return chosen; }
    // Who plays, unless the mode chooses others. A continued game always has these.
    virtual std::vector<Player> players() const { return {{std::string(kYou)}}; }

    // Once a person's game is over.
    virtual std::optional<Sequel> sequel(const Game& /*game*/) const { return std::nullopt; }

    // The colours of the solid look.
    virtual Scenery scenery(const Game& /*game*/) const { return {}; }
    // Words. The engine adds the details and keys to the panel, and the keys to the card.
    virtual void fillPanel(Panel& panel, const Game& game, const Facts& facts) const;
    virtual Verdict verdict(const Game& game, const Facts& facts) const;
    // While a round waits for its first key.
    virtual Card openingCard() const { return {}; }
    // At the end of a round. The card has the verdict already.
    virtual void fillCard(Card& card, const Game& game, const Facts& facts) const;
    // What is printed after the game, with its line end.
    virtual std::string resultLine(const Game& game) const;
    // For Continue: the game's name, and how far it has come.
    virtual std::string label(const GameSetup& setup) const;
    virtual std::string summary(const Game& game) const;

    // What is stored. A game that is not worth keeping is not scored, and replaces no other.
    virtual bool isWorthKeeping(const Game& game) const;
    // One word that tells apart games whose scores should not be compared.
    virtual std::string scoreName(const GameSetup& setup) const;
    virtual std::string scoreNote(const GameSetup& setup) const;
    virtual std::optional<BestTry> bestTry(const Progress& /*progress*/) const {
        return std::nullopt;
    }
    // Before each further game. The last one began on `startDay`.
    virtual void prepareNext(GameSetup& /*setup*/, Date /*startDay*/, Date /*today*/) const {}
    // It is called for each state that is saved, and once for the end. The game began on
    // `startDay`.
    virtual void noteProgress(Progress& /*progress*/, const Game& /*game*/,
                              Date /*startDay*/) const {}

    // Its lines in a recording. By default those are its name, the board, the seed and the moves.
    virtual bool ownsFormat(std::uint64_t /*version*/) const { return false; }
    virtual std::string writeStart(const Recording& recording) const;
    virtual std::string writePlay(const Recording& recording, const Game& atEnd) const;
    virtual GameStart readStart(RecordingReader& reader) const;
    virtual void readPlay(RecordingReader& reader, Game& game) const;
    // Where the moves lead. Moves that were cut or altered lead elsewhere.
    virtual std::string endLine(const Game& game) const;

protected:
    Rules() = default;
    Rules(const Rules&) = default;
    Rules(Rules&&) = default;
};

// The kind of that name, or the first that `matches`. Null if there is none.
const Rules* findKind(Features features, std::string_view name);
const Rules* findKind(Features features, const std::function<bool(const Rules&)>& matches);

bool isNewBest(const Game& game, const Facts& facts);
// Adds the score, and how it compares with the best.
void addStanding(Card& card, const Game& game, const Facts& facts);
// "hit a wall". Empty if the snake has not crashed.
std::string crashText(const Snake& snake, bool isYou);
// "You hit a wall", for a game of one snake.
std::string crashSentence(const Game& game, const Facts& facts);

}  // namespace snake
