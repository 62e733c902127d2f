#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include <gtest/gtest.h>

#include <aqueduct/base/random.hpp>
#include <aqueduct/puzzle/campaign.hpp>

#include "support.hpp"

namespace aqueduct::puzzle {
namespace {

TEST(SecondLaw, ATankHigherUpDoesNotHelpOtherWaterToClimb) {
  Level level = sketch({"^S", "v|", "LJ"}, 3, 20);
  level.sources[0].water = 0.01;
  const puzzle::Run run = finished(level);
  EXPECT_EQ(run.outcome(), Outcome::stuck);
  EXPECT_EQ(run.tally().delivered, 0);
}

TEST(SecondLaw, NothingRisesOutOfASourceThatFacesNorth) {
  for (const Level& level : {sketch({"S", "^"}, 1, 4), sketch({"...", ".^.", "NNN"}, 1, 4)}) {
    const puzzle::Run run = finished(level);
    EXPECT_EQ(run.outcome(), Outcome::stuck);
    EXPECT_EQ(run.tally().delivered + run.tally().spilled, 0);
  }
}

/// The low source is nearer, so its water is first into the climb.
Level high_and_low_joined(double high_water) {
  Level level = sketch({"v...", "|...", "|..S", "|v.|", "LT-J"}, 3, 1);
  level.sources[0].water = high_water;
  return level;
}

TEST(SecondLaw, HighWaterClimbsThroughLowWaterButLiftsNoMoreThanItself) {
  const int delivered = finished(high_and_low_joined(6)).tally().delivered;
  EXPECT_GT(delivered, 3 * 256);
  EXPECT_LE(delivered, 6 * 256);
  EXPECT_LE(finished(high_and_low_joined(0.1)).tally().delivered, 26);
}

/// A U-bend from each of three sources, at any height and facing any way, some of them joined.
Level random_springs(Random& random) {
  Level level{.cols = 6, .rows = 5, .seconds = 5};
  for (int col = 0; col < level.cols; col += 2) {
    const int row = random.below(4);
    const Side facing = random.below(3) > 0 ? Side::south : all_sides.at(random.below(4));
    level.sources.push_back({{col, row}, facing, random.below(3) > 0 ? 3 : 0.05});
    for (int below = 0; below < 4; ++below) {
      if (below > row) level.pipes.push_back({Kind::straight, {col, below}});
      level.pipes.push_back({Kind::straight, {col + 1, below}});
    }
    level.pipes.push_back({Kind::elbow, {col, 4}});
    level.pipes.push_back({Kind::elbow, {col + 1, 4}, 3});
    if (col == 0 || random.below(2) == 0) continue;
    for (Piece& pipe : level.pipes) {
      if (pipe.cell == Cell{col - 1, 4} || pipe.cell == Cell{col, 4}) pipe = {Kind::tee, pipe.cell};
    }
  }
  return level;
}

TEST(SecondLaw, NoMoreWaterIsEverAboveARowThanCameFromAboveIt) {
  for (int seed = 0; seed < sweep_size(12, 300); ++seed) {
    Random random(seed);
    Level level = random_springs(random);
    level.cols += 1;
    level.reservoirs = {{{6, 4}, Side::north, 1}};
    for (puzzle::Run run(level, dealt_board(level)); !run.outcome(); run.step()) {
      for (int row = 0; row < level.rows; ++row) {
        double from_above = 0;
        for (const Source& source : level.sources)
          from_above += source.cell.row < row ? source.water : 0;
        const float top = area_of({0, row}).y;
        ASSERT_LE(std::ranges::count_if(run.particles().y, [top](float y) { return y < top; }),
                  from_above * 256 + 1)
            << "seed " << seed << ", row " << row << ", at " << run.seconds() << " s";
      }
    }
  }
}

template <typename... Lists>
void shuffle_each(Random& random, Lists&... lists) {
  const auto shuffle = [&](auto& list) {
    for (int left = static_cast<int>(list.size()); left > 1; --left) {
      std::swap(list[left - 1], list[random.below(left)]);
    }
  };
  (shuffle(lists), ...);
}

/// All that a run shows, with each tank and reservoir known by its cell.
auto result_of(const Level& level, int variant) {
  const puzzle::Run run =
      run_to_end(level, solved_board(level).value(), {.flips = level.flips, .variant = variant});
  std::map<Cell, double> contents;
  for (std::size_t i = 0; i < level.sources.size(); ++i)
    contents[level.sources[i].cell] = run.tank_level(i);
  for (std::size_t i = 0; i < level.reservoirs.size(); ++i)
    contents[level.reservoirs[i].cell] = run.percent_in(i);
  return std::tuple(run.outcome(), run.hash(), run.tally(), run.spill_place(), contents);
}

TEST(LineOrder, SwappingTwoReservoirsChangesNoCloseRun) {
  Level level = sketch({".v.", "ETW"}, 7);
  level.solution.emplace();
  level.reservoirs[0].need = 50;
  level.reservoirs[1].need = 10;
  const auto before = result_of(level, 0);
  std::ranges::reverse(level.reservoirs);
  EXPECT_TRUE(result_of(level, 0) == before);
}

TEST(LineOrder, ShufflingALevelsLinesChangesNoResult) {
  std::vector<Level> levels = campaign();
  Level& crowded = levels.emplace_back(sketch({"v.v.v.v", "!.!....", "..o....", "NoNNo.."}));
  for (const int col : {4, 6})
    crowded.pipework.emplace_back(Course{{{col, 1}, Side::north}, 1, {Reach{1}}});
  crowded.solution.emplace();
  crowded.flips = {{{0, 1}, 0.5}, {{2, 1}, 0.5}, {{0, 1}, 1}, {{2, 1}, 1.001}, {{2, 1}, 1.002}};
  Random random(6);
  for (Level& level : levels) {
    // Cut short, with water still in the tanks. The hash shows the least difference at once.
    level.seconds = sweep_size(3, 30);
    const int variant = random.below(2);
    const auto before = result_of(level, variant);
    for (int turn = 0; turn < sweep_size(&level == &crowded ? 6 : 1, 6); ++turn) {
      shuffle_each(random, level.sources, level.reservoirs, level.rocks, level.pipes,
                   level.pipework, level.dock, *level.solution, level.flips);
      EXPECT_TRUE(result_of(level, variant) == before) << level.id;
    }
  }
}

}  // namespace
}  // namespace aqueduct::puzzle
