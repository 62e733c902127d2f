#include <gmock/gmock.h>

#include <aqueduct/puzzle/campaign.hpp>
#include <aqueduct/puzzle/editions.hpp>

#include "asking.hpp"
#include "support/long_tests.hpp"
#include "support/small_level.hpp"

namespace aqueduct::test {
namespace {

using testing::HasSubstr;

/// Returns how many times Hint was selected.
int win_by_hints(Player& player) {
  const int asked = follow_hints(player);
  player.select_all({"water", "skip"});
  player.watch();
  EXPECT_EQ(player.game.screen(), "won");
  return asked;
}

void lay_a_short_jet(Player& player) {
  player.open(puzzle::campaign().at(6));
  player.select_all({"dock.elbow", "cell.2.1"});
}

TEST(Hints, GiveTheIdeaThenThePlaceThenTheStepWithItsReason) {
  Player player;
  lay_a_short_jet(player);
  const std::string before = player.game.name_of("cell.2.1");
  EXPECT_EQ(ask_for_a_hint(player), "This jet needs a longer drop.");
  EXPECT_EQ(std::ranges::count_if(player.game.targets(), &game::Target::highlighted), 0);
  EXPECT_THAT(ask_for_a_hint(player), HasSubstr("Have a look here."));
  for (const char* id : {"cell.2.1", "cell.2.2", "cell.3.2"})
    EXPECT_TRUE(player.target(id).highlighted) << id;
  EXPECT_THAT(ask_for_a_hint(player), HasSubstr("the water leaves faster"));
  EXPECT_EQ(player.game.name_of("cell.2.1"), before);

  EXPECT_THAT(ask_for_a_hint(player), HasSubstr("Start the water"));
  EXPECT_THAT(player.game.name_of("cell.2.1"), HasSubstr("empty"));
  EXPECT_THAT(player.game.name_of("cell.3.2"), HasSubstr("straight"));
  player.select("undo");
  EXPECT_EQ(player.game.name_of("cell.2.1"), before);
  EXPECT_THAT(player.game.name_of("cell.3.2"), HasSubstr("empty"));
}

TEST(Hints, DoNotChargeForTheSameIdeaTwice) {
  Player player;
  lay_a_short_jet(player);
  ask_for_a_hint(player);
  player.select_all({"dock.straight", "cell.6.0"});
  EXPECT_THAT(ask_for_a_hint(player), HasSubstr("Have a look here."));
}

TEST(Hints, MendFourWrongPiecesInSevenSelections) {
  Player player;
  player.open(*puzzle::first_edition_of("under-the-ledge"));
  player.select_all({"dock.straight", "cell.4.0", "dock.straight", "cell.5.1", "dock.elbow",
                     "cell.1.0", "dock.funnel", "cell.1.1"});
  EXPECT_LE(win_by_hints(player), 7);
}

TEST(Hints, TakeFewerThanEightSelectionsALevelOverTheCampaign) {
  const std::vector<puzzle::Level> levels = puzzle::campaign();
  int asked = 0;
  int count = 0;
  for (std::size_t i = 0; i < levels.size(); i += sweep_size(7, 1), ++count) {
    Player player;
    puzzle::Level level = levels[i];
    level.lines.clear();
    player.open(level);
    const int here = follow_hints(player);
    EXPECT_LE(here, 16) << level.id;
    asked += here;
  }
  EXPECT_LT(asked, 8 * count);
}

TEST(Hints, LeadFromAMuddleToAWinWithBigTargets) {
  Player player(Means::click, true);
  player.open(level_from(small_level));
  player.select_all({"dock.elbow", "cell.1.1", "cell.1.2", "dock.straight", "cell.0.1"});
  win_by_hints(player);
}

TEST(Endless, GivesTheSameLevelToEveryoneAndThenTheNext) {
  const auto open = [](Player& player, const std::vector<std::string>& ids) {
    player.select_all(ids);
    player.await_the_level();
    return player.text();
  };
  for (const char* kind : {"endless.dock.1", "endless.turn.1"}) {
    Player one;
    Player other;
    EXPECT_EQ(open(one, {"endless", kind}), open(other, {"endless", kind}));
    win_by_hints(one);
    EXPECT_THAT(open(one, {"next"}), HasSubstr("Trickle 2"));
  }
}

TEST(Endless, ShowsWhatHasBeenWonAndOpensItAgain) {
  profile::Store store = returning_player();
  store.add_win("endless-dock-1-1", {.medals = {.won = true}, .most_water = 93});
  store.add_mark("endless-dock-1-2");
  Player player(Means::click, std::move(store));
  player.select("endless");
  EXPECT_THAT(player.text(), HasSubstr("won: 1"));
  player.select("played");
  EXPECT_THAT(player.text(), HasSubstr("93% saved"));
  EXPECT_TRUE(player.has("again.endless-dock-1-2"));
  player.select("again.endless-dock-1-1");
  player.await_the_level();
  EXPECT_EQ(player.game.screen(), "play");
  EXPECT_THAT(player.text(), HasSubstr("Trickle 1"));
}

}  // namespace
}  // namespace aqueduct::test
