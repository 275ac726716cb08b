#include "ui/board/commentary.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "play/campaign.h"
#include "play/loss.h"
#include "play/match.h"
#include "play/solo_game.h"
#include "storage/achievements.h"

namespace snake {
namespace {

// How a round or a game has ended.
struct Verdict {
    std::string words{};  // empty while it goes on
    Tone tone = Tone::plain;
    std::string cause{};
};

std::string livesText(int lives) {
    return concat(lives, lives == 1 ? " life" : " lives");
}

// "hit a wall". Empty if that snake has not crashed.
std::string crashText(const LiveGame& game, Side side, bool isYou) {
    const std::string_view cause = causeOfLoss(game, side);
    const Snake& snake = game.snake(side);
    if (cause == Loss::kOwnBody) {
        return concat(isYou ? "hit your own " : "hit its own ",
                      snake.fatalCell() == snake.tail() ? "tail" : "body");
    }
    if (cause == Loss::kTurningBack) {
        return "turned straight back";
    }
    return cause.empty() ? "" : concat("hit ", cause == Loss::kWall ? "a wall" : "the other snake");
}

// Empty if the snake can go on.
std::string causeOfEnd(const OneSnakeGame& played, bool isYou) {
    const Game& game = played.game();
    if (const std::string crash = crashText(played, kFirst, isYou); !crash.empty()) {
        return isYou ? "You " + crash : capitalised(crash);
    }
    const bool canMove =
        std::ranges::any_of(kDirections, [&](Direction way) { return game.canMove(way); });
    return canMove || game.isLongEnoughToWin() ? "" : "No safe move";
}

Verdict verdictOf(const SoloGame& solo, const GameFacts& facts) {
    if (!facts.isOver) {
        return {};
    }
    if (facts.fault != nullptr && !facts.fault->message.empty()) {
        return {"Game over", Tone::bad, concat("Fault: ", facts.fault->cause)};
    }
    if (solo.game().isLongEnoughToWin()) {
        return {"You win", Tone::good, "The board is full"};
    }
    if (facts.fault != nullptr && facts.fault->cause == Fault::kStalled) {
        return {"Stalled", Tone::bad, "It is circling"};
    }
    const std::string cause = causeOfEnd(solo, facts.hasPerson);
    return cause.empty() && facts.fault == nullptr
               ? Verdict()
               : Verdict{"Game over", Tone::bad, cause.empty() ? "No safe move" : cause};
}

Verdict verdictOf(const Campaign& campaign, const GameFacts& facts) {
    if (campaign.isStageCleared()) {
        return {campaign.isWon() ? "You win" : "Stage cleared", Tone::good};
    }
    if (campaign.isRoundOver()) {
        return {campaign.isOver() ? "Game over" : "Life lost", Tone::bad,
                causeOfEnd(campaign, facts.hasPerson)};
    }
    return {};
}

// The computer's levels have numbers for names.
std::string playerName(const std::string& name) {
    return parseNumber(name) ? "level " + name : name;
}

std::string snakeName(Side side, const Both<std::string>& names) {
    return capitalised(names[kFirst] == names[kSecond] ? concat("snake ", side + 1)
                                                       : playerName(names[side]));
}

std::string causeOfEnd(const Match& match, const Both<std::string>& names) {
    const Duel& duel = match.duel();
    const std::optional<Side> winner = duel.winner();
    const std::string loser = winner ? snakeName(rivalOf(*winner), names) : "Both";
    const std::string byLength = winner ? ", and the longer wins" : ", at equal length";
    switch (duel.end().value_or(Duel::End::crash)) {
        case Duel::End::headsMet:
            return "The heads met" + byLength;
        case Duel::End::timeUp:
            return "Time is up" + byLength;
        case Duel::End::boardFull:
            return "No room is left" + byLength;
        case Duel::End::forfeit:
            return loser + " failed";
        default:
            return winner ? concat(loser, ' ', crashText(match, rivalOf(*winner), loser == "You"))
                          : "Both crashed";
    }
}

Verdict verdictOf(const Match& match, const GameFacts& facts) {
    if (!match.isRoundOver()) {
        return {};
    }
    const std::string cause = causeOfEnd(match, facts.names);
    const std::optional<Side> winner = match.isOver() ? match.leader() : match.roundWinner();
    if (!winner) {
        return {"Nobody wins", Tone::plain, cause};
    }
    const std::string name = snakeName(*winner, facts.names);
    const bool isYourLoss = facts.names[rivalOf(*winner)] == "you";
    return {name + (name == "You" ? " win" : " wins"), isYourLoss ? Tone::bad : Tone::good, cause};
}

// Calls a function with the game as the kind that it is.
template <typename Visitor>
auto visitKind(const LiveGame& game, Visitor visit) {
    switch (game.kind()) {
        case GameKind::duel:
            return visit(dynamic_cast<const Match&>(game));
        case GameKind::stages:
            return visit(dynamic_cast<const Campaign&>(game));
        default:
            return visit(dynamic_cast<const SoloGame&>(game));
    }
}

// A game that has eaten nothing enters no score, so it is nobody's best.
void addScore(Panel& panel, const OneSnakeGame& game, const GameFacts& facts) {
    panel.scoreLabel = "Score";
    panel.score = game.score();
    if (!facts.standing) {
        return;
    }
    const int best = std::max(facts.standing->best, game.isWorthKeeping() ? game.score() : 0);
    panel.lines.push_back(best > 0 ? concat("Best: ", best) : "Best: -");
    if (const std::optional<ScoreEntry>& other = facts.standing->bestElsewhere;
        other && other->score.points > best) {
        panel.lines.push_back(concat(other->score.points, " on ", toText(other->list.size)));
    }
    panel.note = facts.standing->best > 0 && best > facts.standing->best ? "New best!" : "";
}

void addHeadline(Panel& panel, const SoloGame& solo, const GameFacts& facts) {
    addScore(panel, solo, facts);
    if (facts.standing) {
        return;
    }
    panel.scoreLabel = "Length";
    if (!facts.lastMoveOfRound) {
        panel.title = {"Pilot: " + facts.names[kFirst]};
        panel.lines.push_back(facts.showsMoves ? concat("Moves: ", solo.moves()) : "");
    }
    const std::size_t cells = solo.board().playableCells().size();
    panel.lines.push_back(
        concat("Full: ", 100 * std::min(solo.game().body().size(), cells) / cells, '%'));
}

void addHeadline(Panel& panel, const Campaign& campaign, const GameFacts& facts) {
    const Stage& stage = campaign.stage();
    const Course course = campaign.course();
    const std::string bar =
        std::string(static_cast<std::size_t>(campaign.eaten()), '=') +
        std::string(static_cast<std::size_t>(stage.foods - campaign.eaten()), '-');
    panel.title.insert(panel.title.end(),
                       {concat("Stage ", campaign.stageNumber(),
                               course.isEndless ? "" : concat(" of ", kStageCount)),
                        course.day ? "Daily " + toText(*course.day) : std::string(stage.name),
                        concat('[', bar, ']'), concat("Lives: ", campaign.lives())});
    addScore(panel, campaign, facts);
    if (const std::optional<Bonus> bonus = campaign.bonus()) {
        panel.note = concat("Bonus: ", bonus->worth());
    }
}

void addHeadline(Panel& panel, const Match& match, const GameFacts& facts) {
    constexpr int kShortTime = 30;  // in seconds
    panel.title.push_back(match.isOver() ? "Match over" : concat("Round ", match.roundNumber()));
    for (const Side side : kSides) {
        panel.rivals.push_back(
            {playerName(facts.labels[side]), match.wins(side), match.snake(side).length()});
    }
    if (const std::int64_t seconds = (match.duel().movesLeft() + facts.speed - 1) / facts.speed;
        seconds <= kShortTime) {
        panel.lines.push_back(concat("Time 0:", seconds < 10 ? "0" : "", seconds));
    }
    panel.note = match.movesUntilFoodMoves() ? "Food will move" : "";
}

void addStanding(Card& card, const OneSnakeGame& game, const GameFacts& facts) {
    const int score = game.score();
    if (!facts.standing || !game.isWorthKeeping()) {
        card.lines.push_back(concat("Score ", score));
    } else if (score > facts.standing->best) {
        card.title = concat(card.title, card.tone == Tone::good ? "! " : ". ", "New best!");
        card.tone = Tone::good;
        card.lines.push_back(concat("Score ", score));
        card.lines.push_back(facts.standing->best > 0 ? concat("It was ", facts.standing->best)
                                                      : "Your first here");
    } else {
        const std::optional<int> rank = facts.standing->rank;
        const bool isListed = rank && std::cmp_less_equal(*rank, ScoreTable::kPlacesShown);
        card.lines.push_back(concat("Score ", score, isListed ? concat(", place ", *rank) : ""));
        card.lines.push_back(concat("Your best is ", facts.standing->best));
    }
}

void addToCard(Card& card, const SoloGame& solo, const GameFacts& facts) {
    addStanding(card, solo, facts);
}

void addToCard(Card& card, const Campaign& campaign, const GameFacts& facts) {
    const auto tally = [](std::string_view what, std::string_view value) {
        constexpr int kTallyWidth = 18;
        return concat(fitted(what, kTallyWidth - columnsOf(value)), value);
    };
    if (campaign.isWon()) {
        const Campaign::Points& points = campaign.points();
        card.lines = {
            R"(  .-=======-.  )",
            R"( (|  * * *  |) )",
            R"(   \  ***@ /   )",
            R"(    '-. .-'    )",
            R"(    [_____]    )",
            campaign.course().firstStage == 1 ? "All ten stages cleared" : "The last stage cleared",
            "",
            tally("Food", concat(points.food)),
            tally("Bonuses", concat(points.bonuses)),
            tally("Stages", concat(points.stages)),
            tally("Lives left", concat(points.lives))};
    } else if (campaign.isStageCleared() && !campaign.course().isEndless) {
        card.lines = {tally("Cleared", "*"),
                      tally("No life lost", campaign.isFlawless() ? "*" : "-"),
                      tally("Quick", campaign.isQuick() ? "*" : "-")};
    } else if (!campaign.isOver()) {
        card.lines.push_back(livesText(campaign.lives()) + " left");
    } else {
        card.lines.push_back(concat("In stage ", campaign.stageNumber()));
    }
    if (campaign.isOver()) {
        addStanding(card, campaign, facts);
    }
}

void addToCard(Card& card, const Match& match, const GameFacts& /*facts*/) {
    card.title += match.isOver() ? " the match" : " the round";
    card.lines.push_back(concat(match.wins(kFirst), " to ", match.wins(kSecond)));
}

}  // namespace

Panel panelOf(const LiveGame& game, const GameFacts& facts) {
    Panel panel{.title = {facts.lastMoveOfRound ? "Replay" : ""}};
    const Verdict verdict = visitKind(game, [&](const auto& kind) {
        addHeadline(panel, kind, facts);
        return verdictOf(kind, facts);
    });
    panel.status = verdict.words.empty() && facts.isOver ? "End of recording" : verdict.words;
    panel.tone = verdict.tone;
    // A replay has no cards.
    if (const std::optional<std::int64_t> last = facts.lastMoveOfRound) {
        panel.lines.push_back(concat("Move ", game.movesInRound(), " of ", *last));
        panel.width = std::max(panel.width, columnsOf(concat("Move ", *last, " of ", *last)));
        panel.note = verdict.cause.empty() ? panel.note : verdict.cause;
    }
    return panel;
}

Card cardOf(const LiveGame& game, const GameFacts& facts) {
    return visitKind(game, [&](const auto& kind) {
        const Verdict verdict = verdictOf(kind, facts);
        Card card{verdict.words, verdict.tone};
        if (!verdict.cause.empty()) {
            card.lines = {verdict.cause};
        }
        addToCard(card, kind, facts);
        return card;
    });
}

std::string resultLine(const LiveGame& game, const Both<std::string>& names) {
    if (const auto* const match = dynamic_cast<const Match*>(&game)) {
        return concat("Rounds won: ", match->wins(kFirst), " to ", match->wins(kSecond),
                      names[kFirst] == names[kSecond]
                          ? ""
                          : concat(" (", playerName(names[kFirst]), " against ",
                                   playerName(names[kSecond]), ')'),
                      '\n');
    }
    const int score = dynamic_cast<const OneSnakeGame&>(game).score();
    if (const std::optional<Date> day = game.course().day) {
        return concat("Snake daily ", toText(*day), ": score ", score, ", stage ",
                      dynamic_cast<const Campaign&>(game).stageNumber(), '\n');
    }
    return concat("Score: ", score, '\n');
}

std::string progressOf(const LiveGame& game) {
    if (const auto* const match = dynamic_cast<const Match*>(&game)) {
        return concat(match->wins(kFirst), " to ", match->wins(kSecond), " in round ",
                      match->roundNumber());
    }
    const auto* const campaign = dynamic_cast<const Campaign*>(&game);
    return concat(campaign != nullptr ? concat("stage ", campaign->stageNumber(), ", ",
                                               livesText(campaign->lives()))
                                      : toText(game.board().size()),
                  ", score ", dynamic_cast<const OneSnakeGame&>(game).score());
}

std::string starsText(int stars) {
    return std::string(static_cast<std::size_t>(stars), '*') +
           std::string(static_cast<std::size_t>(Achievements::kMostStars - stars), '-');
}

}  // namespace snake
