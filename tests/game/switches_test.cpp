#include <gmock/gmock.h>

#include <aqueduct/base/random.hpp>

#include "player.hpp"
#include "support/scratch_folder.hpp"
#include "support/small_level.hpp"

namespace aqueduct::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A player who works the game through whatever their switch box sends.
struct SwitchUser : Player {
  explicit SwitchUser(Means way, const std::function<void(profile::Settings&)>& change = {})
      : Player(way, store_for(way, change)) {
    wait(300);
  }

  static profile::Store store_for(Means way,
                                  const std::function<void(profile::Settings&)>& change) {
    profile::Store store = returning_player(way);
    profile::Settings settings = store.settings();
    settings.scan_ms = 1500;
    if (change) change(settings);
    store.save(settings);
    return store;
  }

  void tap(const std::string& contact, double held = 0, double rest = 400) {
    driver.press(contact, Milliseconds{held});
    wait(rest);
  }

  /// A switch box clicks wherever the pointer is, and does not move it.
  void tap_at(Vec2 point) {
    driver.click(point);
    wait(400);
  }

  /// With one switch: waits for the row, and then for the target.
  void scan_to(const std::string& id, const std::function<void()>& press_it) {
    std::vector<std::string> selected;
    for (int waits = 0; waits < 300 && selected.empty(); ++waits) {
      target(id).offered || lit().empty() ? press_it() : wait(100);
      selected = driver.take_selected();
    }
    EXPECT_THAT(selected, ElementsAre(id));
  }
};

TEST(Switches, ABurstOfBouncesOrTremorIsOnePress) {
  Random random(11);
  for (const char* contact : {"key space", "key enter", "key 1", "mouse right", "joystick 4"}) {
    for (int burst = 0; burst < 5; ++burst) {
      SwitchUser user(Means::one_switch);
      for (int beats = 2 + random.below(8); beats > 0; --beats)
        user.tap(contact, random.between(0.F, 100.F), random.between(1.F, 230.F));
      EXPECT_THAT(user.driver.take_selected(), IsEmpty()) << contact;
      EXPECT_EQ(user.lit().size(), 1) << contact;
    }
  }
}

TEST(Switches, TheBounceAfterALongHoldIsNoPressAndTheNextRealOneIs) {
  SwitchUser user(Means::one_switch);
  user.tap("key space", 900, 10);
  user.tap("key space", 10, 300);
  EXPECT_THAT(user.driver.take_selected(), IsEmpty());
  user.tap("key space");
  EXPECT_THAT(user.driver.take_selected(), ElementsAre("play"));
}

TEST(Switches, ABouncingEscapeLeavesTheMenuOpenAndQuickArrowsAllCount) {
  SwitchUser user(Means::keys);
  for (int presses = 0; presses < 3; ++presses) user.tap("key right", 20, 60);
  EXPECT_THAT(user.lit(), ElementsAre("endless"));
  user.open(level_from(small_level));
  user.tap("key escape", 20, 100);
  user.tap("key escape");
  EXPECT_EQ(user.game.screen(), "pause");
}

TEST(Switches, ALeastHoldIgnoresABrushAndChoosesWhatWasLitAtThePress) {
  SwitchUser user(Means::one_switch, [](auto& settings) { settings.hold_ms = 1000; });
  const std::vector<std::string> row = user.lit();
  user.tap("key space", 900, 100);
  EXPECT_EQ(user.lit(), row);
  user.tap("key space", 1050, 2000);
  ASSERT_THAT(user.lit(), ElementsAre("play"));
  // The offer has a moment left, and the contact chatters during the hold.
  user.tap("key space", 600, 20);
  user.tap("key space", 500);
  EXPECT_THAT(user.driver.take_selected(), ElementsAre("play"));
}

TEST(Switches, ActingOnReleaseWaitsForTheLastOne) {
  SwitchUser user(Means::one_switch, [](auto& settings) { settings.on_release = true; });
  user.tap("key space");
  ASSERT_THAT(user.lit(), ElementsAre("play"));
  user.tap("key space", 10, 20);
  user.driver.send(ui::Contact{"key space"});
  for (int waits = 0; waits < 50 && !user.target("map").offered; ++waits) user.wait(100);
  EXPECT_THAT(user.lit(), testing::SizeIs(3));
  user.driver.send(ui::Contact{"key space", false});
  user.wait(100);
  EXPECT_THAT(user.driver.take_selected(), IsEmpty());
  EXPECT_THAT(user.lit(), ElementsAre("map"));
}

TEST(Switches, TheirTimingIsSetByOneSwitchAlone) {
  Player player(Means::one_switch);
  player.select_all({"settings", "input", "switches", "repeat", "repeat.100", "keep", "least-hold",
                     "least-hold.100"});
  // A hold that the player cannot manage is never kept.
  EXPECT_THAT(player.attempt("keep"), IsEmpty());
  player.wait(30'000);
  player.select_all({"on-release"});
  EXPECT_EQ(player.game.settings().repeat_ms, 100);
  EXPECT_EQ(player.game.settings().hold_ms, 0);
  EXPECT_TRUE(player.game.settings().on_release);
}

TEST(Switches, AnyKeyOrButtonAloneAnswersTheWelcomeAndIsRemembered) {
  for (const char* contact : {"key 3", "key f7", "joystick 6", "pad lefttrigger", "mouse 4"}) {
    const ScratchFolder folder;
    SwitchUser user(Means::click);
    user.move_to({}, profile::Store(folder.path()));
    for (const char* id : {"input.one-switch", "scan.5000", "targets.usual", "map"})
      user.scan_to(id, [&] { user.tap(contact); });
    EXPECT_EQ(profile::Store(folder.path()).settings().first_switch, contact);
  }
}

TEST(Switches, AClickBesideTheWelcomesButtonsScansItAlone) {
  SwitchUser user(Means::click);
  user.move_to({}, {});
  for (const char* id : {"input.one-switch", "scan.5000", "targets.usual", "map"})
    user.scan_to(id, [&] { user.tap_at({700, 200}); });
}

TEST(Switches, AHelperSetsUpAClickSwitchWithoutMovingThePointer) {
  SwitchUser user(Means::click);
  user.move_to({}, {});
  const Vec2 parked = user.target("input.one-switch").area.centre();
  user.tap_at(parked);
  user.tap_at(parked);
  EXPECT_THAT(user.text(), HasSubstr("Press your switch\n")) << "A slow double click was learned";
  user.wait(1000);
  user.tap_at(parked);
  EXPECT_THAT(user.text(), HasSubstr("a click or a tap"));
  user.driver.take_selected();
  user.scan_to("keep", [&] { user.tap_at(parked); });
  user.scan_to("scan.5000", [&] { user.tap_at(parked); });
  user.scan_to("targets.usual", [&] { user.tap_at(parked); });
  // From now on, what is under the pointer does not matter.
  const Vec2 on_quit = user.target("quit").area.centre();
  user.scan_to("map", [&] { user.tap_at(on_quit); });
}

TEST(Switches, TwoAreLearnedInTurnEvenIfTheyUsuallyMeanSomethingElse) {
  SwitchUser user(Means::click);
  user.select_all({"settings", "input", "input.two-switches"});
  EXPECT_THAT(user.text(), HasSubstr("the switch that moves on"));
  user.tap("key 2", 5, 20);
  user.tap("key 2");
  EXPECT_THAT(user.text(), HasSubstr("the switch that chooses"));
  user.tap("pad b");
  ASSERT_EQ(user.game.screen(), "confirm");
  for (int presses = 0; presses < 9 && user.game.screen() == "confirm"; ++presses)
    user.tap(user.target("keep").offered ? "pad b" : "key 2");
  EXPECT_THAT(user.driver.take_selected(), ElementsAre("keep"));
  EXPECT_EQ(user.game.settings().first_switch, "key 2");
  EXPECT_EQ(user.game.settings().second_switch, "pad b");
}

TEST(Switches, SpaceAndEnterCanBeLearnedTheOtherWayRound) {
  SwitchUser user(Means::two_switches);
  user.select_all({"settings", "input", "switches", "learn"});
  user.wait(400);
  for (const char* contact : {"key enter", "key space", "key space", "key space"})
    user.tap(contact);
  EXPECT_THAT(user.driver.take_selected(), ElementsAre("keep"));
  EXPECT_EQ(user.game.settings().first_switch, "key enter");
}

TEST(Switches, AHelperGetsThePointerBackForAWhileAndAParkedOneNeverDoes) {
  SwitchUser user(Means::one_switch, [](auto& settings) { settings.first_switch = "mouse left"; });
  const Vec2 tab = user.target("helper").area.centre();
  user.scan_to("map", [&] { user.tap_at(tab); });

  user.tap_at(tab + Vec2{20, 0});
  user.tap_at(user.target("helper").area.centre());
  EXPECT_THAT(user.driver.take_selected(), IsEmpty());
  user.select_all({"back", "settings"});

  const Vec2 left_at = user.target("contrast").area.centre();
  user.wait(10'500);
  user.scan_to("back", [&] { user.tap_at(left_at); });
  user.means = Means::keys;
  user.select("map");
}

TEST(Switches, AClickThatWasASwitchIsAClickAgainForAMouse) {
  SwitchUser user(Means::click, [](auto& settings) { settings.first_switch = "mouse left"; });
  EXPECT_FALSE(user.has("helper"));
  user.select("map");
}

TEST(Switches, WithATrackerAClickSwitchChoosesWhatIsLookedAt) {
  SwitchUser user(Means::gaze_and_switch, [](auto& settings) {
    settings.tracker = profile::Tracker::open_gaze;
    settings.first_switch = "mouse left";
  });
  user.driver.gaze(Vec2{960, 420}, Milliseconds{500});
  user.driver.gaze(user.target("map").area.centre(), Milliseconds{600});
  user.driver.click(user.target("quit").area.centre());
  EXPECT_THAT(user.driver.take_selected(), ElementsAre("map"));
}

TEST(Switches, ADigitIsASwitchOrTextAndNeverBoth) {
  for (const Means means : {Means::one_switch, Means::click}) {
    SwitchUser user(means);
    user.select_all({"editor", "menu", "name"});
    user.wait(400);
    const std::vector<std::string> before = user.lit();
    user.driver.send(ui::Contact{"key 1"});
    user.driver.send(ui::Typed{"1"});
    user.driver.send(ui::Contact{"key 1", false});
    const bool typed = user.text().find("1_") != std::string::npos;
    EXPECT_EQ(typed, means == Means::click);
    EXPECT_EQ(user.lit() == before, typed);
  }
}

TEST(Switches, ADigitIsASwitchAgainSoonAfterAHelperHasTyped) {
  SwitchUser user(Means::one_switch);
  user.select_all({"editor", "menu", "name"});
  user.driver.send(ui::Typed{"A"});
  for (int presses = 0; presses < 5; ++presses) {
    user.wait(2000);
    user.driver.send(ui::Contact{"key 1"});
    user.driver.send(ui::Typed{"1"});
    user.driver.send(ui::Contact{"key 1", false});
  }
  EXPECT_THAT(user.text(), testing::Not(HasSubstr("A111")));
  EXPECT_THAT(user.driver.take_selected(), testing::SizeIs(1));
}

TEST(Switches, ATypedNameOfOneIsReadInAnyCaseOrExplained) {
  const ScratchFolder folder;
  std::filesystem::create_directory(folder.path() / "player-0");
  folder.write("player-0/settings.xml",
               "<settings format='1' first_switch=' Mouse  LEFT'\n second_switch='banana'/>");
  profile::Store store(folder.path());
  EXPECT_EQ(store.settings().first_switch, "mouse left");
  EXPECT_EQ(store.settings().second_switch, "");
  const std::vector<profile::Notice> notices = store.take_notices();
  ASSERT_EQ(notices.size(), 1);
  EXPECT_THAT(notices[0].error.message(), HasSubstr("settings.xml:2"));
  EXPECT_THAT(notices[0].error.message(), HasSubstr("joystick 3"));
}

}  // namespace
}  // namespace aqueduct::test
