#include <gtest/gtest.h>

#include "support.hpp"

namespace aqueduct::puzzle {
namespace {

/// Its water comes nearly to rest, which is when the empty lanes of a wide vector could tell.
TEST(Widths, SlowWaterGivesTheSameRunAsTheScalarFallback) {
  const Level level = campaign_level("the-first-wheel");
  const Board board = solved_board(level).value();
  EXPECT_EQ(run_to_end(level, board).hash(),
            run_to_end(level, board, {.simd = water::Simd::scalar}).hash());
}

}  // namespace
}  // namespace aqueduct::puzzle
