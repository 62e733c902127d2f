#include <gtest/gtest.h>

#include <aqueduct/puzzle/campaign.hpp>

#include "drawn.hpp"
#include "unseen_levels.hpp"

namespace aqueduct::solver {
namespace {

using enum puzzle::Kind;

Answer expect_solved(const puzzle::Level& level) {
  const Answer answer = solve(level);
  EXPECT_EQ(answer.verdict, Verdict::solved);
  EXPECT_TRUE(is_a_legal_win(level, answer.board, answer.flips));
  return answer;
}

puzzle::Level leap_level() {
  return drawn({"v.....", "......", "......", ".##N#."}, {80}, {{straight, 1}, {elbow, 1}});
}

TEST(Search, ThrowsAJetWhereNoPipeReaches) {
  expect_solved(leap_level());
  EXPECT_EQ(solve(leap_level(), {.plain = true}).verdict, Verdict::gave_up);
}

TEST(Search, DipsUnderAWallAndClimbs) {
  expect_solved(
      drawn({"v.#...", "..#..W", "..#...", "......"}, {60}, {{straight, 5}, {elbow, 5}}, 8));
}

TEST(Search, ThrowsTwoJetsAtEachOtherOverAWell) {
  expect_solved(drawn({".v.....v.", ".........", "N..#.#..N", "#.##.##.#", "####N####"},
                      {18, 18, 40}, {{straight, 2}, {elbow, 2}, {tee, 2}}));
}

TEST(Search, SolvesTheWholeCampaignWithoutItsSolutions) {
  if (!wants_long_tests()) GTEST_SKIP();
  for (puzzle::Level level : puzzle::campaign()) {
    SCOPED_TRACE(level.id);
    level.solution.reset();
    level.medal_solutions.clear();
    expect_solved(level);
  }
}

TEST(Search, SharesBetweenReservoirs) {
  expect_solved(
      drawn({"...v...", ".......", "E.....W", "......."}, {45, 45}, {{straight, 4}, {tee, 1}}));
}

TEST(Search, JoinsTwoSourcesAcrossEachOther) {
  expect_solved(
      drawn({"v.v..", "....W", "##N##"}, {45, 45}, {{straight, 2}, {elbow, 1}, {crossing, 1}}, 2));
}

TEST(Search, FlipsAValveToShareUnevenly) {
  const Answer answer = expect_solved(drawn({"..v..", "EXT.W"}, {15, 70}, {{straight, 1}}, 8));
  EXPECT_FALSE(answer.flips.empty());
}

TEST(Search, DrivesAWheelToOpenAGate) {
  expect_solved(
      drawn({"..v...", "E...GW", "######"}, {20, 20}, {{tee, 1}, {straight, 2}, {wheel, 1}}, 8));
}

TEST(Search, FreesOneSourceWithAnother) {
  expect_solved(drawn({"v.#>GW", "..W###"}, {40, 40}, {{elbow, 1}, {wheel, 1}}));
}

TEST(Search, WindsAGateWithTheWaterThatWaitsAtIt) {
  expect_solved(drawn({"v......", ".....GW"}, {60}, {{elbow, 1}, {wheel, 1}, {straight, 3}}, 8));
}

TEST(Search, CatchesWithABasin) {
  expect_solved(drawn({"v...", "....", "...W", "...."}, {70}, {{basin, 1}, {straight, 2}}, 8));
}

TEST(Search, LeadsWaterThroughPipework) {
  puzzle::Level level =
      drawn({"v.....", "......", "......", ".....W"}, {85}, {{straight, 1}, {elbow, 2}});
  level.pipework.emplace_back(
      puzzle::Course{{{1, 1}, puzzle::Side::west}, 1, {puzzle::Reach{1}, puzzle::Bend{1.5, 90}}});
  expect_solved(level);
}

// The jet comes from a cell that no grid has, which the sanitizers watch for.
TEST(Search, FollowsAJetOverTheTopOfTheBoardAndIntoADip) {
  using puzzle::Bend;
  using puzzle::Course;
  using puzzle::Reach;
  puzzle::Level level = drawn({">...", "....", "N..."}, {50}, {}, 1);
  level.seconds = 3;
  level.pipework.emplace_back(Course{{{1, 0}, puzzle::Side::west}, 1, {Bend{0.5, -55}}});
  level.pipework.emplace_back(
      Course{{{2, 0}, puzzle::Side::north}, 1, {Reach{1}, Bend{0.5, -180}, Reach{1}}});
  EXPECT_EQ(solve(level).verdict, Verdict::every_board_loses);
}

TEST(Search, SwingsATurnableHorseshoe) {
  puzzle::Level level = drawn({"v..", "|rW", "..."}, {60});
  level.pipes.push_back({horseshoe, {1, 2}, 2, puzzle::Mode::turnable});
  expect_solved(level);
}

TEST(Search, SolvesLevelsThatOweNothingToItsModel) {
  for (const bench::LevelFamily& family : bench::level_families) {
    for (int seed = 0; seed < sweep_size(family.reservoirs > 2 || family.turnable ? 0 : 1, 5);
         ++seed) {
      SCOPED_TRACE(testing::Message() << family.name << ", seed " << seed);
      expect_solved(bench::unseen_level(family, seed));
    }
  }
}

TEST(Search, TurnsThirtyTwoPipes) {
  expect_solved(bench::unseen_level({.turnable = true}, 0));
}

TEST(Search, SaysNoSolutionOnlyWithAReason) {
  EXPECT_EQ(solve(drawn({"..W", "v..", "..."}, {50}, {{elbow, 4}})).verdict,
            Verdict::reservoir_too_high);
  EXPECT_EQ(solve(drawn({"v..", "...", "W.."}, {50}, {{elbow, 4}})).verdict,
            Verdict::reservoir_sealed);
  const Answer tried = solve(drawn({"v###", ".##W"}, {50}, {{elbow, 1}}, 1));
  EXPECT_EQ(tried.verdict, Verdict::every_board_loses);
  EXPECT_GE(tried.runs, 5);
}

TEST(Search, GivesUpAtItsBudget) {
  const Answer answer = solve(leap_level(), {.budget = 2000});
  EXPECT_EQ(answer.verdict, Verdict::gave_up);
  EXPECT_LT(answer.work, 2000 + work_per_frame);
}

TEST(Search, KeepsToItsSlicesAndIsNotChangedByThem) {
  const puzzle::Level level = leap_level();
  Search search(level);
  while (!search.answer()) ASSERT_LE(search.advance(100), work_per_frame);
  const Answer whole = solve(level);
  EXPECT_EQ(search.answer()->board, whole.board);
  EXPECT_EQ(search.answer()->work, whole.work);
}

}  // namespace
}  // namespace aqueduct::solver
