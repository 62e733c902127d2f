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

/// Does as the hint says with the player's own moves, which the rules may refuse.
std::optional<Board> obeyed(const Level& level, const Board& board, const Hint& hint) {
  if (hint.advice == Advice::bin) return puzzle::apply(level, board, puzzle::Remove{hint.cell});
  if (hint.advice == Advice::flip) return puzzle::apply(level, board, puzzle::Flip{hint.cell});
  std::optional<Board> next = board;
  if (hint.advice == Advice::place)
    next = puzzle::apply(level, board, puzzle::Place{hint.piece.kind, hint.cell});
  for (int turns = 0; next && turns < 8; ++turns) {
    if (puzzle::piece_at(*next, hint.cell) == hint.piece) return next;
    next = puzzle::apply(level, *next, puzzle::Turn{hint.cell});
  }
  return std::nullopt;
}

void expect_hints_to_win(const Level& level, Board board) {
  Hinter hinter(level);
  for (int hints = 0; hints < 100; ++hints) {
    const Hint hint = hint_for(hinter, board);
    ASSERT_NE(hint.advice, Advice::none);
    if (hint.advice == Advice::open_water) {
      EXPECT_TRUE(is_a_legal_win(level, board, hint.flips));
      return;
    }
    const std::optional<Board> next = obeyed(level, board, hint);
    ASSERT_EQ(next, hint.after);
    board = *next;
  }
  FAIL() << "the hints go on for ever";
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
  EXPECT_EQ(hint.advice, Advice::place);
  EXPECT_EQ(hint.piece, (puzzle::Piece{elbow, {4, 3}, 0, puzzle::Mode::placed}));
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
