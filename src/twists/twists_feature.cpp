// /foods and /twist: the further foods, the table of twists, and the switches.

#include <algorithm>

#include "base/names.h"
#include "game/game_setup.h"
#include "shell/menu/menu.h"
#include "twists/twists.h"

namespace snake {
namespace {

// The rules lay the first food, and this lays the others.
class Foods final : public Modifier {
public:
    explicit Foods(int count) : Modifier(concat(count, "-foods")), count_(count) {}

    std::unique_ptr<Modifier> copy() const override { return std::make_unique<Foods>(*this); }
    std::string family() const override { return "foods"; }

    void afterMove(Round& round, Random& random) override {
        while (std::ranges::count(round.items(), Item::Kind::food, &Item::kind) < count_ &&
               round.hasRoomForItem()) {
            // It adds as many cells as the rules' own food does.
            const Item* const first = round.find(Item::Kind::food);
            round.lay({.cell = round.drawEmptyCell(random),
                       .growth = first != nullptr ? first->growth : 1});
        }
    }

private:
    int count_;
};

std::vector<std::string_view> twistNames() {
    std::vector<std::string_view> names;
    for (const TwistKind& kind : allTwists()) {
        names.emplace_back(kind.modifier->name());
    }
    std::ranges::sort(names);
    return names;
}

void setTwists(Request& request, std::string_view value) {
    for (const std::string& name : piecesOf(plainForm(value), ",+ ")) {
        if (std::ranges::count(twistNames(), name) > 0) {
            request.options.get<Mix>().twists.push_back(name);
        } else if (!name.empty()) {
            const std::string_view meant = nearWord(name, twistNames());
            throw UsageError(concat(inQuotes(name), " is no twist. ",
                                    meant.empty() ? "Give " + alternatives(twistNames())
                                                  : concat("The nearest is ", meant)));
        }
    }
    if (request.options.get<Mix>().twists.empty()) {
        throw UsageError("give " + alternatives(twistNames()));
    }
}

SwitchValue twistsIn(const Request& request) {
    const std::string names =
        namesOf(Mix{.twists = request.options.get<Mix>().twists}.modifiers(), ',');
    return valueIf(names.empty() ? names : names.substr(1));
}

void addMix(const Request& request, App& /*app*/, GameSetup& setup) {
    setup.modifiers = request.options.get<Mix>().modifiers();
}

Modifiers allModifiers() {
    Modifiers all;
    for (int count = 2; count <= kMostFoods; ++count) {
        all.push_back(std::make_shared<Foods>(count));
    }
    for (const TwistKind& kind : allTwists()) {
        all.push_back(kind.modifier);
    }
    return all;
}

}  // namespace

// Flip acts first, so that the others know where the head is when they choose their places.
std::span<const TwistKind> allTwists() {
    static const std::vector<TwistKind> kTwists{
        {flipTwist(),
         "A meal swaps head and tail, unless that is shut in. You rest a moment first."},
        {portalsTwist(), "A pair of portals stands somewhere new after each meal."},
        {wallsTwist(), "Every second meal leaves a wall."},
        {poisonTwist(), "Each meal lays poison for a time. It takes three cells off you."},
        {runawayTwist(), "Food drifts at half your speed, and bounces."},
        {fasterTwist(), "Each meal adds speed, up to a limit."},
        {darkTwist(), "Only what is near your head and the food is lit."},
    };
    return kTwists;
}

Modifiers Mix::modifiers() const {
    Modifiers chosen;
    if (const int count = foods.value_or(1); count > 1) {
        chosen.push_back(std::make_shared<Foods>(count));
    }
    for (const TwistKind& kind : allTwists()) {
        if (has(kind.modifier->name())) {
            chosen.push_back(kind.modifier);
        }
    }
    return chosen;
}

Mix mixOf(const Modifiers& modifiers) {
    Mix mix;
    for (const std::shared_ptr<const Modifier>& modifier : modifiers) {
        // Only the name of the foods starts with a digit, which is their number.
        const std::string name = modifier->name();
        if (const int count = countUpTo(kMostFoods, name.substr(0, 1)); count > 0) {
            mix.foods = count;
        } else {
            mix.twists.push_back(name);
        }
    }
    return mix;
}

Feature twistsFeature() {
    return {.switches = {{.name = "foods",
                          .value = ":N",
                          .topic = Topic::board,
                          .help = concat("so many foods at once, 1 to ", kMostFoods),
                          .order = 112,
                          .apply = setsCount(&Mix::foods, kMostFoods),
                          .valueIn = valueOf(&Mix::foods),
                          .group = "mix"},
                         {.name = "twist",
                          .value = ":NAMES",
                          .topic = Topic::board,
                          .help = "change the rules: twists named below, with commas",
                          .order = 114,
                          .apply = setTwists,
                          .valueIn = twistsIn,
                          .group = "mix",
                          .repeatsBeside = "twist",
                          .valuesToSuggest = twistNames(),
                          .adviceOnSpaces =
                              "Put commas between twists, and no spaces: /twist:dark,walls."}},
            .menu = {{mixRow, 40}},
            .modifiers = allModifiers(),
            .help = {{Topic::names, concat("Twists: ", alternatives(twistNames()), ".\n")}},
            .addToSetup = addMix};
}

}  // namespace snake
