#include "storage/kept_game.h"

#include <algorithm>
#include <gsl/assert>

#include "base/text.h"
#include "levels/built_in_levels.h"
#include "storage/campaign_format.h"
#include "storage/format_mark.h"
#include "storage/recording_format.h"

namespace snake {
namespace {

constexpr FormatMark kKeptMark{"snake-kept-game", 1,
                               "this game was kept by a newer version of snake."};

class KeptGameParser {
public:
    explicit KeptGameParser(std::string_view bytes) : lines_(bytes) {}

    KeptGame parse() && {
        readHeader();
        headerEnd_ = lines_.number();
        if (!setup_.speed || entry_.contest.speed == 0 || entry_.score.points == 0) {
            refuse("the speed, the slowest speed or the score is missing.");
        }
        SoloOrCampaign game = setup_.stages ? SoloOrCampaign(readStages()) : readSoloGame();
        if (std::visit([](const auto& either) { return either.isOver(); }, game)) {
            refuse("the game below has ended.");
        }
        const Campaign* const campaign = std::get_if<Campaign>(&game);
        if (entry_.score.points !=
            (campaign != nullptr ? campaign->score() : std::get<SoloGame>(game).game().length())) {
            refuse("the score is not that of the game below.");
        }
        return {setup_, std::move(game), entry_};
    }

private:
    SoloGame readSoloGame() {
        const Recording recording = readRecording(std::move(lines_));
        if (!recording.seed) {
            refuse("the game below has no seed.");
        }
        const Seed seed = *recording.seed;
        completeSetup(recording.layout, seed);
        SoloGame solo(makeBoard(setup_.layoutFor(seed)), seed, true);
        for (std::size_t move = 0; move < recording.moves.size() && !solo.isOver(); ++move) {
            solo.step(recording.move(move));
        }
        if (solo.recording() != recording) {
            refuse("the game below is not the one that its set-up and seed give.");
        }
        return solo;
    }

    Campaign readStages() {
        if (setup_.hasLevel()) {
            refuse("the stages take no level.");
        }
        Campaign campaign = readCampaign(lines_);
        completeSetup(campaign.game().board().layout(), campaign.seed());
        return campaign;
    }

    [[noreturn]] void refuse(const std::string& problem) const {
        throw FileError(headerEnd_, problem);
    }

    int count(std::string_view text, int most) const {
        const int number = countUpTo(most, plainForm(text));
        if (number == 0) {
            lines_.fail(inQuotes(text) + " is not a number from 1 to " + std::to_string(most) +
                        ".");
        }
        return number;
    }

    void readHeader() {
        const std::string first = lines_.nextPlain().value_or("");
        std::string_view version = first;
        if (takeWord(version) != kKeptMark.name || !kKeptMark.isVersion(version, lines_)) {
            lines_.fail("this is not a kept game, which starts with \"snake-kept-game 1\".");
        }
        while (const std::optional<LineReader::Setting> setting = lines_.nextSetting()) {
            if (setting->name == "game" || setting->name == "stages") {
                setup_.stages = setting->name == "stages";
                return;
            }
            readSetting(setting->name, setting->value);
        }
        lines_.fail("the file is cut off before its game.");
    }

    void readSetting(const std::string& name, std::string_view value) {
        const std::string plain = plainForm(value);
        if (name == "speed") {
            setup_.speed = count(value, kTopSpeed);
        } else if (name == "slowest") {
            entry_.contest.speed = count(value, kTopSpeed);
        } else if (name == "score") {
            entry_.score.points = count(takeWord(value), kBoardLimits.most * kBoardLimits.most);
            entry_.score.date = printable(value);
        } else if (name == "restart" && plain == "same") {
            keepsSeed_ = true;
        } else if (name == "level" && std::ranges::count(levelNames(), plain) > 0) {
            setup_.level = plain;
        } else if (name == "algorithm" && findIn(allAlgorithms(), plain) != nullptr) {
            setup_.algorithm = findIn(allAlgorithms(), plain);
        } else if (name == "file" && !value.empty()) {
            setup_.levelFile = printable(value);
        } else if (!name.empty()) {
            lines_.fail(inQuotes(name + " " + plain) + " is not a setting.");
        }
    }

    // The recording holds the rest, a level file's picture too.
    void completeSetup(const Layout& layout, Seed seed) {
        setup_.wraps = layout.wraps;
        setup_.seed = keepsSeed_ ? std::optional(seed) : std::nullopt;
        if (!setup_.levelFile.empty()) {
            setup_.level.clear();
            setup_.drawing = layout;
        }
        setup_.fitTo(layout.size);
        entry_.score.seed = seed;
        entry_.contest.size = layout.size;
        entry_.contest.rules = setup_.rules();
    }

    LineReader lines_;
    GameSetup setup_;
    ScoreEntry entry_;
    bool keepsSeed_ = false;
    int headerEnd_ = 0;
};

std::string movesOf(const SoloOrCampaign& game) {
    if (const auto* const campaign = std::get_if<Campaign>(&game)) {
        return "stages\n" + toText(*campaign);
    }
    const std::optional<Recording>& recording = std::get<SoloGame>(game).recording();
    Expects(recording);
    return "game\n" + toText(*recording);
}

}  // namespace

std::string toText(const KeptGame& game) {
    const auto& [setup, played, entry] = game;
    Expects(setup.speed);
    const auto line = [](std::string_view name, const std::string& value) {
        return value.empty() ? "" : std::string(name) + ' ' + value + '\n';
    };
    return kKeptMark.line() + line("speed", std::to_string(*setup.speed)) +
           line("slowest", std::to_string(entry.contest.speed)) +
           line("score", std::to_string(entry.score.points) + ' ' + entry.score.date) +
           line("restart", setup.seed ? "same" : "") + line("level", setup.level) +
           line("algorithm", setup.level == kMazeLevel ? std::string(setup.algorithm->name) : "") +
           line("file", printable(setup.levelFile)) + movesOf(played);
}

KeptGame parseKeptGame(std::string_view bytes) {
    return KeptGameParser(bytes).parse();
}

}  // namespace snake
