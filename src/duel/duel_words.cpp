// What is said about a duel: beside the board, on a card, and in print.

#include <algorithm>
#include <array>
#include <iterator>

#include "duel/duel_rules.h"

namespace snake {
namespace {

// In print, where the computer's levels have numbers for names.
std::string playerName(const std::string& name) {
    return parseNumber(name) ? "level " + name : name;
}

bool isYou(const Game& game, Side side) {
    const std::vector<std::string>& names = game.start().players;
    return names[side] == kYou && std::ranges::count(names, kYou) == 1;
}

// Null for a person or a bot.
const OpponentKind* opponentNamedIn(const Game& game, Side side) {
    const std::string& name = game.start().players[side];
    const OpponentKind* const kind = findOpponent(name);
    return kind != nullptr && kind->name == name ? kind : nullptr;
}

// On the screen. Snakes with one name are told apart by their numbers.
std::string snakeName(const Game& game, Side side) {
    std::vector<std::string> names = game.start().players;
    for (Side each = kFirst; each < names.size(); ++each) {
        const OpponentKind* const kind = opponentNamedIn(game, each);
        names[each] = kind != nullptr ? kind->nickname : names[each];
    }
    if (std::ranges::count(names, names[side]) == 1) {
        return names[side];
    }
    const std::string shared = names.size() == 2 ? "Snake" : names[side];
    return concat(names[side] == kPerson ? "Player" : shared, ' ', side + 1);
}

// "Dash hit a wall". Empty while it lives.
std::string lossSentence(const Game& game, Side side) {
    const std::optional<Loss>& loss = game.snake(side).loss();
    if (!loss) {
        return "";
    }
    std::string deed = crashText(game.snake(side), isYou(game, side));
    if (loss->cause == Loss::Cause::forfeit) {
        deed = "failed";
    } else if (loss->cause == Loss::Cause::headOn) {
        deed = "met a head";
    } else if (loss->cause == Loss::Cause::rival && game.round().snakes().size() > 2) {
        deed = "hit a snake";
    }
    return concat(capitalised(snakeName(game, side)), ' ', deed);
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

// Its own, unless that would look like one that is taken, in sixteen colours.
Skin skinAmong(std::span<const Skin> taken, const OpponentKind* kind) {
    const Skin own =
        kind != nullptr ? kOpponentSkins.at(static_cast<std::size_t>(kind->level - 1)) : kPinkSkin;
    const std::array choices{own, kPinkSkin, kAmberSkin, kSkySkin};
    return *std::ranges::find_if(choices, [&](const Skin& skin) {
        return std::ranges::none_of(
            taken, [&](const Skin& other) { return other.light.shade == skin.light.shade; });
    });
}

}  // namespace

std::optional<Sequel> DuelRules::sequel(const Game& game) const {
    const OpponentKind* const beaten = rivals_.front();
    if (isArena_ || beaten == nullptr || !game.isOver() || !isYou(game, kFirst) ||
        leader() != kFirst || beaten->level == std::ssize(allOpponents())) {
        return std::nullopt;
    }
    const OpponentKind& next = allOpponents()[static_cast<std::size_t>(beaten->level)];
    return Sequel{std::make_shared<DuelRules>(&next), concat("meet ", next.nickname)};
}

Scenery DuelRules::scenery(const Game& game) const {
    Scenery scenery{kNight};
    for (Side side = kSecond; side < game.start().players.size(); ++side) {
        scenery.rivals.at(side - 1) =
            skinAmong(std::span(scenery.rivals).first(side - 1), opponentNamedIn(game, side));
    }
    return scenery;
}

void DuelRules::fillPanel(Panel& panel, const Game& game, const Facts& facts) const {
    constexpr int kShortTime = 30;  // in seconds
    panel.title.push_back(game.isOver() ? "Match over" : concat("Round ", roundNumber_));
    for (Side side = kFirst; side < wins_.size(); ++side) {
        const Snake& snake = game.snake(side);
        panel.rivals.push_back({snakeName(game, side), wins_[side], snake.length(),
                                wins_.size() > 2 && !snake.isAlive()});
    }
    panel.winsNeeded = kRoundsToWin;
    const auto speed = static_cast<int>(game.speedFor(facts.speed));
    if (const std::int64_t seconds = (movesLeftIn(game.round()) + speed - 1) / speed;
        seconds <= kShortTime) {
        panel.lines.push_back(concat("Time 0:", seconds < 10 ? "0" : "", seconds));
    }
    panel.note = movesUntilFoodMoves(game.round()) ? "Food will move" : "";
    if (isYou(game, kFirst) && game.snake().isGone() && !end_) {
        std::ranges::copy(wrapped(lossSentence(game, kFirst), kPanelWidth),
                          std::back_inserter(panel.lines));
    }
}

Verdict DuelRules::verdict(const Game& game, const Facts& /*facts*/) const {
    if (!end_) {
        return {};
    }
    const std::optional<Side> winner = game.isOver() ? leader() : winner_;
    if (!winner) {
        return {"Nobody wins", Tone::plain, causeOfEnd(game)};
    }
    return {capitalised(snakeName(game, *winner)) + (isYou(game, *winner) ? " win" : " wins"),
            isYou(game, winner == kFirst ? kSecond : kFirst) ? Tone::bad : Tone::good,
            causeOfEnd(game)};
}

std::string DuelRules::causeOfEnd(const Game& game) const {
    const bool isOfTwo = wins_.size() == 2;
    const std::string byLength = winner_
                                     ? concat(", and the ", isOfTwo ? "longer" : "longest", " wins")
                                     : ", at equal length";
    if (end_ != End::knockout) {
        return (end_ == End::timeUp ? "Time is up" : "No room is left") + byLength;
    }
    if (!isOfTwo) {
        return winner_ ? "Last one alive" : "No snake is left";
    }
    const auto hasLossBy = [&](Loss::Cause cause) {
        return std::ranges::any_of(game.round().snakes(), [&](const Snake& snake) {
            return snake.loss() && snake.loss()->cause == cause;
        });
    };
    if (hasLossBy(Loss::Cause::headOn)) {
        return "The heads met" + byLength;
    }
    if (winner_) {
        return lossSentence(game, rivalOf(*winner_));
    }
    if (hasLossBy(Loss::Cause::poison)) {
        return concat(lossSentence(game, kFirst), ". ", lossSentence(game, kSecond));
    }
    return hasLossBy(Loss::Cause::forfeit) ? "Both failed" : "Both crashed";
}

// "3 to 1", or "3-1-0-2".
std::string DuelRules::tally() const {
    std::string text;
    const std::string_view separator = wins_.size() == 2 ? " to " : "-";
    for (const int wins : wins_) {
        text += concat(text.empty() ? "" : separator, wins);
    }
    return text;
}

void DuelRules::fillCard(Card& card, const Game& game, const Facts& /*facts*/) const {
    card.title += game.isOver() ? " the match" : " the round";
    for (Side side = kFirst; side < wins_.size() && wins_.size() > 2; ++side) {
        if (!game.snake(side).isAlive()) {
            card.lines.push_back(lossSentence(game, side));
        }
    }
    card.lines.push_back(tally());
}

std::string DuelRules::resultLine(const Game& game) const {
    const std::vector<std::string>& names = game.start().players;
    std::string who = concat(" (", playerName(names[kFirst]));
    for (Side side = kSecond; side < names.size(); ++side) {
        who += concat(side == kSecond ? " against " : ", ", playerName(names[side]));
    }
    const bool areAllAlike = std::ranges::count(names, names[kFirst]) == std::ssize(names);
    return concat("Rounds won: ", tally(), areAllAlike ? "" : who + ')', '\n');
}

std::string DuelRules::label(const GameSetup& /*setup*/) const {
    if (rivals_.front() == nullptr) {
        return isArena_ ? "Arena, a friend" : "Duel, a friend";
    }
    return isArena_ ? "Arena, " + levelsOf(rivals_) : concat("Duel, ", rivals_.front()->nickname);
}

std::string DuelRules::summary(const Game& /*game*/) const {
    return concat(tally(), " in round ", roundNumber_);
}

}  // namespace snake
