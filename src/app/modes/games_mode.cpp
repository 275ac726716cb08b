// Game after game with one set-up, of any kind and with any players, and all that is stored of
// them.

#include <gsl/util>
#include <utility>

#include "app/modes/modes.h"
#include "app/modes/preparation.h"
#include "platform/system_files.h"
#include "play/campaign.h"
#include "storage/player_files.h"
#include "ui/board/live_scene.h"
#include "ui/board/refused_level_scene.h"
#include "ui/progress_bar.h"

namespace snake {
namespace {

constexpr int kWatchingSpeed = 20;

// For show, beside the score.
std::string noteOn(const LiveGame& game, const GameSetup& setup) {
    if (const auto* const campaign = dynamic_cast<const Campaign*>(&game)) {
        return campaign->isWon() ? "the end" : concat("stage ", campaign->stageNumber());
    }
    return setup.levelFile.substr(setup.levelFile.find_last_of("/\\") + 1);
}

class GamesMode final : public RunningMode {
public:
    GamesMode(Options options, Loop& loop)
        : options_(std::move(options)), loop_(loop), files_(DataFolder(loop.host())) {
        GameSetup& setup = options_.setup;
        std::optional<KeptGame> kept;
        if (options_.mode == Mode::resume) {
            kept = files_.takeKeptGame();
            const std::optional<int> speed = setup.speed;
            setup = kept->setup;
            setup.speed = speed ? speed : setup.speed;
        } else {
            setup = withLevelRead(setup);
        }
        recorder_ = recorderFor(options_, loop.host());
        loop.open();  // so that `q` answers while a pilot prepares
        players_ = playersFor(options_, loop);
        setup.fitTo(boardFor(loop.window(), loop.preferences().wide));
        requireRoom(setup);
        const bool isWatched = options_.mode == Mode::pilot || options_.mode == Mode::bot;
        pace_ = Pace(setup.speed.value_or(isWatched ? kWatchingSpeed : kClassicSpeed));
        startGame(kept);
    }

    Scene* scene() override {
        return refusal_ ? static_cast<Scene*>(refusal_.get()) : scene_.get();
    }

    void sceneEnded(Ending ending) override {
        const bool wasRefusal = std::exchange(refusal_, nullptr) != nullptr;
        store();
        if (ending == Ending::restart) {
            reloadLevel();
        }
        if (ending == Ending::quit || ending == Ending::stop) {
            leave();
        } else if (ending == Ending::restart ? !refusal_ : wasRefusal) {
            startGame(std::nullopt);
        }
    }

    // A bot that is being rebuilt may start for one round and not the next.
    void abandon() override {
        store();
        finishFiles();
    }

private:
    bool hasPerson() const { return players_.front().isPerson; }

    // A person must see the whole board.
    void requireRoom(const GameSetup& setup) const {
        if (!hasPerson()) {
            return;
        }
        const Size board = setup.layoutFor(0).size;
        const Size needed = windowFor(board, loop_.preferences().wide);
        if (!needed.fitsIn(loop_.window())) {
            throw Failure(concat("a board of ", toText(board), " needs a window of ",
                                 toText(needed), " characters, and this one has ",
                                 toText(loop_.window()), '.'));
        }
    }

    ScoreList listAt(int speed) const { return {game_->board().size(), speed, rules_}; }

    void startGame(const std::optional<KeptGame>& kept) {
        const GameSetup& setup = options_.setup;
        scene_.reset();
        referee_.reset();
        game_ = kept ? kept->game->copy() : setup.newGame(chooseSeed(setup.seed));
        if (!kept && (hasPerson() || options_.record)) {
            game_->record(namesOf(players_));
        }
        ProgressBar bar(loop_, "Seeking a tour");
        referee_ = std::make_unique<Referee>(*game_, players_, bar.reporter());
        rules_ = setup.rules();
        LiveScene::Setup shown;
        if (hasPerson() && setup.kind != GameKind::duel) {
            shown = {
                .waitsForKey = setup.hasLevel() || setup.kind == GameKind::stages,
                .bestScoreAt = [this](int speed) { return files_.scores().best(listAt(speed)); },
                .slowestSpeed =
                    kept && kept->entry ? std::optional(kept->entry->list.speed) : std::nullopt};
        }
        if (kept) {
            pace_.handle(Command::pause);
        }
        scene_ =
            std::make_unique<LiveScene>(*referee_, shown, pace_, showsPlan_, loop_.preferences());
        isStored_ = false;
    }

    // Once for each game: when it ends, or else when it is left.
    void store() {
        if (!scene_ || std::exchange(isStored_, true)) {
            return;
        }
        recorder_.keep(*game_);
        if (!hasPerson()) {
            return;
        }
        files_.keepAsLastGame(*game_);
        if (canBeKept(players_)) {
            KeptGame played{options_.setup, game_, std::nullopt};
            played.setup.speed = pace_.speed();
            if (const auto* const scored = dynamic_cast<const OneSnakeGame*>(game_.get())) {
                played.entry = {listAt(scene_->slowestSpeed()),
                                {scored->score(), todayInUtc(), game_->seed().value_or(0),
                                 noteOn(*game_, options_.setup)}};
            }
            files_.store(played);
        }
    }

    // If the file cannot be used, the old picture stays and a scene says why.
    void reloadLevel() {
        // A kept game brings its own picture, and a pipe or a device gives its text only once.
        const std::string& file = options_.setup.levelFile;
        if (file.empty() || options_.mode == Mode::resume || isDevice(pathOf(file))) {
            return;
        }
        try {
            Options fresh = options_;
            fresh.setup = withLevelRead(fresh.setup);
            if (fresh.setup.drawing != options_.setup.drawing) {
                requireRoom(fresh.setup);
                fresh.setup.newGame(0);  // a duel needs room for two
                players_ = playersFor(fresh, loop_);
                options_ = std::move(fresh);
            }
        } catch (const Failure& failure) {
            refusal_ =
                std::make_unique<RefusedLevelScene>(failure.what(), loop_.preferences().keys);
        }
    }

    void leave() {
        scene_.reset();
        loop_.print(resultLine(*game_, namesOf(players_)));
        for (const std::string& line : referee_->botMessage()) {
            loop_.warn(line);
        }
        finishFiles();
    }

    void finishFiles() {
        const auto finishOwnFiles = gsl::finally([&] {
            for (const std::string& warning :
                 hasPerson() ? files_.finish() : std::vector<std::string>()) {
                loop_.warn(warning);
            }
        });
        loop_.warn(recorder_.warning());
        std::exchange(recorder_, Recorder()).finish();
    }

    Options options_;
    Loop& loop_;
    PlayerFiles files_;
    Recorder recorder_;
    std::vector<Player> players_;
    Pace pace_{kClassicSpeed};
    bool showsPlan_ = false;
    std::shared_ptr<LiveGame> game_;
    std::string rules_;
    std::unique_ptr<Referee> referee_;
    std::unique_ptr<LiveScene> scene_;
    std::unique_ptr<RefusedLevelScene> refusal_;
    bool isStored_ = false;
};

}  // namespace

std::unique_ptr<RunningMode> startGames(const Options& options, Loop& loop) {
    return std::make_unique<GamesMode>(options, loop);
}

std::unique_ptr<RunningMode> listScores(const Options& /*options*/, Loop& loop) {
    SharedFile<ScoreTable> scores = openScores(DataFolder(loop.host()));
    scores.finish();
    if (!scores.failure().empty() && scores.contents().lists().empty()) {
        throw Failure(scores.failure());
    }
    loop.print(listing(scores.contents()));
    loop.warn(scores.damage());
    loop.warn(scores.failure());
    loop.holdWindowAtExit();
    return nullptr;
}

}  // namespace snake
