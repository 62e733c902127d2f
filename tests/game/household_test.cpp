#include <gmock/gmock.h>

#include "player.hpp"

namespace aqueduct::test {
namespace {

/// Player 0 clicks, and played last. Player 1 has those settings.
profile::Store shared_with(Means means, const std::string& first_switch = {}) {
  profile::Store store = returning_player();
  store.switch_to(1);
  store = returning_player(means, false, std::move(store));
  profile::Settings settings = store.settings();
  settings.first_switch = first_switch;
  store.save(settings);
  store.switch_to(0);
  return store;
}

TEST(Household, WhatOpensFromTheChoiceOfPlayerWorksForAnyoneToo) {
  Player player(Means::gaze, shared_with(Means::gaze));
  player.select_all({"quit", "back", "quit", "quit"});
  EXPECT_TRUE(player.game.has_quit());
}

TEST(Household, AMouseThatWasLeftOnAPictureDoesNotTakeASwitchsPress) {
  Player player(Means::one_switch, shared_with(Means::one_switch));
  player.driver.pointer(player.target("player.0").area.centre(), Milliseconds{5000});
  player.select("player.1");
  EXPECT_EQ(player.game.screen(), "title");
}

TEST(Household, AnotherPlayersLearnedSwitchScansWhateverItUsuallyMeans) {
  for (const char* contact : {"key tab", "key backspace", "pad b"}) {
    Player player(Means::click, shared_with(Means::one_switch, contact));
    player.driver.press(contact);
    player.driver.press(contact);
    EXPECT_THAT(player.driver.take_selected(), testing::ElementsAre("rest")) << contact;
  }
}

TEST(Household, AClickSwitchThatLandsOnTheWrongPictureIsSoonScanning) {
  Player player(Means::click, shared_with(Means::one_switch, "mouse left"));
  const Vec2 parked = player.target("player.0").area.centre();
  player.driver.click(parked);
  EXPECT_EQ(player.game.screen(), "confirm");
  player.wait(30'000);
  player.driver.click(parked);
  EXPECT_EQ(player.game.screen(), "players");
  EXPECT_FALSE(player.lit().empty());
}

TEST(Household, LookAndPressAsksForTheSwitchAndAHelpersKeepDoesNotForgetIt) {
  Player player(Means::click, profile::Store());
  player.select("input.gaze-and-switch");
  player.driver.press("key f1");
  player.select_all({"keep", "targets.big", "settings", "input", "switches", "learn", "keep"});
  EXPECT_EQ(player.game.settings().first_switch, "key f1");
}

TEST(Household, PlayGoesBackToAHalfBuiltBoardEvenBeforeTheLesson) {
  profile::Store store;
  store.save({.set_up = true, .choosing = profile::Choosing::click});
  Player player(Means::click, std::move(store));
  player.select_all({"map", "chapter.valley", "level.first-water", "next", "dock.straight"});
  const std::vector<game::Target> targets = player.game.targets();
  player.select(std::ranges::find_if(targets, [](const game::Target& each) {
                  return each.role == ui::Role::cell && each.enabled;
                })->id);
  player.select_all({"menu", "title", "play"});
  EXPECT_FALSE(player.has("skip-tutorial"));
  EXPECT_TRUE(player.target("undo").enabled);
}

}  // namespace
}  // namespace aqueduct::test
