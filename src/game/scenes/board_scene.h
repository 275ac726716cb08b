#pragma once

#include <algorithm>
#include <iterator>
#include <string>
#include <utility>

#include "game/game_setup.h"
#include "look/animation.h"
#include "shell/pace.h"
#include "shell/scene.h"

namespace snake {

// What the live scene and the replay scene share: the keys that every game has, and their part of
// the panel. The pace is the caller's, for it outlasts a restart.
class BoardScene : public Scene {
public:
    BoardScene(Pace& pace, const Settings& settings) : pace_(pace), settings_(settings) {}

    bool handle(Event /*event*/, Command command) override {
        hasChangedLook_ = hasChangedLook_ || command == Command::changeLook;
        if (command == Command::restart) {
            pace_.resume();
            end(Ending::restart);
        } else if (command == Command::enter && !hasPauseKey()) {
            pace_.handle(Command::togglePause);
        } else if (command == Command::enter) {
            pace_.toggleFlatOut();
        } else if (offers(command)) {
            end(Ending::offer);
        } else if (command == Command::singleStep) {
            pace_.handle(Command::pause);
            if (!isOver()) {
                step();
            }
        } else {
            return pace_.handle(command);
        }
        return true;
    }

    // It must outlive the scene.
    void setCompanion(Companion* companion) { companion_ = companion; }
    // Shows the result of the scene's offer across the foot of the window.
    void tell(std::string notice) { notice_ = std::move(notice); }

protected:
    virtual const Game& game() const = 0;
    virtual bool isOver() const = 0;
    virtual bool offers(Command command) const = 0;

    void drawNotice(Frame& frame) const {
        const std::vector<std::string> rows = wrapped(notice_, frame.size().width);
        for (int y = frame.size().height - static_cast<int>(rows.size());
             const std::string& row : rows) {
            frame.write({0, y++}, fitted(row, frame.size().width), kReversed);
        }
    }

    // Nothing in a pause, or at the end.
    std::optional<int> chosenSpeed() const {
        return isOver() ? std::nullopt : pace_.runningSpeed();
    }

    // The key that steered into a wall may still be held, and must not skip the crash.
    void skipAnimationOn(Event event) {
        if (!event.isHeld && event.kind != Event::Kind::resized) {
            animation_.skip();
        }
    }

    // Draws the board and the panel. It has a speed only while the snakes move.
    void drawGame(Frame& frame, Picture& picture, Panel panel, int scoreToBeat,
                  std::optional<double> movesASecond) {
        if (companion_ != nullptr) {
            companion_->addTo(picture, panel, game());
        }
        Style style = settings_.style(frame.abilities());
        // Without colour, only its motion tells the head from the tail.
        style.marksHead = !settings_.colour && !speed();
        view_.placeWithPanel(picture, frame.size(), panel.width, style);
        if (hasChangedLook_ && style.solid && !view_.style.solid) {
            panel.note = "Solid needs a wider window";
        }
        if (pace_.isPaused() && !isOver() && panel.tone == Tone::plain) {
            panel.status = "Paused";
        }
        if (const bool hasPlan = !picture.plan.route.empty() || picture.plan.exits;
            hasPlan && view_.style.solid) {
            panel.legend = solidLegendOf(picture, view_.zoom);
        } else if (hasPlan) {
            std::ranges::copy(classicLegendOf(picture), std::back_inserter(panel.lines));
        }
        picture.tone = picture.isRoundOver ? panel.tone : Tone::plain;
        playSound(animation_.follow(
            picture, {game().roundNumber(), game().score(), scoreToBeat, movesASecond},
            clock().now()));
        if (view_.style.solid) {
            picture.motion = animation_.motion(clock(), view_.zoom);
        }
        drawBoard(frame, view_, picture);
        drawPanel(frame, std::move(panel), view_, picture.scenery);
    }

    // With what the rules say, and their verdict as its status.
    Panel panelOf(const Facts& facts) const {
        Panel panel{.title = {facts.isReplay ? "Replay" : ""}};
        game().rules().fillPanel(panel, game(), facts);
        const Verdict verdict = game().rules().verdict(game(), facts);
        panel.status = verdict.words.empty() && facts.isOver ? "End of recording" : verdict.words;
        panel.tone = verdict.tone;
        // A replay has no card to tell the cause.
        panel.note = facts.isReplay && !verdict.cause.empty() ? verdict.cause : panel.note;
        return panel;
    }

    // If both pause keys steer, Enter takes their place.
    bool hasPauseKey() const { return !keyFor(Command::togglePause, settings_.keys).empty(); }

    std::string keyLine(Command command, std::string_view does) const {
        return keyHelp(command, does, settings_.keys, Panel::kKeyWidth);
    }

    std::string pauseLine() const {
        return keyLine(hasPauseKey() ? Command::togglePause : Command::enter,
                       pace_.isPaused() ? "play on" : "pause");
    }

    std::string speedLine() const {
        return "Speed: " + (pace_.isFlatOut()
                                ? "full"
                                : concat(static_cast<int>(game().speedFor(pace_.speed()))));
    }

    // The size, the seed and the speed, and the keys of every game after those that the panel has.
    void addDetails(Panel& panel, Abilities abilities) const {
        const std::optional<Seed> seed = game().start().seed;
        panel.details = wrapped(seed ? concat("Seed: ", *seed) : "", kPanelWidth);
        panel.details.insert(panel.details.begin(), "Size: " + toText(game().board().size()));
        panel.details.push_back(speedLine());
        if (const Modifiers& modifiers = game().start().modifiers; !modifiers.empty()) {
            std::string words = "With" + namesOf(modifiers, ' ');
            std::ranges::replace(words, '-', ' ');  // which only makes a name one word
            std::ranges::copy(wrapped(words, kPanelWidth), std::back_inserter(panel.details));
        }
        panel.keys.insert(panel.keys.end(),
                          {isOver() ? "" : pauseLine(), keyLine(Command::restart, "restart"),
                           isOver() || game().rules().traits().isSpeedFixed
                               ? ""
                               : fitted(speedKeys(settings_.keys), 6) + "speed",
                           keyLine(Command::changeLook, "look"),
                           abilities.hasSound ? keyLine(Command::toggleSound,
                                                        settings_.sound ? "sound off" : "sound on")
                                              : "",
                           keyLine(Command::menu, "menu"), keyLine(Command::quit, "quit")});
    }

    Pace& pace_;
    const Settings& settings_;
    BoardView view_;
    Animation animation_;
    Companion* companion_ = nullptr;
    std::string notice_;

private:
    bool hasChangedLook_ = false;
};

}  // namespace snake
