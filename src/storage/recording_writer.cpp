#include "base/text.h"
#include "levels/level.h"
#include "levels/start.h"
#include "play/replay.h"
#include "storage/recording_format.h"

namespace snake {
namespace {

std::string boardLines(const Recording& recording) {
    const Layout& layout = recording.layout;
    std::string text = concat("size ", toText(layout.size), '\n');
    if (recording.seed) {
        text += concat("seed ", *recording.seed, '\n');
    }
    text += layout.wraps ? "wrap yes\n" : "";
    if (layout != Layout{.size = layout.size, .wraps = layout.wraps}) {
        for (const std::string& row : pictureOf(layout)) {
            text += concat("level ", row, '\n');
        }
        if (layout.tail != floorBeside(Board(layout), layout.head).front()) {
            text += concat("tail ", toText(layout.tail), '\n');
        }
    }
    return text;
}

void appendMeals(std::string& text, const Recording::Round& round) {
    for (auto meal = round.meals.begin(); meal != round.meals.end(); ++meal) {
        const std::size_t end =
            meal + 1 == round.meals.end() ? round.moves[kFirst].size() : meal[1].firstMove;
        text += "food " + toText(meal->food);
        for (const std::string& letters : round.moves) {
            if (!letters.empty() && end > meal->firstMove) {
                text.append(" ").append(letters, meal->firstMove, end - meal->firstMove);
            }
        }
        text += '\n';
    }
}

void appendSolo(std::string& text, const Recording& recording) {
    const Recording::Round& round = recording.rounds.front();
    // Without the count, a file cut at the end of a line would pass for a game quit early.
    text += concat(boardLines(recording), "moves ", round.moves[kFirst].size(), '\n');
    appendMeals(text, round);
}

void appendDuel(std::string& text, const Recording& recording) {
    text += concat(boardLines(recording), "players ", recording.players[kFirst], ' ',
                   recording.players[kSecond], '\n');
    for (const Recording::Round& round : recording.rounds) {
        text += "round";
        for (const Placing& start : round.starts) {
            text += concat(' ', toText(start.head), ' ', toText(start.tail));
        }
        text += '\n';
        appendMeals(text, round);
        if (round.forfeitedBy) {
            text += concat("forfeit ", kSideNames[*round.forfeitedBy], '\n');
        }
    }
    text += "end\n";
}

// The seed gives the food and the bonuses, so only the moves are written.
void appendStages(std::string& text, const Recording& recording) {
    constexpr std::size_t kMovesALine = 72;
    const Course& course = recording.course;
    if (course.day) {
        text += concat("daily ", toText(*course.day), '\n');
    } else if (course.isEndless) {
        text += "endless\n";
    } else if (course.firstStage > 1) {
        text += concat("from ", course.firstStage, '\n');
    }
    text += concat("seed ", recording.seed.value_or(0), '\n');
    for (const Recording::Round& round : recording.rounds) {
        for (std::size_t at = 0; at < round.moves[kFirst].size(); at += kMovesALine) {
            text += concat("play ", round.moves[kFirst].substr(at, kMovesALine), '\n');
        }
    }
    const std::unique_ptr<LiveGame> game = startOf(recording);
    playMovesOf(recording, *game);
    text += lastLineOf(dynamic_cast<const Campaign&>(*game)) + '\n';
}

}  // namespace

std::string toText(const Recording& recording) {
    std::string text = concat(kRecordingMark, ' ', formatVersionOf(recording.kind), '\n');
    switch (recording.kind) {
        case GameKind::solo:
            appendSolo(text, recording);
            break;
        case GameKind::duel:
            appendDuel(text, recording);
            break;
        case GameKind::stages:
            appendStages(text, recording);
            break;
    }
    return text;
}

std::string toText(Point point) {
    return concat(point.x, ',', point.y);
}

std::string lastLineOf(const Campaign& campaign) {
    const Game& game = campaign.game();
    return concat("end stage ", campaign.stageNumber(), " lives ", campaign.lives(), " score ",
                  campaign.score(), " head ", toText(game.board().pointOf(game.head())),
                  game.food() ? " food " + toText(game.board().pointOf(game.foodCell())) : "",
                  " moves ", campaign.moves());
}

}  // namespace snake
