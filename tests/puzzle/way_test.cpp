#include <algorithm>
#include <cmath>
#include <vector>

#include <gmock/gmock.h>

#include <aqueduct/base/random.hpp>
#include <aqueduct/puzzle/campaign.hpp>
#include <aqueduct/puzzle/network.hpp>
#include <aqueduct/puzzle/terrain.hpp>
#include <aqueduct/puzzle/way.hpp>

#include "support.hpp"

namespace aqueduct::puzzle {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Way, IsTheSameInSlicesOfAnySize) {
  const Level level = campaign().at(12);
  const Board board = *solved_board(level);
  Forecast forecast(level, board);
  forecast.advance(1);
  EXPECT_THAT(forecast.way().drops, IsEmpty());
  while (!forecast.is_whole()) forecast.advance(777);
  EXPECT_FALSE(forecast.way().drops.empty());
  EXPECT_TRUE(forecast.way() == whole_way(level, board));
}

/// The particles of a real run in which no valve is worked and nothing ends it early.
struct RealWater {
  RealWater(Level level, const Board& board) {
    for (Reservoir& reservoir : level.reservoirs) reservoir.need = 0;
    Run run(level, board);
    for (int step = 0; !run.outcome(); ++step) {
      run.step();
      const water::Particles now = run.particles();
      for (std::size_t i = 0; i < now.size(); ++i) {
        visited.at(spot_of({now.x[i], now.y[i]})) = 1;
        const Vec2 place{now.x[i], now.y[i]};
        const bool lies =
            !level.terrain.empty() &&
            (length({now.vx[i], now.vy[i]}) < 20 || is_water(terrain_at(level, cell_under(place))));
        if (step % 30 == 0 && !lies) samples.push_back(place);
      }
      // The way may stop against a log.
      for (const Afloat& thing : run.view().floats) visited.at(spot_of(thing.body.centre)) = 1;
    }
    for (std::size_t i = 0; i < level.reservoirs.size(); ++i) percents.push_back(run.percent_in(i));
  }

  /// Squares of 1 d, with room for any board and what flies above it.
  static std::size_t spot_of(Vec2 place) {
    return static_cast<std::size_t>((std::lround(place.y) + 60) * side + std::lround(place.x) + 9);
  }

  bool came_near(Vec2 place) const {
    for (const float x : {-3.F, -2.F, -1.F, 0.F, 1.F, 2.F, 3.F}) {
      for (const float y : {-3.F, -2.F, -1.F, 0.F, 1.F, 2.F, 3.F}) {
        if (visited.at(spot_of(place + Vec2{x, y})) != 0) return true;
      }
    }
    return false;
  }

  static constexpr long side = 300;
  std::vector<char> visited = std::vector<char>(side * side);
  std::vector<Vec2> samples;  ///< Of all but the water that lies in ponds and pools.
  std::vector<double> percents;
};

void expect_real_water_all_along(const Way& way, const RealWater& real) {
  for (const auto* points : {&way.drops, &way.splashes, &way.stops}) {
    for (const Way::Point& point : *points)
      EXPECT_TRUE(real.came_near(point.place)) << point.place.x << ", " << point.place.y;
  }
}

std::vector<Level> some_of_the_campaign(int offset) {
  std::vector<Level> levels = campaign();
  std::erase_if(levels, [&](const Level&) { return ++offset % sweep_size(4, 1) != 0; });
  return levels;
}

TEST(Way, TellsBrineFromFreshWater) {
  const Way way = whole_way(
      {.cols = 3,
       .rows = 3,
       .sources = {{{0, 0}, Side::south, 2}, {{2, 0}, Side::south, 2, water::Liquid::brine}}});
  ASSERT_GT(way.drops.size(), 10U);
  for (const Way::Point& drop : way.drops)
    EXPECT_EQ(drop.liquid == water::Liquid::brine, drop.place.x > 1.5F * cell_size);
}

TEST(Way, OfASolvedBoardIsWhereTheRealWaterGoesAndLeavesOutNoStream) {
  for (const Level& level : some_of_the_campaign(0)) {
    SCOPED_TRACE(level.id);
    const Board board = *solved_board(level);
    const Way way = whole_way(level, board);
    const RealWater real(level, board);
    expect_real_water_all_along(way, real);
    for (std::size_t i = 0; i < level.reservoirs.size(); ++i)
      EXPECT_EQ(std::ranges::count(way.reservoirs, level.reservoirs[i].cell), real.percents[i] > 5);
    const auto on_the_way = std::ranges::count_if(real.samples, [&](Vec2 particle) {
      const auto is_near = [&](const Way::Point& drop) {
        // A stream over the ground is as wide as it likes.
        return distance(drop.place, particle) < (level.terrain.empty() ? 7.0F : 9.0F);
      };
      const auto holds = [&](const Source& source) {
        return area_of(source.cell).contains(particle);
      };
      return std::ranges::any_of(way.drops, is_near) || std::ranges::any_of(level.sources, holds);
    });
    EXPECT_GT(static_cast<double>(on_the_way), 0.88 * static_cast<double>(real.samples.size()));
  }
}

TEST(Way, ShowsASplashWhereAMouthTakesOnlyPartOfAJet) {
  const Level level = campaign_level("after-you");
  const Way rough = whole_way(level, board_with(level, level.medal_solutions.front().pieces));
  ASSERT_EQ(rough.splashes.size(), 1U);
  EXPECT_TRUE(area_of({4, 3}).grown(3).contains(rough.splashes.front().place));
  EXPECT_EQ(rough.splashes.front().heading.y, 1);
}

TEST(Way, OfAPartBuiltBoardShowsNoWaterWhereTheRealRunHasNone) {
  Random random(14);
  for (Level& level : some_of_the_campaign(2)) {
    SCOPED_TRACE(level.id);
    level.solution->resize(random.below(static_cast<int>(level.solution->size())));
    const Board board = *solved_board(level);
    const Way way = whole_way(level, board);
    const RealWater real(level, board);
    expect_real_water_all_along(way, real);
    const bool comes_to_an_end = way.splashes.size() + way.stops.size() + way.reservoirs.size() > 0;
    EXPECT_TRUE(comes_to_an_end || (level.sources.empty() && way.drops.empty()));
    for (std::size_t i = 0; i < level.reservoirs.size(); ++i) {
      if (std::ranges::count(way.reservoirs, level.reservoirs[i].cell) > 0) {
        EXPECT_GT(real.percents[i], 0.5);
      }
    }
  }
}

TEST(Way, EndsWhereAJetFirstLands) {
  const Way way = whole_way(sketch({"v.N", "...", "o..", "..."}));
  ASSERT_EQ(way.splashes.size(), 1U);
  EXPECT_LT(distance(way.splashes.front().place, {8, 33}), 4);
  for (const Way::Point& drop : way.drops) EXPECT_LT(drop.place.y, 36);
}

TEST(Way, GivesTheCellsOfEachJetInOrder) {
  const Way caught = whole_way(sketch({"v..", "...", "Y..", "LW."}));
  ASSERT_EQ(caught.leaps.size(), 1U) << "the elbow is joined";
  EXPECT_THAT(caught.leaps.front().cells, ElementsAre(Cell{0, 1}, Cell{0, 2}));
  EXPECT_THAT(caught.splashes, IsEmpty());

  const Way thrown = whole_way(sketch({"v....N", "L.....", "......"}));
  ASSERT_EQ(thrown.leaps.size(), 1U);
  const std::vector<Cell>& arc = thrown.leaps.front().cells;
  ASSERT_GE(arc.size(), 3U);
  EXPECT_EQ(arc.front(), (Cell{1, 1}));
  EXPECT_EQ(arc.back().row, 2);
  EXPECT_TRUE(std::ranges::is_sorted(arc));
}

TEST(Way, StopsAtAShutValveAndAtTheTopOfAClimb) {
  const Way barred = whole_way(sketch({"v..", "L=W"}));
  ASSERT_EQ(barred.stops.size(), 1U);
  EXPECT_LT(distance(barred.stops.front().place, {24, 24}), 1);
  EXPECT_THAT(barred.reservoirs, IsEmpty());

  const Way climbing = whole_way(sketch({".rW", "v|.", "LJ."}));
  ASSERT_EQ(climbing.stops.size(), 1U);
  EXPECT_LT(distance(climbing.stops.front().place, {24, 22}), 7);
}

TEST(Way, GoesOnThroughAGateThatTheWaterOpens) {
  EXPECT_THAT(whole_way(sketch({"v.v", "@.G", "N.N"}, 4)).reservoirs, testing::SizeIs(2));
  EXPECT_THAT(whole_way(sketch({"v.v", "|.G", "N.N"}, 4)).reservoirs, ElementsAre(Cell{0, 2}));
}

TEST(Way, ShowsNothingInABranchThatTheWaterPassesBy) {
  Level level = sketch({".v.", ".|.", ".N."}, 4);
  level.pipes = {{.kind = Kind::tee, .cell = {1, 1}, .turn = 3, .mode = Mode::fixed}};
  const Way way = whole_way(level);
  EXPECT_THAT(way.reservoirs, ElementsAre(Cell{1, 2}));
  for (const Way::Point& drop : way.drops) EXPECT_NEAR(drop.place.x, 24, 0.5);
}

TEST(Way, DrawsASmallBranchLikeALargeOne) {
  // The left reservoir gets twice as much as the middle one.
  const Way way = whole_way(sketch({".v...", "rT-7.", "|.rT7", "|.|.|", "N.N.N"}, 6));
  const auto drops_in = [&](Cell cell) {
    return std::ranges::count_if(
        way.drops, [&](const Way::Point& drop) { return area_of(cell).contains(drop.place); });
  };
  EXPECT_EQ(drops_in({0, 3}), 4);
  EXPECT_EQ(drops_in({2, 3}), 4);
}

}  // namespace
}  // namespace aqueduct::puzzle
