#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include <aqueduct/puzzle/loss.hpp>
#include <aqueduct/puzzle/watched_run.hpp>
#include <aqueduct/puzzle/way.hpp>

#include "support.hpp"

namespace aqueduct::puzzle {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;
using water::Liquid;

/// A sketch that may also have D, a dam. A level pipe, valve or gate with terrain above it is a
/// culvert. `afloat` is put over the terrain.
Level landscape(const std::vector<std::string>& rows, double need,
                const std::vector<Piece>& afloat = {}) {
  Level level = sketch(rows, 1.5, need);
  level.pipes.insert(level.pipes.end(), afloat.begin(), afloat.end());
  for (int row = 0; row < level.rows; ++row) {
    for (int col = 0; col < level.cols; ++col) {
      const char mark = rows[row][col];
      const bool is_culvert = std::string_view("-=g").find(mark) != std::string_view::npos &&
                              level.terrain.contains({col, row - 1});
      if (is_culvert) level.terrain[{col, row}] = Terrain::ground;
      if (mark == 'D') level.pipes.push_back({Kind::dam, {col, row}});
    }
  }
  level.dock.clear();
  level.seconds = 15;
  return level;
}

Level wanting(Level level, Liquid liquid) {
  level.reservoirs.front().wants = liquid;
  return level;
}

Level with_a_pupfish_needed(Level level) {
  level.reservoirs.front().fish = 1;
  return level;
}

void expect_loss_on_land(const Level& level, Cause cause, std::optional<Cell> cell = {}) {
  SCOPED_TRACE(testing::Message() << "cause " << static_cast<int>(cause));
  WatchedRun water(level, dealt_board(level), false);
  while (!water.is_stopped()) water.step();
  ASSERT_NE(water.run().outcome(), Outcome::won);
  const Loss loss = loss_of(level, water.run(), water.survey());
  EXPECT_EQ(loss.cause, cause);
  EXPECT_EQ(loss.cell, cell.value_or(loss.cell));
}

std::set<Cell> cells_of_drops(const Way& way) {
  std::set<Cell> cells;
  for (const Way::Point& drop : way.drops) cells.insert(cell_under(drop.place));
  return cells;
}

TEST(LossOnLand, NamesWhereTheWaterLies) {
  expect_loss_on_land(landscape({"#~#.", "###N"}, 50), Cause::pond_kept, Cell{1, 0});
  expect_loss_on_land(landscape({"#~W", "#~#", "###"}, 80), Cause::pond_left, Cell{1, 0});
  expect_loss_on_land(landscape({".v...", "#..D.", "####N"}, 50), Cause::never_rose);
  expect_loss_on_land(landscape({"#v#", "#.W", "#.#", "###"}, 80), Cause::pooled, Cell{1, 2});
}

TEST(LossOnLand, NamesTheBrinkThatItRanOverThoughMoreStaysInThePond) {
  expect_loss_on_land(landscape({"..~~#.", "##~~#.", "##~~#N", "######"}, 90), Cause::ran_off,
                      Cell{0, 0});
}

TEST(LossOnLand, NamesTheLogThatPlugsTheWayButNotOneThatPlugsAnother) {
  expect_loss_on_land(landscape({"v", ".", "Y", "N"}, 60, {{Kind::log, {0, 1}}}),
                      Cause::log_plugged, Cell{0, 2});
  expect_loss_on_land(landscape({"#v#.", "#.#.", "#.#.", "#Y#N"}, 60, {{Kind::log, {1, 2}}}),
                      Cause::never_rose);
}

TEST(LossOnLand, NamesTheFloatOrTheWantOfOne) {
  Level level = landscape({"#.#.", "#~#.", "#~gW", "####"}, 40);
  level.dock = {{Kind::buoy, 1}};
  expect_loss_on_land(level, Cause::gate_has_no_float, Cell{2, 2});
  level.pipes.push_back({Kind::buoy, {1, 0}});
  expect_loss_on_land(level, Cause::float_never_lifted, Cell{1, 0});
}

TEST(LossOnLand, NamesTheLiquidThatSpoiledAndBlamesNoValveForHoldingItBack) {
  expect_loss_on_land(wanting(landscape({"#~#", "#%W", "###"}, 30), Liquid::fresh),
                      Cause::spoiled_by_brine, Cell{2, 1});
  expect_loss_on_land(wanting(landscape({"#~W", "#%#", "###"}, 30), Liquid::brine),
                      Cause::spoiled_by_fresh, Cell{2, 0});
  Level held = wanting(landscape({"#~#.", "#%=W", "####"}, 30), Liquid::fresh);
  held.seconds = 3;
  expect_loss_on_land(held, Cause::pond_kept);
  expect_loss_on_land(wanting(held, Liquid::brine), Cause::valve_left_shut, Cell{2, 1});
}

TEST(LossOnLand, NamesWhatBecameOfAPupfish) {
  expect_loss_on_land(
      with_a_pupfish_needed(landscape({"v#~#", "N###"}, 50, {{Kind::pupfish, {2, 0}}})),
      Cause::pupfish_left, Cell{2, 0});
  expect_loss_on_land(
      with_a_pupfish_needed(landscape({"v#.", "N#."}, 50, {{Kind::pupfish, {2, 0}}})),
      Cause::pupfish_astray, Cell{2, 1});
  expect_loss_on_land(with_a_pupfish_needed(landscape({"v#", "N#"}, 50)), Cause::pupfish_in_dock,
                      Cell{0, 1});
}

TEST(WayOnLand, APondAtRestHasNone) {
  EXPECT_EQ(whole_way(landscape({"#~~#.", "#%%#.", "####N"}, 50)), Way{});
}

TEST(WayOnLand, GoesFromABreachAlongTheGroundAndDownToTheReservoir) {
  const Way way = whole_way(landscape({"#~~...#", "#####.#", "#####N#"}, 50));
  EXPECT_THAT(cells_of_drops(way), testing::IsSupersetOf({Cell{3, 0}, Cell{4, 0}, Cell{5, 1}}));
  EXPECT_THAT(way.reservoirs, ElementsAre(Cell{5, 2}));
  EXPECT_THAT(way.stops, IsEmpty());
}

TEST(WayOnLand, StopsAtTheSurfaceOfAPoolAndWaitsForOneThatWillOverflow) {
  const Way pooled = whole_way(landscape({".v...", "#..D.", "####N"}, 50));
  ASSERT_THAT(pooled.stops, SizeIs(1));
  EXPECT_NEAR(pooled.stops.front().place.y, 1.25 * cell_size, 2);
  Level level = landscape({".v...", "#...#", "#..N#", "#####"}, 20);
  level.sources.front().water = 4;
  EXPECT_THAT(whole_way(level).reservoirs, Contains(Cell{3, 2}));
}

TEST(JunctureOnLand, ComesBeforeTheOtherLiquidSpoilsAReservoirThatHasItsShare) {
  Level level = wanting(landscape({"#~#.", "#%#.", "#%=W", "####"}, 15), Liquid::brine);
  WatchedRun water(level, dealt_board(level));
  std::vector<Juncture::Why> waits;
  while (!water.run().outcome()) {
    water.step();
    if (water.juncture() == nullptr) continue;
    waits.push_back(water.juncture()->why);
    water.flip(water.juncture()->valves.front());
  }
  EXPECT_THAT(waits, ElementsAre(Juncture::Why::standstill, Juncture::Why::fresh_arrives));
  EXPECT_EQ(water.run().outcome(), Outcome::won);
}

}  // namespace
}  // namespace aqueduct::puzzle
