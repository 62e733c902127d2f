#include <set>

#include <gmock/gmock.h>

#include <aqueduct/base/random.hpp>

#include "player.hpp"
#include "support/small_level.hpp"

namespace aqueduct::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

std::string words_in_bubbles(const Player& player) {
  std::string all;
  for (const game::Said& said : player.game.bubbles()) all += said.text + '\n';
  return all;
}

/// Does as the animals ask, and returns all that they said.
std::string follow_the_lesson(Player& player) {
  std::string said;
  for (int steps = 0; steps < 120 && player.game.screen() == "play"; ++steps) {
    player.wait(600);
    said += words_in_bubbles(player);
    const std::vector<game::Target> targets = player.game.targets();
    const auto asked = std::ranges::find_if(targets, &game::Target::highlighted);
    if (player.game.screen() != "play" || player.text().find("Stop water") != std::string::npos) {
      player.watch();
      if (player.has("retry") && player.game.screen() == "lost") player.select("retry");
    } else if (player.has("hint") && player.game.name_of("hint") != "Hint") {
      player.select("hint");
    } else if (player.has("next") || asked == targets.end()) {
      player.select("next");
    } else {
      EXPECT_EQ(player.game.bubbles().size(), 1U) << asked->id;
      EXPECT_TRUE(asked->enabled) << asked->id << ": " << words_in_bubbles(player);
      player.select(asked->id);
    }
    if (testing::Test::HasFailure()) break;
  }
  return said;
}

struct Tutorial : testing::TestWithParam<std::tuple<Means, bool>> {};

TEST_P(Tutorial, TeachesEveryControlInWordsThatFit) {
  const auto [means, big] = GetParam();
  Player player(means, big);
  player.select("tutorial");
  const std::string said = follow_the_lesson(player);
  EXPECT_EQ(player.game.screen(), "won");
  for (const char* topic : {"Rest eyes", "Build", "tip of your pipe", "Just look", "Undo", "valve"})
    EXPECT_THAT(said, HasSubstr(topic));
  EXPECT_EQ(said.find("ring fills") != std::string::npos, means == Means::gaze);
  EXPECT_EQ(said.find("click or touch") != std::string::npos, means == Means::click);
  EXPECT_EQ(said.find("switch") != std::string::npos,
            means == Means::one_switch || means == Means::two_switches);
}

INSTANTIATE_TEST_SUITE_P(EachWayIn, Tutorial,
                         testing::Combine(testing::Values(Means::gaze, Means::click,
                                                          Means::one_switch, Means::two_switches),
                                          testing::Bool()));

TEST(Lesson, CanBeFinishedAfterRandomWrongMoves) {
  const std::set<std::string> ways_out{"menu", "skip-tutorial", "hold"};
  for (std::uint64_t seed = 0; seed < 30 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Player player(Means::click, seed % 3 == 0);
    player.select("tutorial");
    for (int moves = 0; moves < 5 + static_cast<int>(seed) * 2; ++moves) {
      if (player.game.screen() == "won") break;
      if (player.game.screen() == "lost") player.select("retry");
      std::vector<game::Target> targets = player.game.targets();
      std::erase_if(targets, [&](const game::Target& target) {
        return !target.enabled || ways_out.contains(target.id);
      });
      const auto asked = std::ranges::find_if(targets, &game::Target::highlighted);
      const bool obeys = asked != targets.end() && random.below(3) == 0;
      player.select(obeys ? asked->id : targets[random.below(static_cast<int>(targets.size()))].id);
    }
    if (player.text().find("Wake up\n") != std::string::npos) player.select("rest");
    if (player.has("back")) player.select("back");
    if (player.game.screen() == "lost") player.select("retry");
    follow_the_lesson(player);
    EXPECT_EQ(player.game.screen(), "won");
  }
}

TEST(Lesson, ComesFirstForANewcomerAndCanBeSkippedAndReplayed) {
  profile::Store store;
  store.save({.set_up = true});
  Player player(Means::gaze, std::move(store));
  player.select_all({"play", "skip-tutorial", "next", "menu", "title", "play"});
  EXPECT_FALSE(player.has("skip-tutorial"));
  player.select_all({"menu", "title", "tutorial"});
  EXPECT_THAT(words_in_bubbles(player), HasSubstr("Hello"));
}

TEST(Bubbles, ReadingOneSelectsNothingEvenOnceItHasGone) {
  Player player(Means::gaze);
  player.select_all({"tutorial", "next", "rest", "rest", "build"});
  player.wait(1000);
  const Rect bubble = player.game.bubbles().at(0).area;
  for (const float across : {0.02F, 0.3F, 0.98F}) {
    for (const float down : {0.03F, 0.97F, 0.5F})
      player.driver.gaze(bubble.at(across, down), Milliseconds{3000});
  }
  player.driver.click(bubble.centre());
  EXPECT_THAT(player.driver.take_selected(), IsEmpty());

  puzzle::Level level = level_from(small_level);
  level.cols = 9;
  level.rows = 5;
  level.lines = {{.when = puzzle::Moment::took,
                  .text = "Here is something long to read about the elbow that you took."}};
  player.open(level);
  player.select("dock.elbow");
  player.wait(1000);
  const Vec2 place = player.game.bubbles().at(0).area.centre();
  player.driver.gaze(place, Milliseconds{2000});
  player.driver.click(player.target("next").area.centre());
  player.driver.gaze(place, Milliseconds{5000});
  EXPECT_THAT(player.driver.take_selected(), testing::ElementsAre("next"));
}

TEST(Bubbles, ALevelRemarksOnItsFirstSpillOnce) {
  puzzle::Level level = level_from(small_level);
  level.lines = {{.text = "Welcome {}"}, {.when = puzzle::Moment::spilled, .text = "Splash"}};
  Player player;
  player.open(level);
  EXPECT_EQ(words_in_bubbles(player), "Welcome {}\n");
  for (const char* said : {"Splash\n", ""}) {
    player.select("water");
    player.watch();
    player.select("retry");
    EXPECT_EQ(words_in_bubbles(player), said);
  }
}

TEST(ReadAloud, SpeaksBubblesAndLabelsOnlyWhenItIsOn) {
  Player player(Means::gaze);
  std::string spoken;
  player.driver.on_frame = [&](const game::Requests& requests) { spoken += requests.speech; };
  player.select_all({"settings", "sound"});
  EXPECT_EQ(spoken, "");
  player.select_all({"read-aloud", "back", "back"});
  player.wait(2000);
  player.select("tutorial");
  player.wait(100);
  EXPECT_THAT(spoken, testing::ContainsRegex("Back.*How to play.*Hello!"));
}

}  // namespace
}  // namespace aqueduct::test
