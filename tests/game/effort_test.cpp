#include "effort.hpp"

#include <gtest/gtest.h>

#include <aqueduct/play/wording.hpp>

#include "support/long_tests.hpp"

namespace aqueduct::bench {
namespace {

struct Reach {
  Way way;
  double presses;
  double seconds;
};

struct CampaignEffort : testing::TestWithParam<Reach> {};

TEST_P(CampaignEffort, StaysWithinReachForEachPiece) {
  Effort all;
  const std::vector<puzzle::Level>& levels = game::campaign_levels();
  for (std::size_t index = 0; index < levels.size(); index += sweep_size(6, 1)) {
    const Result<Effort> effort = win_with_least_effort(levels[index], GetParam().way);
    ASSERT_TRUE(effort) << levels[index].id << ": " << effort.error().cause;
    all.pieces += effort->pieces;
    all.presses += effort->presses;
    all.seconds += effort->seconds;
  }
  EXPECT_LE(all.presses, GetParam().presses * all.pieces);
  EXPECT_LE(all.seconds, GetParam().seconds * all.pieces);
}

INSTANTIATE_TEST_SUITE_P(EachWay, CampaignEffort,
                         testing::Values(Reach{Way::usual, 1.4, 1}, Reach{Way::big, 1.9, 1},
                                         Reach{Way::one_switch, 2.2, 7}));

}  // namespace
}  // namespace aqueduct::bench
