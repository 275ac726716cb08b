#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <map>
#include <numeric>
#include <optional>
#include <span>
#include <string_view>

#include "bench/report_text.h"
#include "bench/reports.h"
#include "console/frame.h"

namespace snake {
namespace {

using Result = BenchResults::Result;

std::vector<std::string> seedsThat(Result result, const BenchResults& results) {
    std::vector<std::string> seeds;
    for (const BenchResults::Entry& game : results.games) {
        if (game.result == result) {
            seeds.push_back(concat(game.seed));
        }
    }
    return seeds;
}

// Over all games, however they ended. Quantiles lie between the nearest two.
std::vector<NamedValue> moveStatistics(const BenchResults& results) {
    std::vector<double> moves(results.games.size());
    std::ranges::transform(results.games, moves.begin(),
                           [](const auto& game) { return static_cast<double>(game.moves); });
    std::ranges::sort(moves);
    const auto count = static_cast<double>(moves.size());
    const double mean = std::accumulate(moves.begin(), moves.end(), 0.0) / count;
    double squares = 0;
    for (const double each : moves) {
        squares += (each - mean) * (each - mean);
    }
    const auto quantile = [&](double share) {
        const double rank = share * (count - 1);
        return decimal(std::lerp(moves[static_cast<std::size_t>(std::floor(rank))],
                                 moves[static_cast<std::size_t>(std::ceil(rank))],
                                 rank - std::floor(rank)));
    };
    return {{"mean", decimal(mean)},
            {"stddev", decimal(std::sqrt(squares / std::max(count - 1, 1.0)))},
            {"min", decimal(moves.front(), 0)},
            {"q25", quantile(0.25)},
            {"median", quantile(0.5)},
            {"q75", quantile(0.75)},
            {"max", decimal(moves.back(), 0)}};
}

std::string meanLength(const BenchResults& results) {
    double total = 0;
    for (const BenchResults::Entry& game : results.games) {
        total += game.length;
    }
    return decimal(total / static_cast<double>(results.games.size()));
}

std::string cpuPerGame(const BenchReport& report) {
    return decimal(report.cpuSeconds / static_cast<double>(report.results.games.size()), 4);
}

std::string countWithSeeds(const std::vector<std::string>& seeds) {
    constexpr std::size_t kSeedsShown = 10;
    const auto shown = std::span(seeds).first(std::min(seeds.size(), kSeedsShown));
    return concat(seeds.size()) +
           (seeds.empty() ? ""
                          : " (seeds " + joined(shown, " ") +
                                (shown.size() < seeds.size() ? " ...; /json lists all)" : ")"));
}

std::vector<NamedValue> lossesByCause(const BenchResults& results) {
    std::map<std::string_view, int> counts;
    for (const BenchResults::Entry& game : results.games) {
        if (game.result == Result::lost) {
            ++counts[game.cause];
        }
    }
    std::vector<NamedValue> losses;
    losses.reserve(counts.size());
    for (const auto& [cause, count] : counts) {
        losses.emplace_back(cause, concat(count));
    }
    return losses;
}

std::string lossesLine(const BenchResults& results) {
    const std::vector<std::string> counts =
        textsOf(lossesByCause(results),
                [](const NamedValue& each) { return concat(each.first, ' ', each.second); });
    return counts.empty() ? "" : concat("Losses by cause: ", joined(counts, ", "), '\n');
}

std::string gameRow(const BenchResults::Entry& game) {
    constexpr std::array kResultNames{"won", "lost", "stalled", "drawn"};  // in Result's order
    return jsonRow({{"seed", concat(game.seed)},
                    {"result", jsonString(kResultNames.at(static_cast<std::size_t>(game.result)))},
                    {"cause", jsonStringOrNull(game.cause)},
                    {"moves", concat(game.moves)},
                    {"length", concat(game.length)}});
}

std::map<std::string_view, std::vector<std::string>> faultSeeds(const BenchResults& results) {
    std::map<std::string_view, std::vector<std::string>> seeds;
    for (const BenchResults::Entry& game : results.games) {
        if (!game.fault.empty()) {
            seeds[game.fault].push_back(concat(game.seed));
        }
    }
    return seeds;
}

// `none` stands for a part without a meal.
std::string movesPerFood(BenchResults::Part part, const std::string& none) {
    return part.meals == 0
               ? none
               : decimal(static_cast<double>(part.moves) / static_cast<double>(part.meals));
}

// For each snake of the arena, as a line or as JSON.
std::vector<std::string> winsOfEach(const BenchReport& report, bool isJson) {
    std::vector<std::string> all;
    for (Side side = kFirst; side < report.names.size(); ++side) {
        const std::string& name = report.names[side];
        const std::string won = concat(std::ranges::count(report.results.games, std::optional(side),
                                                          &BenchResults::Entry::winner));
        all.push_back(isJson ? jsonRow({{"name", jsonString(name)}, {"won", won}})
                             : concat("  ", name, ": ", won, '\n'));
    }
    return all;
}

std::string jsonOf(const BenchReport& report) {
    const BenchResults& results = report.results;
    const std::vector<std::string> lost = seedsThat(Result::lost, results);
    const std::vector<std::string> undecided =
        seedsThat(report.hasRival() ? Result::drawn : Result::stalled, results);
    std::vector<NamedValue> fields{
        {report.hasRival() ? "first" : "pilot", jsonString(report.names[kFirst])}};
    if (report.isArena()) {
        fields.emplace_back("players", jsonList(winsOfEach(report, true)));
    } else if (report.hasRival()) {
        fields.emplace_back("second", jsonString(report.names[kSecond]));
    }
    fields.insert(fields.end(),
                  {{"size", jsonString(toText(report.size))},
                   {"games", concat(results.games.size())},
                   {"seed", concat(results.games.front().seed)},
                   {"won", concat(seedsThat(Result::won, results).size())},
                   {"lost", concat(lost.size())},
                   {report.hasRival() ? "drawn" : "stalled", concat(undecided.size())},
                   {"lost_seeds", jsonArray(lost)},
                   {report.hasRival() ? "drawn_seeds" : "stalled_seeds", jsonArray(undecided)},
                   {"moves", jsonObject(moveStatistics(results))},
                   {"mean_length", meanLength(results)},
                   {"losses_by_cause", jsonRow(lossesByCause(results))},
                   {"results", jsonList(textsOf(results.games, gameRow))}});
    if (!report.secondCommand.empty() && !report.isArena()) {
        fields.emplace_back("second_command", jsonString(report.secondCommand));
    }
    if (!report.hasRival()) {
        fields.emplace_back("moves_per_food", jsonArray(textsOf(results.parts, [](auto part) {
                                return movesPerFood(part, "null");
                            })));
    }
    if (!report.command.empty()) {
        std::vector<NamedValue> faults;
        for (const auto& [cause, seeds] : faultSeeds(results)) {
            faults.emplace_back(cause, jsonArray(seeds));
        }
        fields.emplace_back("command", jsonString(report.command));
        fields.emplace_back("fault_seeds", jsonObject(faults));
    } else if (!report.hasRival()) {
        fields.emplace_back("cpu_seconds_per_game", cpuPerGame(report));
        fields.emplace_back("guaranteed", jsonBool(report.isGuaranteed));
    }
    if (report.baseline) {
        fields.emplace_back("baseline", jsonOf(*report.baseline));
    }
    return jsonObject(fields);
}

std::vector<NamedValue> columnFor(const BenchReport& report) {
    const BenchResults& results = report.results;
    const auto count = [&](Result result) { return concat(seedsThat(result, results).size()); };
    BenchResults::Part all;
    for (const BenchResults::Part& part : results.parts) {
        all += part;
    }
    return {{"", report.names[kFirst]},
            {"Won", count(Result::won)},
            {"Lost", count(Result::lost)},
            {"Stalled", count(Result::stalled)},
            {"Mean length", meanLength(results)},
            {"Mean moves", moveStatistics(results).front().second},
            {"Moves a food", movesPerFood(all, "-")}};
}

std::string tableOf(const BenchReport& report) {
    constexpr int kColumnWidth = 12;
    std::vector columns(1, columnFor(report));
    if (report.baseline) {
        columns.push_back(columnFor(*report.baseline));
    }
    std::string text;
    for (std::size_t row = 0; row < columns.front().size(); ++row) {
        text += padded(columns.front()[row].first, kColumnWidth);
        for (const std::vector<NamedValue>& column : columns) {
            text += ' ' + rightAligned(column[row].second, kColumnWidth);
        }
        text += '\n';
    }
    return text;
}

}  // namespace

std::string toText(const BenchReport& report) {
    const BenchResults& results = report.results;
    const auto seedsLine = [&](std::string_view label, Result result) {
        return concat(label, countWithSeeds(seedsThat(result, results)), '\n');
    };
    const std::string first =
        report.command.empty() ? report.names[kFirst] : printable(report.command);
    const std::string second =
        report.secondCommand.empty() ? report.names.back() : printable(report.secondCommand);
    const std::string games = '\n' + gamesText(report.size, results);
    const std::string won = concat("Won: ", seedsThat(Result::won, results).size(), '\n');
    std::string faults;
    for (const auto& [cause, seeds] : faultSeeds(results)) {
        faults += concat("  ", cause, ": ", countWithSeeds(seeds), '\n');
    }
    if (report.hasRival()) {
        const std::string rivals =
            report.isArena() ? joined(std::span(report.names).subspan(1), ", ") : second;
        return concat(
            report.isArena() ? "Arena: " : "Duel: ", first, " against ", rivals, games, won,
            seedsLine("Lost: ", Result::lost), faults, seedsLine("Drawn: ", Result::drawn),
            "Mean moves: ", moveStatistics(results).front().second,
            "\nMean length: ", meanLength(results), '\n', lossesLine(results),
            report.isArena() ? "Won by each:\n" + joined(winsOfEach(report, false), "") : "");
    }
    if (!report.command.empty()) {
        return concat("Bot: ", first, games, tableOf(report),
                      seedsLine("The bot lost: ", Result::lost), faults,
                      seedsLine("The bot stalled: ", Result::stalled), lossesLine(results));
    }
    std::string moves;
    for (const auto& [name, value] : moveStatistics(results)) {
        moves += concat("  ", padded(name, 8), value, '\n');
    }
    return concat("Pilot: ", first, games, won, seedsLine("Lost: ", Result::lost),
                  seedsLine("Stalled: ", Result::stalled), "Moves:\n", moves,
                  "Mean length: ", meanLength(results), "\nCPU time a game: ", cpuPerGame(report),
                  " s\n", lossesLine(results));
}

std::string toJson(const BenchReport& report) {
    return jsonOf(report) + '\n';
}

}  // namespace snake
