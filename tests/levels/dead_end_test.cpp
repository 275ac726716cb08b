#include <set>
#include <utility>

#include "game/game_setup.h"
#include "game/replay.h"
#include "game/stored/recording_file.h"
#include "game/stored/recording_text.h"
#include "levels/level.h"
#include "levels/level_source.h"
#include "support/features.h"
#include "support/games.h"
#include "support/helpers.h"
#include "support/saved_forms.h"

namespace snake {
namespace {

// A ring of ten cells, with a dead end of two below it.
constexpr std::string_view kRingWithSpur = "######\n#.*..#\n#.##.#\n#....#\n#.####\n#.####\n######";
constexpr std::string_view kHeadInSpur = "######\n#*...#\n#.#..#\n###..#\n#....#\n######";
constexpr std::string_view kCorridor = "######\n#*...#\n#.##.#\n####.#\n#....#\n######";

Layout played(std::string_view picture, bool wraps = false) {
    const GameSetup setup{
        .rules = classicRules(), .wraps = wraps, .walls = pictureLevel("x", parseLevel(picture))};
    return setup.layoutFor(0);
}

void steer(Game& game, char letter) {
    game.step(moveFor(letter));
}

TEST(DeadEnd, IsReachableButNotPlayable) {
    const Board board(played(kRingWithSpur));
    EXPECT_EQ(board.reachableCells().size(), 12U);
    EXPECT_EQ(board.playableCells().size(), 10U);
    EXPECT_FALSE(board.isPlayable(board.cellAt({1, 4})));
}

TEST(DeadEnd, IsNoneIfItLeadsThroughAnOpenEdge) {
    EXPECT_EQ(Board(played(kRingWithSpur, true)).playableCells().size(), 12U);
}

TEST(DeadEnd, AFloorWithNoLoopIsKeptWhole) {
    const Board board(played(kCorridor));
    EXPECT_FALSE(board.hasLoop());
    EXPECT_EQ(board.playableCells().size(), 11U);
}

TEST(DeadEnd, GetsNoFoodAndIsNotNeededForAFullBoard) {
    const SharedBoard board = makeBoard(played(kRingWithSpur));
    for (Seed seed = 0; seed < 100; ++seed) {
        Game game = classicGame(board, seed);
        for (std::size_t move = 0; !game.isOver(); ++move) {
            ASSERT_TRUE(board->isPlayable(game.round().foodCell()));
            steer(game, std::string_view("ddssaaawwd").at(move % 10));
        }
        ASSERT_EQ(game.roundWinner(), kFirst);
        ASSERT_EQ(game.snake().length(), 10);
    }
}

TEST(DeadEnd, CanBeEntered) {
    Game game = classicGame(makeBoard(played(kRingWithSpur)), 1);
    for (const char move : std::string_view("ddssaaass")) {
        steer(game, move);
    }
    EXPECT_FALSE(game.snake().hasCrashed());
    steer(game, 's');
    EXPECT_TRUE(game.snake().hasCrashed());
}

TEST(DeadEnd, ARecordingWithFoodThereStillPlaysToItsLastMove) {
    const std::string text = sample("recording-1-dead-end.txt");
    const Game read = parseRecording(text, programFeatures());
    Replay replay(read.recording().value());
    replay.seek(replay.lastMoment());
    const Game& game = replay.game();
    EXPECT_EQ(game.moves(), std::ssize(replay.recording().rounds.at(0).moves[kFirst]));
    EXPECT_GT(game.snake().body().size(), game.board().playableCells().size());
    EXPECT_EQ(game.rules().verdict(game, {.isReplay = true, .isOver = true}).words, "Board filled");
    EXPECT_EQ(recordingText(read), text);
}

TEST(Tail, DoesNotTakeTheOnlyWayOut) {
    EXPECT_EQ(played(kHeadInSpur).tail, (Point{1, 2}));
    EXPECT_EQ(played(kCorridor).tail, (Point{1, 2}));
    EXPECT_EQ(played(kHeadInSpur, true).tail, (Point{2, 1}));
    EXPECT_EQ(played(kRingWithSpur).tail, (Point{1, 1}));
}

TEST(Tail, IsRecordedOnlyIfItWasMoved) {
    const auto recordingOn = [](const Layout& layout) {
        return recordingText(classicGame(makeBoard(layout), 1));
    };
    const auto layoutIn = [](const std::string& file) {
        return parseRecording(file, programFeatures()).board().layout();
    };
    const std::string text = recordingOn(played(kHeadInSpur));
    EXPECT_EQ(layoutIn(text), played(kHeadInSpur));
    EXPECT_EQ(layoutIn(replaced(text, "tail 1,2\n", "")).tail, (Point{2, 1}));
    EXPECT_FALSE(holds(recordingOn(played(kRingWithSpur)), "tail"));
    for (const std::string wrong : {"tail 1,1", "tail 0,1", "tail 3,1", "tail 99,99"}) {
        EXPECT_TRUE(holds(complaintOf(layoutIn, replaced(text, "tail 1,2", wrong)),
                          "line 10: the tail is not on a free cell beside the head"));
    }
}

// The cells that a snake of two, which never turns back, can be on after any number of moves.
std::set<Cell> cellsAfterALongWalk(const Board& board) {
    std::set<std::pair<Cell, Cell>> snakes{
        {board.cellAt(board.layout().head), board.cellAt(board.layout().tail)}};
    for (std::size_t move = 0; move < 2 * board.reachableCells().size(); ++move) {
        for (const auto& [head, tail] : std::exchange(snakes, {})) {
            for (const Direction way : kDirections) {
                const Cell next = board.neighbour(head, way);
                if (next != tail && board.ground(next) == Board::Ground::floor) {
                    snakes.emplace(next, head);
                }
            }
        }
    }
    std::set<Cell> cells;
    for (const auto& [head, tail] : snakes) {
        cells.insert(head);
    }
    return cells;
}

TEST(Tail, TheSnakeCanLiveOnAnyFloorWithALoop) {
    for (Seed seed = 0; seed < 200; ++seed) {
        Random random(seed);
        std::string picture = "#######\n#?????#\n#?????#\n#?????#\n#?????#\n#######\n";
        for (char& cell : picture) {
            if (cell == '?') {
                cell = random.below(3) == 0 ? '#' : '.';
            }
        }
        const Board board(played(picture, seed % 4 == 0));
        ASSERT_EQ(!cellsAfterALongWalk(board).empty(), board.hasLoop()) << picture;
    }
}

}  // namespace
}  // namespace snake
