#include "ui/stage_scene.h"

#include <algorithm>
#include <array>

namespace snake {
namespace {

// A break shows what happened. It lasts a second, and then until a whole step has passed with no
// steering key, for one that came too late or is still held would send the next snake off unseen.
constexpr int kStepsASecondInBreak = 4;

constexpr auto kCup = std::to_array<std::string_view>({
    R"(  .-=======-.  )",
    R"( (|  * * *  |) )",
    R"(   \  ***@ /   )",
    R"(    '-. .-'    )",
    R"(     _| |_     )",
    R"(    [_____]    )",
});

std::string barOf(int eaten, int foods) {
    return '[' + std::string(static_cast<std::size_t>(eaten), '=') +
           std::string(static_cast<std::size_t>(foods - eaten), '-') + ']';
}

std::string tallyLine(std::string_view what, int points) {
    constexpr int kTallyWidth = 18;
    const std::string number = std::to_string(points);
    return fitted(what, kTallyWidth - columnsOf(number)) + number;
}

}  // namespace

StageScene::StageScene(Campaign& campaign, const GameSetup& setup, const ScoreTable& scores,
                       Pace& pace, const Preferences& preferences)
    : PersonScene(setup, scores, pace, preferences), campaign_(campaign) {
    if (campaign.game().moves() == 0) {
        waitForKey();
    }
}

bool StageScene::handle(Event event, Command command) {
    if (campaign_.isAtBreak() && directionOf(command)) {
        stepsOfBreakLeft_ = std::max(stepsOfBreakLeft_, 2);
        return true;
    }
    return PersonScene::handle(event, command);
}

std::optional<int> StageScene::speed() const {
    if (!PersonScene::speed()) {
        return std::nullopt;
    }
    // The chosen speed scales all the stages, and the classic one leaves them as they are.
    return campaign_.isAtBreak()
               ? kStepsASecondInBreak
               : std::max(campaign_.stage().speed * pace_.speed() / kClassicSpeed, 1);
}

void StageScene::step() {
    if (!campaign_.isAtBreak()) {
        PersonScene::step();
        stepsOfBreakLeft_ = kStepsASecondInBreak;
    } else if (--stepsOfBreakLeft_ <= 0) {
        campaign_.goOn();
        waitForKey();
    }
}

Score StageScene::score() const {
    return {campaign_.score(), "", campaign_.seed(),
            isWon() ? "the end" : "stage " + std::to_string(campaign_.stageNumber())};
}

int StageScene::drawBoard(Frame& frame, Size room, BoardView::Style style) {
    if (isWon()) {
        return drawEnding(frame, style.wide);
    }
    const int columns = PersonScene::drawBoard(frame, room, style);
    if (const std::optional<Bonus>& bonus = campaign_.bonus()) {
        view_.put(frame, board().pointOf(bonus->cell),
                  {static_cast<char32_t>('0' + bonus->worth()), Colour::inverse});
    }
    return columns;
}

int StageScene::drawEnding(Frame& frame, bool wide) const {
    const int columns = BoardView::roomFor(board().size(), wide).width;
    int row = 1;
    const auto centred = [&](std::string_view text, Colour colour = Colour::plain) {
        frame.write({(columns - columnsOf(text)) / 2, row++}, text, colour);
    };
    for (const std::string_view line : kCup) {
        centred(line, Colour::yellow);
    }
    centred("");
    centred("All ten stages cleared!", Colour::green);
    centred("");
    const Campaign::Points& points = campaign_.points();
    centred(tallyLine("Food", points.food));
    centred(tallyLine("Bonuses", points.bonuses));
    centred(tallyLine("Stages", points.stages));
    centred(tallyLine("Lives left", points.lives));
    centred("");
    centred(tallyLine("Score", campaign_.score()), Colour::yellow);
    return columns;
}

Panel StageScene::panel() const {
    Panel shown = PersonScene::panel();
    const Stage& stage = campaign_.stage();
    shown.headline.insert(
        shown.headline.begin(),
        {"Stage " + std::to_string(campaign_.stageNumber()) + " of " + std::to_string(kStageCount),
         std::string(stage.name), barOf(campaign_.eaten(), stage.foods),
         "Lives: " + std::to_string(campaign_.lives())});
    if (campaign_.isAtBreak() && !isOver()) {
        shown.status = campaign_.isStageCleared() ? "Stage cleared" : "Life lost";
    }
    if (const std::optional<Bonus>& bonus = campaign_.bonus()) {
        shown.note = "Bonus: " + std::to_string(bonus->worth());
    }
    return shown;
}

}  // namespace snake
