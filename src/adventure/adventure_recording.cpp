// A recording holds its whole stage, and so replays even when the adventure's stage has changed.

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "adventure/adventure_rules.h"
#include "base/names.h"
#include "game/stored/recording_text.h"
#include "levels/start.h"

namespace snake {
namespace {

// In the order of Goal.
constexpr std::array<std::string_view, 4> kGoalNames{"eat", "grow", "race", "outlast"};

// A line that is left out stands for 0.
struct NumberLine {
    std::string_view name;
    int Task::* value;
    int most;
};

constexpr auto kNumberLines = std::to_array<NumberLine>({
    {"count", &Task::count, 1000},
    {"clock", &Task::seconds, 3600},
    {"rival", &Task::rival, 10},
    {"speed", &Task::speed, 100},
    {"growth", &Task::growth, 100},
    {"safe", &Task::safeSeconds, 3600},
});

// False if the line is none of a stage's.
bool readStageLine(const RecordingReader& reader, AdventureStage& stage) {
    const auto number = [&](std::string_view text, int most) {
        const int value = countUpTo(most, text);
        if (value == 0) {
            reader.fail(concat(inQuotes(text), " is not a number from 1 to ", most, '.'));
        }
        return value;
    };
    if (const NumberLine* const line = findIn(kNumberLines, reader.name())) {
        stage.task.*line->value = number(reader.value(), line->most);
    } else if (reader.name() == "stage") {
        const std::string written = reader.valueAsWritten();
        std::string_view rest = written;
        stage.number = number(plainForm(takeWord(rest)), kAdventureStages);
        stage.name = printable(rest);
    } else if (reader.name() == "goal") {
        const auto place = static_cast<std::size_t>(std::ranges::find(kGoalNames, reader.value()) -
                                                    kGoalNames.begin());
        if (place == kGoalNames.size()) {
            reader.fail(concat("a goal is ", alternatives(kGoalNames), '.'));
        }
        stage.task.goal = static_cast<Goal>(place);
    } else {
        return false;
    }
    return true;
}

void requirePlayable(const AdventureStage& stage, const GameStart& start,
                     const RecordingReader& reader) {
    const Task& task = stage.task;
    const bool needsRival = task.goal == Goal::race || task.goal == Goal::outlast;
    if (!start.seed || task.speed == 0 || (needsRival && task.rival == 0) ||
        (task.goal == Goal::outlast ? task.seconds : task.count) == 0) {
        reader.fail("the seed, the speed, the count, the clock or the rival is missing.");
    }
    try {
        if (task.rival > 0) {
            findDuelStart(*start.board);
        }
    } catch (const Failure& failure) {
        reader.fail(failure.what());
    }
}

}  // namespace

std::string AdventureRules::writeStart(const Recording& recording) const {
    GameStart start = recording.start;
    start.board = makeBoard(definition_->layout);
    std::string text =
        concat(markLines(kNamedKindFormat, start), "stage ", stageNumber_, ' ', definition_->name,
               "\ngoal ", kGoalNames.at(static_cast<std::size_t>(task().goal)), '\n');
    for (const NumberLine& line : kNumberLines) {
        text += task().*line.value > 0 ? concat(line.name, ' ', task().*line.value, '\n') : "";
    }
    return text + boardLines(start);
}

GameStart AdventureRules::readStart(RecordingReader& reader) const {
    AdventureStage stage;
    GameStart start =
        reader.readSettings(copy(), "play", [&] { return readStageLine(reader, stage); });
    requirePlayable(stage, start, reader);
    stage.layout = start.board->layout();
    stage.modifiers = start.modifiers;
    if (const AdventureStage today = adventureStage(stage.number); today.name == stage.name) {
        stage.idea = today.idea;
    }
    start.rules = std::make_shared<AdventureRules>(stage);
    start.players = namesOf(start.rules->players());
    return start;
}

std::string AdventureRules::endLine(const Game& game) const {
    return concat("try ", tries_, " stars ", stars(), ' ',
                  Rules::endLine(game));  // NOLINT(bugprone-parent-virtual-call): it has no lives
}

}  // namespace snake
