// The page of the menu on which a game is mixed.

#include <algorithm>
#include <utility>

#include "autopilot/forager_pilot.h"
#include "classic/classic.h"
#include "game/game_pages.h"
#include "game/play.h"
#include "twists/twists.h"

namespace snake {
namespace {

// What the page remembers, besides the Mix.
struct BoardChoice {
    Size size{22, 14};  // four pixels a cell in cmd.exe's window
    bool wraps = false;
};

// The computer plays one short game after another.
class Demo {
public:
    explicit Demo(GameSetup setup) : setup_(std::move(setup)) {
        // It starts in the middle of a game, where the twists already show.
        while (moves_ < kMovesUnseen) {
            step();
        }
    }

    Picture picture() const { return game_.picture(); }

    double step() {
        if (++moves_; game_.isOver() || game_.moves() == kMostMoves) {
            game_ = setup_.newGame(static_cast<Seed>(moves_));
            pilot_ = std::make_unique<ForagerPilot>(game_.board());
        } else {
            game_.step(pilot_->chooseMove(game_.round()).value_or(game_.snake().heading()));
        }
        return game_.speedFor(kClassicSpeed);
    }

private:
    static constexpr int kMovesUnseen = 100;
    static constexpr int kMostMoves = 600;

    GameSetup setup_;
    Game game_ = setup_.newGame(1);
    std::unique_ptr<Pilot> pilot_ = std::make_unique<ForagerPilot>(game_.board());
    std::int64_t moves_ = 0;
};

Preview demoOf(const BoardChoice& board, const Mix& mix) {
    const auto demo = std::make_shared<Demo>(GameSetup{.rules = classicRules(),
                                                       .size = board.size,
                                                       .wraps = board.wraps,
                                                       .modifiers = mix.modifiers()});
    return {[demo] { return demo->picture(); }, [demo] { return demo->step(); }};
}

// Those that fit the window, the smallest first.
std::vector<Size> sizesOnOffer(App& app) {
    const Size window = app.loop().window();
    std::vector<Size> sizes{{10, 10}, {16, 12}, {22, 14}, {28, 20}, {40, 22}};
    std::erase_if(sizes, [&](Size size) {
        return !windowFor(size, {.wide = app.settings().wide}).fitsIn(window);
    });
    if (const Size classic = boardFor(window, app.settings().wide);
        std::ranges::count(sizes, classic) == 0) {
        sizes.insert(std::ranges::upper_bound(sizes, classic.area(), {}, &Size::area), classic);
    }
    return sizes;
}

MenuRow sizeRow(BoardChoice& board, const std::vector<Size>& sizes) {
    const auto place =
        std::min(static_cast<std::size_t>(std::ranges::find(sizes, board.size) - sizes.begin()),
                 sizes.size() - 1);
    board.size = sizes[place];
    return settingRow("Size", toText(board.size),
                      "A small board is soon crowded, and so the harder.",
                      [&board, sizes, place](int change) {
                          board.size = sizes[cycled(place, change, sizes.size())];
                      });
}

MenuRow foodsRow(Mix& mix) {
    return settingRow("Foods", concat(mix.foods.value_or(1)), "So many lie on the board at once.",
                      [&mix](int change) {
                          const auto place = static_cast<std::size_t>(mix.foods.value_or(1) - 1);
                          const int count = 1 + static_cast<int>(cycled(place, change, kMostFoods));
                          mix.foods = count > 1 ? std::optional(count) : std::nullopt;
                      });
}

// Its preview has the twist even while that is off, to show what it would do.
MenuRow twistRow(const TwistKind& kind, const BoardChoice& board, Mix& mix) {
    const std::string name = kind.modifier->name();
    MenuRow row = settingRow(capitalised(name), mix.has(name) ? "ON" : "off",
                             std::string(kind.about), [&mix, name](int /*change*/) {
                                 if (std::erase(mix.twists, name) == 0) {
                                     mix.twists.push_back(name);
                                 }
                             });
    Mix with = mix;
    with.twists.push_back(name);
    row.preview = [board, with] { return demoOf(board, with); };
    return row;
}

MenuPage mixPage(Menu& menu) {
    auto& board = menu.options().get<BoardChoice>();
    auto& mix = menu.options().get<Mix>();
    MenuPage page{{sizeRow(board, sizesOnOffer(menu.app())), foodsRow(mix),
                   settingRow("Edges", board.wraps ? "open" : "walls",
                              "Through an open edge you come back on the other side.",
                              [&board](int /*change*/) { board.wraps = !board.wraps; })}};
    for (const TwistKind& kind : allTwists()) {
        page.rows.push_back(twistRow(kind, board, mix));
    }

    Request request = menu.request("");
    request.size = board.size;
    request.wraps = board.wraps;
    request.options.get<Mix>() = mix;
    page.rows.insert(
        page.rows.begin(),
        withRecord(menu.starts("Play", request, "Play the mix below. Each mix has its own scores."),
                   bestText(menu, request, classicRules())));
    for (MenuRow& row : page.rows) {
        row.command = page.rows.front().command;
        if (!row.preview) {
            row.preview = [board, mix] { return demoOf(board, mix); };
        }
    }
    return page;
}

}  // namespace

MenuRow mixRow(Menu& menu) {
    return menu.opens("Mix a game", "More foods, portals, poison, darkness and other twists.",
                      mixPage);
}

}  // namespace snake
