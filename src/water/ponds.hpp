#pragma once

#include <span>

#include "world.hpp"

/// The water that a scene starts with.
namespace aqueduct::water {

/// Puts particles in the ponds' open space, packed nearly as they would lie at rest.
void lay_ponds(std::span<const Pond> ponds, const Rect& bounds, World& world);

/// Follows each of the rounds in which they find that rest. It takes away their speed, and keeps
/// them in the ponds, so that one with no wall round it is still whole when time begins.
void hold_ponds(std::span<const Pond> ponds, const Rect& bounds, int round, World& world);

}  // namespace aqueduct::water
