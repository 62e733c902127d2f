#include <gtest/gtest.h>

#include <aqueduct/puzzle/level_file.hpp>
#include <aqueduct/solver/fairness.hpp>
#include <aqueduct/solver/generator.hpp>

#include "drawn.hpp"

namespace aqueduct::solver {
namespace {

/// The size of its solution, if it reads back from its file and is fair.
std::size_t moves_in_proven(const Recipe& recipe) {
  const Result<puzzle::Level> level =
      puzzle::parse_level(puzzle::write_level(generate(recipe)), "made.xml");
  if (!level || !level->solution) return 0;
  EXPECT_EQ(level->dock.empty(), recipe.kind == LevelKind::turn);
  return audit(*level, *puzzle::solved_board(*level)).flaws.empty() ? level->solution->size() : 0;
}

TEST(Generator, MakesFairLevelsThatGrowWithTheDifficulty) {
  for (const LevelKind kind : {LevelKind::dock, LevelKind::turn}) {
    std::size_t easier = 0;
    for (int difficulty = easiest; difficulty <= hardest; difficulty += sweep_size(3, 1)) {
      std::size_t all = 0;
      for (int seed = 0; seed < sweep_size(1, 6); ++seed) {
        const std::size_t moves =
            moves_in_proven({static_cast<std::uint64_t>(seed), difficulty, kind});
        EXPECT_GT(moves, 0U) << "difficulty " << difficulty << ", seed " << seed;
        all += moves;
      }
      EXPECT_GT(all, easier);
      easier = all;
    }
  }
}

TEST(Generator, ASeedGivesOneLevelHoweverTheWorkIsSliced) {
  Generator generator({.seed = 1});
  while (!generator.level()) ASSERT_LE(generator.advance(100), 2 * work_per_frame);
  EXPECT_EQ(generator.level(), generate({.seed = 1}));
  EXPECT_NE(generator.level()->solution, generate({.seed = 2}).solution);
}

/// Players share seeds, so a change to the water, the model or the generator must be meant.
TEST(Generator, ASeedGivesTheSameLevelOnEveryPlatform) {
  const std::string xml = puzzle::write_level(generate({.seed = 1, .difficulty = 3}));
  std::uint32_t hash = 0;
  for (const unsigned char byte : xml) hash = hash * 31 + byte;
  EXPECT_EQ(hash, 4028002024U) << xml;
}

}  // namespace
}  // namespace aqueduct::solver
