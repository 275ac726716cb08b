// The original game, on an open board or a level.
#include "classic/classic.h"

#include <algorithm>

#include "game/game_pages.h"
#include "game/play.h"
#include "game/stored/recording_text.h"

namespace snake {
namespace {

// An odd number of cells has no closed tour, so no play can be sure of the last cell. There a
// snake wins without it.
bool isLongEnoughToWin(const Round& round) {
    const std::size_t cells = round.field().capacity();
    return round.snake().body().size() >= cells - cells % 2;
}

class ClassicRules final : public Rules {
public:
    std::unique_ptr<Rules> copy() const override { return std::make_unique<ClassicRules>(*this); }
    Traits traits() const override {
        return {.name = "classic", .scoreFitsBoard = true, .recordsFood = true};
    }

    void layItems(Round& round, Random& random) override {
        if (!round.food() && round.hasRoomForItem()) {
            round.lay({round.drawEmptyCell(random)});
        }
    }

    // A recording may lay food in a dead end, and so go on after the board is full.
    bool isRoundOver(const Round& round) const override {
        return !round.snake().isAlive() || (round.isFull() && !round.food());
    }

    std::optional<Side> roundWinner(const Round& round) const override {
        return isRoundOver(round) && isLongEnoughToWin(round) ? std::optional(kFirst)
                                                              : std::nullopt;
    }

    int score(const Round& round) const override { return round.snake().length(); }

    Scenery scenery(const Game& game) const override {
        if (!game.start().players.empty() && game.start().players.front() != kYou) {
            return {kNight};
        }
        return {game.board().layout().innerWalls.empty() ? kMeadow : kDunes};
    }

    // Whoever watches is told how full the board is, in place of a best score.
    void fillPanel(Panel& panel, const Game& game, const Facts& facts) const override {
        Rules::fillPanel(panel, game, facts);
        if (facts.standing) {
            return;
        }
        panel.scoreLabel = "Length";
        if (!facts.isReplay) {
            panel.title = {"Pilot: " + game.start().players.front()};
            panel.lines.push_back(facts.showsMoves ? concat("Moves: ", game.moves()) : "");
        }
        const std::size_t cells = game.round().field().capacity();
        panel.lines.push_back(
            concat("Full: ", 100 * std::min(game.snake().body().size(), cells) / cells, '%'));
    }

    Verdict verdict(const Game& game, const Facts& facts) const override {
        const Fault* const fault = facts.fault;
        if (!facts.isOver) {
            return {};
        }
        if (fault != nullptr && fault->breaksProtocol()) {
            return {"Game over", Tone::bad, concat("Fault: ", fault->name())};
        }
        if (isLongEnoughToWin(game.round())) {
            return {facts.hasPerson ? "You win" : "Board filled", Tone::good,
                    facts.hasPerson ? "The board is full" : ""};
        }
        if (fault != nullptr && fault->cause == Fault::Cause::stalled) {
            return {"Stalled", Tone::bad, "It is circling"};
        }
        if (game.snake().hasCrashed()) {
            return {"Game over", Tone::bad, crashSentence(game, facts)};
        }
        const bool canMove = std::ranges::any_of(
            kDirections, [&](Direction way) { return game.round().canMove(way); });
        return canMove && fault == nullptr ? Verdict()
                                           : Verdict{"Game over", Tone::bad, "No safe move"};
    }

    std::string label(const GameSetup& setup) const override {
        const std::string file = scoreNote(setup);
        return file.empty() ? Rules::label(setup) : printable(file);
    }

    std::string scoreName(const GameSetup& setup) const override {
        const std::string mix = namesOf(setup.modifiers, '+');
        if (setup.walls) {
            return concat(setup.walls->name, setup.wraps ? "+wrap" : "", mix);
        }
        return (setup.wraps ? "wrap" : "classic") + mix;
    }

    bool ownsFormat(std::uint64_t version) const override { return version == 1; }

    // Without the count, a file cut at the end of a line would pass for a game quit early.
    // With modifiers the last line does that.
    std::string writeStart(const Recording& recording) const override {
        return concat(markLines(1, recording.start), boardLines(recording.start),
                      recording.start.modifiers.empty()
                          ? concat("moves ", recording.rounds.front().moveCount(), '\n')
                          : "");
    }

    std::string writePlay(const Recording& recording, const Game& /*atEnd*/) const override {
        return foodLines(recording.rounds.front());
    }

    GameStart readStart(RecordingReader& reader) const override {
        const auto rules = std::make_shared<ClassicRules>();
        GameStart start = reader.readSettings(rules, "food", [&] {
            if (reader.name() == "moves") {
                rules->movesInFile_ = reader.number(reader.value());
            }
            return reader.name() == "moves";
        });
        start.players = namesOf(players());
        return start;
    }

    void readPlay(RecordingReader& reader, Game& game) const override {
        std::size_t foods = 0;
        for (; reader.name() == "food"; reader.next(), ++foods) {
            reader.readFood(game);
        }
        if (!reader.name().empty()) {
            reader.fail(concat("expected \"food\", not ", inQuotes(reader.name()), '.'));
        }
        if (const auto moves = static_cast<std::uint64_t>(game.moves());
            moves != movesInFile_.value_or(moves)) {
            reader.fail(concat("the file is cut off or altered: it has ", withCommas(moves),
                               " moves, not ", withCommas(movesInFile_.value_or(0)), '.'));
        }
        if (const std::optional<Recording>& read = game.recording();
            read && foods < read->rounds.front().foods.size()) {
            reader.fail("the file is cut off before its last food.");
        }
    }

private:
    std::optional<std::uint64_t> movesInFile_;  // as a recording that is being read has said
};

void playClassic(const Request& request, App& app) {
    playGames(request, setupFor(request, classicRules(), app), app);
}

MenuRow classicRow(Menu& menu) {
    Request request = menu.request("classic");
    // A board that fits only in the solid look gets that.
    request.keepsClassicLook =
        !request.size || windowFor(*request.size, {.wide = menu.app().settings().wide})
                             .fitsIn(menu.app().loop().window());
    return withRecord(
        menu.starts("Classic", request, "Eat, grow, and keep off the walls and yourself."),
        bestText(menu, request, classicRules()));
}

}  // namespace

std::shared_ptr<const Rules> classicRules() {
    return std::make_shared<ClassicRules>();
}

Feature classicFeature() {
    return {
        .switches = {{.name = "classic",
                      .help = "the classic game, even if Snake is set to start in the menu",
                      .order = 30,
                      // After all others, so it runs when no other is asked for.
                      .mode = {playClassic, concat(kBoardSwitches, kLookSwitches), kLast + 10}}},
        .menu = {{classicRow, 10, kFirstPage}},
        .kinds = {classicRules()},
        .help = {{Topic::intro,
                  "Classic console Snake, and the Amazing maze. New here? Try snake /adventure.\n"
                  "Steer with w/a/s/d or the arrows. Eat the food, and keep off the walls and\n"
                  "yourself. p pauses, r restarts, + and - change the speed, Tab the look, and b\n"
                  "the sound. m opens the menu, and q quits. Once you eat, a game is kept.\n\n"}}};
}

}  // namespace snake
