#pragma once

#include <string_view>

#include "scenes.hpp"

namespace aqueduct::bench {

/// Runs a scene in our water and in each peer, taking turns, and prints the cost of each.
void race_peers(std::string_view name, const WaterScene& scene);

/// The same for our water alone, with each instruction set that this processor has.
void race_instruction_sets(std::string_view name, const WaterScene& scene);

/// One liquid beside two, at rest and in motion.
void race_liquids();

/// Tanks of 1,000, 10,000 and 100,000 particles, and the largest on two cores.
void race_sizes();

}  // namespace aqueduct::bench
