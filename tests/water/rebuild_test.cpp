#include <algorithm>

#include <gtest/gtest.h>

#include "support.hpp"

namespace aqueduct::water {
namespace {

Scene basin() {
  const Rect box{0, 0, 40, 40};
  return {.bounds = box.grown(1),
          .capacity = 500,
          .walls = {{corners_of(box), true}, {.outline = corners_of({30, 0, 2, 40}), .group = 1}},
          .emitters = {{{10, 5}, {0, 50}, 6, Emitter::endless}}};
}

TEST(Rebuild, TheSameSceneKeepsEveryParticleAndEveryOpenGroup) {
  Fluid fluid(basin());
  fluid.set_open(1, true);
  advance(fluid, 120);
  const std::uint64_t before = fluid.hash();
  fluid.rebuild(basin());
  EXPECT_EQ(fluid.hash(), before);
  EXPECT_EQ(fluid.displaced(), 0);
  EXPECT_TRUE(fluid.is_open(1));
}

TEST(Rebuild, WaterInANewWallGoesBackToThePoolAndIsCounted) {
  Scene scene = basin();
  Fluid fluid(scene);
  advance(fluid, 300);
  const Rect rock{10, 30, 10, 10};
  scene.walls.push_back({corners_of(rock)});
  scene.emitters.clear();
  fluid.rebuild(scene);
  EXPECT_NEAR(fluid.displaced(), 100, 15);
  advance(fluid, 60);
  EXPECT_EQ(std::ssize(fluid.particles().x) + fluid.displaced(), scene.capacity);
  EXPECT_TRUE(
      std::ranges::none_of(positions_in(fluid), [&](Vec2 at) { return rock.contains(at); }));

  scene.capacity = 10;
  fluid.rebuild(scene);
  EXPECT_EQ(fluid.displaced(), 490);
}

TEST(MovingEmitter, PoursWhereItIsPutButNotInAWallOrWithNoSupply) {
  Fluid fluid(basin());
  fluid.move_emitter(0, {100, 5});
  advance(fluid, 5);
  EXPECT_EQ(fluid.particles().size(), 0U);
  fluid.move_emitter(0, {36, 5});
  advance(fluid, 10);
  const std::size_t poured = fluid.particles().size();
  ASSERT_GT(poured, 30U);
  EXPECT_GT(std::ranges::min(fluid.particles().x), 32);
  fluid.set_supply(0, 0);
  advance(fluid, 10);
  EXPECT_EQ(fluid.particles().size(), poured);
}

}  // namespace
}  // namespace aqueduct::water
