#include <array>
#include <random>

#include "saves.hpp"

namespace aqueduct::profile {
namespace {

using testing::IsEmpty;

struct Boards : Saves {
  puzzle::Board with_elbow(int col, int row) const {
    return apply(level, dealt_board(level), puzzle::Place{puzzle::Kind::elbow, {col, row}}).value();
  }

  /// As a screen does, it looks for a board before it saves one.
  Store open_the_level() const {
    Store store = open();
    store.draft(level);
    return store;
  }

  /// What the samples of format 2 hold.
  void expect_the_sample(const Store& store) const {
    Draft draft = sample_draft();
    draft.won = true;
    draft.undo = {{{{draft.board.pieces[0], draft.board.pieces[1]}}, puzzle::Cell{1, 1}},
                  {dealt_board(level), puzzle::Cell{2, 0}}};
    draft.redo = {{dealt_board(level)}};
    EXPECT_EQ(store.draft(level), draft);
    EXPECT_EQ(store.other_board(level), with_elbow(0, 1));
  }
};

TEST_F(Boards, FormatTwoIsReadAndTravelsInAnExport) {
  copy_samples("format-2");
  Store store = open();
  expect_the_sample(store);
  EXPECT_THAT(store.take_notices(), IsEmpty());
  for (const std::string& exported :
       {store.export_all(), read_bytes(samples / "export-format-2.xml").value()}) {
    Store other;
    ASSERT_TRUE(other.import_all(exported, "a.xml"));
    other.switch_to(3);
    expect_the_sample(other);
  }
}

TEST_F(Boards, TheSettingsOfFormatTwoAreRead) {
  copy_samples("format-2");
  Settings wanted{.choosing = Choosing::two_switches};
  wanted.first_switch = "joystick 3";
  wanted.second_switch = "key 2";
  wanted.repeat_ms = 450;
  wanted.hold_ms = 200;
  wanted.on_release = true;
  wanted.last_endless = "endless-turn-2-7";
  EXPECT_EQ(open().settings(), wanted);
}

TEST_F(Boards, AnImportedOneIsKeptBesideTheOneThatIsHere) {
  Store elsewhere;
  elsewhere.save_draft(level, {with_elbow(0, 1)});
  open().save_draft(level, {.board = with_elbow(1, 1), .won = true});
  ASSERT_TRUE(open().import_all(elsewhere.export_all(), "a.xml"));
  EXPECT_EQ(open().draft(level)->board, with_elbow(1, 1));
  EXPECT_EQ(open().other_board(level), with_elbow(0, 1));
}

TEST_F(Boards, OneOfFormatOneIsHalfBuiltAndIsSavedAsFormatTwo) {
  copy_samples();
  Store store = open();
  EXPECT_TRUE(store.is_half_built("small"));
  store.save_draft(level, store.draft(level).value());
  EXPECT_THAT(folder.read("player-3/drafts/7d6ce172e098998c.xml"),
              testing::HasSubstr("format=\"2\""));
}

TEST_F(Boards, AnyHistoryComesBackTheSameUpToItsLimit) {
  std::mt19937 random(1913);
  std::vector<Step> steps{{dealt_board(level)}};
  while (steps.size() < steps_kept + 40) {
    const puzzle::Cell cell{static_cast<int>(random() % 4), static_cast<int>(random() % 3)};
    const std::array<puzzle::Move, 4> moves{puzzle::Place{puzzle::Kind::elbow, cell},
                                            puzzle::Place{puzzle::Kind::straight, cell},
                                            puzzle::Turn{cell}, puzzle::Remove{cell}};
    if (auto next = apply(level, steps.back().board, moves.at(random() % 4)))
      steps.push_back({*next, cell});
  }
  Draft draft{
      steps[20].board, 1, {steps.begin() + 21, steps.end()}, {steps.rend() - 20, steps.rend()}};
  open().save_draft(level, draft);
  draft.undo.resize(steps_kept);
  EXPECT_EQ(open().draft(level), draft);
}

TEST_F(Boards, AHistoryEndsWhereARevisedLevelHasNoRoomForIt) {
  open().save_draft(
      level, {with_elbow(0, 1), 1, {{with_elbow(1, 1)}, {with_elbow(0, 2)}, {with_elbow(1, 2)}}});
  puzzle::Level rocky = level;
  rocky.rocks.push_back({0, 2});
  EXPECT_EQ(open().draft(rocky), (Draft{with_elbow(0, 1), 1, {{with_elbow(1, 1)}}}));
}

TEST_F(Boards, ABadStepCostsOnlyTheStepsBeyondIt) {
  for (const std::string bad : {"keep='7' lift='1'", "keep='0' lift='all'", "lift='0'"}) {
    folder.write("player-0/drafts/7d6ce172e098998c.xml",
                 "<draft format='2' level='small'><pipe col='0' row='1' kind='elbow'/>"
                 "<undo keep='0' lift='1'/><undo " +
                     bad + "/><undo keep='0' lift='0'/></draft>");
    EXPECT_EQ(open().draft(level), (Draft{with_elbow(0, 1), 0, {{dealt_board(level)}}})) << bad;
  }
}

TEST_F(Boards, TwoRunningCopiesKeepEachOthersLatest) {
  Store one = open_the_level();
  Store other = open_the_level();
  one.save_draft(level, {with_elbow(0, 1)});
  other.save_draft(level, {with_elbow(1, 1)});
  expect_notice(other, Notice::Kind::other_board);
  other.save_draft(level, {with_elbow(1, 2)});
  EXPECT_EQ(open().other_board(level), with_elbow(0, 1));

  one.save_draft(level, {with_elbow(0, 2)});
  EXPECT_EQ(open().draft(level)->board, with_elbow(0, 2));
  EXPECT_EQ(open().other_board(level), with_elbow(1, 2));
  one.save_draft(level, {with_elbow(1, 2)});
  EXPECT_EQ(open().other_board(level), std::nullopt);
}

TEST_F(Boards, ACopyNeverTakesItsOwnForAnothers) {
  Store store = open_on_a_small_disk();
  store.draft(level);
  for (const int row : {1, 2}) {
    for (const int col : {0, 1}) {
      disk_is_full = col != row - 1;
      store.save_draft(level, {with_elbow(col, row)});
    }
  }
  EXPECT_EQ(open().draft(level)->board, with_elbow(1, 2));
  EXPECT_EQ(open().other_board(level), std::nullopt);
}

TEST_F(Boards, AMoveIsFlushedBeforeItReplacesTheOldBoard) {
  open().save_draft(level, {with_elbow(0, 1)});
  std::vector<std::string> done;
  Disk disk;
  disk.flush = [&](const std::filesystem::path& path) {
    done.push_back("flush " + path.filename().string());
    return std::error_code();
  };
  disk.rename = [&](const std::filesystem::path& from, const std::filesystem::path& to) {
    done.emplace_back("rename");
    return Disk().rename(from, to);
  };
  Store(folder.path(), disk).save_draft(level, {with_elbow(1, 1)});
  EXPECT_THAT(done,
              testing::ElementsAre("flush 7d6ce172e098998c.new", "rename",
                                   "flush 7d6ce172e098998c.backup.new", "rename", "flush drafts"));
}

}  // namespace
}  // namespace aqueduct::profile
