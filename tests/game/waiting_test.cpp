#include <fmt/core.h>
#include <gmock/gmock.h>

#include "effort.hpp"
#include "player.hpp"
#include "support/valve_levels.hpp"

namespace aqueduct::test {
namespace {

std::string button_for(const puzzle::TimedFlip& flip) {
  return fmt::format("valve.{}.{}", flip.cell.col, flip.cell.row);
}

/// For long enough to lose any of these levels, if the water did not wait.
void think(Player& player) {
  constexpr Milliseconds time{15'000};
  player.means == Means::gaze ? player.driver.gaze(Vec2{-99, -99}, time) : player.driver.wait(time);
}

TEST(Waiting, EveryTimedLevelIsWonByAPlayerWhoIsInNoHurry) {
  int games = 0;
  for (const puzzle::Level& level : puzzle::campaign()) {
    if (level.flips.empty()) continue;
    for (const Means means : {Means::gaze, Means::click, Means::one_switch}) {
      Player player(means, ++games % 2 == 0);
      player.open(ready_built(level));
      player.select("water");
      for (const puzzle::TimedFlip& flip : level.flips) {
        think(player);
        ASSERT_TRUE(player.has(button_for(flip))) << level.id << ", game " << games;
        player.select(button_for(flip));
      }
      think(player);
      player.watch();
      EXPECT_EQ(player.game.screen(), "won") << level.id << ", game " << games;
    }
  }
  EXPECT_GE(games, 12);
}

TEST(Waiting, AScriptThatChoosesEachValveAtItsStoredTimeStillWins) {
  for (const puzzle::Level& level : puzzle::campaign()) {
    if (level.flips.empty()) continue;
    Player player;
    const puzzle::Level built = ready_built(level);
    player.open(built);
    player.win(built);
  }
}

TEST(Waiting, ItSaysWhyAndAScanOffersTheValveFirst) {
  Player player(Means::one_switch);
  player.open(ready_built("half-time"));
  player.select("water");
  for (int waits = 0; waits < 200 && !player.has("valve.5.2"); ++waits) player.wait(100);
  EXPECT_TRUE(player.target("valve.5.2").offered);
  ASSERT_EQ(player.game.bubbles().size(), 1U);
  EXPECT_THAT(player.game.bubbles().front().text, testing::HasSubstr("has its share"));
  player.select("hold");
  player.watch();
  EXPECT_EQ(player.game.screen(), "lost");
}

TEST(Waiting, CanBeTurnedOff) {
  profile::Store store = returning_player();
  profile::Settings settings = store.settings();
  settings.water_waits = false;
  store.save(settings);
  Player player(Means::click, std::move(store));
  player.open(ready_built("half-time"));
  player.select("water");
  player.watch();
  EXPECT_EQ(player.game.screen(), "lost");
}

TEST(Waiting, AnySecondCanBeReachedWithNoHaste) {
  for (const bool big : {false, true}) {
    Player player(Means::one_switch, big);
    player.open(ready_built("half-time"));
    for (int second = 0; second < 4; ++second) {
      player.select("step");
      player.wait(20'000);
    }
    EXPECT_THAT(player.text(), testing::HasSubstr("26 s of flow left"));
    player.select_all({"cell.5.2", "hold"});
    player.watch();
    EXPECT_EQ(player.game.screen(), "won");
  }
}

TEST(Waiting, TheEffortScriptWinsWhereNoWaitIsTheRightMoment) {
  // The valve lets water out to waste, and the level asks for nearly all that is left by then.
  puzzle::Level level = ready_built("half-time");
  level.reservoirs.pop_back();
  level.flips.front().seconds = 2.7;
  level.reservoirs.front().need = 1;
  const puzzle::Run run = run_to_end(level, dealt_board(level), {.flips = level.flips});
  level.reservoirs.front().need = run.percent_in(0) - 2;
  for (const bench::Way way : {bench::Way::usual, bench::Way::big, bench::Way::one_switch}) {
    for (const puzzle::Level& each : {level, long_pipe_level(4)}) {
      const auto effort = win_with_least_effort(each, way);
      EXPECT_TRUE(effort) << each.id << ' ' << static_cast<int>(way) << ": "
                          << effort.error().cause;
    }
  }
}

}  // namespace
}  // namespace aqueduct::test
