// What the live scene says: its panel, its card, and the notes of programs.

#include <algorithm>

#include "game/scenes/live_scene.h"

namespace snake {
namespace {

// As much as leaves the panel's status in view.
void drawAcrossFoot(Frame& frame, const std::vector<std::string>& lines) {
    constexpr int kRowsLeftInView = 6;
    const int width = frame.size().width;
    std::vector<std::string> rows;
    for (const std::string& line : lines) {
        for (const std::string& row : wrapped(line, width)) {
            rows.push_back(fitted(row, width));
        }
    }
    int y = std::max(frame.size().height - static_cast<int>(rows.size()), kRowsLeftInView);
    for (const std::string& row : rows) {
        frame.write({0, y++}, row);
    }
}

// The first that any player has.
std::string_view firstOf(std::span<const Player> players, std::string_view Player::* words) {
    const auto found = std::ranges::find_if_not(players, &std::string_view::empty, words);
    return found == players.end() ? "" : *found.*words;
}

}  // namespace

Facts LiveScene::facts() const {
    return {.hasPerson = hasPerson(),
            .isOver = isOver(),
            // A count that changes with every move would cost the solid look more output.
            .showsMoves = !settings_.solid || pace_.isPaused() || isOver(),
            .speed = pace_.speed(),
            .standing = autosave_.standing(),
            .fault = referee_.fault(),
            .progress = &autosave_.progress()};
}

Panel LiveScene::panel(Abilities abilities) const {
    Panel panel = panelOf(facts());
    const std::vector<std::string> title = wrapped(setup_.title, panel.width);
    panel.title.insert(panel.title.begin(), title.begin(), title.end());
    if (phase_ == Phase::countdown) {
        panel.status = concat("Starts in ", stepsLeft_);
    } else if (phase_ == Phase::waitingForKey) {
        panel.status = "Steer to start";
    } else if (referee_.waited() >= std::chrono::seconds(1)) {
        panel.status = firstOf(referee_.players(), &Player::waitText);
    }
    if (const Player& first = referee_.players().front(); first.mayLose && !isOver()) {
        panel.note = concat("No guarantee", first.whyMayLose.empty() ? "" : ": ", first.whyMayLose);
    }
    if (phase_ == Phase::waitingForKey && game().moves() == 0 && !setup_.note.empty()) {
        panel.note = setup_.note;
    }
    if (game().isRecordingFull()) {
        panel.note = concat("Recording is full", hasPerson() ? ". Continue keeps no more." : "");
    }
    if (setup_.isContinued) {
        panel.note = "Steer to go on";
    }
    panel.keys = isOver() ? panel.keys : ownKeys();
    // Whoever steers has no time to read.
    if (isSteered() && !pace_.isPaused() && !isOver() && phase_ != Phase::waitingForKey) {
        if (game().speedFor(pace_.speed()) != game().rules().speedFor(firstSpeed_)) {
            panel.details = {speedLine()};
        }
        panel.keys.resize(hasSteered_ && !hasTwoPeople() ? 0 : 2);
        panel.keys.insert(panel.keys.end(), {pauseLine(), keyLine(Command::menu, "menu")});
    } else {
        addDetails(panel, abilities);
    }
    return panel;
}

std::vector<std::string> LiveScene::ownKeys() const {
    const std::string_view shows = firstOf(referee_.players(), &Player::shows);
    const std::string more =
        shows.empty() ? ""
                      : keyLine(Command::showMore, concat(showsMore_ ? "hide " : "show ", shows));
    if (arePeopleOut()) {
        return {hasPauseKey() ? keyLine(Command::enter, "skip") : "", more};
    }
    if (hasPerson()) {
        const std::string steering = padded(steeringName(settings_.keys), Panel::kKeyWidth);
        return hasTwoPeople()
                   ? std::vector<std::string>{steering + "  player 1", "arrows player 2", more}
                   : std::vector<std::string>{steering + " steer", "      or arrows", more};
    }
    return {keyLine(Command::singleStep, "one move"),
            hasPauseKey() ? keyLine(Command::enter, "full speed") : "", more};
}

Card LiveScene::card() const {
    if (phase_ == Phase::countdown && !pace_.isPaused()) {
        return {.title = concat(stepsLeft_), .isNumber = true};
    }
    if (!game().isRoundOver()) {
        return phase_ == Phase::waitingForKey ? game().rules().openingCard() : Card();
    }
    const Verdict verdict = game().rules().verdict(game(), facts());
    Card card{verdict.words, verdict.tone};
    if (!verdict.cause.empty()) {
        card.lines = {verdict.cause};
    }
    game().rules().fillCard(card, game(), facts());
    if (companion_ != nullptr) {
        companion_->addTo(card, game(), facts(), autosave_.slowestSpeed().value_or(pace_.speed()));
    }
    if (isOver()) {
        const SteeringKeys& keys = settings_.keys;
        const std::optional<Sequel> next = sequel();
        card.keys = {keyHelp(Command::enter, next ? next->label : "again", keys),
                     next ? keyHelp(Command::restart, "again", keys) : "",
                     keyHelp(Command::showMore, "replay", keys),
                     keyHelp(Command::saveGame, "save", keys),
                     keyHelp(Command::menu, setup_.showsExtraKeys ? "more games" : "menu", keys)};
        if (!setup_.reminder.empty()) {
            card.lines.insert(card.lines.end(), {"", setup_.reminder});
        }
        if (setup_.showsExtraKeys && settings_.colour && !settings_.solid) {
            card.keys.push_back(keyHelp(Command::changeLook, "new look", keys));
        }
        if (setup_.showsExtraKeys && !card.stars) {
            // An input method for Chinese keeps the letters for itself.
            card.keys.insert(card.keys.end(), {"Arrows steer", "F1 menu"});
        }
    }
    return card;
}

// In the wider margin or, in a narrow window, their last lines across the foot of the frame.
void LiveScene::drawNotes(Frame& frame) const {
    if (!notice_.empty()) {
        drawNotice(frame);
        return;
    }
    // After a crash the board says more than the notes, so only a fault covers it, and only
    // while no snake moves.
    if (const Fault* const fault = referee_.fault();
        fault != nullptr && fault->breaksProtocol() && (game().isRoundOver() || pace_.isPaused())) {
        drawAcrossFoot(frame, fault->message);
        return;
    }
    constexpr int kLeastWidth = 20;
    constexpr std::ptrdiff_t kLinesAtFoot = 2;
    const int leftMargin = view_.corner.x - 1;
    const int rightMargin = frame.size().width - view_.besidePanel.x;
    const int width = std::max(leftMargin, rightMargin);
    std::vector<std::string> notes;
    for (Side side = kFirst; side < referee_.players().size() && showsMore_ && !isOver(); ++side) {
        const Steerer* const steerer = referee_.steerer(side);
        std::vector<std::string> own =
            steerer != nullptr ? steerer->notes() : std::vector<std::string>();
        if (width < kLeastWidth && std::ssize(own) > 1 + kLinesAtFoot) {
            own.erase(own.begin() + 1, own.end() - kLinesAtFoot);
        }
        notes.insert(notes.end(), own.begin(), own.end());
    }
    if (width < kLeastWidth) {
        drawAcrossFoot(frame, notes);
        return;
    }
    Point place{leftMargin >= rightMargin ? 0 : view_.besidePanel.x, view_.besidePanel.y};
    for (const std::string& note : notes) {
        frame.write(place, fitted(note, width));
        ++place.y;
    }
}

}  // namespace snake
