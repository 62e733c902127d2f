#include <utility>

#include <gtest/gtest.h>

#include <aqueduct/gaze/accuracy_check.hpp>

#include "viewer.hpp"

namespace aqueduct::gaze {
namespace {

constexpr Vec2 unseen_place{1200, 300};

std::vector<Reading> five_readings(const Correction& fault, float noise = 0,
                                   std::uint64_t seed = 1) {
  Random random(seed);
  std::vector<Reading> readings;
  for (const Vec2 dot : {Vec2{960, 540}, {288, 162}, {1632, 162}, {1632, 918}, {288, 918}}) {
    readings.push_back({dot, fault.apply(dot, full_hd) + scatter(random, noise)});
  }
  return readings;
}

float error_left(const Accuracy& accuracy, const Correction& fault) {
  return distance(accuracy.correction.apply(fault.apply(unseen_place, full_hd), full_hd),
                  unseen_place);
}

TEST(AccuracyFit, UndoesAShiftAndAStretch) {
  const Correction fault{{0.05F, -0.08F}, {0.1F, -0.1F}};
  const Accuracy accuracy = fit_accuracy(five_readings(fault), full_hd).value();
  EXPECT_LT(error_left(accuracy, fault), 1);
  EXPECT_GT(accuracy.error_before, 100);
  EXPECT_LT(accuracy.error_after, 1);
}

TEST(AccuracyFit, LeavesAGoodTrackerAlone) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const Accuracy accuracy = fit_accuracy(five_readings({}, 8, seed), full_hd).value();
    EXPECT_EQ(accuracy.correction, Correction{}) << seed;
    EXPECT_EQ(accuracy.error_after, accuracy.error_before);
  }
}

TEST(AccuracyFit, IsNotThrownByOneWildDot) {
  for (const Correction& fault : {Correction{}, Correction{{0.04F, 0.06F}}}) {
    for (std::size_t wild = 0; wild < 5; ++wild) {
      std::vector<Reading> readings = five_readings(fault, 8);
      readings[wild].gaze += {500, -300};
      const Accuracy accuracy = fit_accuracy(readings, full_hd).value();
      EXPECT_LT(error_left(accuracy, fault), 15) << wild;
      EXPECT_LT(accuracy.least_target, 120) << wild;
    }
  }
}

TEST(AccuracyFit, SuggestsBiggerTargetsForErrorThatItCannotUndo) {
  std::vector<Reading> jittery = five_readings({});
  for (Reading& reading : jittery) reading.jitter = 50;
  EXPECT_FLOAT_EQ(fit_accuracy(jittery, full_hd)->least_target, 200);
  EXPECT_GT(fit_accuracy(five_readings({}, 80), full_hd)->least_target, 200);
  EXPECT_NEAR(fit_accuracy(five_readings({{0.1F, 0.1F}}), full_hd)->least_target, 100, 1);
}

TEST(AccuracyFit, NeedsThreeFiniteReadings) {
  std::vector<Reading> readings = five_readings({{0.1F, 0}});
  readings.resize(3);
  EXPECT_LT(error_left(fit_accuracy(readings, full_hd).value(), {{0.1F, 0}}), 1);
  readings[0].gaze.x = std::nanf("");
  EXPECT_FALSE(fit_accuracy(readings, full_hd));
}

std::vector<Reading> fresh_readings(const Correction& fault) {
  std::vector<Reading> readings;
  for (const Vec2 dot : {Vec2{624, 162}, {1632, 351}, {1296, 918}, {288, 729}}) {
    readings.push_back({dot, fault.apply(dot, full_hd)});
  }
  return readings;
}

TEST(AccuracyConfirmation, DropsACorrectionThatAFreshDotSpeaksAgainst) {
  const std::vector<Reading> first = five_readings({{0.05F, 0}});
  std::vector<Reading> fresh = fresh_readings({{0.03F, 0}});
  const Accuracy kept = confirm_accuracy(first, fresh, full_hd).value();
  EXPECT_EQ(kept.correction, fit_accuracy(first, full_hd)->correction);
  EXPECT_NEAR(kept.error_before, 57.6, 0.1);
  EXPECT_NEAR(kept.error_after, 38.4, 0.1);

  fresh[2].gaze = fresh[2].dot;
  const Accuracy dropped = confirm_accuracy(first, fresh, full_hd).value();
  EXPECT_EQ(dropped.correction, Correction{});
  EXPECT_EQ(dropped.error_after, dropped.error_before);
}

TEST(AccuracyConfirmation, ForgivesOneWildDotWhenTheRestArePlainlyMended) {
  const Correction fault{{0.08F, 0}};
  std::vector<Reading> fresh = fresh_readings(fault);
  fresh[1].gaze.x -= 600;
  EXPECT_LT(error_left(confirm_accuracy(five_readings(fault), fresh, full_hd).value(), fault), 1);
}

TEST(AccuracyConfirmation, NeedsThreeFreshDotsOnlyIfThereIsACorrection) {
  std::vector<Reading> fresh = fresh_readings({{0.05F, 0}});
  fresh.resize(2);
  EXPECT_FALSE(confirm_accuracy(five_readings({{0.05F, 0}}), fresh, full_hd));
  EXPECT_TRUE(confirm_accuracy(five_readings({}), {}, full_hd));
}

TEST(Correction, MeansTheSameAtAnySize) {
  const Correction correction{{0.125F, 0}, {0, 0.25F}};
  EXPECT_EQ(correction.apply({0.5F, 1}), (Vec2{0.625F, 1.125F}));
  EXPECT_EQ(correction.apply({500, 400}, {100, 0, 800, 400}), (Vec2{600, 450}));
}

/// Someone who follows the dots, seen by a tracker that jitters and has an offset.
struct Follower {
  Vec2 offset;
  int reaction = 300;
  int lost_dot = -1;
  int offset_dots = 99;  ///< After so many, the offset is gone.

  /// Returns how many milliseconds the check took.
  int take(AccuracyCheck& check) const {
    Random random(3);
    Vec2 eyes = on_nothing;
    int index = 0;
    int shown_at = 0;
    int now = 0;
    for (; check.dot() && now < 60'000; now += 10) {
      if (std::exchange(index, check.dot_index()) != check.dot_index()) shown_at = now;
      if (now - shown_at >= reaction) eyes = *check.dot();
      const Vec2 point = eyes + (index < offset_dots ? offset : Vec2{}) + scatter(random, 12);
      check.feed({Milliseconds(now), index == lost_dot ? std::nullopt : std::optional(point)});
      EXPECT_NEAR(check.progress(), 0.5, 0.5);
    }
    return now;
  }
};

TEST(AccuracyCheck, MeasuresAnOffsetHoweverLarge) {
  for (const auto dots : {AccuracyCheck::Dots::five, AccuracyCheck::Dots::nine}) {
    AccuracyCheck check(full_hd, dots);
    EXPECT_FALSE(check.result());
    const Follower follower{{-480, 540}};
    const int time = follower.take(check);
    EXPECT_LT(time, 1700 * check.dot_count());
    EXPECT_EQ(check.result().value().dots_read, dots == AccuracyCheck::Dots::five ? 9 : 13);
    EXPECT_LT(error_left(*check.result(), {{-0.25F, 0.5F}}), 5);
  }
}

TEST(AccuracyCheck, ShowsNoMoreDotsToAGoodTracker) {
  AccuracyCheck check(full_hd);
  Follower{}.take(check);
  EXPECT_EQ(check.dot_count(), 5);
  EXPECT_EQ(check.result().value().correction, Correction{});
}

TEST(AccuracyCheck, DoesNotCorrectAnOffsetThatHasPassed) {
  AccuracyCheck check(full_hd);
  Follower{.offset = {96, 0}, .offset_dots = 5}.take(check);
  EXPECT_EQ(check.dot_count(), 9);
  EXPECT_EQ(check.result().value().correction, Correction{});
}

TEST(AccuracyCheck, WaitsForSlowEyes) {
  AccuracyCheck check(full_hd);
  Follower{.offset = {96, 0}, .reaction = 2500}.take(check);
  EXPECT_LT(error_left(check.result().value(), {{0.05F, 0}}), 5);
  EXPECT_EQ(check.result()->dots_read, 9);
}

TEST(AccuracyCheck, SkipsADotThatGetsNoData) {
  AccuracyCheck check(full_hd);
  Follower{.offset = {96, 0}, .lost_dot = 2}.take(check);
  EXPECT_EQ(check.result().value().dots_read, 8);
  EXPECT_LT(error_left(*check.result(), {{0.05F, 0}}), 5);
}

TEST(AccuracyCheck, EndsWithNoResultWhenTheTrackerIsSilentOrStuck) {
  AccuracyCheck silent(full_hd);
  AccuracyCheck stuck(full_hd);
  for (int now = 0; now <= 25'000; now += 20) {
    silent.advance(Milliseconds(now));
    stuck.feed({Milliseconds(now), on_a});
  }
  for (const AccuracyCheck* check : {&silent, &stuck}) {
    EXPECT_FALSE(check->dot());
    EXPECT_FALSE(check->result());
  }
}

}  // namespace
}  // namespace aqueduct::gaze
