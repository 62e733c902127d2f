#include <cmath>
#include <set>

#include <gmock/gmock.h>

#include <aqueduct/puzzle/campaign.hpp>
#include <aqueduct/screens/language.hpp>

#include "monkey.hpp"
#include "render/photo.hpp"
#include "support/long_tests.hpp"

namespace aqueduct::test {
namespace {

/// Chance would seldom get far from the title, so each monkey is first led to a screen.
struct Start {
  std::string screen;
  std::vector<std::string> path;
  std::string kept_to;  ///< By a carer's lock, if there is one.
};

std::vector<Start> every_start() {
  std::vector<Start> starts{{"setup"},
                            {"title"},
                            {"kept", {}, "journey step.grow sandbox editor"},
                            {"step.whale", {}, "step.whale step.bowl"},
                            {"settings", {"settings"}},
                            {"settings.camera", {"settings", "input", "camera"}},
                            {"camera.lesson", {"settings", "input", "camera", "camera.head-mouth"}},
                            {"players", {"players"}},
                            {"keyboard", {"players", "identity", "name"}},
                            {"carer", {"players", "carer"}},
                            {"ask-carer", {"players", "carer", "lock", "allow.step.boat", "lock"}},
                            {"record", {"players", "carer", "record"}},
                            {"first-steps", {"first-steps"}},
                            {"map", {"map"}},
                            {"ending", {"map", "hard", "ending"}},
                            {"play", {"map", "hard", "level.three-ways"}},
                            {"play", {"map", "chapter.river", "level.hold-it-back"}},
                            {"play", {"map", "chapter.slough", "level.fish-first"}},
                            {"play", {"map", "chapter.mono", "level.from-below"}},
                            {"play", {"tutorial"}},
                            {"endless", {"endless"}},
                            {"play", {"endless", "daily"}},
                            {"sandbox", {"sandbox"}},
                            {"riverbank", {"sandbox", "riverbank"}},
                            {"editor", {"editor"}},
                            {"my-levels", {"my-levels"}}};
  const std::vector<std::vector<std::string>> rungs{{"pour", "step.fountains", "step.bursts"},
                                                    {"step.arches", "step.sunflower", "step.whale"},
                                                    {"step.bowl", "step.boat", "step.cloud"},
                                                    {"step.grow", "step.afloat", "step.band"},
                                                    {"step.gaps", "step.crooked", "step.forks"}};
  for (std::size_t rung = 0; rung < rungs.size(); ++rung) {
    for (const std::string& id : rungs[rung])
      starts.push_back({id, {"first-steps", "rung." + std::to_string(rung + 1), id}});
  }
  return starts;
}

profile::Store any_player_for(const Start& start, Random& random) {
  if (start.screen == "setup") return {};
  const auto one_in = [&](int count) { return random.below(count) == 0; };
  const Means means = one_of(all_means, random);
  profile::Store store = returning_player(means, one_in(3));
  store.add_mark("finished");
  profile::Settings settings = store.settings();
  settings.language = one_in(3) ? "" : one_of(game::languages(), random).tag;
  settings.name = one_in(2) ? "" : "Zoë سلام みず";
  settings.plain_look = one_in(4);
  settings.reduced_motion = one_in(4);
  settings.text_percent = one_in(4) ? 160 : 100;
  settings.read_aloud = one_in(2);
  settings.scan_by_ear = one_in(2);
  settings.rest_minutes = 1;
  settings.kept_to = start.kept_to;
  settings.locked = !start.kept_to.empty();
  if (one_in(2)) {
    settings.face_left = settings.face_right = settings.face_up = settings.face_down = 0.167F;
    settings.face_mouth = 0.28F;
  }
  store.save(settings);
  store.add_to_diary({"2026-01-13", "pour"}, {.seconds = 90, .choices = 3, .choosing_seconds = 9});
  return store;
}

void lead_to(const Start& start, Player& player) {
  player.driver.send(ui::DateChanged{2026, 1, 14});
  for (const std::string& id : start.path) {
    // Only big targets put the ladder under tabs.
    if (!id.starts_with("rung.") || player.has(id)) player.select(id);
  }
  for (int steps = 0; steps < 1000 && player.game.screen() != start.screen; ++steps)
    player.game.screen() == "story" ? player.select("next") : player.wait(100);
  ASSERT_EQ(player.game.screen(), start.screen);
}

/// Takes an activity to where the reminder to rest is due.
void let_a_minute_pass(Player& player) {
  for (int i = 0; i < 60; ++i) player.driver.send(ui::TimePassed{Milliseconds{1000}});
}

void expect_something_to_select(const game::Game& game) {
  const std::vector<game::Target> targets = game.targets();
  // The lock takes the buttons off rungs 1 to 3, where the whole window answers.
  const bool may_be_bare =
      game.settings().locked && (game.screen() == "pour" || game.screen().starts_with("step."));
  EXPECT_TRUE(may_be_bare || std::ranges::any_of(targets, &game::Target::enabled)) << game.screen();
  for (const game::Target& target : targets)
    EXPECT_TRUE(std::isfinite(target.area.right() + target.area.bottom())) << target.id;
}

/// The screens and the conditions in which events have arrived.
class Sights {
 public:
  void note(Player& player, Vec2 size) {
    const profile::Settings& settings = player.game.settings();
    seen.insert({player.game.screen(), player.game.language()});
    if (size.y > size.x) seen.insert("(upright)");
    if (size == Vec2{360, 640}) seen.insert("(phone)");
    if (settings.plain_look) seen.insert("(plain look)");
    if (settings.scan_by_ear && settings.choosing == profile::Choosing::one_switch)
      seen.insert("(by ear)");
    if (std::ranges::count(player.driver.take_spoken(), "Time for a rest?") > 0)
      seen.insert("(reminder)");
  }

  /// Besides the starts, which every monkey is checked to have reached.
  static std::set<std::string> wanted() {
    std::set<std::string> all{"(upright)", "(phone)", "(plain look)",  "(by ear)", "(reminder)",
                              "unlocking", "lock",    "camera.failed", "confirm",  "identity",
                              "hard",      "pause",   "lost"};
    for (const game::Language& language : game::languages()) all.insert(language.tag);
    for (const Start& start : every_start()) all.insert(start.screen);
    return all;
  }

  std::set<std::string> seen;
};

/// The events are shared out, so that several cores can send them.
constexpr int monkey_troops = 4;
using RandomEvents = testing::TestWithParam<int>;
INSTANTIATE_TEST_SUITE_P(Troop, RandomEvents, testing::Range(0, monkey_troops));

TEST_P(RandomEvents, AlwaysLeaveSomethingToSelect) {
  const int wanted = sweep_size(10'000, 1'000'000) / monkey_troops;
  const int events_each = sweep_size(200, 1000);
  const std::vector<Start> starts = every_start();
  Studio studio;
  Sights sights;
  int events = 0;
  // The number of starts is odd, so in a long run each troop comes to them all.
  for (std::uint64_t seed = GetParam(); events < wanted && !HasFailure(); seed += monkey_troops) {
    const Start& start = starts[seed % starts.size()];
    SCOPED_TRACE(testing::Message() << "seed " << seed << ", from " << start.screen);
    Random random(seed);
    const bool is_a_page = random.below(2) == 0 || start.screen.find("camera") != std::string::npos;
    Player player(Means::click, any_player_for(start, random), {}, {1920, 1080},
                  {.has_transfer = is_a_page, .can_close = !is_a_page, .has_camera = is_a_page});
    ASSERT_NO_FATAL_FAILURE(lead_to(start, player));
    Monkey monkey(player, random, studio.photographer);
    if (random.below(2) == 0) monkey.resize();
    if (wants_long_tests() && random.below(3) == 0) let_a_minute_pass(player);
    for (const int end = events + events_each;
         events < end && !player.game.has_quit() && !HasFailure(); events += monkey.act()) {
      expect_something_to_select(player.game);
      sights.note(player, monkey.size());
    }
  }
  if (wants_long_tests()) {
    EXPECT_THAT(sights.seen, testing::IsSupersetOf(Sights::wanted()));
  }
}

}  // namespace
}  // namespace aqueduct::test
