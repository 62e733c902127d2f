#include <SDL.h>
#include <gtest/gtest.h>

#include <aqueduct/platform/display.hpp>
#include <aqueduct/platform/tracker_feed.hpp>

#include "stand_ins/stand_ins.hpp"

namespace aqueduct::platform {
namespace {

using trackers::Trouble;

constexpr Vec2 far_outside{-1000, -500};

/// A feed with a stand-in for each tracker, in a window that fills a monitor of 1000 by 500.
struct Rig {
  explicit Rig(profile::Tracker tracker, bool set_up = true) {
    settings.set_up = set_up;
    settings.tracker = tracker;
    settings.open_gaze_port = server.config().port;
    settings.opentrack_port = head.config().port;
    settings.tobii_library = tobii.config().library;
  }

  void frame() {
    for (const ui::Event& event : feed->poll(settings)) {
      if (const auto* gazed = std::get_if<ui::Gazed>(&event)) point = gazed->point;
      if (const auto* change = std::get_if<ui::TrackerChanged>(std::get_if<ui::Happening>(&event)))
        changes.push_back(*change);
    }
  }

  bool until(const std::function<bool()>& condition, const std::function<void()>& meanwhile) {
    return test::eventually([&] {
      if (meanwhile) meanwhile();
      frame();
      return condition();
    });
  }

  bool gazes_at(Vec2 pixel, const std::function<void()>& meanwhile = {}) {
    point.reset();
    return until([&] { return point == pixel; }, meanwhile);
  }

  bool says(Trouble trouble, const std::function<void()>& meanwhile = {}) {
    return until([&] { return !changes.empty() && changes.back().trouble == advice(trouble); },
                 meanwhile);
  }

  std::function<void()> looking() {
    return [this] { server.send(test::record({0.25F, 0.25F})); };
  }
  std::function<void()> facing(double yaw) {
    return [this, yaw] { head.face(yaw, 0); };
  }

  test::GazeServer server;
  test::HeadSender head;
  test::FakeTobii tobii;
  profile::Settings settings;
  trackers::Desktop desktop{{{0, 0, 1000, 500}}, {0, 0, 1000, 500}, {1000, 500}};
  std::optional<TrackerFeed> feed{std::in_place, [this] { return desktop; }, test::quick_timing()};
  std::optional<Vec2> point;
  std::vector<ui::TrackerChanged> changes;
};

TEST(TrackerFeed, AnAbsentTrackerGivesNoPositionAtAll) {
  Rig rig(profile::Tracker::tobii);
  rig.tobii->plugged_in = false;
  ASSERT_TRUE(rig.says(Trouble::tobii_absent));
  EXPECT_FALSE(rig.point);
}

TEST(TrackerFeed, ADisconnectGivesANoticeThatClearsUnaided) {
  Rig rig(profile::Tracker::tobii);
  ASSERT_TRUE(rig.gazes_at({250, 375}));
  rig.tobii->plugged_in = false;
  ASSERT_TRUE(rig.says(Trouble::tobii_absent));
  EXPECT_FALSE(rig.point) << "the last point does not linger";
  rig.tobii->plugged_in = true;
  EXPECT_TRUE(rig.says(Trouble::none));
  EXPECT_TRUE(rig.gazes_at({250, 375}));
}

TEST(TrackerFeed, OpenGazeNamesTheMonitorUnlessThePlayerHas) {
  Rig rig(profile::Tracker::open_gaze);
  rig.desktop.monitors.push_back({-800, 0, 800, 400});
  rig.server.start();
  const auto stream = [&] {
    rig.server.send("<ACK ID=\"SCREEN_SIZE\" X=\"-800\" Y=\"0\" WIDTH=\"800\" HEIGHT=\"400\" />\n");
    rig.looking()();
  };
  EXPECT_TRUE(rig.gazes_at({-600, 100}, stream));
  rig.settings.monitor = 1;
  EXPECT_TRUE(rig.gazes_at({250, 125}, stream));
}

TEST(TrackerFeed, GeometryIsReadAgainAfterDocking) {
  Rig rig(profile::Tracker::tobii);
  ASSERT_TRUE(rig.gazes_at({250, 375}));
  rig.desktop = {{{0, 0, 2000, 1000}}, {100, 50, 1000, 800}, {2000, 1600}};
  EXPECT_TRUE(rig.gazes_at({800, 1400}));
}

TEST(TrackerFeed, TheReasonForAFailureIsGivenOnceAndStands) {
  Rig rig(profile::Tracker::tobii);
  rig.settings.tobii_library += ".missing";
  ASSERT_TRUE(rig.says(Trouble::tobii_library_missing));
  EXPECT_EQ(rig.changes.back().detail, rig.settings.tobii_library);
  rig.changes.clear();
  int frames = 0;
  rig.until([&] { return ++frames == 50; }, {});
  EXPECT_TRUE(rig.changes.empty());
  rig.settings.tracker = profile::Tracker::pointer;
  EXPECT_TRUE(rig.says(Trouble::none));
}

TEST(TrackerFeed, TakesALookAtACoveringWindowForALookAwayWithEveryTracker) {
  using enum profile::Tracker;
  for (const profile::Tracker tracker : {tobii, open_gaze, opentrack}) {
    Rig rig(tracker);
    rig.server.start();
    rig.desktop.covers = [](Vec2 pixel) { return pixel.x < 600; };
    EXPECT_TRUE(rig.gazes_at(far_outside, tracker == opentrack ? rig.facing(1) : rig.looking()));
  }
}

TEST(TrackerFeed, LooksForACoverWhereTheAccuracyCheckPutsTheGaze) {
  Rig rig(profile::Tracker::tobii);
  rig.desktop.covers = [](Vec2 pixel) { return pixel.x > 300; };
  ASSERT_TRUE(rig.gazes_at({250, 375}));
  rig.settings.shift_x = 0.1F;
  EXPECT_TRUE(rig.gazes_at(far_outside));
}

TEST(TrackerFeed, LetsNoJitterOffTheEdgeOfACoveringWindowThrough) {
  Rig rig(profile::Tracker::open_gaze);
  rig.server.start();
  rig.desktop.covers = [](Vec2 pixel) { return pixel.x < 250; };
  EXPECT_TRUE(rig.gazes_at(far_outside, [&] {
    rig.server.send(test::record({0.24F, 0.5F}) + test::record({0.26F, 0.5F}));
  }));
  EXPECT_TRUE(rig.gazes_at({250, 125}, rig.looking()));
}

TEST(TrackerFeed, SwapsAndStopsTrackersAsTheSettingsChange) {
  Rig rig(profile::Tracker::tobii);
  rig.server.start();
  ASSERT_TRUE(rig.gazes_at({250, 375}));
  rig.settings.tracker = profile::Tracker::open_gaze;
  EXPECT_TRUE(rig.gazes_at({250, 125}, rig.looking()));
  EXPECT_TRUE(test::eventually([&] { return rig.tobii->held == 0; }));
  const test::GazeServer not_started;
  rig.settings.open_gaze_port = not_started.config().port;
  EXPECT_TRUE(rig.says(Trouble::open_gaze_absent, rig.looking()));
}

TEST(TrackerFeed, KeepsTheHeadsCentreWhenTheGainChangesAndMovesItOnRequest) {
  Rig rig(profile::Tracker::opentrack);
  ASSERT_TRUE(rig.gazes_at({500, 250}, rig.facing(1)));
  rig.settings.head_gain_percent = 200;
  rig.settings.head_invert_x = true;
  EXPECT_TRUE(rig.gazes_at({250, 250}, rig.facing(5)));
  rig.feed->recentre();
  EXPECT_TRUE(rig.gazes_at({500, 250}, rig.facing(5)));
}

TEST(TrackerFeed, QuietlyFindsWhicheverTrackerDeliversBeforeSetUp) {
  Rig rig(profile::Tracker::pointer, false);
  rig.settings.open_gaze_address = "not used until it is chosen";
  rig.frame();
  EXPECT_FALSE(rig.feed->found());
  rig.server.start();
  ASSERT_TRUE(rig.gazes_at({250, 125}, rig.looking()));
  EXPECT_EQ(rig.feed->found(), profile::Tracker::open_gaze);
  ASSERT_TRUE(rig.gazes_at({500, 250}, rig.facing(1)));
  EXPECT_EQ(rig.feed->found(), profile::Tracker::opentrack);
  EXPECT_TRUE(rig.changes.empty());
  EXPECT_EQ(rig.tobii->sent, 0);

  rig.settings.tracker = profile::Tracker::opentrack;
  EXPECT_TRUE(rig.gazes_at({750, 250}, rig.facing(9))) << "the centre is kept";
}

TEST(TrackerFeed, NoLongerOffersATrackerThatHasStopped) {
  Rig rig(profile::Tracker::pointer, false);
  ASSERT_TRUE(rig.until([&] { return rig.feed->found().has_value(); }, rig.facing(1)));
  ASSERT_TRUE(rig.until([&] { return !rig.feed->found(); }, {}));
  EXPECT_FALSE(rig.point);
  EXPECT_TRUE(rig.changes.empty());
}

TEST(TrackerFeed, TakesBackThePointOfATrackerThatIsTurnedOff) {
  Rig rig(profile::Tracker::tobii);
  ASSERT_TRUE(rig.gazes_at({250, 375}));
  rig.settings.tracker = profile::Tracker::pointer;
  rig.frame();
  EXPECT_FALSE(rig.point);
  EXPECT_TRUE(rig.feed->poll(rig.settings).empty());
}

TEST(TrackerFeed, ListensToNothingOnceThePointerIsChosen) {
  Rig rig(profile::Tracker::pointer);
  rig.server.start();
  int frames = 0;
  rig.until([&] { return ++frames == 30; }, rig.looking());
  EXPECT_EQ(rig.server.clients(), 0);
  EXPECT_TRUE(rig.changes.empty());
}

TEST(TrackerFeed, FollowsARealWindowAndGivesNoPointWhileItIsHidden) {
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
  const Result<Display> display = Display::open();
  ASSERT_TRUE(display) << display.error().message();
  Rig rig(profile::Tracker::tobii);
  rig.feed.emplace(*display);
  SDL_Rect monitor{};
  SDL_GetDisplayBounds(0, &monitor);
  SDL_SetWindowPosition(display->window(), monitor.w / 4 - 30, monitor.h * 3 / 4 - 20);
  EXPECT_TRUE(rig.gazes_at({30, 20}));
  SDL_HideWindow(display->window());
  EXPECT_TRUE(rig.until([&] { return !rig.point; }, {}));
}

}  // namespace
}  // namespace aqueduct::platform
