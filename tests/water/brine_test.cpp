#include <gtest/gtest.h>

#include <aqueduct/base/random.hpp>

#include "support.hpp"

namespace aqueduct::water {
namespace {

constexpr Vec2 screen_up{0, -1};

TEST(Brine, TheColumnsOfAUTubeStandInTheInverseRatioOfTheirDensities) {
  for (const float bore : {7.0F, 12.0F}) {
    for (const float height : {24.0F, 42.0F, 60.0F}) {
      Scene scene = u_bend(bore);
      scene.ponds = {{{0, 90 - height, bore, height}}, {{0, 90, 35, 50}, Liquid::brine}};
      Fluid fluid(scene);
      advance(fluid, 600);
      const double face = surface_in(fluid, 0, bore, Liquid::brine);
      const double ratio =
          (face - surface_in(fluid, 0, bore)) / (face - surface_in(fluid, 35 - bore, 35));
      EXPECT_NEAR(ratio / brine_density, 1, 0.05) << bore << " wide and " << height << " high";
    }
  }
}

TEST(Brine, LiftsFreshWaterAboveWhereEitherCameFrom) {
  Scene scene = u_bend(7);
  scene.ponds = {
      {{0, 40, 7, 80}}, {{28, 40, 7, 80}, Liquid::brine}, {{0, 120, 35, 20}, Liquid::brine}};
  Fluid fluid(scene);
  advance(fluid, 600);
  // The face rises by x, and 80 of fresh water stands on it against 80 - 2x of brine.
  EXPECT_NEAR(surface_in(fluid, 0, 7), 40 - (80 - 80 / brine_density) / 2, 2.5);
}

TEST(Brine, SettlesOutOfAStirredMixture) {
  Scene scene = cistern(32, 50);
  scene.settles = true;
  Fluid fluid(scene);
  Random random(1);
  for (float y = 10.5F; y < 50; ++y) {
    for (float x = 0.5F; x < 32; ++x) {
      fluid.add({x + random.between(-0.02F, 0.02F), y}, {},
                random.below(3) == 0 ? Liquid::brine : Liquid::fresh);
    }
  }
  EXPECT_GT(bench::share_unsettled(fluid.particles(), screen_up), 0.3);
  advance(fluid, 360);
  EXPECT_LT(bench::share_unsettled(fluid.particles(), screen_up), 0.01);
}

TEST(Brine, AHeapOfItSpreadsToALevelFace) {
  Scene scene = cistern(96, 40);
  scene.ponds = {{{0, 16, 32, 24}, Liquid::brine}, {{0, 8, 96, 32}}};
  Fluid fluid(scene);
  advance(fluid, 720);
  EXPECT_NEAR(surface_in(fluid, 0, 20, Liquid::brine), 32, 1);
  EXPECT_NEAR(surface_in(fluid, 76, 96, Liquid::brine), 32, 1);
}

TEST(Brine, StaysBehindASillThatIsAboveIt) {
  Scene scene = cistern(40, 40);
  scene.walls.push_back({corners_of({20, 20, 1.5F, 21})});
  scene.ponds = {{{0, 23, 20, 17}, Liquid::brine}, {{0, 8, 40, 32}}};
  Fluid fluid(scene);
  advance(fluid, 300);
  const Particles all = fluid.particles();
  for (std::size_t i = 0; i < all.size(); ++i) {
    ASSERT_FALSE(all.liquid(i) == Liquid::brine && all.x[i] > 20);
  }
}

TEST(Brine, PouredIntoAPondItSendsOnlyFreshWaterOverTheWeir) {
  Scene scene = cistern(64, 60);
  scene.walls.push_back({corners_of({48, 20, 4, 41})});
  scene.ponds = {{{0, 20, 48, 40}}};
  scene.emitters = {{{4, 14}, {0, 30}, 3, 600, Liquid::brine}};
  scene.drains = {{{52, 50, 12, 10}}};
  Fluid fluid(scene);
  advance(fluid, 720);
  EXPECT_GT(fluid.drained(0, Liquid::fresh), 400);
  EXPECT_EQ(fluid.drained(0, Liquid::brine), 0);
}

TEST(Brine, DoesNotSinkThroughTheThinnestWall) {
  Scene scene = cistern(20, 30);
  scene.walls.push_back({{{-1, 12}, {21, 18}, {21, 18.02F}, {-1, 12.02F}}});
  scene.ponds = {{{0, 0, 20, 12}, Liquid::brine}, {{0, 12, 20, 18}}};
  Fluid fluid(scene);
  const auto brine_under_the_wall = [&] {
    const Particles all = fluid.particles();
    int count = 0;
    for (std::size_t i = 0; i < all.size(); ++i) {
      count += all.liquid(i) == Liquid::brine && all.y[i] > 12 + (all.x[i] + 1) * 6 / 22 ? 1 : 0;
    }
    return count;
  };
  advance(fluid, 240);
  EXPECT_EQ(brine_under_the_wall(), 0);
}

TEST(Brine, EachLiquidIsConservedThroughDrainsGatesAndRebuilds) {
  Scene scene = fountain();
  scene.emitters.push_back({{8, 0}, {-10, 55}, 4, 400, Liquid::brine});
  scene.walls.push_back({.outline = corners_of({-12, 12, 30, 3}), .group = 1});
  Fluid fluid(scene);
  const auto accounted = [&](Liquid liquid) {
    return count_of(fluid, liquid) + fluid.drained(0, liquid) + fluid.escaped(liquid) +
           fluid.displaced(liquid);
  };
  for (int turn = 0; turn < 10; ++turn) {
    fluid.set_open(1, turn % 3 != 2);
    advance(fluid, 15);
    ASSERT_EQ(accounted(Liquid::fresh) + fluid.supply(0), 700);
    ASSERT_EQ(accounted(Liquid::brine) + fluid.supply(1), 400);
  }
  EXPECT_GT(fluid.escaped(Liquid::brine), 0);
  EXPECT_EQ(fluid.drained(0), fluid.drained(0, Liquid::fresh) + fluid.drained(0, Liquid::brine));

  const int brine = accounted(Liquid::brine) - fluid.drained(0, Liquid::brine);
  scene.walls.push_back({corners_of({-30, 0, 70, 20})});
  fluid.rebuild(scene);
  EXPECT_GT(fluid.displaced(Liquid::brine), 0);
  EXPECT_EQ(accounted(Liquid::brine), brine);
}

TEST(Brine, CrossesOverFreshWaterWithoutSaltingIt) {
  Scene scene = cistern(30, 30);
  scene.walls.push_back({.outline = corners_of({-1, 20, 32, 11}), .lane = Lane::over});
  scene.walls.push_back({corners_of({-1, -1, 11, 21})});
  scene.lanes = {{{10, 0, 20, 20}, Lane::over}, {{0, 20, 30, 10}, Lane::under}};
  scene.ponds = {{{10, 5, 20, 15}, Liquid::brine}, {{0, 20, 30, 10}}};
  Fluid fluid(scene);
  advance(fluid, 120);
  const Particles all = fluid.particles();
  for (std::size_t i = 0; i < all.size(); ++i) {
    ASSERT_FALSE(all.liquid(i) == Liquid::brine && all.y[i] > 20);
  }
}

}  // namespace
}  // namespace aqueduct::water
