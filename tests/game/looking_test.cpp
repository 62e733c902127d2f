#include <gmock/gmock.h>

#include <aqueduct/base/random.hpp>
#include <aqueduct/play/wording.hpp>

#include "player.hpp"
#include "support/small_level.hpp"

namespace aqueduct::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

/// Rests the eyes for 1 to 3 s on one place of the board after another, and gives what that
/// selects.
std::vector<std::string> study(Player& player) {
  std::vector<Rect> places;
  for (const game::Target& target : player.game.targets()) {
    if (target.role == ui::Role::cell || target.role == ui::Role::region)
      places.push_back(target.area);
  }
  Random random(3);
  for (int looks = 0; looks < 24; ++looks) {
    player.driver.gaze(places.at(random.below(static_cast<int>(places.size()))).centre(),
                       Milliseconds{random.between(1000, 3000)});
  }
  return player.driver.take_selected();
}

struct Looking : testing::TestWithParam<bool> {
  Looking() { player.open(level_from(small_level)); }

  Player player{Means::gaze, GetParam()};
};

TEST_P(Looking, IsOneSelectionAwayFromLeadingAndFromAPieceInHand) {
  for (const char* start : {"build", "dock.elbow"}) {
    player.select(start);
    const int before = player.selections;
    player.select("look");
    EXPECT_EQ(player.selections, before + 1);
    EXPECT_THAT(study(player), IsEmpty()) << start;
  }
}

TEST_P(Looking, IsTheStateAfterAnUndoAHintAndARun) {
  player.select_all({"build", "cell.1.1", "undo"});
  EXPECT_THAT(study(player), IsEmpty());
  player.select_all({"dock.elbow", "hint"});
  EXPECT_THAT(study(player), IsEmpty());
  player.select_all({"build", "water"});
  player.watch();
  player.select("retry");
  EXPECT_THAT(study(player), IsEmpty());
}

TEST_P(Looking, AStareThatOutlastsItsSelectionLaysNoMoreThoughTheViewMoves) {
  player.open(game::campaign_levels().at(0));
  player.select("build");
  const Rect place = player.target("cell.2.1").area;
  for (const float across : {0.5F, 0.5F, 0.75F, 0.25F, 0.6F})
    player.driver.gaze(place.at(across, 0.5F), Milliseconds{2500});
  EXPECT_THAT(player.driver.take_selected(), testing::ElementsAre("cell.2.1"));
}

TEST_P(Looking, IsTheStateWhenAHelperHasClickedUndo) {
  player.select_all({"dock.elbow", "cell.0.1"});
  player.means = Means::click;
  player.select("undo");
  EXPECT_THAT(study(player), IsEmpty());
}

TEST_P(Looking, IsHowALevelOpensForTheEyesThatChoseIt) {
  player.select_all({"menu", "title"});
  player.open(game::campaign_levels().at(2));
  EXPECT_THAT(study(player), IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(EachSize, Looking, testing::Bool());

TEST(LookingAtPieces, JustLookTurnsOffTheToolsThatWouldChangeOne) {
  Player player(Means::gaze);
  player.open(level_from(small_level));
  player.select_all({"build", "cell.1.1", "look"});
  for (const char* tool : {"turn-left", "turn-right", "bin"})
    EXPECT_FALSE(player.target(tool).enabled) << tool;
}

TEST(LookingAtPieces, NeverTurnsOneOrWorksAValve) {
  for (const std::size_t index : {2, 17, 22}) {
    Player player(Means::gaze);
    player.open(game::campaign_levels().at(index));
    EXPECT_THAT(study(player), testing::Not(IsEmpty()));
    EXPECT_FALSE(player.target("undo").enabled) << index;
  }
}

TEST(LookingAtPieces, SelectsAValveForItsButtonToWork) {
  Player player(Means::gaze);
  player.open(game::campaign_levels().at(18));
  player.select_all({"next", "next", "cell.5.2", "flip"});
  EXPECT_THAT(player.game.name_of("cell.5.2"), HasSubstr("shut"));
}

TEST(News, OfLeadingIsToldOnceToThoseWhoHadTheOlderLesson) {
  profile::Store store;
  store.save({.set_up = true});
  store.add_mark("tutorial");
  Player player(Means::gaze, std::move(store));
  player.open(level_from(small_level));
  ASSERT_EQ(player.game.bubbles().size(), 1U);
  EXPECT_TRUE(player.target("build").highlighted);
  player.select("build");
  player.open(level_from(small_level));
  EXPECT_TRUE(player.game.bubbles().empty());
}

}  // namespace
}  // namespace aqueduct::test
