#pragma once

#include <algorithm>
#include <span>

#include <aqueduct/base/vec2.hpp>

namespace aqueduct::water {

/// One side of a wall's outline.
struct Edge {
  Vec2 start;
  Vec2 along;  ///< Of length 1.
  float length = 0;

  /// From the nearest point of the edge to `point`.
  Vec2 offset_to(Vec2 point) const {
    const Vec2 from_start = point - start;
    return from_start - along * std::min(std::max(dot(from_start, along), 0.0F), length);
  }

  /// Whether the straight way between two points meets the edge.
  bool is_crossed_by(Vec2 from, Vec2 to) const;
};

struct Motion {
  Vec2 position;
  Vec2 velocity;
};

/// How far from its start a slide can be affected by an edge.
inline constexpr float slide_reach = 1.25F;

/// Where a particle ends a substep, sliding along the edges that it meets and crossing none.
/// `edges` must hold every edge within slide_reach of the start.
Motion slide(Motion from, std::span<const Edge> edges);

}  // namespace aqueduct::water
