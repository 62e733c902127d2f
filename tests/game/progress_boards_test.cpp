#include <gmock/gmock.h>

#include <aqueduct/puzzle/campaign.hpp>
#include <aqueduct/puzzle/share_code.hpp>

#include "player.hpp"
#include "support/scratch_folder.hpp"
#include "support/small_level.hpp"

namespace aqueduct::test {
namespace {

using testing::HasSubstr;

struct KeptBoards : testing::Test {
  KeptBoards() { returning_player(Means::gaze, false, profile::Store(folder.path())); }

  Player launch(Means means = Means::click) const { return {means, profile::Store(folder.path())}; }

  /// As a link brings it.
  puzzle::Level linked() const { return *puzzle::parse_share_code(*share_code_of(small)); }

  int pipes_saved() const {
    puzzle::Level stored = small;
    stored.id = "puzzle-8307ecf293ae1008";
    return pieces_placed(profile::Store(folder.path()).draft(stored).value().board);
  }

  void win_the_first_level() const {
    Player player = launch();
    player.select_all({"play", "next"});
    player.wait(50'000);
    player.win(first);
  }

  ScratchFolder folder;
  puzzle::Level small = level_from(small_level);
  puzzle::Level first = puzzle::campaign().front();
};

TEST_F(KeptBoards, ALinkedLevelComesBackWithItsBoardAndItsUndoAndRedo) {
  const auto visit = [&](const std::vector<std::string>& ids) {
    Player player = launch();
    player.open(linked());
    player.select_all(ids);
    return pipes_saved();
  };
  EXPECT_EQ(visit({"dock.elbow", "cell.0.1", "cell.0.2", "dock.straight", "cell.1.1"}), 3);
  EXPECT_EQ(visit({"undo"}), 2);
  EXPECT_EQ(visit({"undo", "undo"}), 0);
  EXPECT_EQ(visit({"redo", "redo", "redo", "bin"}), 2);
  EXPECT_EQ(visit({"menu", "start-over"}), 0);
  EXPECT_EQ(visit({"undo"}), 2);
}

TEST_F(KeptBoards, TheWinningBoardWaitsForAPlayerWhoComesBack) {
  win_the_first_level();
  Player player = launch();
  player.select_all({"map", "chapter.valley", "level." + first.id, "water"});
  player.watch();
  EXPECT_EQ(player.game.screen(), "won");
  EXPECT_THAT(player.text(), HasSubstr("Time 0:50"));

  // Undoing a fresh start is no quick win.
  player.select_all({"retry", "menu", "start-over", "undo", "water"});
  player.watch();
  EXPECT_THAT(player.text(), HasSubstr("Time 0:50"));
}

TEST_F(KeptBoards, PlayGoesOnFromAWinButBackToABoardThatWasBuiltOnSince) {
  win_the_first_level();
  {
    Player player = launch();
    player.select("play");
    EXPECT_THAT(player.text(), HasSubstr("2 of 8"));
    player.select_all({"menu", "map", "level." + first.id, "undo"});
  }
  Player player = launch();
  player.select("play");
  EXPECT_THAT(player.text(), HasSubstr("1 of 8"));
  EXPECT_TRUE(player.target("redo").enabled);
}

TEST_F(KeptBoards, PlayGoesBackToAHalfBuiltEndlessBoardAndThenToTheJourney) {
  {
    Player player = launch();
    player.select_all(
        {"play", "next", "menu", "skip-level", "menu", "title", "endless", "endless.turn.1"});
    player.await_the_level();
    for (const game::Target& target : player.game.targets()) {
      if (!target.id.starts_with("cell.") || !target.enabled) continue;
      player.select_all({target.id, "turn-right"});
      break;
    }
  }
  Player player = launch();
  player.select("play");
  player.await_the_level();
  EXPECT_THAT(player.text(), HasSubstr("Trickle 1"));
  EXPECT_TRUE(player.target("undo").enabled);

  player.select_all({"menu", "skip-level"});
  player.await_the_level();
  player.select_all({"menu", "title", "play"});
  EXPECT_THAT(player.text(), HasSubstr("2 of 8"));
}

TEST_F(KeptBoards, ASecondCopyOfTheGameLeavesTheFirstsBoardUnderMenu) {
  {
    Player forgotten = launch();
    Player busy = launch();
    forgotten.open(small);
    busy.open(small);
    busy.select_all({"dock.elbow", "cell.0.1", "cell.0.2", "dock.straight", "cell.1.1"});
    forgotten.select_all({"dock.elbow", "cell.1.2"});
    EXPECT_THAT(forgotten.text(), HasSubstr("a different board"));
  }
  Player player = launch(Means::gaze);
  player.open(small);
  player.select_all({"menu", "other-board"});
  EXPECT_EQ(pipes_saved(), 3);
  player.select_all({"undo", "menu"});
  EXPECT_EQ(pipes_saved(), 1);
  EXPECT_FALSE(player.has("other-board"));
}

}  // namespace
}  // namespace aqueduct::test
