#include "files/files.h"
#include "game/stored/kept_game.h"
#include "game/stored/player_files.h"
#include "support/fake_host.h"
#include "support/helpers.h"
#include "support/saved_forms.h"

namespace snake {
namespace {

// Left alone, this game eats once on its fifth move, and crashes on its sixth.
constexpr std::string_view kShortGame = "/size:8x4 /seed:1";

std::string keptIn(const FakeHost& host) {
    return host.home.read("data/kept-games.txt");
}

SavedGame keptGameIn(std::string_view text) {
    return KeptGame{std::string(text)}.open(programFeatures());
}

std::int64_t movesKept(const KeptGame& kept) {
    return kept.open(programFeatures()).game->moves();
}

void storeKeptGames(const FakeHost& host, const std::string& bytes) {
    makeFolder(host.home / "data");
    host.home.write("data/kept-games.txt", bytes);
}

std::ptrdiff_t scoresIn(const FakeHost& host) {
    return std::ranges::count(host.home.read("data/scores.txt"), '\n') - 1;
}

TEST(Continue, AGameLeftInAnyWayComesBackPaused) {
    const std::vector<std::function<void(FakeHost&)>> ways{
        [](FakeHost& host) { host.type("q"); },
        [](FakeHost& host) { host.type("rq"); },
        [](FakeHost& host) { host.type("r").wait(1s); },
        [](FakeHost& host) { host.send(Event::Kind::stop); },
        [](FakeHost& host) { host.type("m").send(Event::Kind::stop); },
        [](FakeHost& host) { host.type("m").choose("Watch").choose("The computer"); }};
    for (const auto& leave : ways) {
        FakeHost host;
        leave(host.wait(500ms).type("+").look());
        host.run(kShortGame);
        EXPECT_EQ(host.wait(1h).look().run("/resume"), 0);
        EXPECT_EQ(host.map(1), host.map(0));
        EXPECT_TRUE(host.shows(1, "Paused"));
        EXPECT_TRUE(host.shows(1, "Speed: 12"));
    }
}

TEST(Continue, ALevelKeepsBothItsStarts) {
    FakeHost host;
    const std::string level = host.home.write(
        "two.txt",
        "############\n#          #\n# 1        #\n#          #\n#  2       #\n############");
    host.wait(5s).type("q").run("/duel /seed:1 /level:" + level);
    EXPECT_TRUE(holds(keptIn(host), "level #..2.......#"));
    EXPECT_EQ(host.look().type("q").run("/resume"), 0) << host.errors;
    EXPECT_TRUE(holds(keptIn(host), "level #.1........#"));
}

// Plays on a fixed tour, and leaves and resumes the game after every so many moves.
std::string recordingWithBreaks(int movesBetweenBreaks) {
    FakeHost host;
    Game twin = classicGame(makeBoard({.size = {6, 6}}), 9);
    std::string command = "/size:6x6 /seed:9";
    while (!twin.isOver()) {
        for (int move = 0; (move < movesBetweenBreaks || !twin.isWorthKeeping()) && !twin.isOver();
             ++move) {
            const Direction turn = tourMove(twin.round());
            twin.step(turn);
            host.type(kMoveLetters.substr(indexOf(turn), 1)).wait(100ms);
        }
        EXPECT_EQ(host.look().run(std::exchange(command, "/resume")), 0) << host.errors;
        EXPECT_EQ(scoresIn(host), 1);
        if (!twin.isOver()) {
            host.type("p");
        }
    }
    EXPECT_TRUE(host.shows(host.seen.size() - 1, "You win"));
    EXPECT_TRUE(holds(host.home.read("data/scores.txt"), "6x6 10 classic 36 "));
    EXPECT_EQ(host.run("/resume"), 1);
    return host.home.read("data/last-game.txt");
}

TEST(Continue, KeepsTheFoodToComeAndOneEntryInTheScores) {
    EXPECT_EQ(recordingWithBreaks(37), recordingWithBreaks(10'000));
}

TEST(Continue, AGameCountsAtItsSlowestAcrossBreaks) {
    FakeHost host;
    host.wait(500ms).run(kShortGame);
    host.type("-p").wait(1s).run("/resume");
    EXPECT_EQ(scoresIn(host), 1);
    EXPECT_TRUE(holds(host.home.read("data/scores.txt"), "8x4 8 classic 3 "));
}

TEST(Continue, NeedsNoLevelFileAndKeepsItsRules) {
    FakeHost host;
    const std::string level = host.home.write("pit.txt", sample("level-1.txt"));
    host.type("d").wait(300ms).look().run("/seed:1 /wrap /level:" + level);
    EXPECT_EQ(host.run("/resume /record:" + level), 2);
    std::filesystem::remove(pathOf(level));
    EXPECT_EQ(host.look().run("/resume"), 0) << host.errors;
    EXPECT_EQ(host.map(1), host.map(0));
    EXPECT_EQ(scoresIn(host), 1);
    const std::string scores = host.home.read("data/scores.txt");
    EXPECT_TRUE(holds(scores, "file-3230548140+wrap 3 "));
    EXPECT_TRUE(scores.ends_with(" 1 pit.txt\n"));
}

TEST(Continue, LeadsBackToAMazeThatIsHalfWalked) {
    FakeHost host;
    host.wait(500ms).run(kShortGame);
    host.type("am\r").look().run("/maze /walk /size:6x4 /seed:42");
    EXPECT_TRUE(host.shows(0, "Steps: 1"));
}

TEST(Continue, WithNoGameSaysSo) {
    FakeHost host;
    EXPECT_EQ(host.run("/resume"), 1);
    EXPECT_TRUE(holds(host.errors, "there is no game to resume"));
}

TEST(Continue, ADamagedGameIsNamedAndStaysInTheFile) {
    FakeHost host;
    host.wait(500ms).run(kShortGame);
    const std::string damaged = replaced(keptIn(host), "seed 1", "seed 2");
    host.home.write("data/kept-games.txt", damaged);
    EXPECT_EQ(host.run("/resume"), 1);
    EXPECT_TRUE(holds(host.errors, "kept-games.txt\" is damaged at line "));
    EXPECT_EQ(keptIn(host), damaged);

    host.wait(500ms).run(kShortGame);
    EXPECT_TRUE(keptIn(host).ends_with(damaged.substr(damaged.find('\n'))));
    EXPECT_EQ(host.run("/resume"), 0);
    host.choose("Continue").look().run("/menu");
    EXPECT_TRUE(host.shows(0, "8x4, score 3"));
    EXPECT_TRUE(host.shows(0, "damaged"));
}

TEST(Continue, ANewerFileIsLeftAlone) {
    FakeHost host;
    host.wait(500ms).run(kShortGame);
    host.home.write("data/kept-games.txt", "snake-kept-games 99\n");
    host.wait(500ms).run(kShortGame);
    EXPECT_EQ(keptIn(host), "snake-kept-games 99\n");
    EXPECT_TRUE(holds(host.errors, "could not save the game to continue"));
    EXPECT_TRUE(holds(host.errors, "newer version"));
}

TEST(Continue, TheMenuLeavesDamagedScoresForAGameToTellOf) {
    FakeHost host;
    makeFolder(host.home / "data");
    host.home.write("data/scores.txt", "snake-scores 1\nnonsense\n");
    host.type("q").run("/menu");
    host.wait(500ms).run(kShortGame);
    EXPECT_TRUE(holds(host.errors, "scores-damaged-1.txt")) << host.errors;
}

TEST(Continue, Format1ReadsHoweverItWasSavedAndWritesBackUnchanged) {
    for (const std::string& form : savedForms(sample("kept-game-1.txt"))) {
        const SavedGame kept = keptGameIn(form);
        EXPECT_EQ(keptGameOf(kept, 7).text,
                  replaced(sample("kept-game-1.txt"), "game 1", "game 2\nnumber 7"));
        EXPECT_EQ(kept.entry.value().list.rules, "maze-prim");
    }
}

TEST(Continue, AFileThatIsCutOrAlteredOrNewerIsRefused) {
    const std::string whole = sample("kept-game-1.txt");
    for (std::size_t size = 0; size + 1 < whole.size(); ++size) {
        EXPECT_TRUE(holds(complaintOf(keptGameIn, whole.substr(0, size)), "line ")) << size;
    }
    EXPECT_TRUE(
        holds(complaintOf(keptGameIn, replaced(whole, "game 1", "game 99")), "newer version"));
    EXPECT_TRUE(holds(complaintOf(keptGameIn, replaced(whole, "speed 10", "speed 0")), "line 2"));

    FakeHost host;
    host.wait(1s).run(kShortGame);
    const std::string ended =
        "snake-kept-game 1\nspeed 10\nslowest 10\nscore 3 2026-12-25\ngame\n" +
        host.home.read("data/last-game.txt");
    EXPECT_TRUE(holds(complaintOf(keptGameIn, ended), "has ended"));
}

// It eats at once, and then goes round for ever.
constexpr std::string_view kEndlessLap = "/seed:162 /wrap /size:29x29 /speed:100";

std::size_t keptCount(FakeHost& host) {
    return PlayerFiles(host, host.features).keptGames().size();
}

TEST(Continue, AGameThatAteNothingOrEndedIsNotKept) {
    FakeHost host;
    host.wait(100ms).type("q").run("/seed:42");
    host.wait(1h).run(kShortGame);
    host.wait(500ms).type("pp").wait(1s).run(kShortGame);  // this one is saved in play first
    EXPECT_EQ(keptCount(host), 0U);
}

TEST(Continue, ListsGamesOfEveryKindAndTheReleasedFileAmongThem) {
    FakeHost host({120, 40});
    host.wait(500ms).type("r").run(kShortGame);
    host.type("w").wait(4s).type("q").run("/duel:easy /seed:1");
    host.home.write("data/kept-game.txt", sample("kept-game-1-stages.txt"));
    host.choose("Continue").look().choose("Classic").look().run("/menu");
    EXPECT_TRUE(host.shows(0, "> Stages"));
    EXPECT_TRUE(host.shows(0, "stage 2, 5 lives, score 28"));
    EXPECT_TRUE(host.shows(0, "Duel, Noodle"));
    EXPECT_TRUE(host.shows(0, "0 to 1"));
    EXPECT_TRUE(host.shows(0, "8x4, score 3"));
    EXPECT_TRUE(host.shows(1, "Size: 8x4"));
    EXPECT_EQ(keptCount(host), 3U);
    EXPECT_FALSE(isThere(host.home / "data/kept-game.txt"));
}

// With the highest number first, as if they had been played in their order.
void storeManyGames(FakeHost& host, int count) {
    host.wait(500ms).run(kShortGame);
    const SavedGame saved = parseKeptGames(keptIn(host)).contents.at(0).open(host.features);
    KeptGames games;
    for (int number = count; number > 0; --number) {
        games.push_back(keptGameOf(saved, number));
    }
    storeKeptGames(host, keptGamesText(games));
}

TEST(Continue, NoGameIsDroppedHoweverManyThereAre) {
    FakeHost host;
    storeManyGames(host, 1000);
    host.wait(500ms).run(kEndlessLap);
    EXPECT_EQ(host.errors, "");
    const KeptGames kept = parseKeptGames(keptIn(host)).contents;
    ASSERT_EQ(kept.size(), 1001U);
    EXPECT_EQ(movesKept(kept.front()), 49);
    EXPECT_EQ(kept.back().number, 1);
    EXPECT_EQ(host.run("/resume:1001"), 0) << host.errors;
}

TEST(Continue, NoGameIsDroppedHoweverLargeTheyAre) {
    FakeHost host;
    constexpr std::size_t kBytes = std::size_t{65} << 20U;
    storeKeptGames(host,
                   keptGamesText({keptGameOf("large", {{"cells", std::string(kBytes, 'x')}}, 1)}));
    PlayerFiles files(host, host.features);
    files.keep("small", {}, false);
    for (const std::string& warning : files.finish()) {
        EXPECT_EQ(warning, "");
    }
    const std::string text = keptIn(host);
    EXPECT_TRUE(holds(text, "mode small\n"));
    EXPECT_TRUE(holds(text, "mode large\n"));
    EXPECT_GT(text.size(), kBytes);
}

TEST(Continue, TheOldestOfManyGamesCanBeChosenOverOneThatIsLeft) {
    FakeHost host;
    storeManyGames(host, 500);
    host.wait(1s).type("m").choose("Continue").send(Event::Kind::end).type("\r").look();
    host.run(kEndlessLap);
    EXPECT_TRUE(host.shows(0, "Size: 8x4"));
}

// A kind of game that counts every move that is made in it.
class CountingRules final : public Rules {
public:
    explicit CountingRules(int& moves) : moves_(&moves) {}

    std::unique_ptr<Rules> copy() const override { return std::make_unique<CountingRules>(*this); }
    Traits traits() const override { return {.name = "counting", .isScored = false}; }
    void layItems(Round& /*round*/, Random& /*random*/) override {}
    bool isRoundOver(const Round& round) const override { return !round.snake().isAlive(); }
    int score(const Round& /*round*/) const override { return 0; }
    void afterMove(Round& /*round*/, std::span<const Outcome> /*outcomes*/) override { ++*moves_; }

private:
    int* moves_;
};

TEST(Continue, OpeningTheMenuPlaysNoKeptGame) {
    int moves = 0;
    const auto rules = std::make_shared<CountingRules>(moves);
    const GameSetup setup{.rules = rules};
    const auto game = std::make_shared<Game>(recorded(setup.newGame(1)));
    game->step(Direction::right);
    game->step(Direction::down);
    const SavedGame saved{setup, game, std::nullopt};

    FakeHost host;
    host.features.push_back({.kinds = {rules}});
    storeKeptGames(host, keptGamesText({keptGameOf(saved, 2), keptGameOf(saved, 1)}));
    moves = 0;
    host.look().run("/menu");
    host.type("m").look().run("");
    EXPECT_TRUE(host.shows(0, "Counting (2 games in all)"));
    EXPECT_TRUE(host.shows(1, "Counting (2 games in all)"));
    EXPECT_EQ(moves, 0);
    EXPECT_EQ(host.run("/resume"), 0) << host.errors;
    EXPECT_EQ(moves, 2) << "only the game that goes on is played";
}

TEST(Continue, AWindowHoldsNoGameButItsOwn) {
    FakeHost host;
    FakeHost other;
    other.variables["SNAKE_DATA_DIR"] = host.home / "data";
    host.wait(1s).then([&] { other.wait(500ms).run(kShortGame); }).type("p");
    host.then([&] { EXPECT_EQ(other.run("/resume"), 0) << other.errors; }).run(kEndlessLap);
    EXPECT_EQ(keptCount(host), 2U);
}

TEST(Continue, StartsOnASteeringKey) {
    FakeHost host;
    host.wait(500ms).run(kShortGame);
    host.type("a").wait(1h).look().type("w").wait(100ms).look().run("/resume");
    EXPECT_TRUE(host.shows(0, "Steer to go on"));
    EXPECT_EQ(host.head(1), host.head(0) + (Point{0, -1}));
}

TEST(Continue, AGameInPlayIsSavedAtAPauseAndEveryTenSeconds) {
    FakeHost host;
    const auto expectSaved = [&](std::int64_t moves) {
        return [&host, moves] {
            EXPECT_GE(movesKept(parseKeptGames(keptIn(host)).contents.at(0)), moves);
            EXPECT_EQ(scoresIn(host), 1);
        };
    };
    host.wait(1s)
        .type("p")
        .then(expectSaved(98))
        .type("p")
        .wait(25s)
        .then(expectSaved(1600))
        .run(kEndlessLap);
}

TEST(Continue, ASlowDiskMakesNoMoveLateAndLosesNothing) {
    FakeHost host;
    host.isDiskStuck = true;
    host.wait(30s).type("p\t").then([&] { EXPECT_EQ(host.home.fileCount(), 0); }).run(kEndlessLap);
    EXPECT_GE(movesKept(PlayerFiles(host, host.features).keptGames().at(0)), 2998);
    EXPECT_TRUE(holds(host.home.read("data/settings.txt"), "look solid"));
}

TEST(Continue, TwoWindowsShareNoGameAndLoseNone) {
    FakeHost host;
    FakeHost other;
    other.variables["SNAKE_DATA_DIR"] = host.home / "data";
    host.wait(500ms).run(kShortGame);
    host.then([&] {
        EXPECT_EQ(other.run("/resume"), 1);
        other.wait(500ms).run(kEndlessLap);
    });
    host.type("q").run("/resume");
    EXPECT_TRUE(holds(other.errors, "another window"));
    EXPECT_EQ(keptCount(host), 2U);
    EXPECT_EQ(scoresIn(host), 2);
}

TEST(Continue, TheListReadsHoweverItWasSavedAndADamagedGameSpoilsNoOther) {
    const std::string whole = sample("kept-games-1.txt");
    for (const std::string& form : savedForms(whole)) {
        KeptGames games = parseKeptGames(form).contents;
        for (KeptGame& game : games) {
            game = keptGameOf(game.open(programFeatures()), game.number);
        }
        EXPECT_EQ(keptGamesText(games), whole);
    }
    const KeptGames damaged = parseKeptGames(replaced(whole, "lives 5", "lives 9")).contents;
    ASSERT_EQ(damaged.size(), 2U);
    EXPECT_TRUE(holds(complaintOf(keptGameIn, damaged[0].text), "altered"));
    EXPECT_EQ(movesKept(damaged[1]), 9);

    const std::string newer = replaced(whole, "recording 3", "recording 99");
    const KeptGames withNewer = parseKeptGames(newer).contents;
    EXPECT_THROW(withNewer.at(0).open(programFeatures()), NewerFormat);
    EXPECT_EQ(movesKept(withNewer.at(1)), 9);
    EXPECT_EQ(keptGamesText(withNewer), newer);
}

TEST(Continue, AMisspeltFirstLineCostsOnlyItsOwnGame) {
    FakeHost host;
    storeKeptGames(host, replaced(sample("kept-games-1-every-kind.txt"), "game 2\nnumber 9\n",
                                  "gmae 2\nnumber 9\n"));
    ASSERT_EQ(parseKeptGames(keptIn(host)).contents.at(1).number, 9);
    for (int number = 1; number <= 10; ++number) {
        EXPECT_EQ(host.run(concat("/resume:", number)), number == 9 ? 1 : 0) << number;
    }
    EXPECT_TRUE(holds(host.errors, "this is not a kept game"));
    EXPECT_EQ(std::ranges::count(host.errors, '\n'), 1) << host.errors;
    EXPECT_TRUE(holds(keptIn(host), "snake-kept-gmae 2\nnumber 9\n"));
    EXPECT_EQ(keptCount(host), 10U);
}

TEST(Continue, ARepeatedNumberLineStartsNoGame) {
    const std::string file =
        replaced(sample("kept-games-1-every-kind.txt"), "number 9\n", "number 9\nnumber 9\n");
    const KeptGames games = parseKeptGames(file).contents;
    ASSERT_EQ(games.size(), 10U);
    EXPECT_EQ(games[1].number, 9);
    EXPECT_NO_THROW(games[1].open(programFeatures()));
    EXPECT_EQ(keptGamesText(games), file);
}

TEST(Continue, DelAndThenEnterDeletesOneGameAndAnyOtherKeyKeepsIt) {
    FakeHost host;
    host.wait(500ms).run(kShortGame);
    host.wait(500ms).run(kEndlessLap);
    host.choose("Continue").send(Event::Kind::deleteKey).look().type("x").run("/menu");
    EXPECT_TRUE(host.shows(0, "Enter deletes this for good"));
    EXPECT_EQ(keptCount(host), 2U);
    host.choose("Continue").send(Event::Kind::backspace).type("\r").look().run("/menu");
    EXPECT_TRUE(host.shows(1, "> Classic"));
    EXPECT_FALSE(host.shows(1, "29x29"));
    EXPECT_EQ(keptCount(host), 1U);
    EXPECT_EQ(scoresIn(host), 2) << "its score was earned";
}

TEST(Continue, ADamagedGameCanBeDeleted) {
    FakeHost host;
    storeKeptGames(host, replaced(sample("kept-games-1.txt"), "lives 5", "lives 9"));
    host.choose("Continue").send(Event::Kind::deleteKey).type("\r").run("/menu");
    EXPECT_FALSE(holds(keptIn(host), "lives"));
    EXPECT_EQ(keptCount(host), 1U);
}

TEST(Continue, ScrollsToTheLastOfManyGames) {
    FakeHost host({80, 24});
    storeManyGames(host, 500);
    host.choose("Continue").look().send(Event::Kind::end).look().run("/menu");
    EXPECT_TRUE(host.shows(0, "..."));
    EXPECT_TRUE(host.shows(1, "> Classic"));
}

// The two files as two saves of one game left them. The scores are behind only if 1.2 wrote them or
// they were locked, and the entry is then known by a seed that no other try has.
TEST(Continue, AKillBetweenTheWritesOfTwoFilesLeavesOneEntry) {
    for (const std::string staleFile : {"data/scores.txt", "data/kept-games.txt"}) {
        FakeHost host;
        Game twin = classicGame(makeBoard({.size = {6, 6}}), 9);
        const auto typeUntil = [&](int score) {
            while (twin.score() < score) {
                const Direction turn = tourMove(twin.round());
                twin.step(turn);
                host.type(kMoveLetters.substr(indexOf(turn), 1)).wait(100ms);
            }
        };
        typeUntil(4);
        host.run("/size:6x6 /seed:9");
        const std::string stale = host.home.read(staleFile);
        host.type("p");
        typeUntil(7);
        host.run("/resume");
        host.home.write(staleFile, stale);
        if (staleFile == "data/scores.txt") {
            storeKeptGames(host, replaced(keptIn(host), "restart same\n", ""));
        }

        EXPECT_EQ(host.type("p").wait(1h).run("/resume"), 0);
        EXPECT_EQ(scoresIn(host), 1) << host.home.read("data/scores.txt");
        EXPECT_TRUE(holds(host.home.read("data/scores.txt"), "6x6 10 classic 7 "));
    }
}

TEST(Continue, AGameWhoseEntryWasNeverWrittenTakesNoLowerOneOfItsSeed) {
    FakeHost host;
    host.wait(500ms).run(kShortGame);
    host.home.write("data/scores.txt", "snake-scores 1\n8x4 10 classic 2 2026-12-25 1\n");
    host.type("p").wait(1s).run("/resume");
    EXPECT_EQ(host.home.read("data/scores.txt"),
              "snake-scores 1\n8x4 10 classic 3 2026-12-25 1\n8x4 10 classic 2 2026-12-25 1\n");
}

TEST(Continue, AGameThatWasLeftIsOfferedOnceItsLateSaveSucceeds) {
    FakeHost host;
    const DataFolder folder(host);
    OwnedStream lock = folder.lock(DataFolder::File::keptGames, Patience::none);
    host.wait(500ms).type("r").wait(500ms).then([&] { lock.reset(); }).type("p");
    host.then([&] {
        EXPECT_EQ(parseKeptGames(keptIn(host)).contents.size(), 2U);
        EXPECT_EQ(keptCount(host), 1U) << "the second is still in play";
    });
    host.run(kShortGame);
}

}  // namespace
}  // namespace snake
