#include "ui/board/panel.h"

#include <algorithm>

#include "base/text.h"
#include "play/campaign.h"
#include "play/match.h"
#include "play/solo_game.h"
#include "ui/board/board_view.h"

namespace snake {
namespace {

std::string verdictOf(bool isWon) {
    return isWon ? "You win" : "Game over";
}

void addMoveLine(Panel& panel, const LiveGame& game, std::int64_t lastMove) {
    panel.headline.push_back(concat("Move ", game.movesInRound(), " of ", lastMove));
    panel.width = std::max(panel.width, columnsOf(concat("Move ", lastMove, " of ", lastMove)));
}

void addScoreLines(Panel& panel, int score, int best) {
    panel.headline.push_back(concat("Score: ", score));
    panel.headline.push_back(concat("Best: ", std::max(best, score)));
    panel.note = best > 0 && score > best ? "New best!" : "";
}

// Empty if the snake can go on.
std::string causeOfEnd(const Game& game) {
    if (const std::optional<Cell> fatal = game.fatalCell()) {
        if (!game.isBody(*fatal)) {
            return "Hit a wall";
        }
        return fatal == game.tail() ? "Hit its own tail" : "Hit its own body";
    }
    const bool canMove =
        std::ranges::any_of(kDirections, [&](Direction way) { return game.canMove(way); });
    return canMove || game.isLongEnoughToWin() ? "" : "No safe move";
}

void tellFault(Panel& panel, const Fault& fault, bool isWon) {
    if (!fault.message.empty()) {
        panel.status = verdictOf(false);
        panel.note = concat("Fault: ", fault.cause);
    } else if (!isWon && fault.cause == Fault::kStalled) {
        panel.status = "Stalled";
        panel.note = "It is circling";
    } else if (!isWon) {
        panel.note = "No safe move";
    }
}

Panel soloPanel(const SoloGame& solo, const PanelFacts& facts) {
    const Game& game = solo.game();
    Panel panel{.status = facts.isOver ? verdictOf(game.isLongEnoughToWin()) : ""};
    if (facts.best) {
        addScoreLines(panel, solo.score(), *facts.best);
        return panel;
    }
    panel.headline = {facts.lastMoveOfRound ? "Replay" : "Pilot: " + facts.names[kFirst],
                      concat("Length: ", game.length())};
    if (facts.lastMoveOfRound) {
        addMoveLine(panel, solo, *facts.lastMoveOfRound);
    } else {
        panel.headline.push_back(concat("Moves: ", game.moves()));
    }
    const std::size_t cells = game.board().playableCells().size();
    panel.headline.push_back(
        concat("Full: ", 100 * std::min(game.body().size(), cells) / cells, '%'));
    if (facts.fault != nullptr) {
        tellFault(panel, *facts.fault, solo.isWon());
    } else if (facts.isOver) {
        panel.note = causeOfEnd(game);
        panel.status =
            panel.note.empty() && !game.isLongEnoughToWin() ? "End of recording" : panel.status;
    }
    return panel;
}

std::vector<Panel::Line> endingOf(const Campaign& campaign) {
    const auto tally = [](std::string_view what, int points) {
        constexpr int kTallyWidth = 18;
        return concat(fitted(what, kTallyWidth - columnsOf(concat(points))), points);
    };
    const Campaign::Points& points = campaign.points();
    return {{""},
            {R"(  .-=======-.  )", Colour::yellow},
            {R"( (|  * * *  |) )", Colour::yellow},
            {R"(   \  ***@ /   )", Colour::yellow},
            {R"(    '-. .-'    )", Colour::yellow},
            {R"(     _| |_     )", Colour::yellow},
            {R"(    [_____]    )", Colour::yellow},
            {""},
            {"All ten stages cleared!", Colour::green},
            {""},
            {tally("Food", points.food)},
            {tally("Bonuses", points.bonuses)},
            {tally("Stages", points.stages)},
            {tally("Lives left", points.lives)},
            {""},
            {tally("Score", campaign.score()), Colour::yellow}};
}

Panel stagesPanel(const Campaign& campaign, const PanelFacts& facts) {
    const Stage& stage = campaign.stage();
    const std::string bar =
        std::string(static_cast<std::size_t>(campaign.eaten()), '=') +
        std::string(static_cast<std::size_t>(stage.foods - campaign.eaten()), '-');
    Panel panel{.headline = {concat("Stage ", campaign.stageNumber(), " of ", kStageCount),
                             std::string(stage.name), concat('[', bar, ']'),
                             concat("Lives: ", campaign.lives())}};
    if (facts.lastMoveOfRound) {
        panel.headline.insert(panel.headline.begin(), "Replay");
        panel.headline.push_back(concat("Score: ", campaign.score()));
        addMoveLine(panel, campaign, *facts.lastMoveOfRound);
    } else {
        addScoreLines(panel, campaign.score(), facts.best.value_or(0));
    }
    if (campaign.isOver()) {
        panel.status = verdictOf(campaign.isWon());
    } else if (campaign.isRoundOver()) {
        panel.status = campaign.isStageCleared() ? "Stage cleared" : "Life lost";
    } else if (facts.isOver) {
        panel.status = "End of recording";
    }
    if (const std::optional<Bonus>& bonus = campaign.bonus()) {
        panel.note = concat("Bonus: ", bonus->worth());
    }
    if (campaign.isWon()) {
        panel.picture = endingOf(campaign);
    }
    return panel;
}

std::string snakeName(Side side, const Both<std::string>& names) {
    return capitalised(names[kFirst] == names[kSecond] ? concat("snake ", side + 1) : names[side]);
}

std::string verdictOf(const Match& match, const Both<std::string>& names) {
    const std::optional<Side> winner = match.isOver() ? match.leader() : match.roundWinner();
    const std::string name = winner ? snakeName(*winner, names) : "Nobody";
    return name + (name == "You" ? " win" : " wins");
}

std::string causeOfEnd(const Duel& duel, const Both<std::string>& names) {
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
            return loser + " crashed";
    }
}

Panel duelPanel(const Match& match, const PanelFacts& facts) {
    const std::string title =
        concat(facts.lastMoveOfRound ? "Replay, round " : "Round ", match.roundNumber());
    Panel panel{.headline = {match.isOver() ? "Match over" : title}};
    for (const Side side : kSides) {
        panel.headline.push_back(
            concat(BoardView::sampleOf(side, facts.hasLines), ' ', facts.labels[side]));
        panel.headline.push_back(
            concat("Won ", match.wins(side), " Length ", match.snake(side).length()));
    }
    if (facts.lastMoveOfRound) {
        addMoveLine(panel, match, *facts.lastMoveOfRound);
    } else if (const std::string left = concat("Moves left ", match.duel().movesLeft());
               columnsOf(left) <= Panel::kWidth) {
        panel.headline.push_back(left);
    }
    if (match.isRoundOver()) {
        panel.status = verdictOf(match, facts.names);
        panel.note = causeOfEnd(match.duel(), facts.names);
        panel.banner = panel.status + (match.isOver() ? " the match" : " the round");
    } else if (facts.isOver) {
        panel.status = "End of recording";
    }
    return panel;
}

}  // namespace

Panel panelOf(const LiveGame& game, const PanelFacts& facts) {
    switch (game.kind()) {
        case GameKind::duel:
            return duelPanel(dynamic_cast<const Match&>(game), facts);
        case GameKind::stages:
            return stagesPanel(dynamic_cast<const Campaign&>(game), facts);
        default:
            return soloPanel(dynamic_cast<const SoloGame&>(game), facts);
    }
}

std::string resultLine(const LiveGame& game, const Both<std::string>& names) {
    const auto* const match = dynamic_cast<const Match*>(&game);
    if (match == nullptr) {
        return concat("Score: ", dynamic_cast<const OneSnakeGame&>(game).score(), '\n');
    }
    return concat("Rounds won: ", match->wins(kFirst), " to ", match->wins(kSecond),
                  names[kFirst] == names[kSecond]
                      ? ""
                      : concat(" (", names[kFirst], " against ", names[kSecond], ')'),
                  '\n');
}

}  // namespace snake
