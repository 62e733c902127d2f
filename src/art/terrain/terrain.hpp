#pragma once

#include <aqueduct/puzzle/level.hpp>

#include "pen.hpp"

namespace aqueduct::art {

/// A level's ground without its finer touches, cut to a convex frame that is wound clockwise.
void draw_small_terrain(const Pen& pen, const puzzle::Level& level, Rect extent,
                        const Points& frame);

}  // namespace aqueduct::art
