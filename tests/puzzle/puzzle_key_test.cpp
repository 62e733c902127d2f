#include <algorithm>
#include <functional>
#include <set>

#include <gtest/gtest.h>

#include <aqueduct/puzzle/puzzle_key.hpp>

#include "support.hpp"

namespace aqueduct::puzzle {
namespace {

TEST(PuzzleKey, StaysAsPlayersHaveStoredIt) {
  EXPECT_EQ(puzzle_key(level_of_every_piece()), "puzzle-1802c87bda95b6f6");
}

TEST(PuzzleKey, IgnoresOrderAndAllThatIsNotThePuzzle) {
  Level level = level_of_every_piece();
  level.rocks.push_back({7, 0});
  const std::string key = puzzle_key(level);
  std::ranges::reverse(level.sources);
  std::ranges::reverse(level.reservoirs);
  std::ranges::reverse(level.rocks);
  std::ranges::reverse(level.pipes);
  std::ranges::reverse(level.dock);
  level.pipes.front().turn += 2;
  level.id = level.title = "other";
  level.landscape = Landscape::lake;
  level.lines.clear();
  level.solution.reset();
  level.flips.clear();
  EXPECT_EQ(puzzle_key(level), key);
}

TEST(PuzzleKey, ChangesWithEveryPartOfThePuzzle) {
  const auto on_the_course = [](auto change) {
    return [change](Level& level) {
      Course course = level.pipework[0].course();
      change(course);
      level.pipework[0] = Pipework(course);
    };
  };
  const std::vector<std::function<void(Level&)>> changes{
      [](Level& level) { ++level.cols; },
      [](Level& level) { ++level.rows; },
      [](Level& level) { level.seconds += 0.001; },
      [](Level& level) { ++level.sources[0].cell.col; },
      [](Level& level) { level.sources[0].facing = Side::east; },
      [](Level& level) { std::swap(level.sources[0].water, level.sources[1].water); },
      [](Level& level) { --level.reservoirs[1].cell.row; },
      [](Level& level) { level.reservoirs[0].facing = Side::east; },
      [](Level& level) { ++level.reservoirs[0].need; },
      [](Level& level) { level.sources[0].liquid = water::Liquid::brine; },
      [](Level& level) { level.reservoirs[0].wants = water::Liquid::fresh; },
      [](Level& level) { level.reservoirs[0].wants = water::Liquid::brine; },
      [](Level& level) { level.reservoirs[0].fish = 1; },
      [](Level& level) { level.terrain[{7, 0}] = Terrain::ground; },
      [](Level& level) { level.terrain[{7, 0}] = Terrain::earth; },
      [](Level& level) { --level.rocks[0].row; },
      [](Level& level) { level.pipes[0].kind = Kind::elbow; },
      [](Level& level) { ++level.pipes[0].cell.row; },
      [](Level& level) { ++level.pipes[0].turn; },
      [](Level& level) { level.pipes[0].mode = Mode::turnable; },
      [](Level& level) { ++level.pipes[1].link; },
      [](Level& level) { level.pipes[2].shut = false; },
      [](Level& level) { std::swap(level.dock[0].count, level.dock[1].count); },
      [](Level& level) { level.medals.water.reset(); },
      [](Level& level) { level.medals.pieces = 2; },
      on_the_course([](Course& course) { course.girth = 1; }),
      on_the_course([](Course& course) { course.start.side = Side::north; }),
      on_the_course([](Course& course) { std::swap(course.legs[0], course.legs[3]); }),
      on_the_course([](Course& course) { course.legs[1] = Reach{1}; }),
      on_the_course([](Course& course) { course.legs[2] = Bend{1.5, -90}; })};
  const Level original = level_of_every_piece();
  std::set<std::string> keys{puzzle_key(original)};
  for (std::size_t i = 0; i < changes.size(); ++i) {
    Level level = original;
    changes[i](level);
    EXPECT_TRUE(keys.insert(puzzle_key(level)).second) << "change " << i;
  }
}

}  // namespace
}  // namespace aqueduct::puzzle
