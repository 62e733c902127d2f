#include <algorithm>
#include <set>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <aqueduct/base/random.hpp>
#include <aqueduct/puzzle/run.hpp>
#include <aqueduct/solver/fairness.hpp>
#include <aqueduct/steps/mending.hpp>

#include "player.hpp"
#include "support/long_tests.hpp"

namespace aqueduct::test {
namespace {

/// A player inside one activity of the ladder, and all that they have heard there.
struct Climber {
  explicit Climber(const std::string& activity, Means means = Means::click,
                   profile::Store store = {}, const std::string& kept_to = {})
      : player(means, listening(means, std::move(store), kept_to)) {
    player.driver.on_frame = [this](const game::Requests& requests) {
      heard += requests.speech;
      mood = requests.sound.chapter;
    };
    // A player who is kept to some activities starts among them.
    for (const std::string& id : {std::string("first-steps"), activity})
      if (player.has(id)) player.driver.send(ui::Selection{id});
    player.driver.take_selected();
    player.wait(100);
    EXPECT_EQ(player.game.screen(), activity);
  }

  static profile::Store listening(Means means, profile::Store store, const std::string& kept_to) {
    store = returning_player(means, false, std::move(store));
    profile::Settings settings = store.settings();
    settings.read_aloud = true;
    settings.kept_to = kept_to;
    settings.locked = !kept_to.empty();
    store.save(settings);
    return store;
  }

  std::vector<std::string> things() const {
    std::vector<std::string> ids;
    for (const game::Target& target : player.game.targets()) {
      if (target.id.starts_with("thing.") || target.id.starts_with("pipe."))
        ids.push_back(target.id);
    }
    return ids;
  }

  bool hears(const std::string& words, int within_seconds) {
    for (int i = 0; i < 10 * within_seconds && heard.find(words) == std::string::npos; ++i)
      player.wait(100);
    return std::exchange(heard, {}).find(words) != std::string::npos;
  }

  void mend(const puzzle::Level& board) {
    for (const puzzle::Piece& piece : board.solution.value())
      player.select(fmt::format("pipe.{}.{}", piece.cell.col, piece.cell.row));
    EXPECT_TRUE(hears("The water is home", 10)) << board.id;
  }

  Player player;
  std::string heard;
  int mood = 0;
};

profile::Store with_all_mended_but(const std::string& id) {
  profile::Store store;
  for (const puzzle::Level& board : game::step_boards()) {
    if (board.id != id) store.add_mark(board.id);
  }
  return store;
}

TEST(StepBoards, AreFairAndLeaveTheCornersToTheButtons) {
  const std::vector<puzzle::Level> boards = game::step_boards();
  EXPECT_GE(boards.size(), 18U);
  for (const puzzle::Level& level : boards) {
    SCOPED_TRACE(level.id);
    game::Mending mending(level, 1);
    for (const puzzle::Cell corner : {puzzle::Cell{0, 0}, {4, 0}})
      EXPECT_TRUE(is_vacant(level, solved_board(level).value(), corner));
    for (const puzzle::Piece& piece : level.solution.value()) EXPECT_TRUE(mending.mend(piece.cell));
    EXPECT_TRUE(mending.spots().empty());
    EXPECT_EQ(run_to_end(level, mending.board()).outcome(), puzzle::Outcome::won);
    if (wants_long_tests()) {
      EXPECT_TRUE(solver::audit(level, solved_board(level).value()).flaws.empty());
    }
  }
}

TEST(StepBoards, HaveOneThenTwoThenThreeFaults) {
  for (const char* set : {"gaps", "crooked", "forks"}) {
    std::vector<int> faults;
    for (const puzzle::Level& level : game::step_boards(set))
      faults.push_back(game::Mending(level, 0).faults());
    EXPECT_EQ(faults, (std::vector{1, 1, 1, 2, 2, 3, 3})) << set;
  }
}

TEST(Choosing, GoesFromTwoThingsToFourAndWaterWakesEachInItsOwnWay) {
  const std::vector<std::vector<std::string>> sets{
      {"step.grow", "sunflower opens", "cactus bursts", "oranges ripen", "tulips change"},
      {"step.afloat", "duck floats", "frog jumps", "sets sail", "pupfish leaps"},
      {"step.band", "down the chimes", "beats the drum", "spins a tune", "rings the bell"}};
  std::set<int> moods;
  for (const std::vector<std::string>& set : sets) {
    Climber climber(set.front());
    for (const std::size_t count : {2U, 3U}) {
      ASSERT_EQ(climber.things().size(), count);
      for (int i = 0; i < 9; ++i) climber.player.driver.send(ui::Selection{climber.things()[0]});
    }
    climber.player.driver.take_selected();
    ASSERT_EQ(climber.things().size(), 4U);
    for (std::size_t i = 0; i < 4; ++i) {
      climber.player.select(climber.things()[i]);
      EXPECT_TRUE(climber.hears(set[i + 1], 4)) << set[i + 1];
    }
    moods.insert(climber.mood);
  }
  EXPECT_EQ(moods.size(), 3U);
}

/// Whether a line or a shape lies partly behind a button, and so is not the button's own icon.
bool crosses(const ui::Drawing& drawing, Rect button) {
  std::vector<Vec2> points;
  float reach = 0;
  if (const auto* fill = std::get_if<ui::Fill>(&drawing)) points = fill->corners;
  if (const auto* line = std::get_if<ui::Stroke>(&drawing)) {
    points = line->points;
    reach = line->width / 2;
  }
  if (points.empty()) return false;
  const auto [left, right] = std::ranges::minmax(points, {}, &Vec2::x);
  const auto [top, bottom] = std::ranges::minmax(points, {}, &Vec2::y);
  const Rect bounds = Rect{left.x, top.y, right.x - left.x, bottom.y - top.y}.grown(reach);
  return bounds.overlaps(button.grown(-6)) &&
         !(button.contains(bounds.corner()) && button.contains(bounds.at(1, 1)));
}

TEST(Choosing, KeepsItsPipesClearOfTheButtons) {
  for (const bool big : {false, true}) {
    for (const auto& [activity, thing] :
         {std::pair{"step.afloat", "thing.duck"}, {"step.band", "thing.drum"}}) {
      Player player(Means::click, big);
      player.select("first-steps");
      if (big) player.select("rung.4");
      player.select(activity);
      for (int things = 2; things <= 4; ++things) {
        player.wait(20);
        for (const char* id : {"back", "rest"}) {
          const Rect button = player.target(id).area;
          const auto is_in_the_way = [&](const ui::Drawing& it) { return crosses(it, button); };
          EXPECT_EQ(std::ranges::count_if(player.game.draw(), is_in_the_way), 0)
              << activity << ' ' << id << ' ' << things << ' ' << big;
        }
        for (int i = 0; i < 9; ++i) player.driver.send(ui::Selection{thing});
      }
      EXPECT_TRUE(player.has("thing.pupfish") || player.has("thing.bell"));
    }
  }
}

TEST(Solving, WorksByEveryMeans) {
  for (const Means means : all_means) {
    Climber climber("step.gaps", means);
    climber.mend(game::step_boards("gaps").front());
  }
}

TEST(Solving, HelpsAfterTwoWrongTriesOrAWaitAndLosesNothing) {
  Climber tries("step.gaps", Means::click, with_all_mended_but("step-gaps-2"));
  ASSERT_EQ(tries.things(), (std::vector<std::string>{"pipe.1.1", "pipe.3.1"}));
  tries.player.select("pipe.3.1");
  EXPECT_TRUE(tries.hears("That pipe is good", 1));
  tries.player.select("pipe.3.1");
  EXPECT_TRUE(tries.hears("Try this one: Missing pipe, on the left", 1));
  EXPECT_EQ(tries.things().size(), 1U);
  tries.mend(game::step_boards("gaps-2").front());
  EXPECT_TRUE(tries.hears("Board 3 of 7", 6));
  EXPECT_FALSE(tries.hears("Try this one", 10));
  EXPECT_TRUE(tries.hears("Try this one", 6));
}

TEST(Solving, RemembersItsPlaceAndLeadsIntoTheFirstChapter) {
  Climber climber("step.forks", Means::click, with_all_mended_but("step-forks-7"));
  climber.mend(game::step_boards("forks-7").front());
  climber.player.wait(5500);
  climber.player.select("next");
  EXPECT_TRUE(climber.hears("Payahuunadü", 1));
}

TEST(Solving, LeadsNowhereThatThePlayerIsKeptFrom) {
  Climber climber("step.forks", Means::click, with_all_mended_but("step-forks-7"),
                  "step.forks step.gaps");
  climber.mend(game::step_boards("forks-7").front());
  climber.player.wait(5500);
  EXPECT_TRUE(climber.player.has("again"));
  EXPECT_FALSE(climber.player.has("next"));
}

TEST(Solving, PressesAtAnyMomentFallOnThePipes) {
  Climber climber("step.gaps", Means::one_switch);
  Random random(16);
  for (int press = 0; press < 12; ++press) {
    climber.player.wait(static_cast<int>(random.between(300, 5000)));
    climber.player.driver.press("key space");
    EXPECT_THAT(climber.player.driver.take_selected(), testing::Each(testing::StartsWith("pipe.")));
  }
  EXPECT_TRUE(climber.hears("Board 3 of 7", 1));
}

TEST(Choosing, IsNotLeftByASwitchWithoutAsking) {
  Climber climber("step.band", Means::one_switch);
  climber.player.select("back");
  EXPECT_EQ(climber.player.game.screen(), "go-on");
  EXPECT_FALSE(climber.player.target("leave").enabled);
  climber.player.wait(4100);
  climber.player.select("leave");
  EXPECT_NE(climber.player.game.screen(), "step.band");
}

}  // namespace
}  // namespace aqueduct::test
