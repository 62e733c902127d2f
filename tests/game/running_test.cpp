#include <gmock/gmock.h>

#include "player.hpp"
#include "support/small_level.hpp"
#include "support/solution_selections.hpp"

namespace aqueduct::test {
namespace {

struct Running : Player {
  Running() {
    const puzzle::Level level = level_from(small_level);
    open(level);
    select_all(solution_selections(level));
    select("water");
  }

  int frames_to_the_end(Milliseconds frame = Milliseconds{1000.0 / 60}) {
    int frames = 0;
    while (game.screen() == "play" && frames < 10'000) game.handle(ui::Tick{++frames * frame});
    return frames;
  }
};

TEST(Running, TheWaterIsTheSameAtAnyFrameRate) {
  const auto water_after_a_second = [](int rate) {
    Running player;
    for (int i = 1; i <= rate; ++i) player.game.handle(ui::Tick{Milliseconds{1000.0 * i / rate}});
    return player.water();
  };
  const ui::Water usual = water_after_a_second(60);
  EXPECT_GT(usual.drops.size(), 100U);
  for (const int rate : {24, 75, 144}) EXPECT_TRUE(water_after_a_second(rate) == usual) << rate;
}

TEST(Running, FasterAndSkipChangeThePaceAndNotTheResult) {
  Running usual;
  Running faster;
  Running skipped;
  faster.select("faster");
  skipped.select("skip");
  const int frames = usual.frames_to_the_end();
  EXPECT_NEAR(faster.frames_to_the_end(), frames / 3.0, 2);
  EXPECT_LT(skipped.frames_to_the_end(), frames / 20);
  EXPECT_EQ(usual.game.screen(), "won");
  EXPECT_EQ(faster.text(), usual.text());
  EXPECT_EQ(skipped.text(), usual.text());
}

TEST(Running, ASlowMachineSlowsTheWaterAndSkipsNoStep) {
  Running usual;
  Running slow;
  EXPECT_GT(slow.frames_to_the_end(Milliseconds{5000}), usual.frames_to_the_end() / 4);
  EXPECT_EQ(slow.text(), usual.text());
}

TEST(Running, TheWaterHoldsStillWhilePausedOrUnderTheMenu) {
  for (const auto& [hold, release] : {std::pair{"hold", "hold"}, std::pair{"menu", "resume"}}) {
    Running player;
    player.driver.wait(Milliseconds{500});
    const ui::Water before = player.water();
    player.select(hold);
    player.driver.wait(Milliseconds{2000});
    EXPECT_TRUE(player.water() == before) << hold;
    player.select(release);
    player.driver.wait(Milliseconds{100});
    EXPECT_FALSE(player.water() == before) << hold;
  }
}

TEST(Running, TheGaugeAlwaysAddsUpToAHundred) {
  Running player;
  while (player.game.screen() == "play") {
    const std::string text = player.text();
    std::istringstream line(text.substr(text.rfind('\n', text.find(" delivered ·"))));
    int sum = 0;
    for (std::string word; line >> word && word != "tank";) sum += std::atoi(word.c_str());
    ASSERT_EQ(sum, 100) << text;
    player.driver.wait(Milliseconds{100});
  }
}

TEST(Valves, TheWaterHoldsStillWhileOneIsLookedAt) {
  puzzle::Level level = level_from(small_level);
  level.pipes = {{puzzle::Kind::elbow, {0, 1}},
                 {.kind = puzzle::Kind::valve, .cell = {1, 1}, .turn = 1, .shut = true}};
  level.solution.reset();
  for (const bool big : {false, true}) {
    Player player(Means::gaze_and_switch, big);
    player.open(level);
    player.select("water");
    const Vec2 valve = player.target(big ? "region.0.0" : "cell.1.1").area.centre();
    player.driver.gaze(valve, Milliseconds{1000});
    const std::string held = player.text();
    player.driver.gaze(valve, Milliseconds{60'000});
    EXPECT_EQ(player.text(), held);

    player.driver.gaze(std::nullopt, Milliseconds{60'000});
    EXPECT_THAT(player.text(), testing::HasSubstr("cannot see your eyes"));

    player.select("cell.1.1");
    player.driver.gaze(Vec2{960, 50}, Milliseconds{15'000});
    EXPECT_EQ(player.game.screen(), "won");
  }
}

}  // namespace
}  // namespace aqueduct::test
