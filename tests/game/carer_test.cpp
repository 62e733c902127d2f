#include <gmock/gmock.h>

#include <aqueduct/base/random.hpp>
#include <aqueduct/puzzle/campaign.hpp>

#include "crawl.hpp"
#include "player.hpp"
#include "support/long_tests.hpp"
#include "support/scratch_folder.hpp"

namespace aqueduct::test {
namespace {

using testing::HasSubstr;

profile::Store kept_to(const std::string& ids, Means means = Means::click,
                       profile::Store store = {}) {
  store = returning_player(means, false, std::move(store));
  profile::Settings settings = store.settings();
  settings.kept_to = ids;
  settings.locked = true;
  store.save(settings);
  return store;
}

void sign_by_keys(Player& player) {
  player.driver.send(ui::Contact{"key l"});
  for (const char* key : {"key k", "key e", "key y"}) player.driver.press(key);
  player.driver.send(ui::Contact{"key l", false});
  player.wait(50);
}

void sign_by_touch(Player& player) {
  player.driver.drag({{960, 20}, {1900, 60}, {20, 60}, {960, 30}});
  player.wait(50);
}

void expect_nothing_forbidden(Player& player) {
  for (const char* id : {"settings", "players", "quit", "delete", "clear", "carer", "edit-copy"})
    EXPECT_FALSE(player.has(id)) << id << " on " << player.game.screen();
}

/// Whatever two switches, a tracker that clicks, or a stray hand might send.
void fumble(Player& player, Random& random, const std::array<std::string, 2>& switches) {
  const auto anywhere = [&] {
    const float bottom = random.below(2) == 0 ? 100 : 1080;
    return Vec2{random.between(0, 1920), random.between(0, bottom)};
  };
  switch (random.below(8)) {
    case 0: player.driver.gaze(anywhere(), Milliseconds{50}); break;
    case 1: player.driver.click({960, 10}); break;
    case 2: player.driver.click(anywhere()); break;
    case 3: player.driver.send(ui::FingerMoved{anywhere()}); break;
    default:
      player.driver.send(
          ui::Contact{switches.at(random.below(2)), random.below(3) > 0, anywhere(), true});
  }
}

std::array<std::string, 2> two_switches(Random& random) {
  constexpr std::array names{"key l", "key k", "key e", "key y", "key escape", "mouse left"};
  return {names.at(random.below(6)), names.at(random.below(6))};
}

TEST(CarersLock, IsWorkedByEitherSignAndOutlastsARestart) {
  for (const auto sign : {sign_by_keys, sign_by_touch}) {
    const ScratchFolder folder;
    profile::Store store(folder.path());
    store.switch_to(4);
    Player player(Means::click, returning_player(Means::click, false, std::move(store)));
    player.select_all({"player.4", "players", "carer", "lock"});
    EXPECT_FALSE(player.target("lock").enabled);
    player.select_all({"allow.journey", "allow.sandbox", "lock"});
    EXPECT_THAT(player.text(), HasSubstr("hold L"));
    sign(player);
    EXPECT_EQ(player.game.settings().kept_to, "journey sandbox");

    Player next_day(Means::click, profile::Store(folder.path()));
    EXPECT_EQ(next_day.game.screen(), "kept");
    EXPECT_THAT(next_day.text(), HasSubstr("To unlock"));
    sign(next_day);
    next_day.select("unlock");
    EXPECT_FALSE(profile::Store(folder.path()).settings().locked);
    next_day.select_all({"players", "carer", "lock", "lock"});
    sign(next_day);
    EXPECT_EQ(next_day.game.screen(), "kept");
    EXPECT_EQ(std::ranges::count_if(next_day.game.targets(), &game::Target::offered), 0);
    EXPECT_TRUE(next_day.has("sandbox"));
  }
}

TEST(CarersLock, OnAPhoneItsNoteIsUnderTheTopButtonsAndAFingertipsErrorIsAllowed) {
  constexpr Rect phone{0, 0, 360, 640};
  Player player(Means::click, kept_to("journey sandbox"), {}, phone.size());
  player.wait(100);
  const ui::DrawList drawings = player.game.draw();
  const auto words = std::ranges::find_if(drawings, [](const ui::Drawing& drawing) {
    const auto* text = std::get_if<ui::Text>(&drawing);
    return text != nullptr && text->text.starts_with("To unlock");
  });
  ASSERT_TRUE(words != drawings.end());
  const Rect note = std::get<ui::Box>(*std::prev(words)).rect;
  EXPECT_TRUE(phone.contains(note.corner()) && phone.contains(note.at(1, 1)));
  EXPECT_FALSE(note.overlaps(player.target("rest").area));

  player.driver.drag({{220, 44}, {355, 70}, {5, 70}, {180, 70}});
  player.wait(50);
  EXPECT_EQ(player.game.screen(), "unlocking");
}

TEST(CarersLock, OneFirstStepOpensByItselfWithNoButtons) {
  Player player(Means::one_switch, kept_to("pour", Means::one_switch));
  player.open(puzzle::campaign().front());
  player.press(ui::Key::escape);
  EXPECT_EQ(player.game.screen(), "pour");
  EXPECT_THAT(player.game.targets(), testing::IsEmpty());
}

TEST(CarersLock, EveryFirstStepCanBeKeptTo) {
  Player carer;
  carer.select_all({"players", "carer", "lock"});
  std::set<std::string> ids;
  for (int page = 0; page < 2; ++page) {
    for (const game::Target& target : carer.game.targets()) {
      if (target.id.starts_with("allow.")) ids.insert(target.id.substr(target.id.find('.') + 1));
    }
    carer.select("more");
  }
  for (const char* id : {"journey", "endless", "sandbox", "editor"}) EXPECT_EQ(ids.erase(id), 1U);
  int bare = 0;
  for (const std::string& id : ids) {
    const Player player(Means::gaze, kept_to(id, Means::gaze));
    EXPECT_NE(player.game.screen(), "kept") << id;
    bare += player.game.targets().empty() ? 1 : 0;
    for (const game::Target& target : player.game.targets())
      EXPECT_THAT(target.id, testing::Not(testing::AnyOf("back", "rest")));
  }
  EXPECT_GE(bare, 9);
  EXPECT_GE(std::ssize(ids) - bare, 6);
}

TEST(CarersLock, ALookAtALockedPlayersPictureLocksNobodyIn) {
  profile::Store store = kept_to("sandbox");
  store.switch_to(1);
  Player player(Means::click, std::move(store));
  player.select("player.0");
  EXPECT_EQ(player.game.settings().kept_to, "");
  sign_by_keys(player);
  EXPECT_EQ(player.game.screen(), "kept");

  sign_by_touch(player);
  player.select_all({"change-player", "player.1"});
  EXPECT_FALSE(player.game.settings().locked);
  EXPECT_THAT(player.game.screen(), testing::Ne("kept"));
}

TEST(CarersLock, NoPathLeadsOutOfIt) {
  const std::string ids = wants_long_tests() ? "pour step.gaps sandbox journey" : "pour step.gaps";
  const Crawl found = crawl([&] { return std::make_unique<Player>(Means::click, kept_to(ids)); },
                            expect_nothing_forbidden);
  EXPECT_THAT(found.screens, testing::IsSupersetOf({"kept", "pour", "step.gaps"}));
  for (const char* screen : {"title", "settings", "players", "editor", "quit"})
    EXPECT_FALSE(found.screens.contains(screen)) << screen;

  Player player(Means::click, kept_to("journey"));
  player.select("journey");
  while (player.game.screen() == "story") player.select("next");
  player.select("menu");
  expect_nothing_forbidden(player);
  player.select("title");
  EXPECT_EQ(player.game.screen(), "kept");

  Player builder(Means::click, kept_to("sandbox"));
  builder.select_all({"sandbox", "menu"});
  expect_nothing_forbidden(builder);
}

TEST(CarersLock, LeavesTheEditorButNoDeleting) {
  Player player(Means::click, kept_to("journey editor"));
  player.select("journey");
  while (player.game.screen() == "story") player.select("next");
  player.select_all({"menu", "edit-copy"});
  EXPECT_EQ(player.game.screen(), "editor");

  const ScratchFolder folder;
  folder.write("player-0/levels/a.xml", "<level/>");
  Player maker(Means::click, kept_to("editor", Means::click, profile::Store(folder.path())));
  maker.select_all({"my-levels", "file.a.xml"});
  EXPECT_EQ(maker.game.screen(), "my-level");
  expect_nothing_forbidden(maker);
}

TEST(CarersLock, RandomEventsNeitherLockNorUnlock) {
  for (int seed = 0; seed < sweep_size(12, 300); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const std::array<std::string, 2> switches = two_switches(random);
    const Means means = all_means.at(seed % all_means.size());
    Player locked(means, kept_to("journey sandbox", means));
    Player free;
    free.select_all({"players", "carer", "lock", "allow.sandbox", "lock"});
    for (int event = 0; event < 150; ++event) {
      fumble(locked, random, switches);
      expect_nothing_forbidden(locked);
      ASSERT_NE(locked.game.screen(), "unlocking");
      ASSERT_TRUE(locked.game.settings().locked);
      if (free.game.screen() == "ask-carer") fumble(free, random, switches);
      ASSERT_FALSE(free.game.settings().locked);
    }
  }
}

/// With no frames drawn or signals sensed, which is quick.
void let_pass(Player& player, int seconds) {
  for (int i = 0; i < seconds; ++i) player.driver.send(ui::TimePassed{Milliseconds{1000}});
}

TEST(CarersLock, ActivitiesWithNoButtonsTakeTurns) {
  Player player(Means::click, kept_to("step.whale step.bowl"));
  for (const char* turn : {"step.whale", "step.bowl"}) {
    let_pass(player, 170);
    EXPECT_EQ(player.game.screen(), turn);
    let_pass(player, 10);
  }
  EXPECT_EQ(player.game.screen(), "step.whale");

  Player chooser(Means::click, kept_to("step.whale step.band"));
  chooser.select("step.whale");
  let_pass(chooser, 180);
  EXPECT_EQ(chooser.game.screen(), "kept");
}

void choose_now(Player& player, const std::string& id) {
  ASSERT_EQ(player.game.handle(ui::Selection{id}), id);
}

TEST(TeachersPage, CountsPlayButNeitherRestNorIdleTime) {
  const ScratchFolder folder;
  {
    Player player(Means::click,
                  returning_player(Means::click, false, profile::Store(folder.path())));
    player.driver.send(ui::DateChanged{2026, 3, 9});
    player.select("play");
    while (player.game.screen() == "story") choose_now(player, "next");
    player.driver.send(ui::GameHeld{true});
    let_pass(player, 20);
    player.driver.send(ui::GameHeld{false});
    let_pass(player, 10);
    choose_now(player, "rest");
    EXPECT_EQ(folder.read("player-0/record.xml"), "");
    let_pass(player, 30);
    choose_now(player, "rest");
    let_pass(player, 5);
    choose_now(player, "hint");
    let_pass(player, 130);
    choose_now(player, "water");
  }
  const profile::Diary diary = profile::Store(folder.path()).diary();
  ASSERT_EQ(diary.size(), 1U);
  EXPECT_EQ(diary.begin()->first, (profile::Occasion{"2026-03-09", "journey"}));
  EXPECT_NEAR(diary.begin()->second.seconds, 15, 0.5);
  EXPECT_EQ(diary.begin()->second.choices, 1);
  EXPECT_EQ(diary.begin()->second.helps, 1);
}

TEST(TeachersPage, CountsLookingAboutAsPlay) {
  const ScratchFolder folder;
  {
    Player player(Means::click,
                  returning_player(Means::click, false, profile::Store(folder.path())));
    player.driver.send(ui::DateChanged{2026, 3, 9});
    player.select("play");
    while (player.game.screen() == "story") choose_now(player, "next");
    for (const float x : {500.F, 1400.F, 500.F, 1400.F}) {
      player.driver.gaze(Vec2{x, 600}, Milliseconds{400});
      let_pass(player, 50);
    }
  }
  EXPECT_NEAR(profile::Store(folder.path()).diary().at({"2026-03-09", "journey"}).seconds, 151, 2);
}

TEST(TeachersPage, KeepsANameAsTextInBothFilesAndErasesThem) {
  const ScratchFolder folder;
  profile::Store store(folder.path());
  store.save({.set_up = true, .name = R"(=A1,"<b>&;@x)", .choosing = profile::Choosing::click});
  store.add_to_diary({"2026-03-09", "sandbox"}, {90, 4, 10, 2});
  Player player(Means::click, std::move(store));
  player.select_all({"players", "carer", "record"});
  EXPECT_THAT(player.text(), HasSubstr("1.5\n"));
  player.select_all({"save-csv", "back", "save-page", "back", "back"});
  const std::string row = R"("'=A1,""<b>&;'@x",2026-03-09,"Sandbox",1.5,4,2.5,2)";
  EXPECT_THAT(folder.read("player-0/record.csv"), HasSubstr(row));
  const std::string page = folder.read("player-0/record.html");
  EXPECT_THAT(page, HasSubstr("<bdi>=A1,&#34;&#60;b&#62;&#38;;@x</bdi>"));
  EXPECT_THAT(page, testing::Not(HasSubstr("<b>")));
  player.select_all({"erase-record", "erase", "record"});
  EXPECT_THAT(player.text(), HasSubstr("Nothing has been played"));
  EXPECT_EQ(folder.read("player-0/record.csv"), "");
}

TEST(TeachersPage, IsADownloadInTheBrowser) {
  profile::Store store = returning_player();
  store.add_to_diary({"2026-03-09", "sandbox"}, {90, 4, 10, 2});
  Player player;
  player.move_to({.has_transfer = true}, std::move(store));
  std::string download;
  player.driver.on_frame = [&](const game::Requests& requests) {
    if (!requests.export_file.empty()) download = requests.export_name + requests.export_file;
  };
  player.select_all({"players", "carer", "record", "save-page"});
  player.wait(50);
  EXPECT_THAT(download, testing::StartsWith("record.html<!doctype html>"));
}

TEST(OwnName, IsTypedEitherWayAndGoesWithAPlainPicture) {
  Player player;
  player.select_all({"players", "new-player", "plain.2"});
  EXPECT_EQ(player.game.settings().plain_picture, 2);

  Player named;
  named.select_all({"players", "identity", "picture.3", "name", "key.a"});
  named.driver.send(ui::Typed{"ña"});
  named.select_all({"done", "back", "players"});
  EXPECT_EQ(named.game.name_of("player.0"), "Aña");
  EXPECT_EQ(named.game.settings().plain_picture, 3);
}

TEST(RestReminder, ComesOnTimeAndTakesNothingAway) {
  profile::Store store = kept_to("journey");
  profile::Settings settings = store.settings();
  settings.rest_minutes = 1;
  settings.read_aloud = true;
  store.save(settings);
  Player player(Means::click, std::move(store));
  player.select("journey");
  while (player.game.screen() == "story") choose_now(player, "next");
  let_pass(player, 58);
  EXPECT_THAT(player.game.take_requests().speech, testing::Not(HasSubstr("a rest")));
  const std::size_t targets = player.game.targets().size();
  let_pass(player, 3);
  EXPECT_THAT(player.game.take_requests().speech, HasSubstr("Time for a rest?"));
  EXPECT_EQ(player.game.screen(), "play");
  EXPECT_EQ(player.game.targets().size(), targets);
}

}  // namespace
}  // namespace aqueduct::test
