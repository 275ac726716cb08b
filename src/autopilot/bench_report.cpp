#include "autopilot/bench_report.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <sstream>

namespace snake {
namespace {

using Result = PilotRun::Result;
using Field = std::pair<std::string_view, std::string>;

// Not std::to_chars, whose tables would add 170 KB to the exe.
std::string decimal(double value, int places = 1) {
    std::ostringstream text;
    text.precision(places);
    text << std::fixed << value;
    return text.str();
}

std::string joined(std::span<const std::string> items, std::string_view separator) {
    std::string text;
    for (const std::string& item : items) {
        text.append(text.empty() ? "" : separator).append(item);
    }
    return text;
}

std::vector<std::string> seedsThat(Result result, const BenchResults& results) {
    std::vector<std::string> seeds;
    for (const BenchResults::Entry& game : results.games) {
        if (game.result == result) {
            seeds.push_back(std::to_string(game.seed));
        }
    }
    return seeds;
}

// Over all games, however they ended. Quantiles lie between the nearest two.
std::vector<Field> moveStatistics(const BenchResults& results) {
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
    return std::to_string(seeds.size()) +
           (seeds.empty() ? ""
                          : " (seeds " + joined(shown, " ") +
                                (shown.size() < seeds.size() ? " ...; /json lists all)" : ")"));
}

std::string jsonObject(const std::vector<Field>& fields, const std::string& indent) {
    std::vector<std::string> lines(fields.size());
    std::ranges::transform(fields, lines.begin(), [&](const Field& field) {
        return (indent + "  \"").append(field.first) + "\": " + field.second;
    });
    return "{\n" + joined(lines, ",\n") + "\n" + indent + "}";
}

std::string jsonArray(std::span<const std::string> items) {
    return "[" + joined(items, ", ") + "]";
}

// The strings here are the program's own words, and need no escapes.
std::string jsonString(std::string_view text) {
    return '"' + std::string(text) + '"';
}

}  // namespace

std::string toText(const BenchReport& report) {
    const BenchResults& results = report.results;
    std::string text = "Pilot: " + std::string(report.pilot) + "\nSize: " + toText(report.size) +
                       "\nGames: " + std::to_string(results.games.size()) + " (from seed " +
                       std::to_string(results.games.front().seed) + ")" +
                       "\nWon: " + std::to_string(seedsThat(Result::won, results).size()) +
                       "\nLost: " + countWithSeeds(seedsThat(Result::lost, results)) +
                       "\nStalled: " + countWithSeeds(seedsThat(Result::stalled, results)) +
                       "\nMoves:\n";
    for (const auto& [name, value] : moveStatistics(results)) {
        text.append("  ").append(name).append(8 - name.size(), ' ').append(value) += '\n';
    }
    return text + "Mean length: " + meanLength(results) +
           "\nCPU time a game: " + cpuPerGame(report) + " s\n";
}

std::string toJson(const BenchReport& report) {
    const BenchResults& results = report.results;
    const std::vector<std::string> lost = seedsThat(Result::lost, results);
    const std::vector<std::string> stalled = seedsThat(Result::stalled, results);
    std::vector<std::string> movesPerFood;
    for (const auto [meals, moves] : results.stages) {
        movesPerFood.push_back(
            meals == 0 ? "null" : decimal(static_cast<double>(moves) / static_cast<double>(meals)));
    }
    return jsonObject({{"pilot", jsonString(report.pilot)},
                       {"size", jsonString(toText(report.size))},
                       {"games", std::to_string(results.games.size())},
                       {"seed", std::to_string(results.games.front().seed)},
                       {"won", std::to_string(seedsThat(Result::won, results).size())},
                       {"lost", std::to_string(lost.size())},
                       {"stalled", std::to_string(stalled.size())},
                       {"lost_seeds", jsonArray(lost)},
                       {"stalled_seeds", jsonArray(stalled)},
                       {"moves", jsonObject(moveStatistics(results), "  ")},
                       {"mean_length", meanLength(results)},
                       {"moves_per_food", jsonArray(movesPerFood)},
                       {"cpu_seconds_per_game", cpuPerGame(report)},
                       {"guaranteed", report.isGuaranteed ? "true" : "false"}},
                      "") +
           '\n';
}

}  // namespace snake
