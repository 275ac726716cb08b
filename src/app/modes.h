// The things that snake can be asked to do. Each throws a Failure if it cannot run.
#pragma once

#include "app/options.h"
#include "storage/recorder.h"
#include "ui/board_view.h"
#include "ui/loop.h"
#include "ui/seat.h"

namespace snake {

// Whichever of those below the options ask for.
void runMode(Options options, Loop& loop);

void playGame(const Options& options, Loop& loop);
void resumeGame(const Options& options, Loop& loop);
void watchPilot(const Options& options, Loop& loop);
void watchBot(const BotCommand& bot, const Options& options, Loop& loop);
void benchPilot(const Options& options, Loop& loop);
void checkLevel(const Options& options, Loop& loop);
// With no file named, the last game.
void replayGame(const std::string& named, const Options& options, Loop& loop);
void playDuel(const Options& options, Loop& loop);
void benchDuel(const Options& options, Loop& loop);
void replayDuel(DuelRecording recording, const Options& options, Loop& loop);
void listScores(Loop& loop);
void makeMaze(const Options& options, Loop& loop);

// What the modes share.

inline constexpr int kPilotSpeed = 20;

// The seed that was asked for, or else a fresh one that is short enough to type in again.
Seed chooseSeed(std::optional<Seed> asked);
SoloGame newSoloGame(const GameSetup& setup, bool isRecorded);
// Throws a Failure unless the window shows the whole board, as a person needs.
void requireRoom(Size board, Loop& loop);
std::string scoreLine(int score);
// The bytes of a level file. If there is none, the message suggests what was meant.
std::string readLevelFile(const std::string& name);
// With the picture from its level file, if it names one.
GameSetup withLevelRead(GameSetup setup);
// Throws unless a file that a switch names can be written, and is none of the program's own.
void requireFitToWrite(const std::string& file, const Host& host);
Recorder recorderFor(const Options& options, const Host& host);
// The pilot that was named, or else the best for the level. Throws if it cannot play there.
const PilotKind& pilotFor(const Options& options, const GameSetup& setup);
// Who has the two snakes of /duel. Throws a UsageError if that does not add up.
Both<Steerer> steerersFor(const Options& options);

// Only the switches count here, and not what is remembered.
template <typename GameOrDuel>
std::string printedBoard(const GameOrDuel& game, const Options& options) {
    const BoardView::Style style{options.wide.value_or(false), options.lines.value_or(false)};
    Frame frame(BoardView::roomFor(game.board().size(), style.wide));
    BoardView().draw(frame, game, frame.size(), style);
    return frame.text();
}

}  // namespace snake
