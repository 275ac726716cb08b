#include "ui/match_scene.h"

#include <algorithm>
#include "base/text.h"

namespace snake {

std::string scoreLine(const Tally& tally, const Both<std::string>& names) {
    return "Rounds won: " + std::to_string(tally.wins(kFirst)) + " to " +
           std::to_string(tally.wins(kSecond)) +
           (names[kFirst] == names[kSecond]
                ? "\n"
                : " (" + names[kFirst] + " against " + names[kSecond] + ")\n");
}

std::string MatchScene::banner() const {
    if (!duel().isOver()) {
        return "";
    }
    return verdict() + (tally().isFinal() ? " the match" : " the round");
}

int MatchScene::drawBoard(Frame& frame, Size room, BoardView::Style style) {
    const int columns = view_.draw(frame, duel(), room, style);
    const std::string text = " " + banner() + " ";
    if (!banner().empty() && std::ssize(text) <= columns) {
        frame.write({(columns - columnsOf(text)) / 2, bannerRow(room)}, text, Colour::inverse);
    }
    return columns;
}

// The top wall, unless that would hide a crash. Then the bottom one, and else the middle.
int MatchScene::bannerRow(Size room) const {
    const int last = std::min(board().mapSize().height, room.height) - 1;
    const auto isHit = [&](int row) {
        return std::ranges::any_of(kSides, [&](Side side) {
            const std::optional<Cell> fatal = duel().snake(side).fatalCell();
            return fatal && board().pointOf(*fatal).y == row;
        });
    };
    if (!isHit(0)) {
        return 0;
    }
    return isHit(last) ? last / 2 : last;
}

Panel MatchScene::matchPanel(const std::string& title, const Both<std::string>& labels) const {
    const Tally score = tally();
    Panel panel{
        .headline = {title + " " + std::to_string(score.rounds() + (duel().isOver() ? 0 : 1))}};
    for (const Side side : kSides) {
        panel.headline.push_back(BoardView::sampleOf(side, preferences_.lines) + " " +
                                 labels[side]);
        panel.headline.push_back("Won " + std::to_string(score.wins(side)) + " Length " +
                                 std::to_string(duel().snake(side).length()));
    }
    if (duel().isOver()) {
        panel.status = verdict();
        panel.note = howItEnded();
    }
    if (score.isFinal()) {
        panel.headline.front() = "Match over";
    }
    return panel;
}

std::string MatchScene::calledBy(Side side) const {
    return capitalised(names_[kFirst] == names_[kSecond] ? "snake " + std::to_string(side + 1)
                                                         : names_[side]);
}

std::string MatchScene::verdict() const {
    const std::optional<Side> winner = tally().isFinal() ? tally().leader() : duel().winner();
    if (!winner) {
        return "Nobody wins";
    }
    const std::string name = calledBy(*winner);
    return name + (name == "You" ? " win" : " wins");
}

std::string MatchScene::howItEnded() const {
    const std::optional<Side> winner = duel().winner();
    const std::string loser = winner ? calledBy(rivalOf(*winner)) : "Both";
    const std::string byLength = winner ? ", and the longer wins" : ", at equal length";
    switch (duel().end().value_or(Duel::End::crash)) {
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

}  // namespace snake
