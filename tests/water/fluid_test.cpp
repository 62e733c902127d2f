#include <algorithm>
#include <limits>

#include <gtest/gtest.h>

#include "quality.hpp"
#include "scenes.hpp"
#include "support.hpp"

namespace aqueduct::water {
namespace {

int live(const Fluid& fluid) {
  return static_cast<int>(fluid.particles().size());
}

TEST(Fluid, ADropFallsAsGravitySays) {
  Fluid fluid({.bounds = {0, 0, 100, 100}, .capacity = 1});
  ASSERT_TRUE(fluid.add({10, 10}, {20, 0}));
  advance(fluid, steps_per_second);
  EXPECT_NEAR(fluid.particles().x[0], 30, 0.01);
  EXPECT_NEAR(fluid.particles().y[0], 90, 0.3);
}

TEST(Fluid, NothingExceedsTheSpeedCap) {
  Fluid fluid({.bounds = {0, 0, 100, 2000}, .capacity = 2});
  fluid.add({10, 1}, {});
  fluid.add({50, 1}, {0, 1e6F});
  for (int step = 0; step < 200; ++step) {
    ASSERT_LE(std::ranges::max(fluid.particles().vy), max_speed * 1.0001F);
    fluid.step();
  }
  EXPECT_NEAR(std::ranges::min(fluid.particles().vy), max_speed, 0.01);
}

TEST(Fluid, AParticleIsAddedOnlyInOpenSpaceAndWhileThePoolLasts) {
  Fluid fluid({.bounds = {0, 0, 40, 40}, .capacity = 1, .walls = {{corners_of({10, 10, 20, 20})}}});
  const float nan = std::numeric_limits<float>::quiet_NaN();
  EXPECT_FALSE(fluid.add({20, 20}, {}));
  EXPECT_FALSE(fluid.add({9.99F, 20}, {}));
  EXPECT_FALSE(fluid.add({-1, 20}, {}));
  EXPECT_FALSE(fluid.add({nan, 20}, {}));
  EXPECT_FALSE(fluid.add({5, 20}, {nan, 0}));
  EXPECT_TRUE(fluid.add({5, 20}, {}));
  EXPECT_FALSE(fluid.add({5, 30}, {}));
}

TEST(Fluid, AnEmptySceneStaysEmpty) {
  Fluid fluid(Scene{});
  fluid.step();
  EXPECT_EQ(live(fluid), 0);
}

TEST(Fluid, AHeapOfParticlesInOnePlaceStaysInItsBox) {
  Fluid fluid = heap_in_a_box();
  advance(fluid, 20);
  EXPECT_EQ(std::ranges::count_if(positions_in(fluid), [](Vec2 p) { return heap_box.contains(p); }),
            2000);
}

TEST(Fluid, EveryParticleIsAccountedForAtEveryStep) {
  Scene scene = fountain();
  scene.capacity = 150;
  Fluid fluid(scene);
  int most = 0;
  for (int step = 0; step < 600; ++step) {
    fluid.step();
    most = std::max(most, live(fluid));
    ASSERT_EQ(fluid.supply(0) + live(fluid) + fluid.drained(0) + fluid.escaped(), 700);
    ASSERT_TRUE(std::ranges::all_of(positions_in(fluid), [&](Vec2 p) {
      return scene.bounds.contains(p) && !scene.drains[0].area.contains(p);
    }));
  }
  EXPECT_EQ(most, scene.capacity);
  EXPECT_EQ(fluid.supply(0), 0);
  EXPECT_GT(fluid.drained(0), 100);
  EXPECT_GT(fluid.escaped(), 100);
}

TEST(Fluid, ATankPouredAsDeepAsTheTallestBoardComesToRest) {
  const int width = sweep_size(24, 144);
  const int water = width * 144;
  const Rect box{0, 0, static_cast<float>(width), 200};
  Fluid fluid({.bounds = box.grown(1),
               .capacity = water,
               .walls = {{corners_of(box), true}},
               .emitters = {{{box.w / 2, 45}, {0, 50}, box.w / 4, water}}});
  advance(fluid, 30 * steps_per_second);
  EXPECT_EQ(std::ssize(fluid.particles().x), water);
  // A deep column heaves slowly for a while, by a fraction of a d. Boiling is tens of d/s.
  EXPECT_LE(bench::tank_quality(fluid.particles()).jitter, 1);
  EXPECT_LE(top_speed_in(fluid), 3);
}

TEST(Emitter, FillsItsBoreSteadilyDownwardsOrSideways) {
  for (const double degrees : {0, 45, 90, 180}) {
    Fluid fluid({.bounds = {-20, -20, 40, 40},
                 .capacity = 1000,
                 .emitters = {{.velocity = direction(degrees) * 55, .width = 6, .supply = 5000}}});
    for (int third = 0; third < 4; ++third) {
      const int before = fluid.supply(0);
      advance(fluid, steps_per_second / 3);
      EXPECT_NEAR(before - fluid.supply(0), 6 * 55 / 3.0, 12) << degrees << " degrees";
    }
  }
}

TEST(Emitter, StopsWhenAClosedPipeIsFull) {
  const Rect pipe{0, 0, 7, 60};
  Fluid fluid(
      {.bounds = pipe.grown(5),
       .capacity = 2000,
       .walls = {{corners_of(pipe), true}},
       .emitters = {{.centre = {3.5F, 4}, .velocity = {0, 55}, .width = 6, .supply = 2000}}});
  advance(fluid, 400);
  const int when_full = live(fluid);
  advance(fluid, 400);
  EXPECT_NEAR(when_full, 7 * 57, 30);
  EXPECT_EQ(live(fluid), when_full);
}

TEST(Emitter, LiftsWaterToItsOwnLevelAndNoHigher) {
  for (const float level : {40.0F, 85.0F}) {
    std::vector<Vec2> tube = bench::u_tube(7).outline;
    tube[0].y = tube[1].y = level + 3;
    Fluid fluid({.bounds = {-1, -1, 40, 115},
                 .gravity = {0, -160},
                 .capacity = 3000,
                 .walls = {{tube, true}},
                 .emitters = {
                     {.centre = {3.5F, level}, .velocity = {0, -55}, .width = 6, .supply = 3000}}});
    float highest = 0;
    for (int step = 0; step < 600; step += 3) {
      advance(fluid, 3);
      for (const Vec2 p : positions_in(fluid)) {
        highest = p.x > 20 ? std::max(highest, p.y) : highest;
      }
    }
    EXPECT_GE(highest, level);
    EXPECT_LE(highest, level + 4);
  }
}

TEST(Emitter, MakesNothingInsideOrBeyondAWall) {
  Fluid fluid({.bounds = {-30, -30, 60, 60},
               .capacity = 100,
               .walls = {{corners_of({-30, 0.5F, 60, 1.5F})}},
               .emitters = {{.velocity = {0, max_speed}, .width = 6, .supply = 100},
                            {.centre = {0, 1}, .velocity = {0, 55}, .width = 6, .supply = 100}}});
  advance(fluid, 5);
  ASSERT_GT(live(fluid), 0);
  EXPECT_LT(std::ranges::max(fluid.particles().y), 0.5F);
  EXPECT_EQ(fluid.supply(1), 100);
}

}  // namespace
}  // namespace aqueduct::water
