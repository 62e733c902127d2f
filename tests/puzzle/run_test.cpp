#include <algorithm>

#include <gtest/gtest.h>

#include <aqueduct/base/random.hpp>
#include <aqueduct/puzzle/level_file.hpp>
#include <aqueduct/puzzle/scene.hpp>

#include "support.hpp"
#include "support/pond_levels.hpp"

namespace aqueduct::puzzle {
namespace {

/// A route laid at random from the source, with the odd gap, that ends in a reservoir.
Level random_route(Random& random) {
  Level level = sketch({"..v...", "......", "......", "......"}, 1 + random.below(3));
  Port end{{2, 0}, Side::south};
  Board board;
  for (int i = 3 + random.below(8); i > 0; --i) {
    const Cell cell = mate_of(end).cell;
    const std::optional<Board> next =
        apply(level, board, Place{all_kinds.at(random.below(5)), cell});
    if (!next) continue;
    board = *next;
    std::vector<Port> ends = ports_of(board.pieces.back());
    std::erase(ends, mate_of(end));
    end = ends[random.below(static_cast<int>(ends.size()))];
  }
  Port mouth = mate_of(end);
  while (!is_free(level, board, mouth.cell)) mouth = {{random.below(6), 1 + random.below(3)}};
  level.reservoirs = {{mouth.cell, mouth.side}};
  level.pipes = board.pieces;
  level.seconds = 20;
  return level;
}

/// What the first reservoir gets in the whole flow time, with nobody to stop the water.
double percent_if_left_running(const Level& level) {
  const water::Scene scene = scene_of(level, dealt_board(level));
  water::Fluid fluid(scene);
  for (int i = 0; i < level.seconds * water::steps_per_second; ++i) fluid.step();
  return 100.0 * fluid.drained(0) / scene.emitters[0].supply;
}

TEST(Run, ConservesWaterAtEveryStep) {
  const Level level = sketch({".v..v", "rT.rJ", "N..N."}, 2, 1);
  puzzle::Run run(level, dealt_board(level));
  while (!run.outcome()) {
    run.step();
    const Tally tally = run.tally();
    ASSERT_EQ(tally.total, 4 * 256);
    ASSERT_EQ(tally.on_the_way, static_cast<int>(run.particles().size()));
    ASSERT_EQ(tally.tank + tally.on_the_way + tally.delivered + tally.spilled, 4 * 256);
    ASSERT_NEAR((run.tank_level(0) + run.tank_level(1)) * 512, tally.tank, 0.01);
    ASSERT_NEAR((run.percent_in(0) + run.percent_in(1)) * 10.24, tally.delivered, 0.01);
  }
  EXPECT_GT(run.tally().spilled, 0);
  EXPECT_GT(run.tally().delivered, 0);
}

TEST(Run, DependsOnlyOnWhatIsOnTheBoard) {
  const Level level = sketch({"v..", "L-7", "..N"}, 1);
  Board relaid = dealt_board(level);
  std::ranges::reverse(relaid.pieces);
  relaid.pieces[1].turn = 3;
  puzzle::Run first(level, dealt_board(level));
  puzzle::Run second(level, relaid, {.simd = water::Simd::scalar});
  for (int step = 0; step < 90; ++step) {
    first.step();
    second.step();
    ASSERT_EQ(first.hash(), second.hash()) << "step " << step;
  }
}

TEST(Run, IsTheSameIfItsFirstStepsSettleItsPonds) {
  const Level level = *parse_level(test::bank_level, "bank.xml");
  const Board board = *solved_board(level);
  const RunSetup in_slices{.settling = water::Settling::in_slices};
  puzzle::Run run(level, board, in_slices);
  run.step();
  EXPECT_EQ(run.seconds(), 0);
  EXPECT_EQ(run.tally(), puzzle::Run(level, board).tally());
  EXPECT_EQ(run_to_end(level, board, in_slices).hash(), run_to_end(level, board).hash());
}

TEST(Run, EachVariantOfTheStartIsADifferentRunOfMuchTheSameResult) {
  const Level level = sketch({"v..", "L-W"});
  const puzzle::Run own = run_to_end(level, dealt_board(level));
  const puzzle::Run nudged = run_to_end(level, dealt_board(level), {.variant = 1});
  EXPECT_NE(own.hash(), nudged.hash());
  EXPECT_NE(nudged.hash(), run_to_end(level, dealt_board(level), {.variant = 2}).hash());
  EXPECT_NEAR(own.percent_in(0), nudged.percent_in(0), 3);
}

TEST(Run, TwoRunsThatEndEmptyHaveDifferentHashes) {
  const puzzle::Run short_run = finished(sketch({"v", "N"}, 1));
  const puzzle::Run long_run = finished(sketch({"v", "|", "N"}, 1));
  ASSERT_EQ(short_run.tally().on_the_way + long_run.tally().on_the_way, 0);
  EXPECT_NE(short_run.hash(), long_run.hash());
}

TEST(Run, WaterLeavesAndArrivesSidewaysAndFromBelow) {
  EXPECT_EQ(finished(sketch({">7.", ".LW"})).outcome(), Outcome::won);
  EXPECT_EQ(finished(sketch({".r<", "EJ."})).outcome(), Outcome::won);
  EXPECT_EQ(finished(sketch({"v.", "|S", "LJ"}, 5, 50)).outcome(), Outcome::won);
}

TEST(Run, ASourcePushesWaterBackUpToTheRowBelowItsOwn) {
  EXPECT_EQ(finished(sketch({"v....", "|.r-W", "|.|..", "|.|..", "L-J.."}, 9, 30)).outcome(),
            Outcome::won);
}

TEST(Run, WaterNeverClimbsAboveItsSource) {
  for (const Level& level : {sketch({".rW", "v|.", "LJ."}, 6, 5), sketch({".rW", ">J."}, 6, 5),
                             sketch({"rW", "^."}, 6, 5)}) {
    const puzzle::Run run = finished(level);
    EXPECT_EQ(run.outcome(), Outcome::stuck);
    EXPECT_EQ(run.tally().delivered, 0);
    EXPECT_GT(run.tally().tank, 0);
  }
}

TEST(Run, ATeeFedFromItsStemSplitsEvenly) {
  const puzzle::Run run = finished(sketch({".v.", "rT7", "N.N"}, 4, 90));
  EXPECT_EQ(run.outcome(), Outcome::won);
  EXPECT_NEAR(run.percent_in(0), run.percent_in(1), 4);
}

TEST(Run, AFunnelOrAnOpenReservoirCatchesAFall) {
  EXPECT_GT(finished(sketch({"v", ".", ".", "N"})).percent_in(0), 98);
  EXPECT_GT(finished(sketch({"v.", "..", "Y.", "L7", ".N"})).percent_in(0), 95);
  EXPECT_GT(finished(sketch({"v.", "|.", "Y.", "L7", ".N"})).percent_in(0), 95);
}

TEST(Run, WaterRunsOffRocksAndClosedSides) {
  for (const Level& level : {sketch({".v.", "...", ".o.", "..S"}), sketch({".v.", "...", ".S."})}) {
    const puzzle::Run run = finished(level);
    EXPECT_EQ(run.outcome(), Outcome::spilled);
    EXPECT_EQ(run.tally().delivered, 0);
  }
}

TEST(Run, WaterThrownAboveTheBoardComesBack) {
  water::Fluid fluid(scene_of(sketch({"v..", "..N"}), {}));
  ASSERT_TRUE(fluid.add({40, 8}, {0, -400}));
  for (int step = 0; step < 120; ++step) fluid.step();
  EXPECT_EQ(fluid.drained(0), 1);
}

TEST(Run, IsLostAtTheStepWhenTooMuchHasSpilled) {
  const Level level = sketch({"v.N"}, 4, 75);
  puzzle::Run run(level, {});
  while (run.tally().spilled <= 256) {
    ASSERT_FALSE(run.outcome());
    run.step();
  }
  EXPECT_EQ(run.outcome(), Outcome::spilled);
  const Tally last = run.tally();
  run.step();
  EXPECT_EQ(run.tally(), last);
}

TEST(Run, SaysWhenAnotherReservoirTookTheWater) {
  EXPECT_EQ(finished(sketch({"v.", "NN"})).outcome(), Outcome::misdirected);
}

TEST(Run, SaysWhenTimeRanOut) {
  Level level = sketch({"v", "N"}, 9);
  level.seconds = 1;
  const puzzle::Run run = finished(level);
  EXPECT_EQ(run.outcome(), Outcome::out_of_time);
  EXPECT_EQ(run.seconds(), 1);
}

TEST(Run, SoonSeesThatWaterIsStuckThoughItStillSwings) {
  for (const Level& level :
       {sketch({"v.N", "LS."}, 9), sketch({"v..N", "|.|.", "|.|.", "L-J."}, 2)}) {
    puzzle::Run run(level, dealt_board(level));
    double last_poured = 0;
    while (!run.outcome()) {
      const int before = run.tally().tank;
      run.step();
      if (run.tally().tank < before - 2) last_poured = run.seconds();
    }
    EXPECT_EQ(run.outcome(), Outcome::stuck);
    // The water needs a full swing to show how far it will go.
    EXPECT_LT(run.seconds(), last_poured + 5);
  }
}

TEST(Run, NeverGivesUpOnARunThatWouldBeWon) {
  Random random(5);
  int tried = 0;
  while (tried < sweep_size(4, 100)) {
    Level level = random_route(random);
    level.reservoirs[0].need = percent_if_left_running(level);
    if (level.reservoirs[0].need == 0) continue;
    EXPECT_EQ(finished(level).outcome(), Outcome::won) << "route " << tried;
    ++tried;
  }
}

TEST(Run, AWinGoesOnWhileWaterArrivesAndThenEndsPromptly) {
  const Level level = sketch({"v....", "|.r-W", "L-J.."}, 5, 10);
  puzzle::Run run(level, dealt_board(level));
  while (!run.needs_met() && !run.outcome()) run.step();
  EXPECT_FALSE(run.outcome());
  while (!run.outcome()) run.step();
  EXPECT_EQ(run.outcome(), Outcome::won);
  EXPECT_LT(run.seconds(), 14);
  EXPECT_NEAR(run.percent_in(0), percent_if_left_running(level), 3);
}

TEST(Run, MarksTheMouthThatTheSpillCameFrom) {
  EXPECT_EQ(finished(sketch({"v.N", "...", "..."})).spill_place(), (Vec2{8, 16}));
  EXPECT_EQ(finished(sketch({"v....N", "L-....", "......"})).spill_place(), (Vec2{32, 24}));
  // The fall into the funnel is caught, so it is not to blame.
  EXPECT_EQ(finished(sketch({"v..N", "....", "Y...", "L..."})).spill_place(), (Vec2{16, 56}));
  EXPECT_FALSE(finished(sketch({"v", "N"})).spill_place());
}

TEST(Run, MarksWhereSpilledWaterStruckAReservoirOrAnotherStream) {
  const auto miss = [](const Level& level, Vec2 place) {
    return distance(finished(level).spill_place().value_or(Vec2{}), place);
  };
  Level level{.cols = 4,
              .rows = 4,
              .sources = {{{1, 0}, Side::south, 2}},
              .reservoirs = {{{1, 2}, Side::south, 50}}};
  EXPECT_LT(miss(level, {24, 32}), 7) << "the reservoir's shut top";

  level.sources = {{{0, 0}, Side::east, 2}, {{3, 0}, Side::west, 2}};
  level.reservoirs = {{{0, 3}, Side::south, 50}};
  EXPECT_LT(miss(level, {32, 18}), 9) << "where the jets meet";

  // The first jet splashes a little at the funnel, but it is the second that falls short.
  level.cols = 9;
  level.rows = 5;
  level.sources = {{{0, 0}, Side::east, 8}};
  level.reservoirs = {{{6, 4}, Side::north, 75}};
  level.pipes = {{Kind::straight, {1, 0}, 1}, {Kind::funnel, {3, 2}}, {Kind::elbow, {3, 3}}};
  EXPECT_LT(miss(level, {96, 70}), 8) << "the reservoir's side";
}

TEST(Medals, AreEarnedByAWinThatMeetsTheirGoals) {
  Level level = sketch({"v", ".", "N"}, 1);
  const Board board = apply(level, {}, Place{Kind::straight, {0, 1}}).value();
  const puzzle::Run run = finished(level, board);
  EXPECT_EQ(medals_for(level, board, run), (Medals{true, false, false}));
  level.medals = {.water = 95, .pieces = 0};
  EXPECT_EQ(medals_for(level, board, run), (Medals{true, true, false}));
  level.medals.pieces = 1;
  EXPECT_EQ(medals_for(level, board, run), (Medals{true, true, true}));
  EXPECT_EQ(medals_for(level, board, puzzle::Run(level, board)), Medals{});

  Level leaky = sketch({".v.", "rT.", "N.."}, 1, 20);
  leaky.medals.water = 80;
  EXPECT_EQ(medals_for(leaky, {}, finished(leaky)), (Medals{true, false, false}));
}

}  // namespace
}  // namespace aqueduct::puzzle
