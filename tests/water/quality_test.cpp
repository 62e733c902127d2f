#include "quality.hpp"

#include <gtest/gtest.h>

namespace aqueduct::bench {
namespace {

/// Runs the scene to its end, looking for leaks on the way.
WaterRun finished(const WaterScene& scene) {
  WaterRun run(scene);
  for (int frame = 0; frame < scene.frames; frame += 60) {
    run.advance(60);
    EXPECT_EQ(leaks(scene, run.fluid()), 0) << "after frame " << frame;
  }
  return run;
}

TEST(WaterQuality, ATankKeepsItsVolumeAndComesToRest) {
  const WaterRun run = finished(tank(200));
  ASSERT_EQ(run.fluid().particles().size(), 10'000U);
  const TankQuality quality = tank_quality(run.fluid().particles());
  EXPECT_NEAR(quality.loss, 0, 0.02);
  EXPECT_NEAR(quality.squash, 0, 0.02);
  EXPECT_LE(quality.jitter, 0.2);
}

TEST(WaterQuality, APuddleComesToRest) {
  WaterScene puddle = tank(40);
  puddle.water.resize(100);
  EXPECT_LE(tank_quality(finished(puddle).fluid().particles()).jitter, 0.2);
}

TEST(WaterQuality, AUTubeFindsItsLevel) {
  const WaterRun run = finished(u_tube(7));
  ASSERT_EQ(run.fluid().particles().size(), 900U);
  EXPECT_LE(leg_difference(run.fluid().particles(), 7), 1);
}

TEST(WaterQuality, ATeeSplitsEvenlyAndDeliversItsWater) {
  const TeeSplit split = tee_split(finished(tee(7)).fluid().particles());
  const int delivered = split.left + split.right;
  EXPECT_GE(delivered, 990);
  EXPECT_NEAR(split.left, delivered * 0.5, delivered * 0.05);
}

TEST(WaterQuality, ADamBreaksAsItDidInTheLaboratory) {
  EXPECT_LE(dam_front_error(), 0.05);
  finished(dam());  // For leaks.
}

TEST(WaterQuality, TheMeasuresNoticeBadWater) {
  const std::vector<float> heights{1, 2, 3, 4, 6, 8, 10, 12, 14, 16};
  const std::vector<float> threes(10, 3);
  const std::vector<float> fours(10, 4);
  const TankQuality quality = tank_quality({threes, heights, threes, fours});
  EXPECT_NEAR(quality.loss, 1 - 7.6 / 25, 1e-6);
  EXPECT_NEAR(quality.squash, 0.5, 1e-6);
  EXPECT_NEAR(quality.jitter, 5, 1e-6);
  EXPECT_EQ(leaks(tank(15), WaterRun(tank(20)).fluid()), 250);
}

}  // namespace
}  // namespace aqueduct::bench
