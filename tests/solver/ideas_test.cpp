#include <algorithm>
#include <set>

#include <gmock/gmock.h>

#include <aqueduct/puzzle/campaign.hpp>
#include <aqueduct/solver/generator.hpp>
#include <aqueduct/solver/hinter.hpp>

#include "drawn.hpp"

namespace aqueduct::solver {
namespace {

using testing::Contains;
using testing::ElementsAre;

/// By its chapter and number, as 18 for 1-8. Its name and its lines are of no help.
puzzle::Level campaign_level(int number) {
  static const std::vector<puzzle::Level> levels = puzzle::campaign();
  puzzle::Level level = levels.at((number / 10 - 1) * 8 + number % 10 - 1);
  level.id = level.title = "";
  level.lines.clear();
  return level;
}

/// The level as dealt, with the pipes of a picture placed on it.
puzzle::Board board_with(const puzzle::Level& level, const std::vector<std::string>& rows) {
  puzzle::Board board = puzzle::dealt_board(level);
  if (rows.empty()) return board;
  for (puzzle::Piece piece : drawn(rows, {}).pipes) {
    piece.mode = puzzle::Mode::placed;
    board.pieces.push_back(piece);
  }
  EXPECT_TRUE(puzzle::is_legal(level, board));
  return board;
}

std::vector<Hint> steps_to_win(const puzzle::Level& level, puzzle::Board board) {
  std::vector<Hint> steps;
  Hinter hinter(level);
  while (steps.size() < 20) {
    hinter.ask(board);
    while (!hinter.hint()) hinter.advance(work_per_second);
    if (hinter.hint()->advice != Advice::build) break;
    board = steps.emplace_back(*hinter.hint()).after;
  }
  return steps;
}

std::vector<Idea> ideas_for(const puzzle::Level& level, const std::vector<std::string>& rows = {}) {
  std::vector<Idea> ideas;
  for (const Hint& step : steps_to_win(level, board_with(level, rows))) ideas.push_back(step.idea);
  return ideas;
}

TEST(Ideas, AreWhatEachTeachingLevelIsAbout) {
  using enum Idea;
  for (const auto& [number, idea] : std::vector<std::pair<int, Idea>>{{11, join_up},
                                                                      {12, round_a_rock},
                                                                      {13, facing_away},
                                                                      {14, fall},
                                                                      {15, catch_it},
                                                                      {17, jet},
                                                                      {21, split},
                                                                      {25, merge},
                                                                      {28, jets_meet},
                                                                      {31, spill_over},
                                                                      {32, stop},
                                                                      {32, let_through},
                                                                      {41, under_and_up},
                                                                      {42, turn_back},
                                                                      {43, cross},
                                                                      {51, wind},
                                                                      {56, hold_back},
                                                                      {61, squeeze},
                                                                      {36, take_turns}}) {
    EXPECT_THAT(ideas_for(campaign_level(number)), Contains(idea)) << number;
  }
}

TEST(Ideas, SetThePlayersJetAgainstTheOneThatWins) {
  const puzzle::Level leap = campaign_level(17);
  EXPECT_THAT(ideas_for(leap, {"....", "..L-"}), ElementsAre(Idea::longer_drop));
  EXPECT_THAT(ideas_for(leap, {"...", "...", "..L"}), ElementsAre(Idea::start_farther));
}

TEST(Ideas, SayWhenAPieceIsNeededElsewhereAndTakeBackOnlyThat) {
  const puzzle::Level piped =
      drawn({"v....", "L-.-W", "....."}, {90}, {{puzzle::Kind::straight, 1}}, 2);
  const std::vector<Hint> steps = steps_to_win(piped, board_with(piped, {"....", "....", "...-"}));
  ASSERT_EQ(steps.size(), 1U);
  EXPECT_EQ(steps[0].idea, Idea::needed_elsewhere);
  EXPECT_EQ(steps[0].laid.at(0).cell, (puzzle::Cell{2, 1}));
  EXPECT_EQ(steps[0].binned.at(0).cell, (puzzle::Cell{3, 2}));
}

TEST(Ideas, SayWhenLessPipeWillDo) {
  const puzzle::Level level = drawn({"v.", "..", "..", "N."}, {80}, {{puzzle::Kind::elbow, 1}}, 2);
  EXPECT_THAT(ideas_for(level, {".", "J"}), ElementsAre(Idea::not_needed));
}

TEST(Ideas, DoNotCallAWheelWithNoGateAnythingButAPipe) {
  const puzzle::Level level = drawn({"v...", "L.-W"}, {80}, {{puzzle::Kind::wheel, 1}}, 2);
  EXPECT_THAT(ideas_for(level), ElementsAre(Idea::join_up));
}

/// The cells in which a real run has water.
std::set<puzzle::Cell> cells_wetted(const puzzle::Level& level, const puzzle::Board& board) {
  std::set<puzzle::Cell> wet;
  puzzle::Run run(level, board, {.attended = false});
  while (!run.outcome() && !run.needs_met()) {
    run.step();
    const water::Particles particles = run.particles();
    for (std::size_t i = 0; i < particles.x.size(); i += 7) {
      wet.insert({static_cast<int>(particles.x[i] / puzzle::cell_size),
                  static_cast<int>(particles.y[i] / puzzle::cell_size)});
    }
  }
  return wet;
}

TEST(Ideas, OfTheAirAreTrueOfTheRealWaterOnGeneratedLevels) {
  int checked = 0;
  for (int seed = 0; seed < sweep_size(3, 40); ++seed) {
    const puzzle::Level level =
        generate({.seed = static_cast<std::uint64_t>(seed), .difficulty = 2 + seed % 3});
    const std::vector<Hint> steps = steps_to_win(level, puzzle::dealt_board(level));
    const puzzle::Board& won = steps.back().after;
    const std::set<puzzle::Cell> wet = cells_wetted(level, won);
    for (const Hint& step : steps) {
      const bool is_fall = step.idea == Idea::fall;
      if (!is_fall && step.idea != Idea::jet && step.idea != Idea::start_farther) continue;
      const auto opens_on_wet_air = [&](puzzle::Port port) {
        const puzzle::Cell beyond = puzzle::mate_of(port).cell;
        const bool is_upright = beyond.col == port.cell.col;
        return is_upright == is_fall && puzzle::is_free(level, won, beyond) && wet.contains(beyond);
      };
      ++checked;
      EXPECT_TRUE(std::ranges::any_of(step.laid,
                                      [&](const puzzle::Piece& piece) {
                                        return std::ranges::any_of(puzzle::ports_of(piece),
                                                                   opens_on_wet_air);
                                      }))
          << "seed " << seed;
    }
  }
  EXPECT_GT(checked, 0);
}

}  // namespace
}  // namespace aqueduct::solver
