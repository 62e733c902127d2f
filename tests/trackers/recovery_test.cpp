#include <atomic>
#include <fstream>
#include <memory>
#include <sstream>

#include <gtest/gtest.h>

#include "stand_ins/stand_ins.hpp"

namespace aqueduct::trackers {
namespace {

/// Makes the timing's clock one that jumps by the hours stored in what is returned.
std::shared_ptr<std::atomic<int>> make_jumpy(Timing& timing) {
  auto hours = std::make_shared<std::atomic<int>>(0);
  timing.clock = [hours] { return steady_now() + std::chrono::hours(*hours); };
  return hours;
}

TEST(TrackerRecovery, StaleSamplesAreDropped) {
  const test::FakeTobii tobii;
  Timing timing = test::patient_timing();
  const auto hours = make_jumpy(timing);
  Tracker tracker(tobii.config(), timing);
  ASSERT_TRUE(test::eventually([&] { return tobii->sent > 0; }));
  tobii->hang = true;
  ASSERT_TRUE(test::eventually([&] { return tobii->hanging.load(); }));
  *hours = 1;
  EXPECT_TRUE(tracker.poll().samples.empty());
  tobii->hang = false;
}

TEST(TrackerRecovery, AServerThatComesLateAndKeepsHangingUpIsAlwaysRejoined) {
  test::GazeServer server;
  Tracker tracker(server.config(), test::quick_timing());
  ASSERT_TRUE(test::reaches(tracker, Trouble::open_gaze_absent));
  server.start();
  for (int round = 0; round < 12; ++round) {
    const Vec2 point{static_cast<float>(round) / 16, 0};
    ASSERT_TRUE(test::sees(tracker, point, [&] { server.send(test::record(point)); }));
    server.hang_up();
  }
}

TEST(TrackerRecovery, ASilentConnectionIsAFaultAndIsMadeAfresh) {
  test::GazeServer server;
  server.start();
  Tracker tracker(server.config(), test::quick_timing());
  const auto stream = [&] { server.send(test::record({})); };
  ASSERT_TRUE(test::reaches(tracker, Trouble::none, stream));
  const int clients = server.clients();
  ASSERT_TRUE(test::reaches(tracker, Trouble::silent));
  EXPECT_TRUE(test::eventually([&] { return server.serve() && server.clients() > clients; }));
  EXPECT_TRUE(test::reaches(tracker, Trouble::none, stream));
}

TEST(TrackerRecovery, SamplesFlowAgainAfterEitherClockJumps) {
  test::GazeServer server;
  server.start();
  Timing timing = test::patient_timing();
  const auto hours = make_jumpy(timing);
  Tracker tracker(server.config(), timing);
  for (const int jump : {0, 8, -8}) {
    *hours = jump;
    const Vec2 point{static_cast<float>(jump) / 8, 0};
    const std::string time = "TIME=\"" + std::to_string(-jump * 1000) + "\" ";
    EXPECT_TRUE(test::sees(tracker, point, [&] { server.send(test::record(point, time)); }));
    EXPECT_EQ(tracker.poll().state, State{});
  }
}

TEST(Advice, IsExplainedInTheCarersPage) {
  std::ostringstream page;
  page << std::ifstream(AQUEDUCT_SOURCE_DIR "/docs/trackers.md").rdbuf();
  ASSERT_FALSE(all_advice().empty());
  for (const std::string_view sentence : all_advice()) {
    EXPECT_NE(page.str().find(sentence), std::string::npos) << sentence;
  }
}

}  // namespace
}  // namespace aqueduct::trackers
