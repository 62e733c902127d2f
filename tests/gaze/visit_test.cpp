#include <gtest/gtest.h>

#include "viewer.hpp"

namespace aqueduct::gaze {
namespace {

TEST(Visit, StaringOnNeverRepeatsThroughJitterAndBlinks) {
  for (const double hertz : {30, 60, 500}) {
    Viewer viewer(hertz);
    viewer.jitter = 25;
    const Vec2 point = on_a + Vec2{50, 30};
    EXPECT_EQ(viewer.look(point, 3000), Ids{"a"});
    for (int round = 0; round < 5; ++round) {
      viewer.blink(point);
      EXPECT_EQ(viewer.look(point, 2500), Ids{}) << hertz;
      viewer.lose(600);
      EXPECT_EQ(viewer.look(point, 2500), Ids{}) << hertz;
    }
    EXPECT_TRUE(viewer.selector.spent("a"));
  }
}

TEST(Visit, ADriftOverTheBorderIsNeitherARepeatNorTheNeighbour) {
  Viewer viewer;
  EXPECT_EQ(viewer.look(Vec2{590, 500}, 1600), Ids{"a"});
  EXPECT_EQ(viewer.look(Vec2{610, 500}, 3000), Ids{});
  EXPECT_EQ(viewer.look(Vec2{590, 500}, 3000), Ids{});
}

TEST(Visit, AGlanceAwayAndBackStartsANewOne) {
  for (const double hertz : {30, 60, 500}) {
    for (const Vec2 away : {on_b, on_nothing, Vec2{-900, 500}}) {
      Viewer viewer(hertz);
      viewer.jitter = 8;
      viewer.look(on_a, 1500);
      viewer.look(away, 200);
      EXPECT_FALSE(viewer.selector.spent("a"));
      EXPECT_EQ(viewer.look(on_a, 1100), Ids{"a"}) << hertz;
    }
  }
}

TEST(Visit, ALongLossStartsANewOne) {
  Viewer viewer;
  viewer.look(on_a, 1500);
  viewer.lose(2000);
  EXPECT_NEAR(viewer.time_to_select(on_a), 1000, viewer.period);
}

TEST(Visit, TheCoolDownOverlapsTheNextDwell) {
  for (const double dwell : {300, 1000}) {
    Viewer viewer(100, {Milliseconds(dwell)});
    viewer.time_to_select(on_a);
    EXPECT_NEAR(viewer.time_to_select(on_b), std::max(dwell, 500.0), 11);
  }
}

TEST(Visit, AClickDuringADwellDoesNotActTwice) {
  Viewer viewer;
  viewer.look(on_a, 800);
  viewer.selector.note_selection("a");
  EXPECT_EQ(viewer.look(on_a, 3000), Ids{});
}

TEST(Visit, AHelpersClickElsewhereDoesNotMakeAStareRepeat) {
  Viewer viewer;
  viewer.look(on_a, 1500);
  viewer.selector.note_selection("b");
  EXPECT_EQ(viewer.look(on_a, 3000), Ids{});
}

TEST(Visit, AButtonThatTurnsIntoAnotherIsStillSpent) {
  Viewer viewer;
  viewer.look(on_a, 1100);
  viewer.selector.set_targets({{"stop", box_a}});
  EXPECT_EQ(viewer.look(on_a + Vec2{60, 0}, 3000), Ids{});
  viewer.look(on_nothing, 250);
  EXPECT_EQ(viewer.look(on_a, 1100), Ids{"stop"});
}

TEST(Visit, WhatTakesItsPlaceOnANewScreenIsSpentButNotItsIdElsewhere) {
  for (const bool leaves : {false, true}) {
    Viewer viewer;
    viewer.look(on_a, 1100);
    viewer.selector.set_targets({{"stop", box_a.moved({4, 0})}, {"a", box_b}});
    viewer.selector.begin_screen();
    EXPECT_EQ(viewer.look(leaves ? on_b : on_a + Vec2{60, 0}, 3000), leaves ? Ids{"a"} : Ids{});
  }
}

TEST(Visit, ATargetGetsNoTimeFromBeforeItCouldBeSelected) {
  const std::vector<std::vector<Target>> earlier{{}, {{"a", box_a, false}}, {{"other", box_a}}};
  for (const auto& targets : earlier) {
    Viewer viewer;
    viewer.look(on_a, 400);
    viewer.selector.set_targets(targets);
    viewer.look(on_a, 500);
    viewer.selector.set_targets({{"a", box_a}});
    EXPECT_NEAR(viewer.time_to_select(on_a), 1000, viewer.period);
  }
}

TEST(Visit, ProgressFollowsIdsFromFrameToFrame) {
  Viewer viewer;
  viewer.look(on_a, 500);
  viewer.selector.set_targets({{"b", box_b}, {"a", box_a.moved({5, 0})}});
  EXPECT_NEAR(viewer.time_to_select(on_a), 500, viewer.period);
}

TEST(NewScreen, TheFirstLookAfterLaunchSelectsAfterTheGrace) {
  Viewer viewer;
  viewer.now = 123456;
  viewer.selector.begin_screen();
  EXPECT_NEAR(viewer.time_to_select(on_a), 1500, 2 * viewer.period);
}

TEST(NewScreen, ARestingGazeSelectsNothingUntilItMovesOn) {
  for (const float jitter : {0.0F, 20.0F}) {
    Viewer viewer;
    viewer.jitter = jitter;
    viewer.look(on_a, 900);
    viewer.selector.begin_screen();
    EXPECT_EQ(viewer.look(on_a, 5000), Ids{});
    viewer.blink(on_a);
    EXPECT_EQ(viewer.look(on_a, 3000), Ids{});
    EXPECT_EQ(viewer.look(on_b, 1100), Ids{"b"});
    EXPECT_EQ(viewer.look(on_a, 1100), Ids{"a"});
  }
}

TEST(NewScreen, APointerThatHasOnlyJustArrivedIsRestingToo) {
  Viewer viewer;
  viewer.look(on_nothing, 500);
  viewer.look(on_a, viewer.period);
  viewer.selector.begin_screen();
  EXPECT_EQ(viewer.look(on_a, 4000), Ids{});
}

}  // namespace
}  // namespace aqueduct::gaze
