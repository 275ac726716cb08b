#include "app/bench_report.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <map>
#include <numeric>

#include "base/text.h"

namespace snake {
namespace {

using Result = Contestant::Result;
using NamedValue = std::pair<std::string_view, std::string>;

// Not std::to_chars or a stream, which would add much to the exe.
std::string decimal(double value, int places = 1) {
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%.*f", places, value);
    return text.data();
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
    return std::to_string(seeds.size()) +
           (seeds.empty() ? ""
                          : " (seeds " + joined(shown, " ") +
                                (shown.size() < seeds.size() ? " ...; /json lists all)" : ")"));
}

std::string jsonObject(const std::vector<NamedValue>& fields, const std::string& indent) {
    std::vector<std::string> lines(fields.size());
    std::ranges::transform(fields, lines.begin(), [&](const NamedValue& field) {
        return (indent + "  \"").append(field.first) + "\": " + field.second;
    });
    return "{\n" + joined(lines, ",\n") + "\n" + indent + "}";
}

std::string jsonArray(std::span<const std::string> items) {
    return "[" + joined(items, ", ") + "]";
}

std::string jsonString(std::string_view text) {
    std::string json = "\"";
    // The way round mends text that is not UTF-8.
    for (const char character : toUtf8(charactersOf(text))) {
        if (const auto code = static_cast<unsigned char>(character); code < ' ') {
            json += "\\u" + inHex(code, 4);
        } else {
            json.append(character == '"' || character == '\\' ? "\\" : "") += character;
        }
    }
    return json + '"';
}

// A game that is neither won nor lost has stalled, or in a duel is drawn.
void addResults(std::vector<NamedValue>& fields, Size size, const BenchResults& results,
                Result undecided, const std::string& indent) {
    const bool isDuel = undecided == Result::drawn;
    const std::vector<std::string> lost = seedsThat(Result::lost, results);
    const std::vector<std::string> others = seedsThat(undecided, results);
    fields.insert(fields.end(), {{"size", jsonString(toText(size))},
                                 {"games", std::to_string(results.games.size())},
                                 {"seed", std::to_string(results.games.front().seed)},
                                 {"won", std::to_string(seedsThat(Result::won, results).size())},
                                 {"lost", std::to_string(lost.size())},
                                 {isDuel ? "drawn" : "stalled", std::to_string(others.size())},
                                 {"lost_seeds", jsonArray(lost)},
                                 {isDuel ? "drawn_seeds" : "stalled_seeds", jsonArray(others)},
                                 {"moves", jsonObject(moveStatistics(results), indent + "  ")},
                                 {"mean_length", meanLength(results)}});
}

// What pilots and bots have in common.
std::vector<NamedValue> jsonFields(std::string_view pilot, Size size, const BenchResults& results,
                                   const std::string& indent) {
    std::vector<std::string> movesPerFood;
    for (const auto [meals, moves] : results.parts) {
        movesPerFood.push_back(
            meals == 0 ? "null" : decimal(static_cast<double>(moves) / static_cast<double>(meals)));
    }
    std::vector<NamedValue> fields{{"pilot", jsonString(pilot)}};
    addResults(fields, size, results, Result::stalled, indent);
    fields.emplace_back("moves_per_food", jsonArray(movesPerFood));
    return fields;
}

std::string jsonOf(const BenchReport& report, const std::string& indent) {
    std::vector<NamedValue> fields = jsonFields(report.pilot, report.size, report.results, indent);
    fields.emplace_back("cpu_seconds_per_game", cpuPerGame(report));
    fields.emplace_back("guaranteed", report.isGuaranteed ? "true" : "false");
    return jsonObject(fields, indent);
}

std::string sizeAndGames(Size size, const BenchResults& results) {
    return "Size: " + toText(size) + "\nGames: " + std::to_string(results.games.size()) +
           " (from seed " + std::to_string(results.games.front().seed) + ")\n";
}

std::map<std::string_view, std::vector<std::string>> forfeitedSeeds(const BenchResults& results) {
    std::map<std::string_view, std::vector<std::string>> seeds;
    for (const BenchResults::Entry& game : results.games) {
        if (!game.forfeit.empty()) {
            seeds[game.forfeit].push_back(std::to_string(game.seed));
        }
    }
    return seeds;
}

std::string faultLines(const BenchResults& results) {
    std::string text;
    for (const auto& [cause, seeds] : forfeitedSeeds(results)) {
        text.append("  ").append(cause).append(": ").append(countWithSeeds(seeds)) += '\n';
    }
    return text;
}

void addBotFields(std::vector<NamedValue>& fields, std::string_view command,
                  const BenchResults& results) {
    std::vector<NamedValue> faults;
    for (const auto& [cause, seeds] : forfeitedSeeds(results)) {
        faults.emplace_back(cause, jsonArray(seeds));
    }
    fields.emplace_back("command", jsonString(command));
    fields.emplace_back("fault_seeds", faults.empty() ? "{}" : jsonObject(faults, "  "));
}

std::vector<NamedValue> columnFor(std::string_view name, const BenchResults& results) {
    const auto count = [&](Result result) {
        return std::to_string(seedsThat(result, results).size());
    };
    double meals = 0;
    double moves = 0;
    for (const BenchResults::Part& part : results.parts) {
        meals += static_cast<double>(part.meals);
        moves += static_cast<double>(part.moves);
    }
    return {{"", std::string(name)},
            {"Won", count(Result::won)},
            {"Lost", count(Result::lost)},
            {"Stalled", count(Result::stalled)},
            {"Mean length", meanLength(results)},
            {"Mean moves", moveStatistics(results).front().second},
            {"Moves a food", meals == 0 ? "-" : decimal(moves / meals)}};
}

}  // namespace

std::string toText(const BenchReport& report) {
    const BenchResults& results = report.results;
    std::string text =
        "Pilot: " + std::string(report.pilot) + '\n' + sizeAndGames(report.size, results) +
        "Won: " + std::to_string(seedsThat(Result::won, results).size()) +
        "\nLost: " + countWithSeeds(seedsThat(Result::lost, results)) +
        "\nStalled: " + countWithSeeds(seedsThat(Result::stalled, results)) + "\nMoves:\n";
    for (const auto& [name, value] : moveStatistics(results)) {
        text.append("  ").append(name).append(8 - name.size(), ' ').append(value) += '\n';
    }
    return text + "Mean length: " + meanLength(results) +
           "\nCPU time a game: " + cpuPerGame(report) + " s\n";
}

std::string toJson(const BenchReport& report) {
    return jsonOf(report, "") + '\n';
}

std::string toText(const BotReport& report) {
    static constexpr std::size_t kColumnWidth = 12;
    const auto blanksFor = [](std::string_view cell) {
        return std::string(kColumnWidth - std::min(cell.size(), kColumnWidth), ' ');
    };
    std::string text = "Bot: " + printable(report.command) + '\n' +
                       sizeAndGames(report.baseline.size, report.results);
    const std::vector<NamedValue> bot = columnFor("bot", report.results);
    const std::vector<NamedValue> pilot = columnFor(report.baseline.pilot, report.baseline.results);
    for (std::size_t row = 0; row < bot.size(); ++row) {
        text.append(bot[row].first).append(blanksFor(bot[row].first));
        for (const std::string& cell : {bot[row].second, pilot[row].second}) {
            text.append(" ").append(blanksFor(cell)).append(cell);
        }
        text += '\n';
    }
    text += "The bot lost: " + countWithSeeds(seedsThat(Result::lost, report.results)) + '\n';
    text += faultLines(report.results);
    return text + "The bot stalled: " + countWithSeeds(seedsThat(Result::stalled, report.results)) +
           '\n';
}

std::string toJson(const BotReport& report) {
    std::vector<NamedValue> fields = jsonFields("bot", report.baseline.size, report.results, "");
    addBotFields(fields, report.command, report.results);
    fields.emplace_back("baseline", jsonOf(report.baseline, "  "));
    return jsonObject(fields, "") + '\n';
}

std::string toText(const DuelReport& report) {
    const BenchResults& results = report.results;
    const std::string first =
        report.command.empty() ? report.players[kFirst] : printable(report.command);
    return "Duel: " + first + " against " + report.players[kSecond] + '\n' +
           sizeAndGames(report.size, results) +
           "Won: " + std::to_string(seedsThat(Result::won, results).size()) +
           "\nLost: " + countWithSeeds(seedsThat(Result::lost, results)) + '\n' +
           faultLines(results) + "Drawn: " + countWithSeeds(seedsThat(Result::drawn, results)) +
           "\nMean moves: " + moveStatistics(results).front().second +
           "\nMean length: " + meanLength(results) + '\n';
}

std::string toJson(const DuelReport& report) {
    std::vector<NamedValue> fields{{"first", jsonString(report.players[kFirst])},
                                   {"second", jsonString(report.players[kSecond])}};
    addResults(fields, report.size, report.results, Result::drawn, "");
    if (!report.command.empty()) {
        addBotFields(fields, report.command, report.results);
    }
    return jsonObject(fields, "") + '\n';
}

}  // namespace snake
