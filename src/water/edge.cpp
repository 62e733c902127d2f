#include "edge.hpp"

#include <cmath>

#include "tuning.hpp"

namespace aqueduct::water {
namespace {

/// Covers rounding: edges count as this much longer, and a nudge this small needs no second look.
constexpr float slack = 0.01F;
constexpr int most_slide_passes = 4;
constexpr float longest_slide = slide_reach - tuning::wall_gap;
static_assert(tuning::longest_move + tuning::wall_gap < longest_slide);

struct Contact {
  Vec2 normal;
  float depth = 0;
};

/// `before` and `after` are how far the two points lie to one side of the edge's line.
bool crosses(const Edge& edge, Vec2 from, Vec2 to, float before, float after) {
  if (before * after > 0 || before == after) {
    return false;
  }
  const float at = dot(mix(from, to, before / (before - after)) - edge.start, edge.along);
  return at >= -slack && at <= edge.length + slack;
}

/// What keeps a move from `from` to `to` on its own side of the edge, and a gap away from it.
Contact contact_with(const Edge& edge, Vec2 from, Vec2 to) {
  const float before = cross(edge.along, from - edge.start);
  const float after = cross(edge.along, to - edge.start);
  if (crosses(edge, from, to, before, after)) {
    return {perpendicular(edge.along) * (before > after ? 1.0F : -1.0F),
            std::abs(after) + tuning::wall_gap};
  }
  if (std::abs(after) >= tuning::wall_gap) {
    return {};
  }
  const Vec2 offset = edge.offset_to(to);
  if (dot(offset, offset) >= tuning::wall_gap * tuning::wall_gap) {
    return {};
  }
  return {normalized(offset), tuning::wall_gap - length(offset)};
}

}  // namespace

bool Edge::is_crossed_by(Vec2 from, Vec2 to) const {
  return crosses(*this, from, to, cross(along, from - start), cross(along, to - start));
}

Motion slide(Motion from, std::span<const Edge> edges) {
  Motion to{from.position + from.velocity * tuning::dt, from.velocity};
  for (int pass = 0; pass < most_slide_passes; ++pass) {
    float pushed = 0;
    for (const Edge& edge : edges) {
      const auto [normal, depth] = contact_with(edge, from.position, to.position);
      if (depth > 0) {
        to.position += normal * depth;
        to.velocity -= normal * std::min(dot(to.velocity, normal), 0.0F);
        pushed += depth;
      }
    }
    // Only a move that every edge has let pass is made: that is the guarantee against leaks.
    const Vec2 move = to.position - from.position;
    if (pushed < slack && dot(move, move) < longest_slide * longest_slide) {
      return to;
    }
  }
  return {from.position, {}};
}

}  // namespace aqueduct::water
