#include <limits>

#include <gtest/gtest.h>

#include <aqueduct/base/random.hpp>

#include "stand_ins/stand_ins.hpp"

namespace aqueduct::trackers {
namespace {

using test::datagram;

struct Head {
  /// Faces that way, with a tremor, and gives the last point.
  Vec2 hold(double yaw, double pitch, int milliseconds = 120) {
    std::optional<gaze::Sample> sample;
    for (int time = 0; time < milliseconds; time += 20) {
      sample = feed(test::trembling(yaw, pitch, random));
    }
    return sample.value().point.value();
  }

  std::optional<gaze::Sample> feed(const Pose& pose) {
    return pointer.feed(pose, now += Milliseconds{20});
  }

  HeadPointer pointer;
  Random random{1};
  Milliseconds now{};
};

constexpr Vec2 middle{0.5F, 0.5F};

TEST(Pose, IsExactlySixFiniteNumbers) {
  EXPECT_EQ(parse_pose(datagram(1, 2, 3)), (Pose{{}, 1, 2, 3}));
  EXPECT_FALSE(parse_pose(""));
  EXPECT_FALSE(parse_pose(datagram(1, 2).substr(1)));
  EXPECT_FALSE(parse_pose(datagram(1, 2) + "x"));
  EXPECT_FALSE(parse_pose(datagram(std::numeric_limits<double>::quiet_NaN(), 2)));
  EXPECT_FALSE(parse_pose(datagram(1, 2, std::numeric_limits<double>::infinity())));
}

TEST(HeadPointer, CentresOnTheFirstPoseAndOnRequest) {
  Head head;
  EXPECT_EQ(head.hold(20, -10), middle);
  EXPECT_EQ(head.hold(28, -10), (Vec2{0.75F, 0.5F}));
  head.pointer.recentre();
  EXPECT_EQ(head.hold(28, -10), middle);
}

TEST(HeadPointer, FollowsGainAndInversion) {
  Head head;
  head.hold(0, 0);
  EXPECT_LT(distance(head.hold(8, 4.5), {0.75F, 0.25F}), 1e-5);
  head.pointer.set({.gain = 2, .invert_x = true});
  EXPECT_LT(distance(head.hold(8, 4.5), {0, 0}), 1e-5);
  head.pointer.set({.gain = 0.5F, .invert_y = true});
  EXPECT_LT(distance(head.hold(8, 4.5), {0.625F, 0.625F}), 1e-5);
}

TEST(HeadPointer, TurnsTheShortWayPastHalfACircle) {
  Head head;
  head.hold(176, 0);
  EXPECT_EQ(head.hold(-176, 0), (Vec2{0.75F, 0.5F}));
}

TEST(HeadPointer, GivesFinitePointsForAnyPoseAndGain) {
  Random random(5);
  Head head;
  for (int round = 0; round < 2000; ++round) {
    if (round % 200 == 0) head.pointer.set({.gain = static_cast<float>(round - 200)});
    const double size = std::pow(10.0, random.below(308));
    ASSERT_TRUE(std::isfinite(length(head.hold(size, random.between(-1, 1) * size))));
  }
}

TEST(HeadPointer, KeepsItsCentreThroughAGlanceAway) {
  Head head;
  head.hold(0, 0);
  head.hold(60, 0, 1200);
  EXPECT_EQ(head.hold(0, 0), middle);
}

TEST(HeadPointer, NeverDrawsALongLookAwayOntoTheScreen) {
  Head head;
  head.hold(0, 0);
  EXPECT_NEAR(head.hold(60, 0, 60'000).x, 1.1, 1e-3);
}

TEST(HeadPointer, GetsItsCentreBackAfterALongLookAway) {
  Head head;
  head.hold(0, 0);
  head.hold(60, 0, 20'000);
  for (int yaw = 60; yaw > 0; yaw -= 3) head.hold(yaw, 0, 40);
  EXPECT_EQ(head.hold(0, 0, 2000), middle);
}

TEST(HeadPointer, KeepsAMendedCentreOnceItHasBeenUsed) {
  Head head;
  head.hold(30, 0);
  head.hold(-18, 0, 10'000);
  head.hold(0, 0, 2000);
  EXPECT_GT(head.hold(30, 0, 2000).x, 1);
}

TEST(HeadPointer, LetsAPlayerWhoWaitsAtEachExtremeReachEveryCorner) {
  Random random(7);
  for (int round = 0; round < 40; ++round) {
    Head head;
    head.pointer.set({.invert_x = round % 2 == 0, .invert_y = round % 4 < 2});
    head.hold(random.between(-70, 70), random.between(-40, 40));
    head.hold(-18, -10, 10'000);
    head.hold(18, 10, 10'000);
    for (const Vec2 goal : {Vec2{0, 0}, Vec2{1, 1}, Vec2{1, 0}, Vec2{0, 1}, middle}) {
      // This player steers towards the goal, and can turn only 18 degrees and nod only 10.
      Vec2 angles;
      Vec2 point;
      for (int step = 0; step < 300; ++step) {
        point = head.hold(angles.x, angles.y, 40);
        angles += Vec2{(goal.x - point.x) * (round % 2 == 0 ? -4.F : 4.F),
                       (goal.y - point.y) * (round % 4 < 2 ? 4.F : -4.F)};
        angles = Rect::around({}, {36, 20}).nearest_to(angles);
      }
      ASSERT_LT(distance(point, goal), 0.01) << round;
    }
  }
}

TEST(HeadPointer, TakesANewCentreWhenOpentrackIsStartedAgain) {
  Head head;
  head.hold(10, 0);
  EXPECT_FALSE(head.feed({}).value().point);
  EXPECT_EQ(head.hold(2, 0), (Vec2{0.25F, 0.5F})) << "only passing through zero";
  head.feed({});
  head.now += Milliseconds{5000};
  EXPECT_EQ(head.hold(2, 0), middle);
}

TEST(HeadPointer, AFrozenPoseIsLossAndNeverAStare) {
  for (const bool from_the_start : {true, false}) {
    Head head;
    if (!from_the_start) head.hold(-3, 0);
    EXPECT_EQ(head.feed({.yaw = 5}).has_value(), !from_the_start);
    std::optional<gaze::Sample> sample;
    for (int repeat = 0; repeat < 50; ++repeat) {
      sample = head.feed({.yaw = 5});
      ASSERT_FALSE(sample && sample->point);
    }
    EXPECT_TRUE(sample) << "the loss is reported";
    EXPECT_EQ(head.hold(-3, 0), middle);
  }
}

TEST(Opentrack, PointsOnceItAppearsAndIsLostWhenItStops) {
  test::HeadSender sender;
  Tracker tracker(sender.config(), test::quick_timing());
  ASSERT_TRUE(test::reaches(tracker, Trouble::opentrack_silent));
  ASSERT_TRUE(test::sees(tracker, middle, [&] { sender.face(3, 3); }));
  EXPECT_TRUE(test::sees(tracker, Vec2{0.75F, 0.5F}, [&] { sender.face(11, 3); }));
  EXPECT_TRUE(test::sees(tracker, std::nullopt, [&] { sender.send(datagram(0, 0)); }));
  EXPECT_TRUE(test::reaches(tracker, Trouble::opentrack_silent));
}

TEST(Opentrack, IgnoresAFloodOfMalformedDatagrams) {
  test::HeadSender sender;
  Tracker tracker(sender.config(), test::patient_timing());
  ASSERT_TRUE(test::sees(tracker, middle, [&] { sender.face(0, 0); }));
  for (std::size_t size = 0; size < 2000; ++size) {
    if (size != 48) sender.send((datagram(-8, 0) + std::string(size, '\0')).substr(0, size));
  }
  EXPECT_TRUE(test::eventually([&] {
    sender.face(8, 0);
    const auto samples = tracker.poll().samples;
    for (const gaze::Sample& sample : samples) EXPECT_GE(sample.point.value().x, 0.5F);
    return !samples.empty() && samples.back().point == Vec2{0.75F, 0.5F};
  }));
}

TEST(Opentrack, SaysThatItsPortIsTakenAndWaitsForIt) {
  test::HeadSender sender(true);
  Tracker tracker(sender.config(), test::quick_timing());
  ASSERT_TRUE(test::reaches(tracker, Trouble::port_taken));
  EXPECT_EQ(tracker.poll().state.detail, "127.0.0.1:" + std::to_string(sender.config().port));
  sender.free_port();
  EXPECT_TRUE(test::sees(tracker, middle, [&] { sender.face(1, 1); }));
}

}  // namespace
}  // namespace aqueduct::trackers
