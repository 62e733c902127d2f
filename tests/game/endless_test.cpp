#include <set>

#include <gmock/gmock.h>

#include <aqueduct/play/daily.hpp>
#include <aqueduct/screens/page.hpp>

#include "player.hpp"

namespace aqueduct::test {
namespace {

using solver::LevelKind;
using testing::HasSubstr;

/// Its puzzle is one to lay, at difficulty 2, which is quick to make.
constexpr ui::DateChanged easy_day{2026, 1, 14};

std::tuple<std::uint64_t, int, LevelKind> recipe_on(std::string_view date) {
  const solver::Recipe recipe = game::recipe_of_day(game::date_in(date).value());
  return {recipe.seed, recipe.difficulty, recipe.kind};
}

// Players compare these, and their records are kept by the date, so they must never change.
TEST(Daily, IsFixedByTheDate) {
  EXPECT_EQ(recipe_on("2026-01-14"), std::tuple(20260114, 2, LevelKind::dock));
  EXPECT_EQ(recipe_on("2026-12-31"), std::tuple(20261231, 2, LevelKind::jets));
  EXPECT_EQ(recipe_on("2027-01-01"), std::tuple(20270101, 3, LevelKind::turn));
  EXPECT_EQ(recipe_on("2027-01-02"), std::tuple(20270102, 4, LevelKind::shares));
  EXPECT_EQ(recipe_on("2027-01-03"), std::tuple(20270103, 2, LevelKind::ponds));
}

TEST(Daily, BringsEveryKindAtThreeDifficultiesInFifteenDays) {
  std::set<std::pair<int, LevelKind>> seen;
  for (int day = 0; day < 15; ++day) {
    const solver::Recipe recipe =
        game::recipe_of_day(std::chrono::sys_days(easy_day.date()) + std::chrono::days(50 + day));
    seen.emplace(recipe.difficulty, recipe.kind);
  }
  EXPECT_EQ(seen.size(), 15U);
}

TEST(Daily, ReadsOnlyRealDates) {
  EXPECT_TRUE(game::date_in("2028-02-29"));
  for (const char* text : {"2027-02-29", "2026-13-01", "2026-1-4", "2026/01/04", "-026-01-04", ""})
    EXPECT_FALSE(game::date_in(text)) << text;
}

TEST(Daily, IsOfferedOnceTheDateIsKnownAndShowsWhetherTodaysIsWon) {
  profile::Store store = returning_player();
  store.add_win("daily-2026-01-14", {.medals = {.won = true}});
  Player player(Means::click, std::move(store));
  player.select("endless");
  EXPECT_FALSE(player.has("daily"));
  player.driver.send(easy_day);
  EXPECT_EQ(player.game.name_of("daily"), "Puzzle of the day, Level won");
  player.driver.send(ui::DateChanged{2026, 1, 15});
  EXPECT_EQ(player.game.name_of("daily"), "Puzzle of the day, Not yet won");
}

TEST(Daily, CanBeFinishedAfterMidnightAndCountsForItsOwnDay) {
  const puzzle::Level level = solver::generate(game::recipe_of_day(easy_day.date()));
  Player player;
  player.driver.send(easy_day);
  player.select_all({"endless", "daily"});
  player.await_the_level();
  const puzzle::Piece first = level.solution.value().front();
  player.select_all(
      {fmt::format("dock.{}", name_of(first.kind)), game::cell_id(first.cell), "menu", "title"});

  player.driver.send(ui::DateChanged{2026, 1, 15});
  player.select("play");
  player.await_the_level();
  EXPECT_THAT(player.text(), HasSubstr("2026-01-14"));
  player.select_all({"menu", "start-over"});
  player.win(level);
  player.select("endless");
  EXPECT_THAT(player.game.name_of("daily"), HasSubstr("Not yet won"));
  player.driver.send(easy_day);
  EXPECT_THAT(player.game.name_of("daily"), HasSubstr("Level won"));
}

TEST(EndlessPage, CostsOneSelectionOrAmongBigTargetsTwoForAnotherKind) {
  for (const bool big : {false, true}) {
    for (const std::string kind : {"dock", "turn", "jets", "shares", "ponds"}) {
      profile::Store store = returning_player(Means::click, big);
      store.add_mark("endless-jets-2-1");
      profile::Settings settings = store.settings();
      settings.last_endless = "endless-jets-2-1";
      store.save(settings);
      Player player(Means::click, std::move(store));
      player.driver.send(easy_day);
      player.select("endless");
      EXPECT_TRUE(player.has("daily") && player.has("played") && !player.has("more"));
      for (const game::Target& one : player.game.targets()) {
        for (const game::Target& other : player.game.targets())
          EXPECT_EQ(one.area.grown(-0.1F).overlaps(other.area), one.id == other.id) << one.id;
      }
      EXPECT_EQ(player.has("endless." + kind + ".5"), !big || kind == "jets");
      if (big) player.select("kind." + kind);
      EXPECT_TRUE(player.has("endless." + kind + ".5"));
    }
  }
}

TEST(EndlessPage, PutsWhatWasPlayedLastFirstAndOtherwiseWhatIsPlayedMost) {
  for (const auto& [last, first] :
       {std::pair{"endless-turn-1-1", "turn-1"}, {"daily-2026-01-14", "ponds-3"}}) {
    profile::Store store = returning_player(Means::click, true);
    store.add_mark("endless-turn-1-1");
    for (int seed = 1; seed <= 12; ++seed) store.add_mark(fmt::format("endless-ponds-3-{}", seed));
    profile::Settings settings = store.settings();
    settings.last_endless = last;
    store.save(settings);
    Player player(Means::click, std::move(store));
    player.select("endless");
    std::string series = first;
    std::ranges::replace(series, '-', '.');
    EXPECT_TRUE(player.has("endless." + series));
    player.select("played");
    EXPECT_THAT(player.game.targets().front().id, HasSubstr(first));
  }
}

}  // namespace
}  // namespace aqueduct::test
