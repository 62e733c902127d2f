#include <algorithm>
#include <cmath>

#include <gmock/gmock.h>

#include <aqueduct/base/overloaded.hpp>
#include <aqueduct/screens/accent.hpp>

#include "art/contrast.hpp"
#include "crawl.hpp"
#include "support/long_tests.hpp"
#include "support/small_level.hpp"

namespace aqueduct::test {
namespace {

using profile::Accent;

std::unique_ptr<Player> plain_player(Accent accent, Means means = Means::click, bool calm = false) {
  profile::Store store = returning_player(means);
  profile::Settings settings = store.settings();
  settings.plain_look = true;
  settings.accent = accent;
  settings.reduced_motion = calm;
  store.save(settings);
  return std::make_unique<Player>(means, std::move(store));
}

ui::DrawList without_stills(const ui::DrawList& list) {
  ui::DrawList flat;
  for (const ui::Drawing& drawing : list) {
    const auto* still = std::get_if<ui::Still>(&drawing);
    const ui::DrawList parts =
        still != nullptr ? without_stills(*still->drawings) : ui::DrawList{drawing};
    flat.insert(flat.end(), parts.begin(), parts.end());
  }
  return flat;
}

std::vector<ui::Paint> paints_of(const ui::Drawing& drawing) {
  using Paints = std::vector<ui::Paint>;
  return std::visit(
      Overloaded{[](const ui::Box& box) { return Paints{box.fill, box.border_color}; },
                 [](const ui::Fill& fill) { return Paints{fill.paint}; },
                 [](const ui::Water& water) { return Paints{water.dye}; },
                 [](const ui::Still&) { return Paints{}; },
                 [](const auto& other) { return Paints{other.color}; }},
      drawing);
}

ui::Color laid_over(ui::Color ground, ui::Color color) {
  return mix(ground, {color.r, color.g, color.b, 1}, color.a);
}

/// Against the boxes behind it. Words that a later box veils are not there to be read.
void expect_readable_words(const ui::DrawList& flat, std::size_t index) {
  const auto& text = std::get<ui::Text>(flat[index]);
  const Vec2 point = text.origin + Vec2{0.25F, -0.3F} * text.size;
  ui::Color ground = black;
  for (std::size_t i = 0; i < flat.size(); ++i) {
    const auto* box = std::get_if<ui::Box>(&flat[i]);
    if (box == nullptr || box->fill.top.a == 0 || !box->rect.contains(point)) continue;
    if (i > index) return;
    ground = laid_over(ground, box->fill.top);
  }
  const double ratio =
      (luminance(laid_over(ground, text.color)) + 0.05) / (luminance(ground) + 0.05);
  EXPECT_GE(std::max(ratio, 1 / ratio), readable) << text.text;
}

/// Scenery lies behind all else, so a frame that begins with a black window has none behind that.
void expect_plain(Player& player) {
  if (!player.game.settings().plain_look) return;
  SCOPED_TRACE(player.game.screen());
  const ui::Color accent = game::color_of(player.game.settings().accent);
  const bool shows_swatches = player.game.screen() == "settings.plain-look";
  const ui::DrawList flat = without_stills(player.game.draw());
  const auto* behind = std::get_if<ui::Box>(&flat.front());
  ASSERT_NE(behind, nullptr);
  EXPECT_EQ(behind->fill, ui::Paint(black));
  EXPECT_TRUE(behind->rect.w >= 1920 && behind->rect.h >= 1080);
  for (std::size_t i = 0; i < flat.size(); ++i) {
    for (const ui::Paint& paint : paints_of(flat[i])) {
      const ui::Color color = paint.top;
      const bool is_quiet =
          color.r == color.g && color.g == color.b && color.r <= ui::colors::quiet_grey.r;
      ASSERT_EQ(paint.top, paint.bottom);
      ASSERT_TRUE(is_quiet || color == faded(accent, color.a) || shows_swatches);
    }
    if (const auto* water = std::get_if<ui::Water>(&flat[i])) {
      EXPECT_GT(water->dye.a, 0);
    }
    if (std::holds_alternative<ui::Text>(flat[i])) expect_readable_words(flat, i);
  }
}

/// The targets whose faces are filled with the accent.
std::vector<std::string> picked_out(Player& player) {
  const ui::Paint accent = game::color_of(player.game.settings().accent);
  std::vector<std::string> ids;
  for (const ui::Drawing& drawing : player.game.draw()) {
    const auto* box = std::get_if<ui::Box>(&drawing);
    if (box == nullptr || box->fill != accent) continue;
    for (const game::Target& target : player.game.targets()) {
      if (target.area.contains(box->rect.centre()) && box->rect.w > 0.7F * target.area.w &&
          box->rect.h > 0.7F * target.area.h)
        ids.push_back(target.id);
    }
  }
  return ids;
}

TEST(PlainLook, LeavesEveryScreenBlackWithNoHueButTheAccent) {
  if (!wants_long_tests()) GTEST_SKIP();
  const Crawl found = crawl([] { return plain_player(Accent::red); }, expect_plain);
  EXPECT_THAT(found.screens,
              testing::IsSupersetOf({"title", "map", "chapter", "story", "play", "lost", "settings",
                                     "sandbox", "editor", "keyboard"}));
}

TEST(PlainLook, ReachesTheEndingAndTheRiverbank) {
  profile::Store store = returning_player();
  store.add_mark("finished");
  Player player(Means::click, std::move(store));
  player.select_all({"settings", "plain-look", "plain-look.blue", "back", "map", "hard", "ending"});
  player.wait(500);
  expect_plain(player);

  const auto builder = plain_player(Accent::white);
  builder->select_all({"sandbox", "riverbank"});
  builder->wait(500);
  EXPECT_GT(builder->water().brine, 0U);
  expect_plain(*builder);
}

TEST(PlainLook, KeepsWordsReadableInEveryColourThatACarerCanPick) {
  Player player;
  player.select("settings");
  std::size_t index = 0;
  for (const std::string name : {"yellow", "red", "orange", "green", "blue", "pink", "white"}) {
    player.select_all({"plain-look", "plain-look." + name, "back"});
    ASSERT_TRUE(player.game.settings().plain_look);
    EXPECT_EQ(player.game.settings().accent, static_cast<Accent>(index++));
    EXPECT_THAT(picked_out(player), testing::ElementsAre("play"));
    expect_plain(player);
    player.select("settings");
  }
  player.select_all({"plain-look", "plain-look.off"});
  EXPECT_FALSE(player.game.settings().plain_look);
}

TEST(PlainLook, PicksOutOneButtonOrWhatIsLit) {
  const auto player = plain_player(Accent::yellow);
  player->select("map");
  EXPECT_THAT(picked_out(*player), testing::ElementsAre("chapter.valley"));
  player->open(level_from(small_level));
  player->select("build");
  EXPECT_THAT(picked_out(*player), testing::IsEmpty()) << "the tip is what matters";
  player->select("water");
  EXPECT_THAT(picked_out(*player), testing::IsEmpty()) << "the water is what matters";

  const auto scanning = plain_player(Accent::yellow, Means::one_switch);
  for (int step = 0; step < 6; ++step) {
    scanning->wait(500);
    EXPECT_THAT(picked_out(*scanning), testing::UnorderedElementsAreArray(scanning->lit()));
  }
}

TEST(PlainLook, LeavesABoardsPixelsMostlyBlackAndItsWaterInTheAccent) {
  const auto player = plain_player(Accent::green);
  player->open(level_from(small_level));
  player->select("water");
  player->wait(600);
  const ui::Water water = player->water();
  ASSERT_FALSE(water.drops.empty());
  const render::Image image = Studio().photo(player->game.draw(), 1920, 1080);
  const ui::Color accent = game::color_of(Accent::green);
  int blacks = 0;
  int strays = 0;
  for (int y = 0; y < image.height; y += 4) {
    for (int x = 0; x < image.width; x += 4) {
      // Any blend of the accent with a grey keeps its channels in these proportions.
      const ui::Color pixel = image.at(x, y);
      const float share = (pixel.g - pixel.r) / (accent.g - accent.r);
      strays += std::abs(pixel.b - pixel.r - share * (accent.b - accent.r)) > 0.02F ? 1 : 0;
      blacks += pixel == black ? 1 : 0;
    }
  }
  EXPECT_EQ(strays, 0);
  EXPECT_GT(blacks, 0.75 * image.width * image.height / 16);
  const auto is_dyed = [&](const ui::Drop& drop) {
    return color_at(image, drop.position).g > 0.85F;
  };
  EXPECT_GT(std::ranges::count_if(water.drops, is_dyed), std::ssize(water.drops) / 2);
}

TEST(PlainLook, GivesTheColourToAFaultAloneUntilItIsMended) {
  const auto player = plain_player(Accent::red);
  const auto in_red = [&] {
    ui::DrawList flat = without_stills(player->game.draw());
    std::erase_if(flat, [](const ui::Drawing& drawing) {
      return std::ranges::count(paints_of(drawing), game::color_of(Accent::red), &ui::Paint::top) ==
             0;
    });
    return flat;
  };
  player->select_all({"first-steps", "step.gaps"});
  player->wait(1000);
  ASSERT_EQ(in_red().size(), 1U);
  EXPECT_TRUE(
      player->target("pipe.2.1").area.contains(std::get<ui::Box>(in_red()[0]).rect.centre()));
  player->select("pipe.2.1");
  EXPECT_THAT(in_red(), testing::Contains(testing::VariantWith<ui::Water>(testing::_)));
}

TEST(PlainLook, MovesForHalfAMinuteAndNotAtAllWithReducedMotion) {
  const auto moves = [](Player& player) {
    const ui::DrawList before = player.game.draw();
    player.wait(700);
    return player.game.draw() != before;
  };
  const auto player = plain_player(Accent::yellow);
  EXPECT_TRUE(moves(*player));
  player->wait(30'000);
  EXPECT_FALSE(moves(*player));
  EXPECT_FALSE(moves(*plain_player(Accent::yellow, Means::click, true)));
}

/// In milliseconds.
int time_until(Player& player, const std::function<bool()>& has_happened) {
  int waited = 0;
  for (; waited < 60'000 && !has_happened(); waited += 50) player.wait(50);
  return waited;
}

TEST(PlainLook, WaitsTwiceAsLong) {
  const auto first_offer = [](Player& player) {
    player.select("settings");
    const std::vector<std::string> first = player.lit();
    return time_until(player, [&] { return player.lit() != first; });
  };
  EXPECT_NEAR(first_offer(*plain_player(Accent::blue, Means::one_switch)) -
                  first_offer(*std::make_unique<Player>(Means::one_switch)),
              750, 60);

  const auto notice = [](Player& player) {
    player.driver.send(ui::SaveFailed{});
    player.wait(500);
    return 500 + time_until(player, [&] { return player.game.bubbles().empty(); });
  };
  EXPECT_NEAR(notice(*plain_player(Accent::blue)), 40'000, 500);

  const auto trial = [](Player& player) {
    player.select_all({"settings", "dwell", "dwell.300"});
    return time_until(player, [&] { return player.game.screen() != "confirm"; });
  };
  EXPECT_NEAR(trial(*plain_player(Accent::blue)) - trial(*std::make_unique<Player>()), 15'000, 100);

  const auto first_dwell = [](Player& player) {
    player.driver.send(ui::Selection{"settings", ui::Gesture::click});
    const Vec2 back = player.target("back").area.centre();
    player.driver.gaze(player.target("rest").area.centre(), Milliseconds{50});
    int waited = 0;
    for (; waited < 5000 && player.game.screen() != "title"; waited += 50)
      player.driver.gaze(back, Milliseconds{50});
    return waited;
  };
  EXPECT_NEAR(first_dwell(*plain_player(Accent::blue, Means::gaze)) -
                  first_dwell(*std::make_unique<Player>(Means::gaze)),
              500, 60);
}

TEST(SoundSettings, TurnMusicOffAndLeaveTheCuesOn) {
  Player player;
  player.select_all({"settings", "sound", "music", "music.0"});
  std::vector<sound::Soundscape> cued;
  player.driver.on_frame = [&](const game::Requests& requests) {
    EXPECT_EQ(requests.sound.music_volume, 0);
    if (!requests.sound.cues.empty()) cued.push_back(requests.sound);
  };
  player.select("scan-by-ear");
  player.wait(100);
  ASSERT_FALSE(cued.empty());
  EXPECT_GT(cued.back().cue_volume, 0);
  EXPECT_TRUE(player.game.settings().scan_by_ear);
}

}  // namespace
}  // namespace aqueduct::test
