#include "bench/tournament_report.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <tuple>
#include <utility>

#include "base/size_text.h"
#include "base/text.h"
#include "bench/report_text.h"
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
};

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

// Over those that follow it in the ranking.
std::string leadText(const Entrant& entrant, const Entrant& next) {
    const std::vector<std::string>& near = entrant.withinChance;
    if (next.hasPlayed && next.total.score() == entrant.total.score()) {
        return "tie with " + next.name;
    }
    if (near.empty()) {
        return "clear";
    }
    return near.size() == 1 ? "within chance of " + near.front()
                            : "within chance down to " + near.back();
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
        if (!entrant.hasPlayed) {
            text += "  did not play";
        } else if (at + 1 < ranking.size()) {
            text += "  " + leadText(entrant, ranking[at + 1]);
        }
        text += '\n';
    }
    return text;
}

}  // namespace

// The ranking comes last, where it stays in view.
std::string toText(const TournamentReport& report) {
    const std::vector<Entrant> ranking = rankingOf(report);
    const std::vector<BenchResults::Entry>& games = report.results.games;
    return concat("Tournament: ", ranking.size(), " players\nSize: ", toText(report.size),
                  "\nGames: ", games.size(), " (from seed ", games.front().seed, ")\n",
                  commandsText(ranking), winsText(ranking), rankingText(ranking));
}

bool hasAnyonePlayed(const TournamentReport& report) {
    return std::ranges::any_of(report.results.games, [](const BenchResults::Entry& game) {
        return hasPlayed(game, kFirst) || hasPlayed(game, kSecond);
    });
}

std::string toJson(const TournamentReport& report) {
    std::vector<std::string> players;
    for (Entrant& entrant : rankingOf(report)) {
        std::ranges::transform(entrant.withinChance, entrant.withinChance.begin(), jsonString);
        players.push_back(jsonRow({{"name", jsonString(entrant.name)},
                                   {"won", concat(entrant.total.won)},
                                   {"lost", concat(entrant.total.lost)},
                                   {"drawn", concat(entrant.total.drawn)},
                                   {"command", jsonStringOrNull(entrant.command)},
                                   {"withdrawn", entrant.isWithdrawn ? "true" : "false"},
                                   {"within_chance", jsonArray(entrant.withinChance)},
                                   {"played", entrant.hasPlayed ? "true" : "false"}}));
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
    return concat(jsonObject({{"size", jsonString(toText(report.size))},
                              {"players", jsonList(players, "  ")},
                              {"games", jsonList(games, "  ")}},
                             ""),
                  '\n');
}

}  // namespace snake
