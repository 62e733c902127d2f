#pragma once

#include "pen.hpp"

namespace aqueduct::art {

/// The part of a polygon that lies on the side of a line to which `inward` points.
Points cut(const Points& polygon, Vec2 on_line, Vec2 inward);

/// The part that lies within a convex polygon, which is wound clockwise on the screen.
Points cut_to(Points polygon, const Points& frame);

/// The same polygon, with no side longer than `step`, so that it can be bent.
Points subdivided(const Points& polygon, float step);

}  // namespace aqueduct::art
