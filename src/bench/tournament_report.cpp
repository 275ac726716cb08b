#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <ratio>
#include <span>
#include <string_view>
#include <tuple>
#include <utility>

#include "bench/report_text.h"
#include "bench/reports.h"
#include "console/frame.h"

namespace snake {
namespace {

std::optional<Side> winningSide(const BenchResults::Entry& game) {
    if (game.result == BenchResults::Result::drawn) {
        return std::nullopt;
    }
    return game.result == BenchResults::Result::won ? kFirst : kSecond;
}

bool hasPlayed(const BenchResults::Entry& game, Side side) {
    return game.moves > 0 || !game.forfeits[side];
}

struct Tally {
    std::int64_t won = 0;
    std::int64_t lost = 0;
    std::int64_t drawn = 0;

    // Whoever forfeits has lost, even if the rival has too.
    void count(const BenchResults::Entry& game, Side side) {
        const std::optional<Side> winner = winningSide(game);
        won += winner == side ? 1 : 0;
        lost += winner == rivalOf(side) || game.forfeits[side] ? 1 : 0;
        drawn += winner || game.forfeits[side] ? 0 : 1;
    }
    std::int64_t games() const { return won + lost + drawn; }
    std::int64_t margin() const { return won - lost; }
    // The share of the games, with a draw as half a win.
    double score() const {
        return static_cast<double>(2 * won + drawn) /
               static_cast<double>(2 * std::max<std::int64_t>(games(), 1));
    }
};

struct Entrant {
    std::size_t player = 0;
    std::string name;
    std::string command;
    bool isWithdrawn = false;
    bool hasPlayed = false;
    Tally total;
    std::vector<std::int64_t> winsAgainst;
    std::map<std::pair<Seed, std::size_t>, Tally> bySeedAndRival;
    std::vector<std::string> withinChance;  // the next players, that it is not clearly ahead of
    std::map<std::string_view, std::vector<const BenchResults::Entry*>> lossesByCause;
};

// What a bot's author wants to know. A text is empty if there is nothing to say.
struct Findings {
    std::string_view commonestLoss;
    std::size_t lossesByIt = 0;
    std::string watchCommand;
    std::string millisecondsAMove;
    std::string error;
    std::string errorLine;
};

// Empty unless the side has lost in play. A game that was lost unplayed says nothing of its author.
std::string_view causeOfLoss(const BenchResults::Entry& game, Side side) {
    if (winningSide(game) != rivalOf(side) && !game.forfeits[side]) {
        return {};
    }
    const std::string_view cause =
        side == kSecond && game.forfeits[side] ? game.secondFault : game.cause;
    return cause == Fault{Fault::Cause::withdrawn}.name() ? "" : cause;
}

Findings findingsOf(const Entrant& entrant, const TournamentReport& report) {
    const BenchResults& results = report.results;
    Findings findings;
    const auto commonest = std::ranges::max_element(
        entrant.lossesByCause, {}, [](const auto& losses) { return losses.second.size(); });
    if (commonest != entrant.lossesByCause.end()) {
        findings.commonestLoss = commonest->first;
        findings.lossesByIt = commonest->second.size();
        // The first in which the rival did not fail too, if there is one.
        const BenchResults::Entry& game = *std::ranges::min(
            commonest->second, {}, [](const auto* each) { return !winningSide(*each); });
        findings.watchCommand =
            report.watchCommand ? report.watchCommand({game.seed, game.players}) : "";
    }
    if (const auto time = results.answerTimes.find(entrant.player);
        time != results.answerTimes.end() && time->second.answers > 0) {
        const std::chrono::duration<double, std::milli> total = time->second.total;
        findings.millisecondsAMove =
            decimal(total.count() / static_cast<double>(time->second.answers), 2);
    }
    if (const auto fault = results.firstFaults.find(entrant.player);
        fault != results.firstFaults.end()) {
        findings.error = printable(fault->second.message.at(0));
        findings.errorLine = fault->second.errorLine;
    }
    return findings;
}

// A paired test: the two are compared on each seed against each rival, and against each other.
// Between equals each difference could as well have the other sign, so the variance of their sum
// is the sum of their squares. A lead is clear beyond two standard deviations.
bool isClearlyAhead(const Entrant& one, const Entrant& other) {
    std::int64_t lead = 0;
    std::int64_t variance = 0;
    for (const auto& [key, tally] : one.bySeedAndRival) {
        const auto [seed, rival] = key;
        const auto match =
            other.bySeedAndRival.find({seed, rival == other.player ? one.player : rival});
        if (match != other.bySeedAndRival.end() && match->second.games() == tally.games()) {
            const std::int64_t difference = tally.margin() - match->second.margin();
            lead += difference;
            variance += difference * difference;
        }
    }
    return one.total.score() > other.total.score() && lead > 0 && lead * lead > 4 * variance;
}

// The best first.
std::vector<Entrant> rankingOf(const TournamentReport& report) {
    std::vector<Entrant> ranking(report.names.size());
    for (std::size_t player = 0; player < ranking.size(); ++player) {
        Entrant& entrant = ranking[player];
        entrant.player = player;
        entrant.name = report.names[player];
        entrant.command = player < report.commands.size() ? report.commands[player] : "";
        entrant.isWithdrawn = std::ranges::count(report.results.withdrawn, player) > 0;
        entrant.winsAgainst.resize(ranking.size());
    }
    for (const BenchResults::Entry& game : report.results.games) {
        const std::optional<Side> winner = winningSide(game);
        for (const Side side : kSides) {
            Entrant& entrant = ranking[game.players[side]];
            const std::size_t rival = game.players[rivalOf(side)];
            entrant.total.count(game, side);
            entrant.bySeedAndRival[{game.seed, rival}].count(game, side);
            entrant.hasPlayed = entrant.hasPlayed || hasPlayed(game, side);
            entrant.winsAgainst[rival] += winner == side ? 1 : 0;
            if (const std::string_view cause = causeOfLoss(game, side); !cause.empty()) {
                entrant.lossesByCause[cause].push_back(&game);
            }
        }
    }
    std::ranges::sort(ranking, {}, [](const Entrant& entrant) {
        return std::tuple(!entrant.hasPlayed, -entrant.total.score(), entrant.player);
    });
    for (auto upper = ranking.begin(); upper != ranking.end(); ++upper) {
        auto end = ranking.end();
        while (end - 1 != upper && isClearlyAhead(*upper, *(end - 1))) {
            --end;
        }
        for (auto lower = upper + 1; lower != end; ++lower) {
            upper->withinChance.push_back(lower->name);
        }
    }
    return ranking;
}

// For the widest name, and a space.
int nameColumnOf(std::span<const Entrant> ranking) {
    int columns = 9;
    for (const Entrant& entrant : ranking) {
        columns = std::max(columns, columnsOf(entrant.name) + 1);
    }
    return columns;
}

std::string commandsText(std::span<const Entrant> ranking) {
    std::string text;
    for (const Entrant& entrant : ranking) {
        if (!entrant.command.empty()) {
            text += concat(padded(entrant.name, nameColumnOf(ranking)), printable(entrant.command),
                           entrant.isWithdrawn ? " (withdrawn)\n" : "\n");
        }
    }
    return text.empty() ? "" : "\nBots:\n" + text;
}

// In blocks of as many columns as fit a narrow window.
std::string winsText(std::span<const Entrant> ranking) {
    constexpr int kWindowWidth = 79;
    const int nameColumn = nameColumnOf(ranking);
    int width = 1;
    for (const Entrant& entrant : ranking) {
        width = std::max({width, 1 + columnsOf(entrant.name),
                          2 + columnsOf(concat(std::ranges::max(entrant.winsAgainst)))});
    }
    const auto blockSize =
        static_cast<std::size_t>(std::max((kWindowWidth - nameColumn) / width, 1));
    std::string text = "\nGames that each row won against each column:";
    for (std::size_t start = 0; start < ranking.size(); start += blockSize) {
        const auto block = ranking.subspan(start, std::min(blockSize, ranking.size() - start));
        text += '\n' + padded("", nameColumn);
        for (const Entrant& column : block) {
            text += rightAligned(column.name, width);
        }
        text += '\n';
        for (const Entrant& row : ranking) {
            text += padded(row.name, nameColumn);
            for (const Entrant& column : block) {
                text += rightAligned(&row == &column ? "-" : concat(row.winsAgainst[column.player]),
                                     width);
            }
            text += '\n';
        }
    }
    return text;
}

// Over those that follow it in the ranking. Empty for the last, unless it is in a tie of many.
std::string leadText(std::span<const Entrant> ranking, std::size_t at) {
    const auto isTied = [&](const Entrant& other) {
        return other.hasPlayed && other.total.score() == ranking[at].total.score();
    };
    const auto tied = std::ranges::count_if(ranking, isTied);
    std::string tie = tied > 2 ? concat(tied, "-way tie") : "";
    if (at + 1 == ranking.size()) {
        return tie;
    }
    if (isTied(ranking[at + 1])) {
        return tie.empty() ? "tie with " + ranking[at + 1].name : tie;
    }
    const std::vector<std::string>& near = ranking[at].withinChance;
    const std::string_view within =
        near.size() == 1 ? "within chance of " : "within chance down to ";
    return concat(tie, tie.empty() ? "" : ", then ",
                  near.empty() ? "clear" : concat(within, near.back()));
}

std::string rankingText(std::span<const Entrant> ranking) {
    constexpr int kRankColumn = 4;
    constexpr int kCountColumn = 7;
    const int nameColumn = nameColumnOf(ranking);
    std::string text =
        concat("\nRank  ", padded("Player", nameColumn), "    Won   Lost  Drawn  Score  Lead\n");
    std::size_t rank = 1;
    for (std::size_t at = 0; at < ranking.size(); ++at) {
        const Entrant& entrant = ranking[at];
        const Tally& total = entrant.total;
        rank = total.score() < ranking[rank - 1].total.score() ? at + 1 : rank;
        text += concat(rightAligned(entrant.hasPlayed ? concat(rank) : "-", kRankColumn), "  ",
                       padded(entrant.name, nameColumn));
        for (const std::string& cell : {concat(total.won), concat(total.lost), concat(total.drawn),
                                        decimal(100 * total.score()) + '%'}) {
            text += ' ' + rightAligned(cell, kCountColumn - 1);
        }
        const std::string lead = entrant.hasPlayed ? leadText(ranking, at) : "did not play";
        text += concat(lead.empty() ? "" : "  ", lead, '\n');
    }
    return text;
}

std::string findingsText(std::span<const Entrant> ranking, const TournamentReport& report) {
    const int nameColumn = nameColumnOf(ranking);
    std::string text = concat('\n', padded("Player", nameColumn), "ms a move  Commonest loss\n");
    for (const Entrant& entrant : ranking) {
        const Findings found = findingsOf(entrant, report);
        text += concat(
            padded(entrant.name, nameColumn),
            rightAligned(found.millisecondsAMove.empty() ? "-" : found.millisecondsAMove, 9), "  ",
            found.lossesByIt == 0 ? "-" : concat(found.commonestLoss, " (", found.lossesByIt, ')'),
            '\n');
        for (const auto& [label, line] :
             {NamedValue{"Error: ", found.error}, NamedValue{"| ", found.errorLine},
              NamedValue{"Watch: ", found.watchCommand}}) {
            text += line.empty() ? "" : concat("  ", label, line, '\n');
        }
    }
    return text;
}

std::string skippedText(std::span<const SkippedFile> files) {
    std::string text;
    for (const SkippedFile& file : files) {
        text += concat(inQuotes(file.name), ": ", file.reason, '\n');
    }
    return text.empty() ? "" : "\nSkipped:\n" + text;
}

}  // namespace

std::string toText(const TournamentReport& report, RankingPlace place) {
    const std::vector<Entrant> ranking = rankingOf(report);

    std::vector parts{commandsText(ranking), winsText(ranking), skippedText(report.skipped),
                      findingsText(ranking, report), rankingText(ranking)};
    if (place == RankingPlace::first) {
        std::ranges::reverse(parts);
    }
    return concat("Tournament: ", ranking.size(), " players\n",
                  gamesText(report.size, report.results), joined(parts, ""));
}

bool hasAnyonePlayed(const TournamentReport& report) {
    return std::ranges::any_of(report.results.games, [](const BenchResults::Entry& game) {
        return hasPlayed(game, kFirst) || hasPlayed(game, kSecond);
    });
}

std::string toJson(const TournamentReport& report) {
    std::vector<std::string> players;
    for (const Entrant& entrant : rankingOf(report)) {
        const Findings found = findingsOf(entrant, report);
        players.push_back(jsonRow(
            {{"name", jsonString(entrant.name)},
             {"won", concat(entrant.total.won)},
             {"lost", concat(entrant.total.lost)},
             {"drawn", concat(entrant.total.drawn)},
             {"command", jsonStringOrNull(entrant.command)},
             {"withdrawn", jsonBool(entrant.isWithdrawn)},
             {"within_chance", jsonArray(textsOf(entrant.withinChance, jsonString))},
             {"played", jsonBool(entrant.hasPlayed)},
             {"commonest_loss", jsonStringOrNull(found.commonestLoss)},
             {"commonest_loss_games", concat(found.lossesByIt)},
             {"ms_per_move", found.millisecondsAMove.empty() ? "null" : found.millisecondsAMove},
             {"error", jsonStringOrNull(found.error)},
             {"error_line", jsonStringOrNull(found.errorLine)},
             {"watch", jsonStringOrNull(found.watchCommand)}}));
    }
    std::vector<std::string> games;
    for (const BenchResults::Entry& game : report.results.games) {
        const auto nameOn = [&](Side side) { return jsonString(report.names[game.players[side]]); };
        const std::optional<Side> winner = winningSide(game);
        games.push_back(jsonRow({{"first", nameOn(kFirst)},
                                 {"second", nameOn(kSecond)},
                                 {"seed", concat(game.seed)},
                                 {"winner", winner ? nameOn(*winner) : "null"},
                                 {"cause", jsonString(game.cause)},
                                 {"moves", concat(game.moves)}}));
    }
    const auto skippedRow = [](const SkippedFile& file) {
        return jsonRow({{"file", jsonString(file.name)}, {"reason", jsonString(file.reason)}});
    };
    return jsonObject({{"size", jsonString(toText(report.size))},
                       {"players", jsonList(players)},
                       {"games", jsonList(games)},
                       {"skipped", jsonList(textsOf(report.skipped, skippedRow))}}) +
           '\n';
}

}  // namespace snake
