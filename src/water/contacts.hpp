#pragma once

#include "body.hpp"
#include "walls.hpp"

/// What floats do on meeting walls and each other. Nothing bounces, and nothing grips.
namespace aqueduct::water {

/// Whether the body may be put where it is.
bool has_room(const Body& body, const Walls& walls);

/// Pushes a body that has just moved from `before` out of the walls, or else puts it back there.
void meet_walls(Body& body, const FloatState& before, const Walls& walls);

/// Pushes two bodies apart, if they overlap.
void meet(Body& one, Body& other);

/// Moves a body the shortest way out of a group that is still open, crossing no other wall. False
/// if there is none.
bool leave_gate(Body& body, int group, const Walls& walls);

}  // namespace aqueduct::water
