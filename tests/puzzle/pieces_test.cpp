#include <algorithm>

#include <gtest/gtest.h>

#include <aqueduct/puzzle/scene.hpp>

#include "support.hpp"

namespace aqueduct::puzzle {
namespace {

/// How far from the left the middle of the jet is, as it falls into the bottom row.
float landing_of(const Level& level) {
  puzzle::Run run(level, dealt_board(level));
  flow_for(run, 3.5);
  const water::Particles particles = run.particles();
  std::vector<float> places;
  for (std::size_t i = 0; i < particles.size(); ++i) {
    if (std::abs(particles.y[i] - area_of({0, level.rows - 1}).y) < 4)
      places.push_back(particles.x[i]);
  }
  std::ranges::sort(places);
  return places.at(places.size() / 2) / cell_size;
}

TEST(Basin, KeepsACellfulBeforeItSpillsToEitherSide) {
  for (const Level& level :
       {sketch({"v.", "|.", "bW", ".."}, 4), sketch({".v", ".|", "Ed", ".."}, 4)}) {
    puzzle::Run run(level, dealt_board(level));
    while (!run.outcome() && run.tally().delivered < 20) run.step();
    EXPECT_GT(run.tally().on_the_way, particles_per_cellful);
    while (!run.outcome()) run.step();
    EXPECT_NEAR(run.tally().on_the_way, particles_per_cellful, 30);
    EXPECT_EQ(run.tally().spilled, 0);
  }
}

TEST(Basin, StaysInItsTwoCellsWhenTurned) {
  const Level level = sketch({"...", "...", "...", "..."});
  const Board board{{{Kind::basin, {1, 1}, 0, Mode::placed}}};
  for (const bool clockwise : {true, false}) {
    const Piece turned = apply(level, board, Turn{{1, 2}, clockwise})->pieces[0];
    EXPECT_EQ(cells_of(turned), cells_of(board.pieces[0]));
    EXPECT_EQ(ports_of(turned)[1].side, Side::west);
  }
}

TEST(Valve, IsFlippedByAMoveAndKeepsItsStateWhenTurned) {
  Level level = sketch({"v", "!", "|", "N"});
  const Board open = *apply(level, dealt_board(level), Flip{{0, 1}});
  EXPECT_EQ(finished(level, open).outcome(), Outcome::won);
  EXPECT_FALSE(apply(level, open, Flip{{0, 2}}));
  level.solution = solution_of(level, open);
  EXPECT_EQ(solved_board(level), open);
  level.pipes[0].mode = Mode::turnable;
  EXPECT_TRUE(apply(level, dealt_board(level), Turn{{0, 1}})->pieces[0].shut);
}

TEST(Valve, WaitsForAPlayerButNotForNobody) {
  Level level = sketch({"v", "!", "N"});
  level.seconds = 8;
  const puzzle::Run attended = finished(level);
  EXPECT_EQ(attended.outcome(), Outcome::out_of_time);
  EXPECT_EQ(attended.tally().delivered + attended.tally().spilled, 0);
  EXPECT_EQ(run_to_end(level, dealt_board(level)).outcome(), Outcome::stuck);
}

TEST(Valve, RecordedFlipsRepeatTheRunBitForBit) {
  const Level level = sketch({"v..", "L=W"}, 3);
  puzzle::Run live(level, dealt_board(level));
  EXPECT_FALSE(live.flip_valve({0, 1}));
  for (const double wait : {5.02, 0.77, 1.3}) {
    flow_for(live, wait);
    EXPECT_TRUE(live.flip_valve({1, 1}));
  }
  while (!live.outcome()) live.step();
  const puzzle::Run again = run_to_end(level, dealt_board(level), {.flips = live.flips()});
  EXPECT_EQ(again.outcome(), Outcome::won);
  EXPECT_EQ(again.hash(), live.hash());
  EXPECT_EQ(again.tally().spilled, 0);
}

TEST(Crossing, KeepsTwoStreamsApart) {
  Level level = sketch({"..v..", ">-+-W", "..N.."}, 4, 90);
  level.sources[0].water = 1;
  level.reservoirs[0].need = 70;
  level.reservoirs[1].need = 19;
  const puzzle::Run run = finished(level);
  EXPECT_EQ(run.outcome(), Outcome::won);
  EXPECT_DOUBLE_EQ(run.percent_in(1), 20);
  EXPECT_EQ(run.tally().spilled, 0);
}

TEST(Crossing, LetsAPipeLoopOverItself) {
  const puzzle::Run run = finished(sketch({".v..", "E+7.", ".LJ."}, 4));
  EXPECT_EQ(run.outcome(), Outcome::won);
  EXPECT_EQ(run.tally().spilled, 0);
}

TEST(Nozzle, ThrowsFartherThanAStraightEitherWay) {
  const auto jet = [](const std::string& top, const std::string& drop, const std::string& tip) {
    const std::string air = "..........";
    return landing_of(sketch({top, drop, tip, air, air, air}, 8, 1));
  };
  const float plain = jet("v........N", "|.........", "L-........");
  EXPECT_GT(jet("v........N", "|.........", "L}........"), plain + 0.6F);
  EXPECT_GT(10 - jet("N........v", ".........|", "........{J"), plain + 0.6F);
}

TEST(Wheel, WindsOpenOnlyTheGateWithItsLink) {
  for (Level level : {sketch({"v.v", "@.G", "N.N"}, 3), sketch({"v..v", "L&WG", "...N"}, 3)}) {
    puzzle::Run run(level, dealt_board(level));
    flow_for(run, 1.2);
    EXPECT_EQ(run.percent_in(1), 0);
    EXPECT_NE(run.moving_parts()[0].degrees, 0);
    while (!run.outcome()) run.step();
    EXPECT_EQ(run.outcome(), Outcome::won);

    level.pipes.back().link = 2;
    EXPECT_EQ(finished(level).outcome(), Outcome::stuck);
  }
}

TEST(Wheel, IsNotTurnedByWaterThatStandsInIt) {
  const Level level = sketch({"v", "|", "@", "G", "!", "N"}, 4);
  puzzle::Run run(level, dealt_board(level));
  flow_for(run, 5);
  const float wound = run.moving_parts()[0].wound;
  flow_for(run, 30);
  EXPECT_LT(wound, 0.9F);
  EXPECT_NEAR(run.moving_parts()[0].wound, wound, 0.01F);
}

TEST(Pipework, BlocksItsCellsAndCarriesWaterBetweenItsPorts) {
  Level level = sketch({"v..", "...", "..W"});
  level.pipework.emplace_back(
      Course{{{0, 1}, Side::north}, 1, {Reach{1}, Bend{0.5, -90}, Reach{1}}});
  EXPECT_EQ(level.pipework[0].cells(), (std::vector<Cell>{{0, 1}, {0, 2}, {1, 2}}));
  EXPECT_EQ(level.pipework[0].ports().at(1), (Port{{1, 2}, Side::east}));
  EXPECT_FALSE(is_free(level, {}, {1, 2}));
  EXPECT_TRUE(is_free(level, {}, {1, 1}));
  EXPECT_EQ(finished(level).outcome(), Outcome::won);
}

TEST(Pipework, ThatEndsAlmostWhereItStartsHasNoPortOutsideItsCells) {
  const Port start{{2, 0}, Side::north};
  const Pipework stub(Course{start, 0.5, {Bend{0.01, 1}}});
  EXPECT_EQ(stub.cells(), std::vector<Cell>(1, start.cell));
  EXPECT_EQ(stub.ports(), std::vector<Port>(1, start));
}

}  // namespace
}  // namespace aqueduct::puzzle
