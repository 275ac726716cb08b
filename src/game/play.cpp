#include "game/play.h"

#include <algorithm>
#include <map>
#include <utility>

#include "game/scenes/live_scene.h"
#include "game/scenes/replay_scene.h"
#include "shell/progress_bar.h"

namespace snake {
namespace {

constexpr int kWatchingSpeed = 20;
constexpr int kSecondsReplayed = 4;
constexpr int kCardsWithMoreKeys = 3;

// Says why a board's file was not taken. It is `finished` when the old board should go on.
class RefusalScene final : public Scene {
public:
    RefusalScene(std::string reason, const SteeringKeys& keys)
        : reason_(std::move(reason)), keys_(keys) {}

    bool handle(Event /*event*/, Command command) override {
        if (command == Command::restart || command == Command::togglePause) {
            end(Ending::restart);
        } else if (command == Command::enter || directionOf(command)) {
            end(Ending::finished);
        }
        return hasEnded();
    }

    void draw(Frame& frame) override {
        Point place;
        const auto write = [&](const std::string& text, Colour colour) {
            place = frame.writeWrapped(place, text, frame.size().width, colour);
        };
        write("The level stays as it was:", kYellow);
        write(printable(reason_), kPlain);
        ++place.y;
        write("Enter go on with it", kGreen);
        write(keyHelp(Command::restart, "read the file again, as Space does", keys_,
                      Panel::kKeyWidth),
              kGreen);
        write(keyHelp(Command::quit, "quit", keys_, Panel::kKeyWidth), kGreen);
    }

private:
    std::string reason_;
    const SteeringKeys& keys_;
};

// The games from the start of a mode until the person leaves it.
class Series {
public:
    Series(const Request& request, GameSetup setup, App& app, PlayerFiles& files,
           ChoosePlayers choosePlayers)
        : app_(app),
          files_(files),
          request_(request),
          setup_(std::move(setup)),
          choosePlayers_(std::move(choosePlayers)),
          recorder_(recorderFor(request, setup_, app)) {}

    Ending play(std::optional<SavedGame> kept) {
        app_.loop().open();  // so that `q` answers while a program prepares
        players_ = choosePlayers_ ? choosePlayers_(setup_) : setup_.rules->players();
        takeFirstSettings(kept.has_value());
        requireRoom(setup_);
        Ending ending = Ending::restart;
        try {
            while (ending == Ending::restart) {
                ending = playOne(std::exchange(kept, std::nullopt));
                ending = ending == Ending::restart && !prepareNext() ? Ending::stop : ending;
            }
        } catch (...) {
            finishFiles();
            throw;
        }
        std::string results;
        for (const auto& [name, line] : results_) {
            results += line;
        }
        results += savedLines_;
        app_.print(results);
        if (isToBeSent_ || !savedLines_.empty()) {
            app_.keepForExit(results);
        }
        for (const std::string& line : messages_) {
            app_.warn(line);
        }
        finishFiles();
        return ending;
    }

private:
    bool hasPerson() const { return players_.front().isPerson(); }

    Ending playOne(const std::optional<SavedGame>& kept) {
        Game game = kept ? *kept->game : setup_.newGame(chooseSeed(setup_.seed), namesOf(players_));
        if (!kept) {
            game.record();
        }
        ProgressBar bar(app_, std::string(players_.front().waitText));
        Referee referee(game, players_, bar.reporter());
        Autosave autosave(files_, setup_, game, players_, pace_, kept ? kept->entry : std::nullopt,
                          app_.host().today());
        day_ = autosave.day();
        const LiveScene::Setup shown{.start = startOfRounds(),
                                     .isContinued = kept.has_value(),
                                     .showsExtraKeys = hasPerson() && !request_.isFromMenu &&
                                                       ++gamesStarted_ <= kCardsWithMoreKeys,
                                     .note = std::exchange(setup_.note, ""),
                                     .title = setup_.walls ? setup_.walls->title : "",
                                     .reminder = gamesStarted_ == 1 && !kept ? reminder() : ""};
        LiveScene scene(referee, autosave, shown, pace_, showsMore_, app_.settings());
        scene.setCompanion(setup_.companion.get());
        std::string savedFile;

        // The scene is `finished` with the game, and is then shown again with its card.
        Ending ending = Ending::finished;
        while (ending == Ending::finished) {
            try {
                ending = app_.show(scene);
            } catch (...) {
                store(game, autosave);  // as when a program starts for one round and not the next
                throw;
            }
            store(game, autosave);
            if (ending == Ending::offer) {
                scene.tell(saveOnce(game, autosave, savedFile));
                ending = Ending::finished;
            }
            ending = ending == Ending::replay ? replayLastSeconds(game) : ending;
        }
        messages_ = referee.messages();
        if (const std::optional<Sequel> sequel = game.rules().sequel(game);
            sequel && ending == Ending::next) {
            setup_.rules = sequel->rules;
            players_ = setup_.rules->players();
            choosePlayers_ = nullptr;
            return Ending::restart;
        }
        return ending;
    }

    // The first reminder that any feature has.
    std::string reminder() const {
        for (const Feature& feature : app_.features()) {
            if (std::string line =
                    feature.reminder != nullptr ? feature.reminder(setup_, files_, app_) : "";
                !line.empty()) {
                return line;
            }
        }
        return "";
    }

    // In an unusual game, or just out of the menu, a person needs a look at the board first.
    Traits::Start startOfRounds() const {
        const Traits::Start start = setup_.rules->traits().start;
        if (start == Traits::Start::afterCountdown) {
            return start;
        }
        const bool isUnusual = setup_.walls || !setup_.modifiers.empty() || setup_.companion;
        return hasPerson() && (isUnusual || request_.isFromMenu || start == Traits::Start::onKey)
                   ? Traits::Start::onKey
                   : Traits::Start::atOnce;
    }

    // Once for each game: when it ends, or else when it is left.
    void store(const Game& game, Autosave& autosave) {
        if (!autosave.finish()) {
            return;
        }
        const std::optional<BestTry> best = game.rules().bestTry(files_.progress());
        if (!best) {
            recorder_.keep(game, autosave.slowestSpeed());
            results_[""] = game.rules().resultLine(game);
            return;
        }
        // The best try may be this one, an earlier one of this run, or one of another run.
        if (!results_.contains(best->name)) {
            bestTry_ = files_.bestGames().readTry(best->name);
        }
        // This game wins a tie, for the file may still hold its own last checkpoint.
        if (!bestTry_ || game.score() >= bestTry_->game.score()) {
            bestTry_ = RecordedGame{game, autosave.slowestSpeed()};
        }
        const auto& [bestGame, speed] = *bestTry_;
        recorder_.keep(bestGame, speed);
        results_[best->name] =
            bestGame.score() < best->score ? best->line : bestGame.rules().resultLine(bestGame);
        isToBeSent_ = isToBeSent_ || best->score > 0;
    }

    // Gives the line to show. `file` is empty until the game is saved.
    std::string saveOnce(const Game& game, const Autosave& autosave, std::string& file) {
        try {
            if (file.empty()) {
                file = saveUnderNewName(game, autosave.slowestSpeed(), setup_, autosave.day(),
                                        DataFolder(app_.host()));
                savedLines_ += concat("Saved as ", printable(file), '\n');
            }
            return "Saved as " + printable(file);
        } catch (const Failure& failure) {
            return concat("Not saved: ", failure.what());
        }
    }

    // It is `finished` if the person comes back to the card.
    Ending replayLastSeconds(const Game& game) {
        const std::optional<Recording>& recording = game.recording();
        Expects(recording);
        Replay replay(*recording);
        Pace pace(std::min(pace_.speed(), kWatchingSpeed));
        const auto moments =
            static_cast<std::int64_t>(kSecondsReplayed * game.speedFor(pace.speed()));
        replay.seek(replay.lastMoment() -
                    std::min({moments, game.round().moves(), replay.lastMoment()}));
        ReplayScene scene(replay, pace, app_.settings(), true);
        const Ending ending = app_.show(scene);
        return ending == Ending::quit ? Ending::finished : ending;
    }

    // If the board's file cannot be used, a scene says why. False if the person leaves there.
    bool prepareNext() {
        if (!setup_.companion) {
            const std::shared_ptr<const Rules> rules = setup_.rules;  // which the call may replace
            rules->prepareNext(setup_, day_, app_.host().today());
        }
        Ending ending = Ending::restart;
        while (ending == Ending::restart) {
            pace_.resume();
            followSettings();
            try {
                readBoardAgain();
                return true;
            } catch (const Failure& failure) {
                RefusalScene scene(failure.what(), app_.settings().keys);
                ending = app_.show(scene);
            }
        }
        return ending == Ending::finished;
    }

    // The switches of a person's game become the settings, which a new game then takes. A continued
    // game has its own speed, size and wrap, and takes only later changes.
    void takeFirstSettings(bool isContinued) {
        if (hasPerson()) {
            app_.adopt(request_);
        }
        const bool isWatched = !hasPerson() && players_.size() == 1;
        pace_ = Pace(setup_.speed.value_or(isWatched ? kWatchingSpeed : kClassicSpeed));
        // A size that was asked for stands even if it does not fit, and is then refused.
        const std::optional<Size> asked = setup_.size;
        settings_ = isContinued ? app_.settings() : Settings();
        followSettings();
        setup_.size = asked ? asked : setup_.size;
        setup_.fitToWindow(app_);
    }

    // Takes the settings that have changed since the last game.
    void followSettings() {
        const Settings before = std::exchange(settings_, app_.settings());
        if (!hasPerson() || setup_.companion || setup_.isTrial) {
            return;
        }
        const Traits traits = setup_.rules->traits();
        if (settings_.speed != before.speed && !traits.isSpeedFixed) {
            pace_ = Pace(settings_.speed.value_or(kClassicSpeed));
        }
        if (settings_.wraps != before.wraps && !traits.ownBoards) {
            setup_.wraps = settings_.wraps;
        }
        if (const std::optional<Size> size = settings_.size;
            size != before.size && setup_.takesSize()) {
            const bool fits = size && setup_.accepts(*size) &&
                              windowFor(*size, app_.loop().style()).fitsIn(app_.loop().window());
            setup_.size = fits ? size : std::nullopt;
            setup_.fitToWindow(app_);
        }
    }

    void readBoardAgain() {
        if (!setup_.walls || !setup_.walls->readAgain) {
            return;
        }
        GameSetup fresh = setup_;
        if (fresh.walls.emplace(setup_.walls->readAgain()).name != setup_.walls->name) {
            requireRoom(fresh);
            fresh.newGame(0);  // which throws if the snakes have no room
            players_ = choosePlayers_ ? choosePlayers_(fresh) : players_;
        }
        setup_ = std::move(fresh);
    }

    // A person must see the whole board.
    void requireRoom(const GameSetup& setup) const {
        if (!hasPerson()) {
            return;
        }
        const Size board = setup.boardSize();
        const Size needed = windowFor(board, app_.loop().style());
        if (!needed.fitsIn(app_.loop().window())) {
            const Style solid{.solid = true, .abilities = app_.loop().style().abilities};
            const bool fitsSolid = windowFor(board, solid).fitsIn(app_.loop().window());
            throw Failure(
                concat("a board of ", toText(board), " needs a window of ", toText(needed),
                       " characters, and this one has ", toText(app_.loop().window()),
                       fitsSolid && app_.settings().colour ? ". It fits with /look:solid." : "."));
        }
    }

    void finishFiles() {
        const bool isStored = hasPerson() || players_.front().isProcess;
        for (const std::string& warning : isStored ? files_.finish() : std::vector<std::string>()) {
            app_.warn(warning);
        }
        // The last game's recording is as long as that of /record, so one warning serves both.
        app_.warn(isStored && setup_.replacesLastGame() ? "" : recorder_.warning());
        recorder_.finish();
    }

    App& app_;
    PlayerFiles& files_;
    const Request& request_;
    GameSetup setup_;
    ChoosePlayers choosePlayers_;
    Recorder recorder_;

    std::vector<Player> players_;
    Settings settings_;  // as they were when the last game started
    Pace pace_{kClassicSpeed};
    bool showsMore_ = false;
    int gamesStarted_ = 0;
    Date day_{};  // on which the last game began

    // These are printed at the end.
    std::map<std::string, std::string> results_;  // by the name of a best try, or under ""
    std::optional<RecordedGame> bestTry_;
    std::string savedLines_;
    bool isToBeSent_ = false;  // whether the results are meant for a friend
    std::vector<std::string> messages_;
};

}  // namespace

Ending playGames(const Request& request, const GameSetup& setup, App& app,
                 const ChoosePlayers& choosePlayers) {
    PlayerFiles files(app.host(), app.features());
    return Series(request, setup, app, files, choosePlayers).play(std::nullopt);
}

void continueGame(const Request& request, std::optional<int> number, App& app) {
    PlayerFiles files(app.host(), app.features());
    std::optional<SavedGame> kept;
    std::function<void()> resumeOther;
    files.takeKeptGame(number, [&](const KeptGame& listed) {
        if (listed.mode.empty()) {
            kept = listed.open(app.features());
            return;
        }
        resumeOther = listed.readWith(listed.keptMode(app.features()).open, files, app);
    });
    if (!kept) {
        resumeOther();
        return;
    }
    files.resume(*kept);
    GameSetup setup = kept->setup;
    if (request.speed && !setup.rules->traits().isSpeedFixed) {
        setup.speed = request.speed;
    }
    Series(request, setup, app, files, {}).play(kept);
}

}  // namespace snake
