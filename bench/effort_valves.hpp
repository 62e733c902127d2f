#pragma once

#include <optional>
#include <vector>

#include "effort_plan.hpp"

namespace aqueduct::bench {

/// Something that a player selects while the water runs.
struct ValveMove {
  enum class Kind { flip, go_on, step, pause };

  Kind kind = Kind::go_on;
  puzzle::Cell valve;    ///< For a flip.
  Milliseconds after{};  ///< How long the water runs before it, from the last move.
  bool is_at_a_juncture = false;
};

/// The moves that win a level once its stored solution is laid and the water is started. They are
/// the fewest that answer the water where it waits, or else they keep to the stored times.
std::optional<std::vector<ValveMove>> plan_valves(const puzzle::Level& level, Way way);

}  // namespace aqueduct::bench
