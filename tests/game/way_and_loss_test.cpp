#include <gmock/gmock.h>

#include <aqueduct/play/wording.hpp>

#include "player.hpp"
#include "support/small_level.hpp"
#include "support/valve_levels.hpp"

namespace aqueduct::test {
namespace {

using testing::HasSubstr;

profile::Store player_who_sees_the_way(bool sees) {
  profile::Store store = returning_player();
  profile::Settings settings = store.settings();
  settings.show_way = sees;
  store.save(settings);
  return store;
}

TEST(ShownWay, FollowsAMoveAndThenNothingMoves) {
  Player with(Means::click, player_who_sees_the_way(true));
  Player without(Means::click, player_who_sees_the_way(false));
  const auto drawings_of_the_way = [&] {
    with.wait(300);
    without.wait(300);
    return std::ssize(with.game.draw()) - std::ssize(without.game.draw());
  };
  for (Player* player : {&with, &without}) player->open(level_from(small_level));
  const auto as_dealt = drawings_of_the_way();
  EXPECT_GT(as_dealt, 0);
  for (Player* player : {&with, &without}) player->select_all({"dock.elbow", "cell.0.1"});
  const auto after_a_move = drawings_of_the_way();
  EXPECT_GT(after_a_move, 0);
  EXPECT_NE(after_a_move, as_dealt);

  with.wait(1000);
  const ui::DrawList still = with.game.draw();
  for (int frame = 0; frame < 120; ++frame) {
    with.wait(17);
    ASSERT_TRUE(with.game.draw() == still) << frame;
  }
}

TEST(ShownWay, CostsNoMedal) {
  const auto result = [](bool sees) {
    Player player(Means::click, player_who_sees_the_way(sees));
    player.open(level_from(small_level));
    player.wait(500);
    player.win(level_from(small_level));
    return player.text();
  };
  EXPECT_EQ(result(true), result(false));
}

TEST(ShownWay, IsTurnedOffInTheSettings) {
  for (const bool big : {false, true}) {
    Player player(Means::click, big);
    player.select_all({"settings", "show-way"});
    EXPECT_FALSE(player.game.settings().show_way);
  }
}

void lose_at_a_shut_valve(Player& player) {
  puzzle::Level level = ready_built("half-time");
  level.reservoirs.erase(level.reservoirs.begin());
  for (puzzle::Piece& piece : level.pipes) {
    if (piece.kind == puzzle::Kind::tee)
      piece = {puzzle::Kind::straight, piece.cell, 0, piece.mode};
    piece.shut = piece.kind == puzzle::Kind::valve;
  }
  player.open(level);
  player.select("water");
  player.wait(10'000);
  player.select("hold");
  player.watch();
  ASSERT_EQ(player.game.screen(), "lost");
}

TEST(ShownLoss, NamesTheShortfallAndAShutValve) {
  Player player;
  lose_at_a_shut_valve(player);
  EXPECT_THAT(player.text(), HasSubstr("The reservoir got 0%, and needs 25%."));
  player.select("retry");
  EXPECT_THAT(player.text(), HasSubstr("A valve was left shut"));
  EXPECT_THAT(player.text(), HasSubstr("25% short"));
  player.select("cell.5.2");
  EXPECT_THAT(player.text(), testing::Not(HasSubstr("A valve was left shut")));
}

TEST(ShownLoss, AShutValveIsOpenedByOneLookAndALineDoesNotHideHint) {
  Player player(Means::gaze);
  player.open(game::campaign_levels().at(17));
  player.select("water");
  player.wait(10'000);
  player.select("hold");
  player.watch();
  player.select("retry");
  EXPECT_TRUE(player.has("hint"));
  player.select("flip");
  EXPECT_TRUE(player.target("undo").enabled);
}

TEST(ShownLoss, OneSelectionGoesBackToThePlaceWithHintOnShow) {
  for (const Means means : {Means::click, Means::gaze, Means::one_switch}) {
    for (const bool big : {false, true}) {
      Player player(means, big);
      lose_at_a_shut_valve(player);
      player.select("retry");
      EXPECT_TRUE(player.has("cell.5.2"));
      ASSERT_TRUE(player.has("hint"));
      EXPECT_TRUE(player.target("hint").enabled);
    }
  }
}

}  // namespace
}  // namespace aqueduct::test
