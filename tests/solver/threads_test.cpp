#include <future>

#include <gtest/gtest.h>

#include <aqueduct/solver/generator.hpp>
#include <aqueduct/solver/hinter.hpp>

namespace aqueduct::solver {
namespace {

/// Making a level audits it, and a hint for it searches, so this runs every part of the solver.
std::pair<puzzle::Level, puzzle::Board> level_and_first_hint() {
  puzzle::Level level = generate({.seed = 1});
  level.solution.reset();
  Hinter hinter(level);
  hinter.ask(puzzle::dealt_board(level));
  while (!hinter.hint()) hinter.advance(work_per_frame);
  return {level, hinter.hint()->after};
}

/// The solver starts no threads, so this is where ThreadSanitizer can see state that jobs share.
TEST(Threads, TwoJobsAtOnceGiveTheSameAnswer) {
  auto beside = std::async(std::launch::async, level_and_first_hint);
  const auto here = level_and_first_hint();
  EXPECT_NE(here.second, puzzle::dealt_board(here.first));
  EXPECT_EQ(beside.get(), here);
}

}  // namespace
}  // namespace aqueduct::solver
