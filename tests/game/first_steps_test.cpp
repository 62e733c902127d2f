#include <algorithm>
#include <cmath>
#include <set>

#include <gmock/gmock.h>

#include <aqueduct/base/random.hpp>

#include "player.hpp"

namespace aqueduct::test {
namespace {

constexpr std::array every_press_acts{"pour",        "step.fountains", "step.bursts",
                                      "step.arches", "step.sunflower", "step.whale"};
constexpr std::array wait_then_press{"step.bowl", "step.boat", "step.cloud"};

profile::Store listener(Means means) {
  profile::Store store = returning_player(means);
  profile::Settings settings = store.settings();
  settings.read_aloud = true;
  store.save(settings);
  return store;
}

/// Has opened an activity, and notes what is heard there.
struct Beginner : Player {
  Beginner(Means way, const std::string& activity) : Player(way, listener(way)) {
    for (const std::string& id : {std::string("first-steps"), activity})
      driver.send(ui::Selection{id});
    EXPECT_EQ(game.screen(), activity);
    driver.take_selected();
    driver.on_frame = [this](const game::Requests& requests) {
      cues.insert(cues.end(), requests.sound.cues.begin(), requests.sound.cues.end());
      heard += requests.speech;
      mood = requests.sound.chapter;
    };
    wait(20);
    cues.clear();
  }

  bool has_won() const { return std::ranges::count(cues, sound::Cue::won) > 0; }
  bool hears(const char* words) {
    return std::exchange(heard, {}).find(words) != std::string::npos;
  }

  /// In the longest frames that count, through which the water is slow and so cheap.
  void idle(double seconds) {
    for (; seconds > 0; seconds -= 0.25) {
      driver.send(ui::Tick{clock += Milliseconds{1000 * std::min(seconds, 0.25)}});
    }
  }

  std::vector<sound::Cue> cues;
  std::string heard;
  int mood = 0;
  Milliseconds clock{1000};
};

TEST(FirstSteps, EachActivityHasItsOwnMusic) {
  std::set<int> moods;
  for (const char* id : every_press_acts) moods.insert(Beginner(Means::click, id).mood);
  for (const char* id : wait_then_press) moods.insert(Beginner(Means::click, id).mood);
  EXPECT_EQ(moods.size(), 9U);
  EXPECT_EQ(*moods.begin(), sound::first_step_mood);
}

TEST(FirstSteps, OneSwitchReachesEveryRungAmongBigTargets) {
  Player player(Means::one_switch, true);
  player.select_all({"first-steps", "rung.3", "step.boat"});
  EXPECT_EQ(player.game.screen(), "step.boat");
}

TEST(FirstSteps, NothingHappensUntilAPressOrATapBringsWater) {
  for (const char* id : every_press_acts) {
    for (const Means means : {Means::one_switch, Means::two_switches, Means::click}) {
      Beginner player(means, id);
      player.wait(200);
      EXPECT_TRUE(player.water().drops.empty()) << id;
      if (means == Means::click) {
        player.driver.click({300, 900});
      } else {
        player.press(means == Means::one_switch ? ui::Key::space : ui::Key::enter);
      }
      player.wait(200);
      EXPECT_GT(player.water().drops.size(), 15U) << id;
    }
  }
}

TEST(FirstSteps, EveryRandomPressActsAndNoneLeaves) {
  Random random(16);
  for (const char* id : every_press_acts) {
    Beginner player(Means::one_switch, id);
    for (int presses = 0; presses < 27; ++presses) {
      player.idle(0.3 - 3 * std::log(random.between(0.001F, 1)));
      player.cues.clear();
      player.driver.send(ui::Contact{"key space"});
      player.idle(random.below(10) == 0 ? 5 : 0.1);
      player.driver.send(ui::Contact{"key space", false});
      ASSERT_TRUE(std::ranges::any_of(player.cues, [](sound::Cue cue) {
        return cue >= sound::Cue::note_1 && cue <= sound::Cue::note_5;
      })) << id;
      ASSERT_EQ(player.game.screen(), id);
      ASSERT_EQ(std::ranges::count_if(player.game.targets(), &game::Target::offered), 0);
    }
  }
}

TEST(FirstSteps, EveryBangOfASwitchActs) {
  Beginner player(Means::one_switch, "step.bursts");
  for (int presses = 0; presses < 7; ++presses) {
    player.driver.press("key space", Milliseconds{100});
    player.wait(150);
  }
  EXPECT_TRUE(player.has_won());
}

TEST(FirstSteps, APlayerWhoPressesWheneverAskedStays) {
  Beginner player(Means::one_switch, "step.whale");
  for (int second = 0; second < 70; ++second) {
    player.idle(1);
    if (player.hears("ress")) player.press(ui::Key::space);
  }
  EXPECT_EQ(player.game.screen(), "step.whale");
  EXPECT_TRUE(player.has_won());
}

TEST(FirstSteps, NeitherALookNorAParkedPointerPlaysForSomeoneElse) {
  Beginner presser(Means::one_switch, "step.bursts");
  presser.driver.gaze(Vec2{960, 750}, Milliseconds{500});
  EXPECT_TRUE(presser.water().drops.empty());

  Beginner absent(Means::gaze, "step.bursts");
  absent.driver.send(ui::PointerMoved{Vec2{960, 750}});
  absent.wait(500);
  EXPECT_FALSE(absent.water().drops.empty());
  absent.wait(21000);
  absent.cues.clear();
  absent.wait(2000);
  EXPECT_THAT(absent.cues, testing::IsEmpty());
}

TEST(FirstSteps, NoSteadyBeatLeaves) {
  Beginner player(Means::one_switch, "step.sunflower");
  for (const int gap : {1, 9, 16, 23, 47}) {
    for (int presses = 0; presses < 4; ++presses) {
      player.idle(gap);
      player.press(ui::Key::space);
    }
    ASSERT_EQ(player.game.screen(), "step.sunflower") << gap;
  }
}

TEST(FirstSteps, OneSwitchLeavesByEar) {
  for (const char* id : {"pour", "step.whale", "step.cloud"}) {
    Beginner player(Means::one_switch, id);
    int presses = 0;
    for (int second = 0; second < 60 && player.game.screen() == id; ++second) {
      player.idle(1);
      if (!player.hears("To leave, press now")) continue;
      player.idle(1.5);
      player.press(ui::Key::space);
      ++presses;
    }
    EXPECT_EQ(player.game.screen(), "first-steps");
    EXPECT_EQ(presses, 3);
  }
}

TEST(FirstSteps, TheFountainsRunWhileASwitchIsHeld) {
  Beginner player(Means::one_switch, "step.fountains");
  player.driver.press("key space", Milliseconds{6500});
  EXPECT_GT(player.water().drops.size(), 500U);
  EXPECT_TRUE(player.has_won());
  player.wait(3000);
  EXPECT_LT(player.water().drops.size(), 15U);
}

TEST(FirstSteps, OnlyALookAtTheBigThingIsAnsweredOnTheSecondRung) {
  for (const char* id : {"step.arches", "step.sunflower", "step.whale"}) {
    Beginner player(Means::gaze, id);
    player.driver.gaze(Vec2{500, 60}, Milliseconds{1000});
    EXPECT_TRUE(player.water().drops.empty()) << id;
    player.driver.gaze(Vec2{960, 750}, Milliseconds{8000});
    EXPECT_TRUE(player.has_won()) << id;
  }
}

TEST(FirstSteps, TheThirdRungIsDoneByEarWithOneSwitch) {
  for (const char* id : wait_then_press) {
    Beginner player(Means::one_switch, id);
    int presses = 0;
    for (int second = 0; second < 50 && !player.has_won(); ++second) {
      player.wait(1000);
      if (!player.hears("Press now")) continue;
      player.press(ui::Key::space);
      ++presses;
    }
    EXPECT_TRUE(player.has_won()) << id;
    EXPECT_THAT(presses, testing::AllOf(testing::Ge(3), testing::Le(4))) << id;
  }
}

TEST(FirstSteps, TheBowlAsksAgainForAPressThatItStillAwaits) {
  Beginner player(Means::one_switch, "step.bowl");
  player.wait(20'000);
  player.heard.clear();
  player.wait(18'000);
  EXPECT_THAT(player.heard, testing::HasSubstr("To leave, press now"));
  EXPECT_THAT(player.heard, testing::EndsWith("Press now."));
}

TEST(FirstSteps, TheCloudAsksForAPressOnlyWhileItHasStopped) {
  Beginner player(Means::one_switch, "step.cloud");
  // After a press at the sign, the cloud's calls are held back until the sign has been passed over.
  for (int second = 0; second < 30 && !player.hears("To leave, press now"); ++second)
    player.wait(1000);
  player.press(ui::Key::space);
  int calls = 0;
  int since_chime = 0;
  for (int second = 0; second < 35; ++second) {
    player.cues.clear();
    player.wait(1000);
    since_chime = std::ranges::count(player.cues, sound::Cue::need_met) > 0 ? 0 : since_chime + 1;
    if (!player.hears("Press now")) continue;
    ++calls;
    EXPECT_LE(since_chime, 5) << second;
  }
  EXPECT_GT(calls, 0);
}

TEST(FirstSteps, TheBoatMustBeFollowedAndItsVoyageReplays) {
  Beginner player(Means::gaze, "step.boat");
  Beginner again(Means::gaze, "step.boat");
  player.game.record([&](const ui::Happening& happening) { again.game.handle(happening); });
  player.driver.gaze(Vec2{1700, 750}, Milliseconds{500});
  EXPECT_EQ(player.water().seconds, 0);
  player.driver.gaze(Vec2{60, 750}, Milliseconds{6000});
  EXPECT_THAT(player.water().seconds, testing::AllOf(testing::Gt(1), testing::Lt(5.5)));
  EXPECT_TRUE(again.water() == player.water());
}

TEST(FirstSteps, TheFirstRunEndsByAskingWhereToStart) {
  for (const char* size : {"targets.usual", "targets.big"}) {
    Player player(Means::click, profile::Store());
    player.select_all({"input.click", size});
    EXPECT_THAT(player.text(), testing::HasSubstr("Where would you like to start?"));
    for (const char* id : {"pour", "play", "map", "settings", "quit"}) EXPECT_TRUE(player.has(id));
    player.select_all({"first-steps", "back"});
    EXPECT_THAT(player.text(), testing::Not(testing::HasSubstr("Where would")));
  }
}

}  // namespace
}  // namespace aqueduct::test
