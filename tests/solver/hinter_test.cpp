#include <algorithm>

#include <gtest/gtest.h>

#include <aqueduct/base/random.hpp>
#include <aqueduct/puzzle/campaign.hpp>
#include <aqueduct/solver/hinter.hpp>

#include "drawn.hpp"

namespace aqueduct::solver {
namespace {

using enum puzzle::Kind;
using puzzle::Board;
using puzzle::Level;

Hint hint_for(Hinter& hinter, const Board& board) {
  hinter.ask(board);
  while (!hinter.hint()) hinter.advance(work_per_frame);
  return *hinter.hint();
}

Board muddled(const Level& level, Random& random) {
  Board board = random.below(2) == 0
                    ? puzzle::solved_board(level).value_or(puzzle::dealt_board(level))
                    : puzzle::dealt_board(level);
  for (int moves = random.below(60); moves > 0; --moves) {
    const puzzle::Cell cell{random.below(level.cols), random.below(level.rows)};
    const puzzle::Kind kind =
        level.dock.empty() ? straight
                           : level.dock[random.below(static_cast<int>(level.dock.size()))].kind;
    const std::array<puzzle::Move, 4> moves_here{puzzle::Place{kind, cell}, puzzle::Turn{cell},
                                                 puzzle::Remove{cell}, puzzle::Flip{cell}};
    board = puzzle::apply(level, board, moves_here.at(random.below(4))).value_or(board);
  }
  return board;
}

/// The step is all that changes, and the level's own pipes are only turned.
void expect_a_fair_step(const Level& level, const Board& board, const Hint& hint) {
  EXPECT_TRUE(puzzle::is_legal(level, hint.after));
  EXPECT_EQ(hint.after.pieces.size() - puzzle::pieces_placed(hint.after), level.pipes.size());
  for (const puzzle::Piece& piece : hint.after.pieces)
    EXPECT_EQ(std::ranges::count(board.pieces, piece) + std::ranges::count(hint.laid, piece), 1);
  for (const puzzle::Piece& piece : board.pieces) {
    const auto takes_its_place = [&](const puzzle::Piece& laid) { return laid.kind == piece.kind; };
    const auto is_kept = std::ranges::count(hint.after.pieces, piece);
    const auto is_binned = std::ranges::count(hint.binned, piece);
    EXPECT_TRUE(is_kept + is_binned == 1 || std::ranges::any_of(hint.laid, takes_its_place));
    EXPECT_TRUE(is_binned == 0 || piece.mode == puzzle::Mode::placed);
  }
}

void expect_hints_to_win(const Level& level, Board board) {
  constexpr int most_steps = 10;
  Hinter hinter(level);
  for (int steps = 0; steps <= most_steps; ++steps) {
    const Hint hint = hint_for(hinter, board);
    ASSERT_NE(hint.advice, Advice::none);
    if (hint.advice == Advice::open_water) {
      EXPECT_TRUE(is_a_legal_win(level, board, hint.flips));
      return;
    }
    expect_a_fair_step(level, board, hint);
    board = hint.after;
  }
  FAIL() << "the hints go on too long";
}

Level open_field() {
  return drawn({"v.....", "......", "......", ".....W"}, {80}, {{straight, 8}, {elbow, 4}}, 2);
}

TEST(Hinter, LeadsFromAnyBoardOfTheCampaignToAWin) {
  const std::vector<Level> levels = puzzle::campaign();
  Random random(1913);
  for (int i = 0; i < sweep_size(5, 100); ++i) {
    const Level& level = levels[random.below(static_cast<int>(levels.size()))];
    SCOPED_TRACE(testing::Message() << level.id << ", case " << i);
    expect_hints_to_win(level, muddled(level, random));
  }
}

TEST(Hinter, LeadsToAWinWithNoStoredSolution) {
  Level awkward = drawn({"v....", ".....", "....W", "....."}, {60},
                        {{straight, 2}, {elbow, 2}, {horseshoe, 1}, {basin, 1}, {valve, 1}}, 2);
  awkward.pipes = {{horseshoe, {1, 1}, 0, puzzle::Mode::turnable},
                   {horseshoe, {1, 2}, 0, puzzle::Mode::turnable}};
  Random random(1924);
  for (int i = 0; i < sweep_size(4, 60); ++i) {
    SCOPED_TRACE(i);
    const Level level = i % 2 == 0 ? awkward : open_field();
    expect_hints_to_win(level, muddled(level, random));
  }
}

TEST(Hinter, FinishesThePlayersOwnRouteAndNotTheStoredOne) {
  Level level = open_field();
  level.solution = drawn({"v.....", "......", "......", "L----."}, {}).pipes;
  Board board{drawn({"v.....", "L---7.", "....|.", "......"}, {}).pipes};
  for (puzzle::Piece& piece : board.pieces) piece.mode = puzzle::Mode::placed;
  Hinter hinter(level);
  const Hint hint = hint_for(hinter, board);
  EXPECT_EQ(hint.laid, (std::vector<puzzle::Piece>{{elbow, {4, 3}, 0, puzzle::Mode::placed}}));
  EXPECT_TRUE(hint.binned.empty());
  EXPECT_EQ(hint_for(hinter, hint.after).advice, Advice::open_water);
}

TEST(Hinter, SaysWhenToFlipAValve) {
  const Level level = drawn({"..v..", "EXT-W"}, {15, 70}, {}, 8);
  expect_hints_to_win(level, puzzle::dealt_board(level));
}

TEST(Hinter, DoesNotTrustAStoredSolutionThatLoses) {
  Level level = open_field();
  level.solution = {{elbow, {0, 1}, 3}};
  expect_hints_to_win(level, {});
  level.dock = {{straight, 1}};
  level.solution.reset();
  Hinter hinter(level);
  EXPECT_EQ(hint_for(hinter, {}).advice, Advice::none);
}

}  // namespace
}  // namespace aqueduct::solver
