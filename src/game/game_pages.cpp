#include "game/game_pages.h"

#include <algorithm>
#include <utility>

#include "game/replay_mode.h"

namespace snake {
namespace {

std::string labelOf(const KeptGame& kept, Features features) {
    try {
        if (!kept.mode.empty()) {
            return std::string(kept.keptMode(features).label);
        }
        const GameSetup setup = kept.setup(features);
        const std::string label = setup.rules->label(setup);
        return setup.companion ? setup.companion->label(label) : label;
    } catch (const Failure&) {
        return "A damaged game";
    }
}

void describe(MenuRow& row, const KeptGame& kept, Features features) {
    if (!kept.mode.empty()) {
        row.record = kept.readWith(kept.keptMode(features).summary);
        row.hint = "Go on with this.";
        return;
    }
    const std::shared_ptr<const Game> game = kept.open(features).game;
    row.record = game->rules().summary(*game);
    row.hint = concat("Go on with this game, after ",
                      counted(static_cast<std::uint64_t>(game->moves()), "move"), '.');
    row.preview = [game] { return game->preview(); };
}

MenuPage continuePage(Menu& menu) {
    MenuPage page;
    for (const KeptGame& kept : filesOf(menu).keptGames()) {
        page.rows.push_back(rowOf(kept, menu));
    }
    if (page.rows.empty()) {
        page.rows.push_back(dimmedIf(
            "A game is kept here if you eat, and then leave before its end.", {"No game is left"}));
    }
    return page;
}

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
    const bool isFile = list.rules.starts_with(kFilePrefix) && !scores.front().note.empty();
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

MenuPage scoresPage(Menu& menu) {
    MenuPage page{{menu.shows("All scores", {.mode = "scores"}, "The best ten of each list.")}};
    for (const auto& [list, scores] : filesOf(menu).scores().lists()) {
        page.rows.push_back(listRow(menu, list, scores));
    }
    return page;
}

}  // namespace

MenuRow continueRow(Menu& menu) {
    const KeptGames kept = filesOf(menu).keptGames();
    const MenuRow row = menu.opens("Continue", "The games that you left.", continuePage);
    if (kept.empty()) {
        return dimmedIf("There is no game to continue. One is kept if you eat and then leave.",
                        row);
    }
    return withRecord(row,
                      concat(labelOf(kept.front(), menu.app().features()),
                             kept.size() > 1 ? concat(" (", kept.size(), " games in all)") : ""));
}

MenuRow scoresRow(Menu& menu) {
    const PlayerFiles& files = filesOf(menu);
    const bool hasNone = files.scores().lists().empty() &&
                         listingOf({}, files.progress(), menu.app().features()).empty();
    return dimmedIf(
        hasNone ? "No scores yet." : "",
        menu.opens("Scores", "The best ten for each board and speed, and your best games.",
                   scoresPage));
}

std::string listingOf(const ScoreTable& scores, const Progress& progress, Features features) {
    std::string text = listing(scores, features);
    for (const Feature& feature : features) {
        const std::string more =
            feature.listProgress != nullptr ? feature.listProgress(progress) : "";
        text += concat(text.empty() || more.empty() ? "" : "\n", more);
    }
    return text;
}

MenuRow rowOf(const KeptGame& kept, Menu& menu) {
    Request request{.mode = "resume", .isFromMenu = true};
    request.options.get<ResumeOptions>().number = kept.number;
    const Features features = menu.app().features();
    MenuRow row = menu.starts(labelOf(kept, features), request, "");
    // A game is played again only when its row comes into view.
    row.complete = [kept, features](MenuRow& same) {
        try {
            describe(same, kept, features);
        } catch (const Failure& failure) {
            same.record = "damaged";
            same.hint = concat("In kept-games.txt, ", failure.what());
            same.isDim = true;
        }
        same.hint += " Del deletes it.";
    };
    row.remove = [kept, &menu] {
        try {
            PlayerFiles(menu.app().host(), menu.app().features()).deleteKeptGame(kept);
        } catch (const Failure& failure) {
            menu.tell(capitalised(failure.what()));
        }
    };
    return row;
}

PlayerFiles& filesOf(Menu& menu) {
    auto& files = menu.pageData().get<std::shared_ptr<PlayerFiles>>();
    if (!files) {
        files = std::make_shared<PlayerFiles>(menu.app().host(), menu.app().features());
    }
    return *files;
}

std::string bestText(Menu& menu, const Request& request, std::shared_ptr<const Rules> rules) {
    GameSetup setup = setupFor(request, std::move(rules), menu.app());
    setup.fitToWindow(menu.app());
    const Standing standing = filesOf(menu).scores().standingOf(
        setup.scoreListAt(setup.speed.value_or(kClassicSpeed)), 0);
    if (const std::optional<ScoreEntry>& other = standing.bestElsewhere) {
        return concat("best ", other->score.points, " on ", toText(other->list.size));
    }
    return standing.best > 0 ? concat("best ", standing.best) : "";
}

}  // namespace snake
