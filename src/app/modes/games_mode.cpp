// Game after game with one set-up, of any kind and with any players, and all that is stored of
// them.

#include <algorithm>
#include <utility>

#include "app/modes/modes.h"
#include "app/modes/preparation.h"
#include "console/system_files.h"
#include "play/campaign.h"
#include "storage/player_files.h"
#include "ui/board/live_scene.h"
#include "ui/board/refused_level_scene.h"
#include "ui/board/replay_scene.h"
#include "ui/progress_bar.h"

namespace snake {
namespace {

constexpr int kWatchingSpeed = 20;
constexpr int kSecondsReplayed = 4;
constexpr int kCardsThatMentionTab = 3;

std::string noteOn(const LiveGame& game, const GameSetup& setup) {
    if (const auto* const campaign = dynamic_cast<const Campaign*>(&game)) {
        return noteOfStages(campaign->stageNumber(), campaign->isWon());
    }
    return setup.levelFile.substr(setup.levelFile.find_last_of("/\\") + 1);
}

class GamesMode final : public RunningMode {
public:
    GamesMode(Options options, Loop& loop)
        : options_(std::move(options)),
          loop_(loop),
          files_(loop.host()),
          settings_(loop.preferences()) {
        std::optional<KeptGame> kept;
        if (options_.mode == Mode::resume) {
            kept = files_.takeKeptGame(options_.keptGame);
            const std::optional<int> asked = std::exchange(options_.setup, kept->setup).speed;
            setup().speed = asked && !setup().course.day ? asked : setup().speed;
        } else {
            completeSetup();
        }
        recorder_ = recorderFor(options_, loop.host());
        loop.open();  // so that `q` answers while a pilot prepares
        players_ = playersFor(options_, loop);
        const bool isWatched = options_.mode == Mode::pilot || options_.mode == Mode::bot;
        pace_ = Pace(setup().speed.value_or(isWatched ? kWatchingSpeed : kClassicSpeed));
        if (!kept) {
            // A switch has overridden the settings already.
            const std::optional<Size> asked = setup().size;
            applyChangedSettings({});
            setup().size = asked ? asked : setup().size;
        }
        setup().fitTo(boardFor(loop.window(), settings_.wide));
        requireRoom(setup());
        startGame(kept);
    }

    Scene* scene() override { return interlude_ ? interlude_.get() : scene_.get(); }

    void sceneEnded(Ending ending) override {
        const bool wasInterlude = std::exchange(interlude_, nullptr) != nullptr;
        const bool wasReplay = std::exchange(replay_, nullptr) != nullptr;
        store();
        if (ending == Ending::stop || (ending == Ending::quit && !wasReplay)) {
            leave();
        } else if (ending == Ending::replay) {
            replayLastSeconds();
        } else if (ending == Ending::restart) {
            restart();
        } else if (wasInterlude && !wasReplay) {
            startGame(std::nullopt);  // on the level as it was
        }
    }

    // A bot that is being rebuilt may start for one round and not the next.
    void abandon() override {
        store();
        finishFiles();
    }

private:
    GameSetup& setup() { return options_.setup; }
    bool hasPerson() const { return players_.front().isPerson; }
    // A pilot's game can be had again from its seed.
    bool isLastGame() const { return hasPerson() || players_.front().isBot; }

    void completeSetup() {
        setup() = withLevelRead(setup());
        Course& course = setup().course;
        if (options_.mode == Mode::daily) {
            course.day = course.day.value_or(loop_.host().today());
            setup().seed = seedOf(*course.day);
        }
        if (const int reached = files_.achievements().stagesCleared() + 1;
            course.firstStage > reached) {
            throw Failure(concat("you have not reached stage ", course.firstStage,
                                 " yet. Clear stage ", reached, " first."));
        }
    }

    // Takes the settings that differ from `before`. A daily game is the same for everyone.
    void applyChangedSettings(const Preferences& before) {
        settings_ = loop_.preferences();
        if (!hasPerson() || setup().course.day) {
            return;
        }
        if (settings_.speed != before.speed) {
            pace_ = Pace(settings_.speed.value_or(kClassicSpeed));
        }
        if (settings_.wraps != before.wraps && setup().kind != GameKind::stages) {
            setup().wraps = settings_.wraps;
        }
        if (const std::optional<Size> size = settings_.size;
            size != before.size && setup().takesSize()) {
            const bool fits = size && setup().accepts(*size) &&
                              windowFor(*size, settings_.wide).fitsIn(loop_.window());
            setup().size = fits ? size : std::nullopt;
            setup().fitTo(boardFor(loop_.window(), settings_.wide));
        }
    }

    // A person must see the whole board.
    void requireRoom(const GameSetup& chosen) const {
        if (!hasPerson()) {
            return;
        }
        const Size board = chosen.layoutFor(0).size;
        const Size needed = windowFor(board, loop_.preferences().wide);
        if (!needed.fitsIn(loop_.window())) {
            throw Failure(concat("a board of ", toText(board), " needs a window of ",
                                 toText(needed), " characters, and this one has ",
                                 toText(loop_.window()), '.'));
        }
    }

    ScoreList listAt(int speed) const { return {game_->board().size(), speed, rules_}; }

    void startGame(const std::optional<KeptGame>& kept) {
        scene_.reset();
        referee_.reset();
        game_ = kept ? kept->game->copy() : setup().newGame(chooseSeed(setup().seed));
        if (!kept) {
            game_->record(namesOf(players_));
        }
        ProgressBar bar(loop_, "Seeking a tour");
        referee_ = std::make_unique<Referee>(*game_, players_, bar.reporter());
        rules_ = setup().rules();
        LiveScene::Setup shown{.isContinued = kept.has_value()};
        if (hasPerson()) {
            shown.waitsForKey = setup().kind == GameKind::stages ||
                                (setup().kind == GameKind::solo && setup().hasLevel());
            shown.mentionsTab = settings_.colour && ++gamesStarted_ <= kCardsThatMentionTab;
            shown.slowestSpeed =
                kept && kept->entry ? std::optional(kept->entry->list.speed) : std::nullopt;
            shown.save = [this] { files_.checkpoint(played(), canBeKept(players_)); };
        }
        if (const std::optional<Date> day = setup().course.day) {
            shown.standingAt = [best = files_.achievements().bestOn(*day)](int /*speed*/) {
                return Standing{.best = best, .rank = std::nullopt};
            };
        } else if (hasPerson() && setup().isScored()) {
            shown.standingAt = [this](int speed) {
                return files_.scores().standingOf(listAt(speed), score());
            };
        }
        scene_ =
            std::make_unique<LiveScene>(*referee_, shown, pace_, showsMore_, loop_.preferences());
        isStored_ = false;
    }

    int score() const { return dynamic_cast<const OneSnakeGame&>(*game_).score(); }

    // A copy, for it is written while the game goes on.
    KeptGame played() const {
        KeptGame kept{options_.setup, game_->copy(), std::nullopt};
        kept.setup.speed = pace_.speed();
        if (kept.setup.isScored()) {
            kept.entry = {
                listAt(scene_->slowestSpeed()),
                {score(), todayInUtc(), game_->seed().value_or(0), noteOn(*game_, kept.setup)}};
        }
        return kept;
    }

    // Once for each game: when it ends, or else when it is left.
    void store() {
        if (!scene_ || std::exchange(isStored_, true)) {
            return;
        }
        if (isLastGame()) {
            files_.finishGame(played(), canBeKept(players_));
        }
        // Of a daily game the best try counts, both for the line to send and for its recording.
        if (setup().course.day) {
            if (!result_.empty() && score() <= bestTry_) {
                return;
            }
            bestTry_ = score();
        }
        recorder_.keep(*game_);
        result_ = resultLine(*game_, namesOf(players_));
    }

    void replayLastSeconds() {
        replay_ = std::make_unique<Replay>(game_->recording().value_or(Recording()));
        replayPace_ = Pace(std::min(pace_.speed(), kWatchingSpeed));
        const std::int64_t moments =
            std::int64_t{kSecondsReplayed} * game_->speedFor(replayPace_.speed());
        replay_->seek(replay_->lastMoment() -
                      std::min({moments, game_->movesInRound(), replay_->lastMoment()}));
        interlude_ =
            std::make_unique<ReplayScene>(*replay_, replayPace_, loop_.preferences(), true);
    }

    // If the level's file cannot be used, the old picture stays and a scene says why.
    void restart() {
        pace_.resume();
        applyChangedSettings(Preferences(settings_));
        try {
            reloadLevel();
        } catch (const Failure& failure) {
            interlude_ =
                std::make_unique<RefusedLevelScene>(failure.what(), loop_.preferences().keys);
            return;
        }
        startGame(std::nullopt);
    }

    void reloadLevel() {
        // A kept game brings its own picture, and a pipe or a device gives its text only once.
        const std::string& file = setup().levelFile;
        if (file.empty() || options_.mode == Mode::resume || isDevice(pathOf(file))) {
            return;
        }
        Options fresh = options_;
        fresh.setup = withLevelRead(fresh.setup);
        if (fresh.setup.drawing != setup().drawing) {
            requireRoom(fresh.setup);
            fresh.setup.newGame(0);  // a duel needs room for two
            players_ = playersFor(fresh, loop_);
            options_ = std::move(fresh);
        }
    }

    void leave() {
        scene_.reset();
        loop_.print(result_);
        if (bestTry_ > 0) {
            loop_.keepForExit(result_);
        }
        for (const std::string& line : referee_->botMessage()) {
            loop_.warn(line);
        }
        finishFiles();
    }

    void finishFiles() {
        if (isLastGame() && !std::exchange(areFilesFinished_, true)) {
            for (const std::string& warning : files_.finish()) {
                loop_.warn(warning);
            }
        }
        loop_.warn(recorder_.warning());
        std::exchange(recorder_, Recorder()).finish();
    }

    Options options_;
    Loop& loop_;
    PlayerFiles files_;
    Preferences settings_;  // as the last game started
    Recorder recorder_;
    std::vector<Player> players_;
    Pace pace_{kClassicSpeed};
    bool showsMore_ = false;
    int gamesStarted_ = 0;
    bool areFilesFinished_ = false;
    std::string result_;
    int bestTry_ = 0;

    std::unique_ptr<LiveGame> game_;
    std::string rules_;
    std::unique_ptr<Referee> referee_;
    std::unique_ptr<LiveScene> scene_;
    bool isStored_ = false;

    std::unique_ptr<Replay> replay_;
    Pace replayPace_{kClassicSpeed};
    // In front of the game: its last seconds, or a refused level.
    std::unique_ptr<Scene> interlude_;
};

}  // namespace

std::unique_ptr<RunningMode> startGames(const Options& options, Loop& loop) {
    return std::make_unique<GamesMode>(options, loop);
}

}  // namespace snake
