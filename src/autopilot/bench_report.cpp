#include "autopilot/bench_report.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <sstream>

#include "base/text.h"

namespace snake {
namespace {

using Result = Contestant::Result;
using Figure = std::pair<std::string_view, std::string>;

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
std::vector<Figure> moveStatistics(const BenchResults& results) {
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

std::string jsonObject(const std::vector<Figure>& fields, const std::string& indent) {
    std::vector<std::string> lines(fields.size());
    std::ranges::transform(fields, lines.begin(), [&](const Figure& field) {
        return (indent + "  \"").append(field.first) + "\": " + field.second;
    });
    return "{\n" + joined(lines, ",\n") + "\n" + indent + "}";
}

std::string jsonArray(std::span<const std::string> items) {
    return "[" + joined(items, ", ") + "]";
}

std::string jsonString(std::string_view text) {
    constexpr std::string_view kHexDigits = "0123456789abcdef";
    std::string json = "\"";
    // The way round mends text that is not UTF-8.
    for (const char character : toUtf8(charactersOf(text))) {
        if (const auto code = static_cast<unsigned char>(character); code < ' ') {
            json.append("\\u00").append({kHexDigits[code / 16], kHexDigits[code % 16]});
        } else {
            json.append(character == '"' || character == '\\' ? "\\" : "") += character;
        }
    }
    return json + '"';
}

// What pilots and bots have in common.
std::vector<Figure> jsonFields(std::string_view pilot, Size size, const BenchResults& results,
                               const std::string& indent) {
    const std::vector<std::string> lost = seedsThat(Result::lost, results);
    const std::vector<std::string> stalled = seedsThat(Result::stalled, results);
    std::vector<std::string> movesPerFood;
    for (const auto [meals, moves] : results.stages) {
        movesPerFood.push_back(
            meals == 0 ? "null" : decimal(static_cast<double>(moves) / static_cast<double>(meals)));
    }
    return {{"pilot", jsonString(pilot)},
            {"size", jsonString(toText(size))},
            {"games", std::to_string(results.games.size())},
            {"seed", std::to_string(results.games.front().seed)},
            {"won", std::to_string(seedsThat(Result::won, results).size())},
            {"lost", std::to_string(lost.size())},
            {"stalled", std::to_string(stalled.size())},
            {"lost_seeds", jsonArray(lost)},
            {"stalled_seeds", jsonArray(stalled)},
            {"moves", jsonObject(moveStatistics(results), indent + "  ")},
            {"mean_length", meanLength(results)},
            {"moves_per_food", jsonArray(movesPerFood)}};
}

std::string jsonOf(const BenchReport& report, const std::string& indent) {
    std::vector<Figure> fields = jsonFields(report.pilot, report.size, report.results, indent);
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

void addBotFields(std::vector<Figure>& fields, std::string_view command,
                  const BenchResults& results) {
    std::vector<Figure> faults;
    for (const auto& [cause, seeds] : forfeitedSeeds(results)) {
        faults.emplace_back(cause, jsonArray(seeds));
    }
    fields.emplace_back("command", jsonString(command));
    fields.emplace_back("fault_seeds", faults.empty() ? "{}" : jsonObject(faults, "  "));
}

std::vector<Figure> columnFor(std::string_view name, const BenchResults& results) {
    const auto count = [&](Result result) {
        return std::to_string(seedsThat(result, results).size());
    };
    double meals = 0;
    double moves = 0;
    for (const BenchResults::Stage& stage : results.stages) {
        meals += static_cast<double>(stage.meals);
        moves += static_cast<double>(stage.moves);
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
    const std::vector<Figure> bot = columnFor("bot", report.results);
    const std::vector<Figure> pilot = columnFor(report.baseline.pilot, report.baseline.results);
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
    std::vector<Figure> fields = jsonFields("bot", report.baseline.size, report.results, "");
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
    const BenchResults& results = report.results;
    const std::vector<std::string> lost = seedsThat(Result::lost, results);
    const std::vector<std::string> drawn = seedsThat(Result::drawn, results);
    std::vector<Figure> fields{{"first", jsonString(report.players[kFirst])},
                               {"second", jsonString(report.players[kSecond])},
                               {"size", jsonString(toText(report.size))},
                               {"games", std::to_string(results.games.size())},
                               {"seed", std::to_string(results.games.front().seed)},
                               {"won", std::to_string(seedsThat(Result::won, results).size())},
                               {"lost", std::to_string(lost.size())},
                               {"drawn", std::to_string(drawn.size())},
                               {"lost_seeds", jsonArray(lost)},
                               {"drawn_seeds", jsonArray(drawn)},
                               {"moves", jsonObject(moveStatistics(results), "  ")},
                               {"mean_length", meanLength(results)}};
    if (!report.command.empty()) {
        addBotFields(fields, report.command, results);
    }
    return jsonObject(fields, "") + '\n';
}

}  // namespace snake
