#include <cmath>
#include <limits>
#include <numbers>

#include <gtest/gtest.h>

#include <aqueduct/base/random.hpp>

#include "support.hpp"

namespace aqueduct::water {
namespace {

/// Of a level log, or a disc.
double archimedes_draught(const Float& one, double liquid_density) {
  const double r = one.radius;
  const double wanted = one.density / liquid_density * (std::numbers::pi * r + 2 * one.length) * r;
  double depth = 0;
  while (r * r * std::acos(1 - depth / r) - (r - depth) * std::sqrt(depth * (2 * r - depth)) +
             one.length * depth <
         wanted) {
    depth += 0.001;
  }
  return depth;
}

double draught_after_settling(const Float& one, Liquid liquid) {
  Scene scene = cistern(60, 40);
  scene.ponds = {{{0, 16, 60, 24}, liquid}};
  scene.floats = {one};
  Fluid fluid(scene);
  advance(fluid, 420);
  const Vec2 centre = fluid.floats()[0].centre;
  const float clear = one.radius + one.length / 2 + 2;
  const double surface = centre.x > 30 ? surface_in(fluid, 0, centre.x - clear)
                                       : surface_in(fluid, centre.x + clear, 60);
  return centre.y + one.radius - surface;
}

TEST(Floats, DrawWhatArchimedesSaysWhetherDroppedOrLetGoUnderWater) {
  for (const Liquid liquid : {Liquid::fresh, Liquid::brine}) {
    for (Float one : {Float{.radius = 2, .density = 0.75F}, Float{.radius = 3},
                      Float{.radius = 5, .density = 0.3F}, Float{.radius = 3, .length = 12}}) {
      const double expected = archimedes_draught(one, liquid == Liquid::brine ? brine_density : 1);
      for (const float y : {9.0F, 32.0F}) {
        one.centre = {30, y};
        EXPECT_NEAR(draught_after_settling(one, liquid) / expected, 1, 0.1)
            << "radius " << one.radius << ", length " << one.length << ", from " << y;
      }
    }
  }
}

TEST(Floats, FindTheLayerThatBearsThem) {
  Scene scene = cistern(48, 70);
  scene.ponds = {{{0, 10, 48, 30}}, {{0, 40, 48, 30}, Liquid::brine}};
  scene.floats = {{.centre = {10, 65}, .density = 0.7F},
                  {.centre = {24, 5}, .density = 1.25F},
                  {.centre = {38, 5}, .density = 2}};
  Fluid fluid(scene);
  advance(fluid, 600);
  EXPECT_NEAR(fluid.floats()[0].centre.y, 10, 1.5);
  EXPECT_NEAR(fluid.floats()[1].centre.y, 40, 2);
  EXPECT_NEAR(fluid.floats()[2].centre.y, 68, 2);
  EXPECT_LE(jitter_in(fluid), 0.5);
}

TEST(Floats, RaiseTheWaterByWhatTheyDisplace) {
  Scene scene = cistern(20, 50);
  scene.ponds = {{{0, 30, 20, 20}}};
  scene.floats = {{.centre = {10, 20}, .radius = 6, .density = 3}};
  Fluid fluid(scene);
  const double before = surface_in(fluid, 0, 20);
  advance(fluid, 420);
  EXPECT_NEAR(before - surface_in(fluid, 0, 20), std::numbers::pi * 6 * 6 / 20, 0.6);
}

TEST(Floats, OneOnAGuideRisesWithItsPondAsFarAsTheStop) {
  Scene scene = cistern(32, 60);
  scene.emitters = {{{4, 4}, {20, 40}, 4, 600}};
  scene.floats = {{.centre = {22, 45}, .radius = 3, .length = 4, .guide = Guide{30, 52}}};
  Fluid fluid(scene);
  const FloatState& state = fluid.floats()[0];
  advance(fluid, 25);
  EXPECT_EQ(state.centre.y, 52);
  advance(fluid, 480);
  EXPECT_NEAR(state.centre.y, surface_in(fluid, 0, 15), 0.6);
  fluid.set_supply(0, 600);
  advance(fluid, 480);
  EXPECT_NEAR(distance(state.centre, {22, 30}), 0, 0.05);
  EXPECT_EQ(state.centre.x, 22);
  EXPECT_EQ(state.axis, (Vec2{1, 0}));
}

TEST(Floats, ALogPlugsAGapThatWouldDrainThePond) {
  Scene scene = cistern(48, 80);
  scene.walls.push_back({corners_of({-1, 50, 21.5F, 4})});
  scene.walls.push_back({corners_of({27.5F, 50, 22, 4})});
  scene.drains = {{{0, 70, 48, 10}}};
  scene.ponds = {{{0, 10, 48, 40}}};
  Fluid open(scene);
  scene.floats = {{.centre = {25, 45}, .radius = 2.5F, .length = 12, .density = 0.8F}};
  Fluid plugged(scene);
  advance(open, 240);
  advance(plugged, 120);
  const int at_first = plugged.drained(0);
  advance(plugged, 360);
  EXPECT_GT(open.drained(0), 1200);
  EXPECT_LT(at_first, 200);
  EXPECT_EQ(plugged.drained(0), at_first);
}

TEST(Floats, ADiscThatPlugsAHoleInADamDoesNotWorkItselfLoose) {
  Scene scene = cistern(60, 90);
  scene.walls.push_back({corners_of({40, -1, 4, 51})});
  scene.walls.push_back({corners_of({40, 57, 4, 40})});
  scene.drains = {{{44, 70, 16, 20}}};
  scene.ponds = {{{0, 5, 40, 85}}};
  scene.floats = {{.centre = {32.7F, 53.5F}, .radius = 8, .density = 0.8F}};
  Fluid fluid(scene);
  advance(fluid, 240);
  EXPECT_LT(fluid.drained(0), 10);
}

TEST(Floats, ACrowdOfDiscsAllPassAFunnelThatEachFits) {
  for (int seed = 0; seed < sweep_size(12, 600); ++seed) {
    Random random(seed);
    Scene scene = cistern(48, 120);
    const float brim = random.between(40, 70);
    scene.walls.push_back({{{0, brim}, {20.5F, 75}, {20.5F, 120}, {0, 120}}});
    scene.walls.push_back({{{48, brim}, {27.5F, 75}, {27.5F, 120}, {48, 120}}});
    scene.drains = {{{0, 110, 48, 10}}};
    scene.ponds.resize(seed % 3 == 2 ? 1 : 0, {{0, 25, 48, 50}});
    const float radius = random.between(1.5F, 3);
    for (const float y : {10.0F, 18.0F, 26.0F}) {
      for (float x = 6; x < 42; x += 7) {
        scene.floats.push_back(
            {{x + random.between(-0.4F, 0.4F), y + random.between(-0.9F, 0.9F)}, radius});
      }
    }
    Fluid fluid(scene);
    for (int step = 0; step < 1800 && fluid.drained_floats(0) < 18; ++step) fluid.step();
    ASSERT_EQ(fluid.drained_floats(0), 18) << "seed " << seed;
    EXPECT_EQ(fluid.floats()[5].fate, Fate::drained);
  }
}

TEST(Floats, AStreamCarriesThemDownAndUpThroughAPipe) {
  for (int seed = 0; seed < sweep_size(3, 60); ++seed) {
    Random random(seed);
    Scene scene = u_bend(7);
    scene.emitters = {{{3.5F, 30}, {0, 50}, 6, Emitter::endless}};
    scene.drains = {{{28, 0, 7, 90}}};
    for (const float y : {50.0F, 60.0F, 70.0F}) {
      scene.floats.push_back(
          {.centre = {random.between(2.2F, 4.8F), y}, .density = random.between(0.5F, 0.9F)});
    }
    Fluid fluid(scene);
    advance(fluid, 420);
    ASSERT_EQ(fluid.drained_floats(0), 3) << "seed " << seed;
  }
}

TEST(Floats, NonePassesAThinWallHoweverHardItIsDriven) {
  for (int seed = 0; seed < sweep_size(20, 600); ++seed) {
    Random random(seed);
    Scene scene = cistern(50, 50);
    std::vector<Vec2> star(12);
    for (int i = 0; i < 12; ++i) {
      star[i] = Vec2{25, 25} + direction(30 * i) * random.between(12, 24);
    }
    scene.walls.clear();
    for (std::size_t i = 0; i < star.size(); ++i)
      scene.walls.push_back({{star[i], star[(i + 1) % star.size()]}});
    scene.gravity = direction(random.below(360)) * random.between(160, 5000);
    scene.emitters = {{{25, 25}, direction(random.below(360)) * max_speed, 4, 300}};
    for (int i = 0; i < 6; ++i) {
      scene.floats.push_back({Vec2{25, 25} + direction(60 * i) * 4, random.between(1, 3),
                              random.between(-5, 8), direction(random.below(360)),
                              random.between(0.05F, 4)});
    }
    Fluid fluid(scene);
    for (int step = 0; step < 90; ++step) {
      fluid.step();
      for (const FloatState& one : fluid.floats()) {
        ASSERT_TRUE(one.fate == Fate::present && bench::encloses(star, one.centre))
            << "seed " << seed;
      }
    }
    ASSERT_EQ(fluid.escaped(), 0) << "seed " << seed;
  }
}

TEST(Floats, AShuttingGatePushesOneAsideOrElseDisplacesIt) {
  Scene scene = cistern(40, 20);
  scene.walls.push_back({.outline = corners_of({18, -1, 2, 22}), .group = 1});
  scene.walls.push_back({.outline = corners_of({-1, -1, 42, 22}), .group = 2});
  Fluid fluid(scene);
  fluid.set_open(1, true);
  fluid.set_open(2, true);
  scene.floats = {{.centre = {19.5F, 18}}};
  fluid.rebuild(scene);
  fluid.set_open(1, false);
  advance(fluid, 30);
  EXPECT_NEAR(distance(fluid.floats()[0].centre, {22.2F, 18}), 0, 0.5);
  fluid.set_open(2, false);
  EXPECT_EQ(fluid.floats()[0].fate, Fate::displaced);
}

TEST(Floats, EachThatIsGoneSaysWhy) {
  const float nan = std::numeric_limits<float>::quiet_NaN();
  Fluid fluid(
      {.bounds = {0, 0, 60, 40},
       .walls = {{corners_of({40, 20, 20, 20})}},
       .drains = {{{0, 0, 1, 1}}, {{0, 30, 10, 10}}},
       .floats = {{{5, 5}}, {{20, 5}}, {{50, 5}}, {{50, 30}}, {{nan, 5}}, {{20, 5}, 1e9F}}});
  advance(fluid, 60);
  const std::vector<Fate> fates{Fate::drained,   Fate::escaped,   Fate::present,
                                Fate::displaced, Fate::displaced, Fate::displaced};
  EXPECT_TRUE(std::ranges::equal(fluid.floats(), fates, {}, &FloatState::fate));
  EXPECT_EQ(fluid.floats()[0].drain, 1U);
  EXPECT_EQ(fluid.drained_floats(0), 0);
  EXPECT_EQ(fluid.drained_floats(1), 1);
}

TEST(Floats, NoWaterIsMadeInsideOne) {
  Scene scene = cistern(30, 30);
  scene.emitters = {{{15, 10}, {0, 50}, 4, 100}};
  scene.floats = {{.centre = {15, 10}, .radius = 5, .guide = Guide{10, 10}}};
  Fluid fluid(scene);
  EXPECT_FALSE(fluid.add({15, 12}, {}));
  advance(fluid, 30);
  EXPECT_EQ(fluid.supply(0), 100);
}

TEST(Floats, OneThatARebuildPutsUnderWaterDisplacesWhatWasThere) {
  Scene scene = cistern(30, 40);
  scene.ponds = {{{0, 15, 30, 25}}};
  Fluid fluid(scene);
  scene.floats = {{.centre = {15, 30}, .radius = 5, .density = 1}};
  fluid.rebuild(scene);
  EXPECT_NEAR(fluid.displaced(), 70, 10);
  advance(fluid, 15);
  EXPECT_GT(std::ranges::min(fluid.particles().y), 13);
}

TEST(Floats, OneKeepsToItsLaneAtACrossing) {
  Scene scene = cistern(30, 60);
  scene.lanes = {{{10, 10, 10, 30}, Lane::over}, {{0, 20, 30, 10}, Lane::under}};
  scene.walls.push_back({.outline = corners_of({-1, 28, 32, 2}), .lane = Lane::under});
  scene.floats = {{{15, 5}}, {{5, 23}}};
  Fluid fluid(scene);
  advance(fluid, 90);
  EXPECT_NEAR(fluid.floats()[0].centre.y, 58, 0.1);
  EXPECT_NEAR(fluid.floats()[1].centre.y, 26, 0.1);
}

}  // namespace
}  // namespace aqueduct::water
