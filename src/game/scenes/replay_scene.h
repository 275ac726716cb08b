#pragma once

#include <algorithm>
#include <string>
#include <utility>

#include "game/replay.h"
#include "game/scenes/board_scene.h"

namespace snake {

// A recorded game of any kind, played again, with keys to go back and on.
class ReplayScene final : public BoardScene {
public:
    // It starts where the replay stands. With `finishes`, it is `finished` once it has played to
    // the end.
    ReplayScene(Replay& replay, Pace& pace, const Settings& settings, bool finishes = false)
        : BoardScene(pace, settings),
          replay_(replay),
          wanted_(replay.moment()),
          finishes_(finishes) {}

    // Gives the key of a challenge these words.
    void offer(std::string label) { offer_ = std::move(label); }

    bool handle(Event event, Command command) override {
        skipAnimationOn(event);
        notice_.clear();
        const std::optional<std::int64_t> moment = momentAfter(command);
        if (finishes_ && command == Command::enter) {
            end(Ending::finished);
        }
        if (!moment) {
            return BoardScene::handle(event, command);
        }
        // Whoever steps, or goes back from the end, wants to look.
        if (directionOf(command) || command == Command::singleStep || isOver()) {
            pace_.handle(Command::pause);
        }
        wanted_ = std::clamp<std::int64_t>(*moment, 0, replay_.lastMoment());
        return true;
    }

    // The end of each round stays in view for a second.
    std::optional<double> speed() const override {
        const std::optional<int> running = chosenSpeed();
        if (!running) {
            return std::nullopt;
        }
        return game().isRoundOver() ? 1 : game().speedFor(*running);
    }

    void step() override {
        wanted_ += wanted_ == replay_.moment() ? 1 : 0;
        replay_.seek(wanted_);
        if (finishes_ && isOver()) {
            end(Ending::finished);
        }
    }

    void draw(Frame& frame) override {
        replay_.seek(wanted_);
        Picture picture = game().picture();
        drawGame(frame, picture, panel(frame.abilities()), 0, speed());
        drawNotice(frame);
    }

private:
    const Game& game() const override { return replay_.game(); }
    bool isOver() const override { return wanted_ == replay_.lastMoment(); }
    bool offers(Command command) const override {
        return command == Command::challenge && !offer_.empty();
    }

    Panel panel(Abilities abilities) const {
        Panel panel = panelOf({.isReplay = true, .isOver = isOver(), .speed = pace_.speed()});
        const std::int64_t last = replay_.lastMoveOfRound();
        const int widest = columnsOf(concat("Move ", last, " of ", last));
        if (settings_.style(abilities).solid && widest > panel.width) {
            // A wider panel could cost the board a step of zoom.
            panel.lines.insert(panel.lines.end(),
                               {concat("Move ", game().round().moves()), concat("  of ", last)});
        } else {
            panel.lines.push_back(concat("Move ", game().round().moves(), " of ", last));
            panel.width = std::max(panel.width, widest);
        }
        const auto unlessOver = [&](Command command, std::string_view does) {
            return isOver() ? "" : keyLine(command, does);
        };
        panel.keys = {offer_.empty() ? "" : keyLine(Command::challenge, offer_),
                      keyLine(Command::left, "step back"),
                      unlessOver(Command::right, "step on"),
                      keyLine(Command::jumpBack, "jump back"),
                      unlessOver(Command::jumpOn, "jump on"),
                      keyLine(Command::toStart, "start"),
                      unlessOver(Command::toEnd, "end")};
        addDetails(panel, abilities);
        return panel;
    }

    std::optional<std::int64_t> momentAfter(Command command) const {
        const std::int64_t twentieth = std::max<std::int64_t>(replay_.lastMoment() / 20, 1);
        switch (command) {
            case Command::left:
                return wanted_ - 1;
            case Command::right:
            case Command::singleStep:
                return wanted_ + 1;
            case Command::jumpBack:
                return wanted_ - twentieth;
            case Command::jumpOn:
                return wanted_ + twentieth;
            case Command::toStart:
                return 0;
            case Command::toEnd:
            case Command::enter:
                return replay_.lastMoment();
            default:
                return std::nullopt;
        }
    }

    Replay& replay_;
    // A seek can take as long as a frame, so keys that come together are added up first.
    std::int64_t wanted_;
    bool finishes_;
    std::string offer_;
};

}  // namespace snake
