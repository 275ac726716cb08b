#include <set>
#include <utility>

#include "levels/level.h"
#include "play/game_setup.h"
#include "play/replay.h"
#include "storage/recording_format.h"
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
    return GameSetup{.wraps = wraps, .levelFile = "x", .drawing = parseLevel(picture)}.layoutFor(0);
}

void steer(SoloGame& solo, char letter) {
    solo.step(moveFor(letter));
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
        SoloGame solo(board, seed);
        for (std::size_t move = 0; !solo.isOver(); ++move) {
            ASSERT_TRUE(board->isPlayable(solo.game().foodCell()));
            steer(solo, std::string_view("ddssaaawwd").at(move % 10));
        }
        ASSERT_TRUE(solo.isWon());
        ASSERT_EQ(solo.game().length(), 10);
    }
}

TEST(DeadEnd, CanBeEntered) {
    SoloGame solo(makeBoard(played(kRingWithSpur)), 1);
    for (const char move : std::string_view("ddssaaass")) {
        steer(solo, move);
    }
    EXPECT_FALSE(solo.game().crashed());
    steer(solo, 's');
    EXPECT_TRUE(solo.game().crashed());
}

TEST(DeadEnd, ARecordingWithFoodThereStillPlaysToItsLastMove) {
    const std::string text = sample("recording-1-dead-end.txt");
    const Recording recording = parseRecording(text);
    Replay replay(recording);
    replay.seek(replay.lastMoment());
    const auto& solo = dynamic_cast<const SoloGame&>(replay.game());
    EXPECT_EQ(solo.moves(), std::ssize(recording.rounds.at(0).moves[kFirst]));
    EXPECT_GT(solo.game().body().size(), solo.game().board().playableCells().size());
    EXPECT_TRUE(solo.game().isLongEnoughToWin());
    EXPECT_EQ(toText(recording), text);
}

TEST(Tail, DoesNotTakeTheOnlyWayOut) {
    EXPECT_EQ(played(kHeadInSpur).tail, (Point{1, 2}));
    EXPECT_EQ(played(kCorridor).tail, (Point{1, 2}));
    EXPECT_EQ(played(kHeadInSpur, true).tail, (Point{2, 1}));
    EXPECT_EQ(played(kRingWithSpur).tail, (Point{1, 1}));
}

TEST(Tail, IsRecordedOnlyIfItWasMoved) {
    const auto recorded = [](const Layout& layout) {
        SoloGame solo(makeBoard(layout), 1);
        solo.record();
        return toText(solo.recording().value());
    };
    const std::string text = recorded(played(kHeadInSpur));
    EXPECT_EQ(parseRecording(text).layout, played(kHeadInSpur));
    EXPECT_EQ(parseRecording(replaced(text, "tail 1,2\n", "")).layout.tail, (Point{2, 1}));
    EXPECT_FALSE(holds(recorded(played(kRingWithSpur)), "tail"));
    for (const std::string wrong : {"tail 1,1", "tail 0,1", "tail 3,1", "tail 99,99"}) {
        EXPECT_TRUE(holds(complaintOf(parseRecording, replaced(text, "tail 1,2", wrong)),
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
