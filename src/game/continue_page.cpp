#include "game/continue_page.h"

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

}  // namespace

std::optional<GameSetup> setupIfValid(const KeptGame& kept, Features features) {
    try {
        return kept.setup(features);
    } catch (const Failure&) {
        return std::nullopt;
    }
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

}  // namespace snake
