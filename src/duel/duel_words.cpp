// What is said about a duel: beside the board, on a card, and in print.

#include "duel/duel_rules.h"

namespace snake {
namespace {

// The computer's levels have numbers for names.
std::string playerName(const std::string& name) {
    return parseNumber(name) ? "level " + name : name;
}

bool isYou(const Game& game, Side side) {
    const std::vector<std::string>& names = game.start().players;
    return names[side] == kYou && names[rivalOf(side)] != kYou;
}

std::string snakeName(const Game& game, Side side) {
    const std::vector<std::string>& names = game.start().players;
    return capitalised(names[kFirst] == names[kSecond] ? concat("snake ", side + 1)
                                                       : playerName(names[side]));
}

}  // namespace

void DuelRules::fillPanel(Panel& panel, const Game& game, const Facts& facts) const {
    constexpr int kShortTime = 30;  // in seconds
    panel.title.push_back(game.isOver() ? "Match over" : concat("Round ", roundNumber_));
    for (const Side side : kSides) {
        panel.rivals.push_back(
            {playerName(facts.labels[side]), wins_[side], game.snake(side).length()});
    }
    panel.winsNeeded = kRoundsToWin;
    if (const std::int64_t seconds = (movesLeftIn(game.round()) + facts.speed - 1) / facts.speed;
        seconds <= kShortTime) {
        panel.lines.push_back(concat("Time 0:", seconds < 10 ? "0" : "", seconds));
    }
    panel.note = movesUntilFoodMoves(game.round()) ? "Food will move" : "";
}

Verdict DuelRules::verdict(const Game& game, const Facts& /*facts*/) const {
    if (!end_) {
        return {};
    }
    const std::optional<Side> winner = game.isOver() ? sideWithMore(wins_) : winner_;
    if (!winner) {
        return {"Nobody wins", Tone::plain, causeOfEnd(game)};
    }
    return {snakeName(game, *winner) + (isYou(game, *winner) ? " win" : " wins"),
            isYou(game, rivalOf(*winner)) ? Tone::bad : Tone::good, causeOfEnd(game)};
}

std::string DuelRules::causeOfEnd(const Game& game) const {
    const Side loser = rivalOf(winner_.value_or(kFirst));
    const std::string who = winner_ ? snakeName(game, loser) : "Both";
    const std::string byLength = winner_ ? ", and the longer wins" : ", at equal length";
    switch (end_.value_or(End::crash)) {
        case End::headsMet:
            return "The heads met" + byLength;
        case End::timeUp:
            return "Time is up" + byLength;
        case End::boardFull:
            return "No room is left" + byLength;
        case End::forfeit:
            return who + " failed";
        default:
            return concat(who, ' ',
                          winner_ ? crashText(game.snake(loser), isYou(game, loser)) : "crashed");
    }
}

void DuelRules::fillCard(Card& card, const Game& game, const Facts& /*facts*/) const {
    card.title += game.isOver() ? " the match" : " the round";
    card.lines.push_back(concat(wins_[kFirst], " to ", wins_[kSecond]));
}

std::string DuelRules::resultLine(const Game& game) const {
    const std::vector<std::string>& names = game.start().players;
    return concat(
        "Rounds won: ", wins_[kFirst], " to ", wins_[kSecond],
        names[kFirst] == names[kSecond]
            ? ""
            : concat(" (", playerName(names[kFirst]), " against ", playerName(names[kSecond]), ')'),
        '\n');
}

std::string DuelRules::label(const GameSetup& /*setup*/) const {
    return opponent_ != nullptr ? concat("Duel, level ", opponent_->level) : "Duel, a friend";
}

std::string DuelRules::summary(const Game& /*game*/) const {
    return concat(wins_[kFirst], " to ", wins_[kSecond], " in round ", roundNumber_);
}

}  // namespace snake
