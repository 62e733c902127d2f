#include <gtest/gtest.h>

#include <aqueduct/trackers/desktop.hpp>

namespace aqueduct::trackers {
namespace {

/// The main monitor, one to its left and higher up, and one to its right that has the window.
const Desktop three_monitors{
    .monitors = {{0, 0, 1920, 1080}, {-1280, -200, 1280, 1024}, {1920, 0, 2560, 1440}},
    .window = {2000, 100, 1280, 720},
    .window_pixels = {1280, 720}};

TEST(Desktop, GazeLandsOnTheMonitorThatTheWindowIsOn) {
  EXPECT_EQ(in_window({0.25F, 0.5F}, {}, three_monitors), (Vec2{560, 620}));
}

TEST(Desktop, AMonitorWithANegativeOriginCanBeChosenOrReported) {
  Desktop desktop = three_monitors;
  desktop.window = {-1280, -100, 1280, 720};
  EXPECT_EQ(in_window({0.5F, 0.5F}, {}, desktop), (Vec2{640, 412}));
  const Vec2 left_of_the_window{-2640, 212};
  EXPECT_EQ(in_window({0.5F, 0.5F}, {.chosen = 2}, three_monitors), left_of_the_window);
  EXPECT_EQ(in_window({0.5F, 0.5F}, {.reported = desktop.monitors[1]}, three_monitors),
            left_of_the_window);
}

TEST(Desktop, ThePlayersChoiceOutranksTheTrackersUnlessItIsUnplugged) {
  const Rect left = three_monitors.monitors[1];
  EXPECT_EQ(in_window({0, 0}, {1, left}, three_monitors), (Vec2{-2000, -100}));
  EXPECT_EQ(in_window({0, 0}, {4, left}, three_monitors), (Vec2{-3280, -300}));
  EXPECT_EQ(in_window({0, 0}, {-1}, three_monitors), (Vec2{-80, -100}));
}

TEST(Desktop, TheSamePixelIsHitAt100And150And200Percent) {
  const Rect reported{-3840, 0, 3840, 2160};
  for (const float scale : {1.F, 1.5F, 2.F}) {
    const auto in_units = [&](Rect r) {
      return Rect{r.x / scale, r.y / scale, r.w / scale, r.h / scale};
    };
    const Desktop desktop{
        {in_units({-7680, 0, 3840, 2160}), in_units(reported), in_units({0, 0, 3840, 2160})},
        in_units({-3540, 300, 3000, 1800}),
        {3000, 1800}};
    for (const TrackedMonitor& tracked : {TrackedMonitor{}, {2}, {0, reported}}) {
      EXPECT_EQ(in_window({0.75F, 0.875F}, tracked, desktop), (Vec2{2580, 1590})) << scale;
    }
  }
}

TEST(Desktop, ALookJustPastAnEdgeIsHiddenOnlyIfThatEdgeIsCovered) {
  Desktop desktop = three_monitors;
  desktop.covers = [](Vec2 pixel) { return !Rect{0, 100, 1280, 620}.contains(pixel); };
  EXPECT_TRUE(is_hidden({500, -20}, desktop));
  EXPECT_FALSE(is_hidden({1300, 740}, desktop));
}

TEST(Desktop, NothingIsLookedAtWithoutAMonitorOrAWindow) {
  EXPECT_FALSE(in_window({}, {}, {.window = {0, 0, 10, 10}, .window_pixels = {10, 10}}));
  EXPECT_FALSE(in_window({}, {}, {.monitors = three_monitors.monitors}));
}

}  // namespace
}  // namespace aqueduct::trackers
