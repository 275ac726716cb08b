// A person's games, and all that is stored of them.

#include <gsl/util>
#include <memory>

#include "app/game_series.h"
#include "app/modes.h"
#include "storage/kept_game_file.h"
#include "storage/score_book.h"
#include "ui/play_scene.h"
#include "ui/stage_scene.h"

namespace snake {
namespace {

// Game after game with one set-up, until the person quits.
class PersonsGames {
public:
    PersonsGames(GameSetup setup, Recorder recorder, KeptGameFile& keptFile, Loop& loop)
        : setup_(std::move(setup)),
          loop_(loop),
          pace_(setup_.speed.value_or(kClassicSpeed)),
          scores_(loop.host()),
          keptFile_(keptFile),
          recorder_(std::move(recorder)),
          lastGame_(loop.host()) {}

    void play(std::optional<KeptGame> resumed) {
        // A kept game brings its own picture, and its file's name may mean another file by now.
        reloadsLevel_ = !resumed;
        requireRoom(setup_.layoutFor(0).size, loop_);
        Ending ending = playOne(std::move(resumed));
        while (ending == Ending::restart) {
            ending = playOne(std::nullopt);
        }
        saveAll();
    }

private:
    SoloOrCampaign newGame() const {
        if (setup_.stages) {
            return Campaign(chooseSeed(setup_.seed));
        }
        return newSoloGame(setup_, true);
    }

    std::unique_ptr<PersonScene> sceneFor(SoloOrCampaign& game) {
        if (auto* const campaign = std::get_if<Campaign>(&game)) {
            return std::make_unique<StageScene>(*campaign, setup_, scores_.table(), pace_,
                                                loop_.preferences());
        }
        return std::make_unique<PlayScene>(std::get<SoloGame>(game), setup_, scores_.table(), pace_,
                                           loop_.preferences());
    }

    Ending playOne(std::optional<KeptGame> resumed) {
        SoloOrCampaign game = resumed ? std::move(resumed->game) : newGame();
        const std::unique_ptr<PersonScene> scene = sceneFor(game);
        if (resumed) {
            scene->resume(resumed->entry.contest.speed);
        }
        Ending ending = loop_.run(*scene);
        store(game, *scene, resumed ? std::optional(resumed->entry) : std::nullopt);
        if (ending == Ending::finished) {
            ending = loop_.run(*scene);
        }
        if (ending == Ending::restart && reloadsLevel_) {
            ending = reloadLevel(setup_, loop_, [&](const GameSetup& fresh) {
                requireRoom(fresh.layoutFor(0).size, loop_);
            });
        }
        if (ending != Ending::restart) {
            loop_.print(scoreLine(scene->score().points));
        }
        return ending;
    }

    void store(const SoloOrCampaign& game, const PersonScene& scene,
               const std::optional<ScoreEntry>& formerEntry) {
        if (const auto* const solo = std::get_if<SoloGame>(&game)) {
            recorder_.keep(*solo);
            lastGame_.keep(*solo);
        }
        if (!scene.hasEaten()) {
            return;
        }
        ScoreEntry entry{scene.contest(), scene.score()};
        entry.score.date = todayInUtc();
        if (!scene.isOver()) {
            GameSetup asLeft = setup_;
            asLeft.speed = pace_.speed();
            keptFile_.keep({asLeft, game, entry});
        } else if (formerEntry) {
            keptFile_.noteEnd();
        }
        scores_.add(entry, formerEntry);
    }

    // The scores' lock comes last, for a closing window may not leave time to wait for it.
    void saveAll() {
        const auto saveScores = gsl::finally([&] {
            const std::string lastGameTrouble = lastGame_.save();
            scores_.finish();
            loop_.warn(scores_.repair().value_or(""));
            // One cause, such as a full disk, gets one warning.
            const std::optional<std::string>& failure = scores_.failure();
            loop_.warn(failure ? "scores were not saved: " + *failure : lastGameTrouble);
        });
        loop_.warn(keptFile_.finish());
        loop_.warn(recorder_.warning());
        recorder_.save();
    }

    GameSetup setup_;
    Loop& loop_;
    Pace pace_;
    ScoreBook scores_;
    KeptGameFile& keptFile_;
    Recorder recorder_;
    LastGame lastGame_;
    bool reloadsLevel_ = true;
};

}  // namespace

void playGame(const Options& options, Loop& loop) {
    const GameSetup setup = withLevelRead(options.setup);
    Recorder recorder = recorderFor(options, loop.host());
    KeptGameFile keptFile(loop.host());
    PersonsGames(fittedToWindow(setup, loop), std::move(recorder), keptFile, loop)
        .play(std::nullopt);
}

void resumeGame(const Options& options, Loop& loop) {
    KeptGameFile keptFile(loop.host());
    KeptGame kept = keptFile.take();
    Options resumed = options;
    GameSetup& setup = resumed.setup = kept.setup;
    if (setup.stages && options.record) {
        throw Failure(
            "the kept game is one of /stages, which /record cannot save. Leave /record out.");
    }
    setup.speed = options.setup.speed ? options.setup.speed : setup.speed;
    PersonsGames(setup, recorderFor(resumed, loop.host()), keptFile, loop).play(std::move(kept));
}

}  // namespace snake
