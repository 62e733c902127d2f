#include <gmock/gmock.h>

#include <aqueduct/puzzle/campaign.hpp>

#include "art/contrast.hpp"
#include "player.hpp"

namespace aqueduct::test {
namespace {

constexpr Vec2 small_window{640, 360};

/// The pixels in and just round an area that are at least as light as a gold button.
int glare_of(const render::Image& image, Rect area) {
  const double gold = luminance(ui::colors::gold) - 0.02;
  int count = 0;
  for (int y = std::max(0, static_cast<int>(area.y));
       y < std::min(image.height, static_cast<int>(area.bottom())); ++y) {
    for (int x = std::max(0, static_cast<int>(area.x));
         x < std::min(image.width, static_cast<int>(area.right())); ++x)
      count += luminance(image.at(x, y)) >= gold ? 1 : 0;
  }
  return count;
}

void expect_lit_to_outshine_every_button(Studio& studio, Player& player) {
  const render::Image image = studio.photo(player.game.draw(), 640, 360);
  int lit = 0;
  int rival = 0;
  for (const game::Target& target : player.game.targets()) {
    if (target.offered) {
      lit += glare_of(image, target.area.grown(4));
    } else if (target.role != ui::Role::cell && target.role != ui::Role::region) {
      rival = std::max(rival, glare_of(image, target.area.grown(-5)));
    }
  }
  EXPECT_GT(lit, 2 * rival) << player.game.screen();
}

profile::Store stepping_player(bool high_contrast) {
  profile::Store store = returning_player(Means::two_switches);
  profile::Settings settings = store.settings();
  settings.high_contrast = high_contrast;
  store.save(settings);
  return store;
}

TEST(Lit, AGroupAButtonOrACellIsThePlainestThingInEveryPalette) {
  Studio studio;
  const std::vector<puzzle::Level> levels = puzzle::campaign();
  constexpr int high_contrast = puzzle::landscape_count;
  for (int palette = 0; palette <= high_contrast; ++palette) {
    SCOPED_TRACE(palette);
    Player player(Means::two_switches, stepping_player(palette == high_contrast), {}, small_window);
    expect_lit_to_outshine_every_button(studio, player);
    puzzle::Level level = levels.front();
    level.landscape = static_cast<puzzle::Landscape>(palette % high_contrast);
    player.open(level);
    player.select("dock.elbow");
    player.wait(400);
    for (int steps = 0; steps < 6; ++steps) {
      expect_lit_to_outshine_every_button(studio, player);
      player.press(ui::Key::space);
    }
    // The arrow keys light one thing at a time.
    for (int steps = 0; steps < 80 && (steps == 0 || !player.target("cell.3.1").offered); ++steps)
      player.press(ui::Key::right);
    ASSERT_TRUE(player.target("cell.3.1").offered);
    expect_lit_to_outshine_every_button(studio, player);
  }
}

TEST(Lit, ACellsFrameLeavesWhatIsInItAsItWas) {
  Studio studio;
  Player player(Means::keys, false, small_window);
  player.open(puzzle::campaign().at(2));
  player.select("cell.1.1");
  player.wait(400);
  ASSERT_TRUE(player.target("cell.1.1").offered);
  const Rect inside = player.target("cell.1.1").area.grown(-8);
  ui::DrawList drawings = player.game.draw();
  const render::Image lit = studio.photo(drawings, 640, 360);
  // The frame is the last thing drawn.
  while (std::holds_alternative<ui::Stroke>(drawings.back())) drawings.pop_back();
  const render::Image plain = studio.photo(drawings, 640, 360);
  EXPECT_GT(greatest_difference(lit, plain), 100);
  EXPECT_EQ(glare_of(lit, inside), glare_of(plain, inside));
}

TEST(SleepingScan, SaysHowToWakeItUntilItIsWoken) {
  const auto says_so = testing::HasSubstr("Press your switch to wake it");
  Player player(Means::one_switch);
  player.wait(1000);
  EXPECT_THAT(player.text(), testing::Not(says_so));
  player.wait(20'000);
  EXPECT_THAT(player.text(), says_so);
  player.press(ui::Key::space);
  EXPECT_THAT(player.text(), testing::Not(says_so));

  Player looker(Means::gaze);
  looker.wait(20'000);
  EXPECT_THAT(looker.text(), testing::Not(says_so));
}

/// Presses 4.5 s after the target or its group lights up, whatever is lit by then.
void choose_slowly(Player& player, const std::string& id) {
  std::vector<std::string> selected;
  for (int waits = 0; waits < 600 && selected.empty() && player.has(id); ++waits) {
    const bool is_asleep = std::ranges::none_of(player.game.targets(), &game::Target::offered);
    const bool is_lit = player.target(id).offered;
    player.wait(is_lit ? 4500 : 100);
    if (is_lit || is_asleep) player.press(ui::Key::space);
    selected = player.driver.take_selected();
  }
  EXPECT_THAT(selected, testing::ElementsAre(id));
}

TEST(FirstRun, TheSlowestPlayerCanTryAQuickScanAndComeBack) {
  Player player(Means::one_switch, profile::Store());
  choose_slowly(player, "input.one-switch");
  EXPECT_THAT(player.text(), testing::HasSubstr("How fast"));
  choose_slowly(player, "scan.1000");
  EXPECT_EQ(player.game.settings().scan_ms, 1000);
  player.wait(30'000);
  EXPECT_EQ(player.game.settings().scan_ms, 5000);
  for (const char* id : {"scan.5000", "targets.big"}) choose_slowly(player, id);
  EXPECT_EQ(player.game.screen(), "title");
  EXPECT_EQ(player.game.settings().scan_ms, 5000);
}

TEST(FirstRun, KeepsASpeedThatWasTriedAndLeavesNoneToAnotherWay) {
  Player player(Means::one_switch, profile::Store());
  player.select_all({"input.one-switch", "scan.750", "keep"});
  EXPECT_EQ(player.game.settings().scan_ms, 750);
  player.means = Means::click;
  player.select_all({"back", "back", "input.click", "targets.usual"});
  EXPECT_EQ(player.game.settings().scan_ms, 1500);
}

}  // namespace
}  // namespace aqueduct::test
