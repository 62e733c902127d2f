#include <gmock/gmock.h>

#include <aqueduct/base/random.hpp>
#include <aqueduct/trackers/open_gaze.hpp>

#include "stand_ins/stand_ins.hpp"

namespace aqueduct::trackers {
namespace {

using test::record;
using Records = std::vector<std::optional<Vec2>>;

const std::string conversation =
    "<ACK ID=\"SCREEN_SIZE\" X=\"-1920\" Y=\"0\" WIDTH=\"1920\" HEIGHT=\"1080\" />\r\n"
    "<NACK ID=\"ENABLE_SEND_TIME\" />\r\n"
    "<REC CNT=\"1\" FPOGX=\"0.9\" BPOGX=\"0.25\" BPOGY=\"0.5\" BPOGV=\"1\" />\r\n"
    "<CAL ID=\"CALIB_START_PT\" PT=\"1\" CALX=\"0.5\" CALY=\"0.5\" />\r\n"
    "<REC BPOGX=\"0.25\" BPOGY=\"0.5\" BPOGV=\"0\" />\r\n"
    "<REC BPOGV=\"1\"BPOGY=\"1.125\"BPOGX=\"-0.5\"/>\n";

TEST(OpenGazeReader, ReadsTheSameWhereverTheBytesAreCut) {
  for (std::size_t cut = 0; cut <= conversation.size(); ++cut) {
    OpenGazeReader reader;
    Records records = reader.feed(conversation.substr(0, cut));
    for (const auto& later : reader.feed(conversation.substr(cut))) records.push_back(later);
    ASSERT_EQ(records, (Records{Vec2{0.25F, 0.5F}, std::nullopt, Vec2{-0.5F, 1.125F}})) << cut;
    ASSERT_EQ(reader.screen(), (Rect{-1920, 0, 1920, 1080})) << cut;
  }
}

TEST(OpenGazeReader, TakesABadNumberForLostEyes) {
  for (const std::string bad : {"nan", "inf", "1e99", "", "0,5", "0.5x"}) {
    EXPECT_EQ(OpenGazeReader().feed("<REC BPOGX=\"" + bad + "\" BPOGY=\"0\" BPOGV=\"1\" />\n"),
              Records{std::nullopt})
        << bad;
  }
}

TEST(OpenGazeReader, MatchesOnlyWholeNames) {
  EXPECT_EQ(OpenGazeReader().feed(record({0.5F, 0.5F}, R"(XBPOGX="9" USER="BPOGX=" BPOGXX="9" )")),
            (Records{Vec2{0.5F, 0.5F}}));
}

TEST(OpenGazeReader, SkipsLinesThatItCannotUseAndReadsTheNext) {
  const std::string too_long = record({}, std::string(OpenGazeReader::longest_line, ' '));
  for (const std::string& bad : std::vector<std::string>{
           "\n", "<REC\n", "<REC />\n", "<REC BPOGX=\"0\" BPOGY=\"0\" BPOGV=\"1\"\n",
           "<RECORD BPOGX=\"0\" BPOGY=\"0\" BPOGV=\"1\" />\n", std::string("\0\xff\"\n", 4),
           "<ACK ID=\"SCREEN_SIZE\" X=\"0\" Y=\"0\" WIDTH=\"0\" HEIGHT=\"0\" />\n", too_long}) {
    OpenGazeReader reader;
    EXPECT_EQ(reader.feed(bad + record({1, 1})), (Records{Vec2{1, 1}})) << bad;
    EXPECT_FALSE(reader.screen());
  }
}

TEST(OpenGazeReader, ReadsTheLongestLine) {
  const std::size_t spare = OpenGazeReader::longest_line - record({1, 1}).size();
  EXPECT_EQ(OpenGazeReader().feed(record({1, 1}, std::string(spare, ' '))), (Records{Vec2{1, 1}}));
}

TEST(OpenGazeReader, RecoversFromAnyDamage) {
  Random random(3);
  for (int round = 0; round < 2000; ++round) {
    std::string bytes = conversation;
    const auto anywhere = [&] { return random.next() % bytes.size(); };
    for (int change = random.below(20); change >= 0; --change) {
      bytes[anywhere()] = change % 2 == 0 ? bytes[anywhere()] : static_cast<char>(random.next());
    }
    OpenGazeReader reader;
    for (const auto& point : reader.feed(bytes.substr(0, anywhere()) + "\n")) {
      ASSERT_TRUE(!point || (std::isfinite(point->x) && std::isfinite(point->y)));
    }
    ASSERT_EQ(reader.feed(record({1, 0})), (Records{Vec2{1, 0}}));
  }
}

struct OpenGaze : testing::Test {
  OpenGaze() { server.start(); }
  bool connected() {
    return test::eventually([&] { return server.serve(); });
  }

  test::GazeServer server;
};

TEST_F(OpenGaze, AsksForTheScreenAndTheBestPointOfGaze) {
  const Tracker tracker(server.config(), test::patient_timing());
  ASSERT_TRUE(connected());
  EXPECT_THAT(server.requests(), testing::StartsWith("<GET ID=\"SCREEN_SIZE\" />\r\n<SET ID=\""
                                                     "ENABLE_SEND_POG_BEST\" STATE=\"1\" />\r\n"));
}

TEST_F(OpenGaze, JoinsSplitMessagesAndStampsThemByOurClock) {
  Tracker tracker(server.config(), test::patient_timing());
  ASSERT_TRUE(connected());
  const Milliseconds before = steady_now();
  std::size_t sent = 0;
  Records records;
  ASSERT_TRUE(test::eventually([&] {
    if (sent < conversation.size()) server.send(conversation.substr(sent, 17));
    sent += 17;
    for (const gaze::Sample& sample : tracker.poll().samples) {
      EXPECT_TRUE(sample.time >= before && sample.time <= steady_now());
      records.push_back(sample.point);
    }
    return records.size() == 3;
  }));
  EXPECT_EQ(records, OpenGazeReader().feed(conversation));
  EXPECT_EQ(tracker.poll().screen, (Rect{-1920, 0, 1920, 1080}));
}

TEST_F(OpenGaze, KeepsOnlyTheNewestOfAFlood) {
  Tracker tracker(server.config(), test::patient_timing());
  ASSERT_TRUE(connected());
  std::string flood(1'000'000, 'x');
  for (int count = 0; count < 10'000; ++count) flood += record({0, 0});
  server.send(flood + record({1, 1}));
  EXPECT_TRUE(test::eventually([&] {
    const auto samples = tracker.poll().samples;
    EXPECT_LE(samples.size(), Tracker::most_samples);
    return !samples.empty() && samples.back().point == Vec2{1, 1};
  }));
}

TEST_F(OpenGaze, CountsNonsenseAsSilence) {
  Tracker tracker(server.config(), test::quick_timing());
  EXPECT_TRUE(test::reaches(tracker, Trouble::silent, [&] { server.send("<html>\r\n"); }));
}

TEST_F(OpenGaze, ForgetsHalfAMessageWhenTheServerHangsUp) {
  Tracker tracker(server.config(), test::patient_timing());
  ASSERT_TRUE(connected());
  server.send("<REC BPOGX=\"0.9\" ");
  server.hang_up();
  ASSERT_TRUE(connected());
  server.send(record({0, 0}));
  EXPECT_TRUE(test::sees(tracker, Vec2{0, 0}));
}

TEST_F(OpenGaze, TakesAnAddressAsPeopleTypeIt) {
  for (const char* address : {"localhost", " LocalHost", "127.0.0.1 \r"}) {
    Tracker tracker({.address = address, .port = server.config().port}, test::quick_timing());
    EXPECT_TRUE(test::sees(tracker, Vec2{1, 1}, [&] { server.send(record({1, 1})); })) << address;
  }
}

TEST_F(OpenGaze, RefusesOtherNamesAndPortsOutOfRange) {
  const int port = server.config().port;
  for (const Config& config :
       {Config{.address = "not a number", .port = port}, Config{.address = "", .port = port},
        Config{.port = port - 65536}, Config{.port = port + 65536}}) {
    Tracker tracker(config, test::quick_timing());
    EXPECT_TRUE(test::reaches(tracker, Trouble::bad_address)) << config.address << config.port;
  }
}

}  // namespace
}  // namespace aqueduct::trackers
