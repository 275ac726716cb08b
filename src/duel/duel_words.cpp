// What is said about a duel: beside the board, on a card, and in print.

#include <array>

#include "duel/duel_rules.h"

namespace snake {
namespace {

// In print, where the computer's levels have numbers for names.
std::string playerName(const std::string& name) {
    return parseNumber(name) ? "level " + name : name;
}

bool isYou(const Game& game, Side side) {
    const std::vector<std::string>& names = game.start().players;
    return names[side] == kYou && names[rivalOf(side)] != kYou;
}

// Null for a person or a bot.
const OpponentKind* opponentNamedIn(const Game& game, Side side) {
    const std::string& name = game.start().players[side];
    const OpponentKind* const kind = findOpponent(name);
    return kind != nullptr && kind->name == name ? kind : nullptr;
}

// On the screen.
std::string snakeName(const Game& game, Side side) {
    const std::vector<std::string>& names = game.start().players;
    if (names[kFirst] == names[kSecond]) {
        return concat(names[side] == "person" ? "Player " : "Snake ", side + 1);
    }
    const auto nameOfSide = [&](Side each) {
        const OpponentKind* const kind = opponentNamedIn(game, each);
        return kind != nullptr ? std::string(kind->nickname) : names[each];
    };
    return nameOfSide(kFirst) == nameOfSide(kSecond) ? concat("Snake ", side + 1)
                                                     : nameOfSide(side);
}

// For each level. None is like the first snake's green, or the red of the food.
constexpr std::array<Skin, 10> kOpponentSkins{{
    {{{255, 232, 160}, Shade::brightYellow}, {{236, 190, 110}, Shade::yellow}},
    {{{255, 170, 200}, Shade::brightMagenta}, {{240, 120, 170}, Shade::magenta}},
    {{{130, 230, 255}, Shade::brightCyan}, {{70, 180, 240}, Shade::cyan}},
    {{{255, 214, 40}, Shade::brightYellow}, {{255, 160, 20}, Shade::yellow}},
    {{{214, 220, 232}, Shade::brightWhite}, {{156, 166, 190}, Shade::white}},
    {{{220, 110, 230}, Shade::brightMagenta}, {{160, 70, 200}, Shade::magenta}},
    {{{110, 160, 255}, Shade::brightCyan}, {{80, 110, 240}, Shade::cyan}},
    {{{255, 150, 70}, Shade::brightYellow}, {{236, 100, 40}, Shade::yellow}},
    {{{170, 150, 230}, Shade::brightWhite}, {{116, 100, 180}, Shade::white}},
    {{{255, 80, 190}, Shade::brightMagenta}, {{200, 40, 150}, Shade::magenta}},
}};

}  // namespace

std::optional<Sequel> DuelRules::sequel(const Game& game) const {
    if (opponent_ == nullptr || !game.isOver() || !isYou(game, kFirst) ||
        sideWithMore(wins_) != kFirst || opponent_->level == std::ssize(allOpponents())) {
        return std::nullopt;
    }
    const OpponentKind& next = allOpponents()[static_cast<std::size_t>(opponent_->level)];
    return Sequel{std::make_shared<DuelRules>(&next), concat("meet ", next.nickname)};
}

Scenery DuelRules::scenery(const Game& game) const {
    const OpponentKind* const kind =
        game.start().players.empty() ? nullptr : opponentNamedIn(game, kSecond);
    return {kNight,
            {kind != nullptr ? kOpponentSkins.at(static_cast<std::size_t>(kind->level - 1))
                             : kPinkSkin}};
}

void DuelRules::fillPanel(Panel& panel, const Game& game, const Facts& facts) const {
    constexpr int kShortTime = 30;  // in seconds
    panel.title.push_back(game.isOver() ? "Match over" : concat("Round ", roundNumber_));
    for (const Side side : kSides) {
        panel.rivals.push_back({snakeName(game, side), wins_[side], game.snake(side).length()});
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
    return {capitalised(snakeName(game, *winner)) + (isYou(game, *winner) ? " win" : " wins"),
            isYou(game, rivalOf(*winner)) ? Tone::bad : Tone::good, causeOfEnd(game)};
}

std::string DuelRules::causeOfEnd(const Game& game) const {
    const Side loser = rivalOf(winner_.value_or(kFirst));
    const std::string who = winner_ ? capitalised(snakeName(game, loser)) : "Both";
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
    return opponent_ != nullptr ? concat("Duel, ", opponent_->nickname) : "Duel, a friend";
}

std::string DuelRules::summary(const Game& /*game*/) const {
    return concat(wins_[kFirst], " to ", wins_[kSecond], " in round ", roundNumber_);
}

}  // namespace snake
