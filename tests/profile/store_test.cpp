#include <cmath>
#include <random>

#include "saves.hpp"

namespace aqueduct::profile {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// What the sample of format 1 holds.
Settings sample_settings() {
  return {.set_up = true,
          .choosing = Choosing::two_switches,
          .dwell_ms = 1700,
          .scan_ms = 2500,
          .smoothing_percent = 80,
          .gaze_marker = true,
          .big_targets = true,
          .tracker = Tracker::open_gaze,
          .monitor = 2,
          .open_gaze_address = "localhost",
          .open_gaze_port = 4243,
          .opentrack_port = 4244,
          .tobii_library = R"(C:\Zoë & "me"\<tobii>.dll)",
          .head_gain_percent = 150,
          .head_invert_x = true,
          .head_invert_y = true,
          .shift_x = 0.013F,
          .shift_y = -0.02F,
          .stretch_x = 0.1F,
          .stretch_y = -0.07F,
          .high_contrast = true,
          .reduced_motion = true,
          .text_percent = 130,
          .full_screen = true,
          .cue_percent = 10,
          .water_percent = 20,
          .music_percent = 0,
          .read_aloud = true,
          .show_time = false,
          .language = "es"};
}

TEST_F(Saves, FormatOneIsStillRead) {
  copy_samples();
  Store store = open();
  EXPECT_EQ(store.player(), 3);
  EXPECT_EQ(store.settings(), sample_settings());
  EXPECT_EQ(store.record("small"), win);
  EXPECT_TRUE(store.has_mark("tutorial"));
  EXPECT_EQ(store.draft(level), sample_draft());
  EXPECT_THAT(store.take_notices(), IsEmpty());
}

TEST_F(Saves, EachChangeIsOnTheDiskWhenItsCallReturns) {
  Store store = open();
  store.save(sample_settings());
  EXPECT_EQ(open().settings(), sample_settings());
  store.add_win("small", win);
  EXPECT_EQ(open().record("small"), win);
  store.add_mark("tutorial");
  EXPECT_TRUE(open().has_mark("tutorial"));
  store.save_draft(level, sample_draft());
  EXPECT_EQ(open().draft(level), sample_draft());
  store.drop_draft(level.id);
  EXPECT_EQ(open().draft(level), std::nullopt);
  store.save({});
  EXPECT_EQ(open().settings(), Settings{});
  EXPECT_THAT(store.take_notices(), IsEmpty());
}

TEST_F(Saves, LookingWritesNothing) {
  EXPECT_EQ(open().draft(level), std::nullopt);
  EXPECT_THAT(files(), IsEmpty());
}

TEST_F(Saves, TheBestOfEachPartIsKept) {
  open().add_win("a", {{true, true, false}, 90, 50});
  open().add_win("a", {{true, false, true}, 70, 30});
  open().add_win("a", {{true, false, false}, NAN, NAN});
  EXPECT_EQ(open().record("a"), (Record{{true, true, true}, 90, 30}));
}

TEST_F(Saves, NumbersComeBackToTheLastBit) {
  Store store = open();
  const auto record = [](int n) { return Record{{true}, 100.0 / n, n / 7.0}; };
  for (int n = 1; n < 40; ++n) store.add_win(std::to_string(n), record(n));
  const Store again = open();
  for (int n = 1; n < 40; ++n) EXPECT_EQ(again.record(std::to_string(n)), record(n));
}

TEST_F(Saves, SettingsAreBroughtIntoRange) {
  open().save({.dwell_ms = 5, .shift_x = NAN});
  EXPECT_EQ(open().settings(), with_dwell(300));
}

TEST_F(Saves, AnIdIsNeitherAPathNorMarkup) {
  puzzle::Level odd = level;
  odd.id = "../../<a b=\"é\">&";
  open().save_draft(odd, sample_draft());
  open().add_win(odd.id, win);
  EXPECT_EQ(open().draft(odd), sample_draft());
  EXPECT_EQ(open().record(odd.id), win);
  for (const auto& [name, bytes] : files()) EXPECT_THAT(name, testing::StartsWith("player-0/"));
}

TEST_F(Saves, AnyBoardComesBackTheSame) {
  puzzle::Level roomy = level;
  roomy.cols = 8;
  roomy.dock.clear();
  for (const puzzle::Kind kind : puzzle::all_kinds) roomy.dock.push_back({kind, 2});
  roomy.pipes.push_back({puzzle::Kind::horseshoe, {4, 1}, 0, puzzle::Mode::turnable});
  roomy.pipes.push_back({puzzle::Kind::valve, {6, 0}, 1, puzzle::Mode::fixed, true});
  roomy.pipes.push_back({puzzle::Kind::gate, {7, 0}, 0, puzzle::Mode::turnable, false, 3});
  Store store = open();
  std::mt19937 random(1913);
  puzzle::Board board = dealt_board(roomy);
  for (int i = 0; i < 600; ++i) {
    const puzzle::Cell cell{static_cast<int>(random() % 8), static_cast<int>(random() % 3)};
    const puzzle::Kind kind = puzzle::all_kinds.at(random() % puzzle::all_kinds.size());
    const std::array<puzzle::Move, 4> moves{puzzle::Place{kind, cell}, puzzle::Turn{cell},
                                            puzzle::Remove{cell}, puzzle::Flip{cell}};
    board = apply(roomy, board, moves.at(random() % moves.size())).value_or(board);
    store.save_draft(roomy, {board, i / 3.0});
    ASSERT_EQ(store.draft(roomy), (Draft{board, i / 3.0})) << "move " << i;
  }
}

TEST_F(Saves, ABoardOutlastsARevisedLevelOnlyIfItStillFits) {
  open().save_draft(level, sample_draft());
  puzzle::Level revised = level;
  revised.rocks.push_back({0, 2});
  EXPECT_EQ(open().draft(revised), sample_draft());
  revised.rocks.push_back({1, 1});
  EXPECT_EQ(open().draft(revised), std::nullopt);
  revised = level;
  revised.dock.clear();
  EXPECT_EQ(open().draft(revised), std::nullopt);
}

TEST_F(Saves, PlayersShareNothingButTheirFirstSettings) {
  Store in_memory;
  Store on_disk = open();
  for (Store* store : {&in_memory, &on_disk}) {
    store->save(with_dwell(700));
    store->add_win("small", win);
    store->save_draft(level, sample_draft());
    store->switch_to(picture_count);
    store->switch_to(5);
    EXPECT_EQ(store->settings(), with_dwell(700));
    EXPECT_EQ(store->record("small"), Record{});
    EXPECT_EQ(store->draft(level), std::nullopt);
    store->save(with_dwell(2000));
    store->switch_to(0);
    EXPECT_EQ(store->settings(), with_dwell(700));
    EXPECT_EQ(store->draft(level), sample_draft());
    store->switch_to(5);
    EXPECT_THAT(store->players(), ElementsAre(0, 5));
  }
  EXPECT_EQ(open().player(), 5);
  EXPECT_EQ(open().settings(), with_dwell(2000));
}

TEST_F(Saves, ARemovedPlayersFilesAreSetAside) {
  Store store = open();
  for (const char* place : {"removed/1/player-4", "removed/2/player-4"}) {
    store.switch_to(4);
    EXPECT_EQ(store.record("small"), Record{});
    store.add_win("small", win);
    EXPECT_TRUE(store.remove_player(4));
    EXPECT_EQ(store.player(), 0);
    EXPECT_THAT(open().players(), ElementsAre(0));
    EXPECT_TRUE(exists(folder.path() / place));
  }
  EXPECT_FALSE(store.remove_player(4));
  rename(folder.path() / "removed/1/player-4", folder.path() / "player-4");
  store.switch_to(4);
  EXPECT_EQ(store.record("small"), win);
}

TEST_F(Saves, RemovingTheLastPlayerLeavesOneWhoCanWorkTheGame) {
  Store in_memory;
  Store on_disk = open();
  for (Store* store : {&in_memory, &on_disk}) {
    store->save(with_dwell(700));
    store->add_win("small", win);
    EXPECT_TRUE(store->remove_player(0));
    EXPECT_EQ(store->settings(), with_dwell(700));
    EXPECT_EQ(store->record("small"), Record{});
  }
  EXPECT_EQ(open().settings(), with_dwell(700));
}

TEST_F(Saves, TwoRunningCopiesKeepEachOthersWinsAndSettings) {
  Store one = open();
  Store other = open();
  one.add_win("a", win);
  other.add_win("b", win);
  one.add_win("c", {{true, true, false}, 90, 50});
  other.add_win("c", {{true, false, true}, 70, 30});
  one.save(with_dwell(700));
  other.save({.read_aloud = true});
  const Store after = open();
  EXPECT_EQ(after.record("a"), win);
  EXPECT_EQ(after.record("b"), win);
  EXPECT_EQ(after.record("c"), (Record{{true, true, true}, 90, 30}));
  EXPECT_EQ(after.settings(), (Settings{.dwell_ms = 700, .read_aloud = true}));
}

}  // namespace
}  // namespace aqueduct::profile
