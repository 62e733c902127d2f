#include <vector>

#include <gmock/gmock.h>

#include <aqueduct/puzzle/watched_run.hpp>

#include "support.hpp"
#include "support/valve_levels.hpp"

namespace aqueduct::puzzle {
namespace {

using Why = Juncture::Why;

void flow_until_stopped(WatchedRun& water) {
  while (!water.is_stopped()) water.step();
}

/// Why the water waited, for a player who works the first valve offered each time, and wins.
std::vector<Why> waits_in_a_win(Level level) {
  level.flips.clear();
  WatchedRun water(level, dealt_board(level));
  std::vector<Why> waits;
  for (flow_until_stopped(water); water.juncture() != nullptr; flow_until_stopped(water)) {
    waits.push_back(water.juncture()->why);
    water.flip(water.juncture()->valves.front());
  }
  EXPECT_EQ(water.run().outcome(), Outcome::won) << level.id;
  return waits;
}

TEST(Juncture, ComesOnceForEachFlipThatTheCampaignNeedsAndNeverOtherwise) {
  for (const Level& level : campaign()) {
    const Level built = test::ready_built(level);
    if (std::ranges::none_of(built.pipes, can_flip, &Piece::kind)) continue;
    EXPECT_EQ(waits_in_a_win(built).size(), level.flips.size()) << level.id;
  }
}

TEST(Juncture, SaysWhatHasHappened) {
  using testing::ElementsAre;
  EXPECT_THAT(waits_in_a_win(test::ready_built("half-time")), ElementsAre(Why::share_met));
  EXPECT_THAT(waits_in_a_win(sketch({"v..", "L=W"})), ElementsAre(Why::standstill));
}

TEST(Juncture, ComesInTimeHoweverTheWaterIsShared) {
  for (const double second : {2.0, 3.3, 4.6, 5.9}) {
    Level level = test::ready_built("half-time");
    level.flips.front().seconds = second;
    for (Reservoir& reservoir : level.reservoirs) reservoir.need = 1;
    const puzzle::Run run = run_to_end(level, dealt_board(level), {.flips = level.flips});
    for (std::size_t i = 0; i < 2; ++i) level.reservoirs[i].need = run.percent_in(i) - 3;
    EXPECT_EQ(waits_in_a_win(level).size(), 1U) << second;
    EXPECT_THAT(waits_in_a_win(test::long_pipe_level(second)),
                testing::ElementsAre(Why::share_near))
        << second;
  }
}

TEST(WatchedRun, IsTheSameRunHoweverItIsHeld) {
  const Level level = test::ready_built("half-time");
  WatchedRun water(level, dealt_board(level));
  water.run_for_a_second();
  water.run_for_a_second();
  flow_until_stopped(water);
  EXPECT_DOUBLE_EQ(water.seconds(), 2);
  water.go_on();
  flow_until_stopped(water);
  ASSERT_NE(water.juncture(), nullptr);
  water.flip({5, 2});
  flow_until_stopped(water);

  puzzle::Run plain(level, dealt_board(level), RunSetup{.flips = water.run().flips()});
  while (!plain.outcome()) plain.step();
  EXPECT_EQ(water.run().hash(), plain.hash());
}

}  // namespace
}  // namespace aqueduct::puzzle
