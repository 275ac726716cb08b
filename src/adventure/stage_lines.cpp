#include "adventure/stage_lines.h"

#include <algorithm>
#include <array>
#include <cstddef>

#include "base/names.h"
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

}  // namespace

std::string stageLines(const AdventureStage& stage) {
    std::string text = concat("stage ", stage.number, ' ', stage.name, "\ngoal ",
                              kGoalNames.at(static_cast<std::size_t>(stage.task.goal)), '\n');
    for (const auto& [name, value, most] : kNumberLines) {
        text += stage.task.*value > 0 ? concat(name, ' ', stage.task.*value, '\n') : "";
    }
    return text;
}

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

}  // namespace snake
