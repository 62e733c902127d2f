#pragma once

#include <string>
#include <vector>

#include <aqueduct/base/error.hpp>

#include "effort_plan.hpp"

namespace aqueduct::bench {

/// What it cost to win a level.
struct Effort {
  std::vector<std::string> script;  ///< For `aqueduct drive`.
  std::vector<std::string> selected;
  int pieces = 0;      ///< That the solution lays or turns.
  int presses = 0;     ///< Or clicks.
  double seconds = 0;  ///< Spent in choosing, and not in watching the water.
};

/// Plays the real game from the level's stored solution, and fails unless it is won.
Result<Effort> win_with_least_effort(const puzzle::Level& level, Way way);

}  // namespace aqueduct::bench
