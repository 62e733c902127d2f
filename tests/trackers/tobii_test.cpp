#include <cstdlib>
#include <limits>

#include <gmock/gmock.h>
#include <unistd.h>

#include "stand_ins/stand_ins.hpp"

namespace aqueduct::trackers {
namespace {

using test::FakeTobii;

TEST(Tobii, Versions2To4AreFoundLateLostFoundAgainAndReleased) {
  for (const int major : {2, 3, 4}) {
    SCOPED_TRACE(major);
    const FakeTobii tobii(major);
    tobii->plugged_in = false;
    std::optional<Tracker> tracker(std::in_place, tobii.config(), test::quick_timing());
    for (int round = 0; round < 2; ++round) {
      tobii->plugged_in = false;
      ASSERT_TRUE(test::reaches(*tracker, Trouble::tobii_absent));
      tobii->plugged_in = true;
      ASSERT_TRUE(test::sees(*tracker, FakeTobii::gaze));
    }
    tracker.reset();
    EXPECT_TRUE(test::eventually([&] { return tobii->held == 0; }));
  }
}

TEST(Tobii, AnUnknownVersionIsNamedAndNotUsed) {
  const FakeTobii tobii(5);
  Tracker tracker(tobii.config(), test::quick_timing());
  ASSERT_TRUE(test::reaches(tracker, Trouble::tobii_library_unusable));
  EXPECT_EQ(tracker.poll().state.detail, tobii.config().library + ": version 5");
}

TEST(Tobii, ALibraryThatIsMissingOrBrokenIsTriedAgain) {
  const test::ScratchFolder folder;
  const std::filesystem::path file = folder.path() / "late.so";
  Tracker tracker({.kind = Kind::tobii, .library = file}, test::quick_timing());
  ASSERT_TRUE(test::reaches(tracker, Trouble::tobii_library_missing));
  folder.write("late.so", "not a library");
  ASSERT_TRUE(test::reaches(tracker, Trouble::tobii_library_unusable));
  EXPECT_THAT(tracker.poll().state.detail, testing::StartsWith(file));
  const FakeTobii tobii;
  std::filesystem::rename(tobii.config().library, file);
  EXPECT_TRUE(test::sees(tracker, FakeTobii::gaze));
}

TEST(Tobii, ALibraryCanBeNamedInQuotesOrByItsFolder) {
  const FakeTobii tobii;
  const test::ScratchFolder folder;
  EXPECT_FALSE(find_tobii_library(folder.path()));
  const std::string file = folder.path() / "libtobii_stream_engine.so";
  std::filesystem::copy_file(tobii.config().library, file);
  for (const std::string& typed : {folder.path().string(), " \"" + file + "\" "}) {
    EXPECT_EQ(find_tobii_library(typed), file);
    Tracker tracker({.kind = Kind::tobii, .library = typed}, test::quick_timing());
    EXPECT_TRUE(test::sees(tracker, FakeTobii::gaze)) << typed;
  }
}

TEST(Tobii, ARefusalGivesItsCode) {
  const FakeTobii tobii;
  tobii->subscribe_error = 2;
  Tracker tracker(tobii.config(), test::quick_timing());
  ASSERT_TRUE(test::reaches(tracker, Trouble::tobii_refused));
  EXPECT_EQ(tracker.poll().state.detail, "Tobii error 2");
  tobii->subscribe_error = 20;
  EXPECT_TRUE(test::reaches(tracker, Trouble::tobii_updating));
  tobii->subscribe_error = 1;
  EXPECT_TRUE(test::reaches(tracker, Trouble::failed));
}

TEST(Tobii, AFloodIsCutToTheLimit) {
  const FakeTobii tobii;
  tobii->samples_a_call = 5000;
  Tracker tracker(tobii.config(), test::patient_timing());
  EXPECT_TRUE(
      test::eventually([&] { return tracker.poll().samples.size() == Tracker::most_samples; }));
}

TEST(Tobii, InvalidOrAbsurdGazeHasNoPoint) {
  for (const float x : {0.25F, std::numeric_limits<float>::quiet_NaN(), 1e30F}) {
    const FakeTobii tobii;
    tobii->x = x;
    tobii->eyes_seen = x != 0.25F;
    Tracker tracker(tobii.config(), test::patient_timing());
    EXPECT_TRUE(test::sees(tracker, std::nullopt)) << x;
    EXPECT_EQ(tracker.poll().state, State{});
  }
}

TEST(Tobii, OneThatFallsSilentIsOpenedAfresh) {
  const FakeTobii tobii;
  Tracker tracker(tobii.config(), test::quick_timing());
  ASSERT_TRUE(test::sees(tracker, FakeTobii::gaze));
  tobii->asleep = true;
  EXPECT_TRUE(test::eventually([&] { return !tobii->asleep; }));
  EXPECT_TRUE(test::reaches(tracker, Trouble::none));
}

// The library hangs until the end, so a call that waited for it would never return.
TEST(Tobii, AHungLibraryBlocksNeitherTheStartNorAFrameNorQuitting) {
  for (const bool at_the_start : {true, false}) {
    const FakeTobii tobii;
    tobii->hang = at_the_start;
    std::optional<Tracker> tracker(std::in_place, tobii.config(), test::quick_timing());
    ASSERT_TRUE(at_the_start || test::sees(*tracker, FakeTobii::gaze));
    tobii->hang = true;
    ASSERT_TRUE(test::eventually([&] { return tobii->hanging.load(); }));
    EXPECT_TRUE(test::reaches(*tracker, Trouble::silent));
    tracker.reset();
    tobii->hang = false;
    EXPECT_TRUE(test::eventually([&] { return tobii->held == 0; }));
  }
}

[[noreturn]] void exit_with_a_hung_library(int status) {
  alarm(30);
  {
    const FakeTobii tobii;
    tobii->hang = true;
    const Tracker tracker(tobii.config(), test::quick_timing());
    if (!test::eventually([&] { return tobii->hanging.load(); })) std::abort();
  }
  std::exit(status);
}

TEST(Tobii, TheProgramEndsWithItsStatusThoughTheLibraryStaysHung) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(exit_with_a_hung_library(7), testing::ExitedWithCode(7), "");
}

}  // namespace
}  // namespace aqueduct::trackers
