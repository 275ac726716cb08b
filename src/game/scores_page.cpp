#include "game/scores_page.h"

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "game/play.h"
#include "game/replay_mode.h"

namespace snake {
namespace {

MenuPage bestGamePage(Menu& menu, const std::string& file, const std::string& about) {
    const auto rowFor = [&](std::string_view mode, std::string_view label, std::string_view hint) {
        Request request{.mode = mode, .isFromMenu = true};
        setRecordingFile(request, file);
        return menu.starts(std::string(label), request, concat(about, ' ', hint));
    };
    MenuPage page{{rowFor("replay", "Replay it", "Watch it again.")}};
    try {
        const Features features = menu.app().features();
        const auto game = std::make_shared<Game>(readRecordedGame(file, features).game);
        if (const Challenge* const challenge = challengeFor(*game, features)) {
            page.rows.push_back(rowFor(challenge->mode, challenge->label, challenge->hint));
        }
        for (MenuRow& row : page.rows) {
            row.preview = [game] { return game->preview(); };
        }
    } catch (const Failure& failure) {
        page.rows.front() = dimmedIf(capitalised(failure.what()), page.rows.front(), "damaged");
    }
    return page;
}

// Scores from before recordings were kept have none, so it leads to the best game that has one.
MenuRow listRow(Menu& menu, const ScoreList& list, const std::vector<Score>& scores) {
    const std::string title = titleOf(list, scores.front(), menu.app().features());
    // The menu has little room for a label, so the size and the speed stand in the record.
    const bool isFile = list.rules.starts_with("file-") && !scores.front().note.empty();
    const std::string label =
        isFile ? printable(scores.front().note) : capitalised(printable(list.rules));
    const std::string record =
        concat("best ", scores.front().points, " on ", toText(list.size), ", speed ", list.speed);
    for (std::size_t place = 0; place < std::min(scores.size(), BestGames::kLeaders); ++place) {
        const Score& score = scores[place];
        if (const std::string file = filesOf(menu).bestGames().fileOf({list, score});
            isThere(file)) {
            const std::string about =
                concat(title, ": ", score.points, " on ", score.date,
                       place > 0 ? concat(", in place ", place + 1) : "", '.');
            const auto page = [file, about](Menu& same) { return bestGamePage(same, file, about); };
            return withRecord(menu.opens(label, about + " Enter leads to that game.", page),
                              record);
        }
    }
    return dimmedIf(title + ": no recording is kept of its best games.", {label}, record);
}

}  // namespace

MenuPage scoresPage(Menu& menu) {
    MenuPage page{{menu.shows("All scores", {.mode = "scores"}, "The best ten of each list.")}};
    for (const auto& [list, scores] : filesOf(menu).scores().lists()) {
        page.rows.push_back(listRow(menu, list, scores));
    }
    return page;
}

}  // namespace snake
