#include <algorithm>

#include <aqueduct/puzzle/campaign.hpp>
#include <aqueduct/puzzle/description.hpp>
#include <aqueduct/puzzle/format.hpp>

#include "saves.hpp"

namespace aqueduct::profile {
namespace {

/// The sample holds a record and a board for the small level, and a record for that of every piece.
struct FormerKeys : Saves {
  FormerKeys() { copy_samples("former-keys"); }

  static puzzle::Level keyed(Store& store, puzzle::Level own) {
    own.id = store.key_for(own);
    return own;
  }

  void expect_all_there(Store store, const puzzle::Level& own) const {
    const puzzle::Level stored = keyed(store, own);
    EXPECT_EQ(stored.id, "puzzle-8307ecf293ae1008");
    EXPECT_EQ(store.record(stored.id), win);
    EXPECT_EQ(store.draft(stored), sample_draft());
    EXPECT_EQ(store.other_board(stored), std::nullopt);
  }
};

TEST_F(FormerKeys, ARecordAndABoardAreFoundAndThenOutlastAnyReordering) {
  expect_all_there(open(), level);
  puzzle::Level reordered = level;
  std::ranges::reverse(reordered.dock);
  expect_all_there(open(), reordered);
}

TEST_F(FormerKeys, OneIsFoundForALevelWithEverySortOfThing) {
  const Store store = open();
  const auto every = puzzle::load_level(samples / "../../puzzle/samples/every-piece.xml");
  EXPECT_EQ(store.record_for(every.value()).most_water, 66);
}

TEST_F(FormerKeys, ABoardIsBroughtOverOnlyOnce) {
  Store store = open();
  const puzzle::Level stored = keyed(store, level);
  store.drop_draft(stored.id);
  Store later = open();
  EXPECT_EQ(later.draft(keyed(later, level)), std::nullopt);
}

TEST_F(FormerKeys, AFullDiskLosesNothing) {
  disk_is_full = true;
  expect_all_there(open_on_a_small_disk(), level);
  expect_all_there(open(), level);
}

TEST_F(FormerKeys, ABoardThatIsImportedLaterIsKeptBesideTheOneInHand) {
  Store store;
  const puzzle::Level stored = keyed(store, level);
  const Draft own{*apply(level, dealt_board(level), puzzle::Place{puzzle::Kind::elbow, {0, 1}})};
  store.save_draft(stored, own);
  ASSERT_TRUE(store.import_all(open().export_all(), "old.xml"));
  EXPECT_EQ(store.record(store.key_for(level)), win);
  EXPECT_EQ(store.draft(stored), own);
  EXPECT_EQ(store.other_board(stored), sample_draft().board);
}

/// The first release saved this sample, on winning 1-5, 1-7 and 1-8, and 1-7 again from its file.
struct FirstEditions : Saves {
  FirstEditions() { copy_samples("first-editions"); }

  const puzzle::Medals all{true, true, true};
  const puzzle::Level eased = puzzle::campaign().at(6);
  const puzzle::Level successor = puzzle::campaign().at(7);
};

TEST_F(FirstEditions, AnEasedLevelKeepsItsRecordAndItsBoardByIdAndAsAFile) {
  Store store = open();
  puzzle::Level from_file = eased;
  from_file.id = store.key_for(eased);
  EXPECT_EQ(store.record_for(eased).medals, all);
  for (const auto& [opened, seconds] : {std::pair{eased, 2.0}, std::pair{from_file, 2.3}}) {
    EXPECT_EQ(store.record(opened.id).medals, all);
    EXPECT_NEAR(store.record(opened.id).best_seconds.value(), seconds, 0.001);
    const Draft draft = store.draft(opened).value();
    EXPECT_EQ(pieces_placed(draft.board), 2);
    EXPECT_EQ(draft.undo.size(), 2U);
  }
}

TEST_F(FirstEditions, APlayersOwnVersionOfALevelInheritsNothing) {
  puzzle::Level own = eased;
  own.rocks.pop_back();
  EXPECT_EQ(open().record_for(own), Record{});
}

TEST_F(FirstEditions, AMedalThatIsNoLongerOfferedOutlastsAnotherWin) {
  ASSERT_FALSE(puzzle::campaign().at(4).medals.pieces);
  open().add_win("catch", {.medals = {.won = true}});
  EXPECT_EQ(open().record("catch").medals, all);
}

TEST_F(FirstEditions, ASuccessorInheritsTheRecordAndLeavesWhatWasStoredAlone) {
  const Record before = open().record("flowing-water");
  const std::string board = "player-0/drafts/aea5ba2fdf44bd7d.xml";
  const std::string stored = folder.read(board);
  EXPECT_EQ(before.medals, all);
  EXPECT_EQ(open().record(successor.id), before);
  EXPECT_EQ(open().draft(successor), std::nullopt);

  open().add_win(successor.id, {.medals = {.won = true}, .most_water = 99, .best_seconds = 60});
  open().save_draft(successor, {.board = solved_board(successor).value()});
  EXPECT_EQ(open().record(successor.id), (Record{all, 99, before.best_seconds}));
  EXPECT_EQ(open().record("flowing-water"), before);
  EXPECT_EQ(folder.read(board), stored);
}

struct Versions : Saves {};

TEST_F(Versions, ABoardAndAnExportAreNoNewerThanTheirPiecesNeed) {
  for (const puzzle::Kind kind : puzzle::all_kinds) {
    SCOPED_TRACE(name_of(kind));
    puzzle::Level roomy{.id = "small", .dock = {{kind, 1}}};
    if (description_of(kind).digs) roomy.terrain[{3, 2}] = puzzle::Terrain::earth;
    const Draft draft{*apply(roomy, {}, puzzle::Place{kind, {3, 2}})};
    open().save_draft(roomy, draft);
    const std::string format = " format=\"" + std::to_string(description_of(kind).format + 1) + '"';
    EXPECT_THAT(folder.read("player-0/drafts/7d6ce172e098998c.xml"),
                testing::HasSubstr("<draft" + format));
    EXPECT_THAT(open().export_all(), testing::HasSubstr("<profiles" + format));
    EXPECT_EQ(open().draft(roomy), draft);
  }
}

TEST_F(Versions, ABoardOfTheNextVersionIsToldOfAndNeverChanged) {
  const std::string name = "player-0/drafts/7d6ce172e098998c.xml";
  const std::string newer = "<draft format='" + std::to_string(puzzle::newest_format() + 2) +
                            "' level='small'><pipe col='1' row='1' kind='unheard-of'/></draft>";
  folder.write(name, newer);
  Store store = open();
  store.draft(level);
  store.save_draft(level, sample_draft());
  expect_notice(store, Notice::Kind::newer_version, "update the game");
  EXPECT_EQ(folder.read(name), newer);
}

}  // namespace
}  // namespace aqueduct::profile
