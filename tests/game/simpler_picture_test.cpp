#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include <gtest/gtest.h>

#include <aqueduct/game/loop.hpp>
#include <aqueduct/play/allowance.hpp>
#include <aqueduct/ui/contacts.hpp>

namespace aqueduct::test {
namespace {

constexpr double sixtieth = 1000.0 / 60;
constexpr std::size_t simplest_level = game::simplicities.size() - 1;

/// A machine whose frames take so many ms at each level of simplicity.
struct JudgedMachine {
  std::size_t level() const {
    return static_cast<std::size_t>(&simplifier.simplicity() - game::simplicities.data());
  }

  /// Returns how often the level changed.
  int run(double seconds, const std::array<double, 4>& costs) {
    int changes = 0;
    for (double left = 1000 * seconds; left > 0;) {
      const std::size_t before = level();
      left -= costs.at(before);
      simplifier.note(Milliseconds{costs.at(before)});
      changes += level() != before ? 1 : 0;
    }
    return changes;
  }

  int run(double seconds, double cost) { return run(seconds, {cost, cost, cost, cost}); }

  game::Simplifier simplifier;
};

TEST(Allowance, GrowsOnlyWhileFramesKeepUpWithTheDisplay) {
  const auto settled = [](double other_ms, double ms_a_work) {
    game::Allowance<int> allowance(1, 8);
    int work = allowance.after(Milliseconds{other_ms});
    EXPECT_EQ(work, 1);
    for (int frame = 0; frame < 9; ++frame)
      work = allowance.after(Milliseconds{other_ms + work * ms_a_work});
    return work;
  };
  EXPECT_EQ(settled(5, 1), 8);
  EXPECT_EQ(settled(2 * sixtieth, 0), 8);
  EXPECT_EQ(settled(10, 4), 4);
  EXPECT_EQ(settled(10, 15), 1);
  EXPECT_EQ(settled(90, 1), 1);
}

TEST(Allowance, KeepsRoomForWorkThatTurnsOutTwiceAsDear) {
  for (const double cheap_ms : {4.0, 8.0, 12.0, 16.0}) {
    game::Allowance<int> allowance(1, 8);
    int work = allowance.after(Milliseconds{sixtieth});
    for (int frame = 0; frame < 9; ++frame)
      work = allowance.after(Milliseconds{std::ceil(work * cheap_ms / sixtieth) * sixtieth});
    EXPECT_LE(2 * work * cheap_ms, 4 * sixtieth) << cheap_ms;
  }
}

TEST(Simplifier, GoesNoFurtherThanItMust) {
  JudgedMachine machine;
  machine.run(3, {60, 50, 30, 20});
  EXPECT_EQ(machine.level(), 2U);
  machine.run(2, 120);
  EXPECT_EQ(machine.level(), simplest_level);
}

TEST(Simplifier, TakesNoSlowDisplayHitchOrHiddenWindowForLateness) {
  JudgedMachine machine;
  for (int round = 0; round < 20; ++round) {
    EXPECT_EQ(machine.run(3, 2 * sixtieth), 0);
    EXPECT_EQ(machine.run(0.1, 700), 0);
  }
  EXPECT_EQ(machine.run(60, 1000), 0);
  EXPECT_EQ(machine.run(1, 3'600'000), 0);
}

TEST(Simplifier, StepsBackUpWhenThereIsRoomOnAnyDisplay) {
  for (const auto& [display, seconds] : {std::pair{sixtieth, 15}, {2 * sixtieth, 90}}) {
    JudgedMachine machine;
    machine.run(5, 100);
    ASSERT_EQ(machine.level(), simplest_level);
    EXPECT_EQ(machine.run(3, display), 0);
    EXPECT_EQ(machine.run(seconds, display), 3);
    EXPECT_EQ(machine.level(), 0U);
  }
}

TEST(Simplifier, TriesAPictureThatIsTooDearEverMoreSeldom) {
  constexpr std::array costs{50., sixtieth, sixtieth, sixtieth};
  JudgedMachine machine;
  EXPECT_LE(machine.run(60, costs), 5);
  EXPECT_LE(machine.run(600, costs), 4);
  EXPECT_EQ(machine.run(600, costs), 0);
  EXPECT_EQ(machine.level(), 1U);
}

/// The sandbox in a window, on a clock that moves on only by what the frames are said to cost.
class SlowWindow : game::Devices {
 public:
  SlowWindow() {
    loop.resize({1280, 720}, 1);
    run(0.1, sixtieth);
    click("sandbox");
  }

  Vec2 middle_of(const std::string& id) const {
    const std::vector<game::Target> targets = game.targets();
    const auto target = std::ranges::find(targets, id, &game::Target::id);
    return targets.at(static_cast<std::size_t>(target - targets.begin())).area.centre();
  }

  void click(const std::string& id) {
    const Vec2 point = middle_of(id);
    for (const bool down : {true, false})
      loop.send(ui::Contact{std::string(ui::left_click), down, point, true});
  }

  /// One that shows new water costs so many ms, and any other a sixtieth of a second.
  void frame(double cost) {
    const double before = water_seconds;
    loop.frame(now_);
    has_new_water = water_seconds != before;
    now_ += Milliseconds{has_new_water || before == 0 ? cost : sixtieth};
  }

  void run(double seconds, double cost) {
    for (const Milliseconds end = now_ + Milliseconds{1000 * seconds}; now_ < end;) frame(cost);
  }

  double seconds() const { return now_.count() / 1000; }

  game::Game game{set_up_store()};
  game::Loop loop{game, *this};
  ui::DrawList shown;
  ui::WaterDetail detail{};
  double water_seconds = 0;
  bool has_new_water = false;

 private:
  static profile::Store set_up_store() {
    profile::Store store;
    store.save({.set_up = true});
    return store;
  }

  bool has_screen() const override { return true; }

  void show(const ui::DrawList& drawings, ui::WaterDetail asked) override {
    shown = drawings;
    detail = asked;
    for (const ui::Drawing& drawing : drawings) {
      if (const auto* water = std::get_if<ui::Water>(&drawing)) water_seconds = water->seconds;
    }
  }

  Milliseconds now_{};
};

TEST(SimplerPicture, LetsTheWaterKeepTimeWhereTheFullOneWouldNot) {
  SlowWindow window;
  window.run(4, 100);
  EXPECT_EQ(window.detail, ui::WaterDetail::coarse);
  const double lag = window.seconds() - window.water_seconds;
  window.run(3, 100);
  EXPECT_NEAR(window.seconds() - window.water_seconds, lag, 0.2);

  window.run(3, 400);
  EXPECT_GT(window.seconds() - window.water_seconds, lag + 1);
}

TEST(SimplerPicture, KeepsTheRingCurrentAndAnswersASelectionAtOnce) {
  SlowWindow window;
  window.run(4, 100);
  window.loop.send(ui::PointerMoved{window.middle_of("plug")});
  window.run(0.3, 100);
  int frames_with_old_water = 0;
  for (int frame = 0; frame < 8; ++frame) {
    const ui::DrawList before = window.shown;
    window.frame(sixtieth);
    EXPECT_TRUE(window.shown != before) << frame;
    frames_with_old_water += window.has_new_water ? 0 : 1;
  }
  EXPECT_EQ(frames_with_old_water, 6);

  while (!window.has_new_water) window.frame(sixtieth);
  window.click("plug");
  window.frame(sixtieth);
  EXPECT_TRUE(window.has_new_water);
}

TEST(SimplerPicture, ChangesNothingInTheGame) {
  SlowWindow window;
  std::vector<ui::Happening> happenings;
  window.game.record([&](const ui::Happening& happening) { happenings.push_back(happening); });
  window.run(3, 100);
  ASSERT_EQ(window.detail, ui::WaterDetail::coarse);
  SlowWindow unhurried;
  for (const ui::Happening& happening : happenings) unhurried.game.handle(happening);
  const auto water_of = [](game::Game& game) {
    ui::DrawList list = game.draw();
    std::erase_if(list, [](const auto& it) { return !std::holds_alternative<ui::Water>(it); });
    return std::get<ui::Water>(list.at(0));
  };
  EXPECT_TRUE(water_of(window.game) == water_of(unhurried.game));
}

TEST(SimplerPicture, IsNotBroughtOnByAStillScreenThatIsSeldomLookedAt) {
  SlowWindow window;
  window.run(0.1, sixtieth);
  window.click("menu");
  window.run(2, sixtieth);
  for (int frame = 0; frame < 100; ++frame)
    window.loop.frame(Milliseconds{1000 * window.seconds() + 66 * frame});
  window.loop.show_again();
  window.loop.frame(Milliseconds{1000 * window.seconds() + 6600});
  EXPECT_EQ(window.detail, ui::WaterDetail::fine);
}

}  // namespace
}  // namespace aqueduct::test
