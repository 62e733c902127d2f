#include <gtest/gtest.h>

#include "viewer.hpp"

namespace aqueduct::gaze {
namespace {

Viewer patchy_viewer(double hertz = 60) {
  Viewer viewer(hertz);
  viewer.flicker(on_nothing, 2000);
  return viewer;
}

TEST(Patchy, ALookTakesAboutTheDwellTime) {
  for (const double hertz : {60, 120, 500}) {
    Viewer viewer = patchy_viewer(hertz);
    EXPECT_EQ(viewer.flicker(on_a, 950), Ids{}) << hertz;
    EXPECT_EQ(viewer.flicker(on_a, 350), Ids{"a"}) << hertz;
  }
}

TEST(Patchy, ATargetCanBeSelectedAgainButAStareDoesNotRepeat) {
  Viewer viewer = patchy_viewer();
  EXPECT_EQ(viewer.flicker(on_a, 8000), Ids{"a"});
  viewer.blink(on_a);
  EXPECT_EQ(viewer.flicker(on_a, 3000), Ids{});
  for (int round = 0; round < 3; ++round) {
    EXPECT_EQ(viewer.flicker(on_b, 2000), Ids{"b"});
    EXPECT_EQ(viewer.selector.focus(), "b");
    EXPECT_EQ(viewer.flicker(on_a, 2000), Ids{"a"});
  }
}

TEST(Patchy, NeitherClosingTheEyesNorOpeningThemSelects) {
  for (int closed = 300; closed < 3000; closed += 100) {
    Viewer viewer = patchy_viewer();
    viewer.look(on_a, 950);
    EXPECT_EQ(viewer.lose(closed), Ids{});
    EXPECT_GT(viewer.time_to_select(on_a), 99) << closed;
  }
}

TEST(Patchy, ALossLongerThanABlinkCountsForNothing) {
  Viewer viewer = patchy_viewer();
  viewer.look(on_a, 400);
  viewer.lose(1000);
  EXPECT_NEAR(viewer.time_to_select(on_a), 600, 2 * viewer.period);
}

TEST(Patchy, ALookAwayDuringALossSelectsNothing) {
  for (const Vec2 away : {on_nothing, Vec2{-900, 500}}) {
    Viewer viewer = patchy_viewer();
    viewer.look(on_a, 900);
    viewer.lose(400);
    EXPECT_EQ(viewer.flicker(away, 3000), Ids{});
    EXPECT_EQ(viewer.selector.progress("a"), 0);
  }
}

TEST(Patchy, BlinkingDoesNotMakeClosedEyesCount) {
  Viewer viewer;
  for (int blink = 0; blink < 20; ++blink) {
    viewer.blink(on_nothing);
    viewer.look(on_nothing, 1600);
  }
  viewer.look(on_a, 400);
  viewer.lose(600);
  EXPECT_NEAR(viewer.time_to_select(on_a), 600, 2 * viewer.period);
}

}  // namespace
}  // namespace aqueduct::gaze
