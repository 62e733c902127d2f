#include "contacts.hpp"

#include <algorithm>

#include "pool.hpp"
#include "shape.hpp"
#include "tuning.hpp"

namespace aqueduct::water {
namespace {

constexpr int most_contact_passes = 6;
/// Bodies this near count as touching, and an overlap this small needs no second look.
constexpr float contact_margin = 0.02F;
/// A push across a guide moves nothing, and one nearly across it must not move the float far.
constexpr float least_leverage = 0.05F;
constexpr float escape_stride = 0.5F;
constexpr int escape_directions = 16;

Vec2 end_of(const Edge& edge) {
  return edge.start + edge.along * edge.length;
}

/// Two segments that do not cross are nearest at an end of one. Calls `visit(point on the body's
/// core, way there from the edge)` for each end, and looks at the body afresh each time.
template <class Visit>
void for_each_approach(const Body& body, const Edge& edge, Visit visit) {
  if (body.half_length == 0) {
    visit(body.centre, edge.offset_to(body.centre));
    return;
  }
  for (const float side : {-1.0F, 1.0F}) {
    const Vec2 end = body.centre + body.axis * (side * body.half_length);
    visit(end, edge.offset_to(end));
  }
  for (const Vec2 corner : {edge.start, end_of(edge)}) {
    const Vec2 offset = -body.core().offset_to(corner);
    visit(corner + offset, offset);
  }
}

bool cuts(const Body& body, const Edge& edge, float allowed_depth) {
  const float least = body.radius - allowed_depth;
  bool near = edge.is_crossed_by(body.core().start, end_of(body.core()));
  for_each_approach(body, edge,
                    [&](Vec2, Vec2 offset) { near |= dot(offset, offset) < least * least; });
  return near;
}

/// An edge may be visited more than once.
template <class Visit>
void for_each_edge_near(const Body& body, const Walls& walls, Visit visit) {
  const Walls::TileSpan tiles = walls.tiles_under(body.box());
  for (int row = tiles.top; row <= tiles.bottom; ++row) {
    for (int column = tiles.left; column <= tiles.right; ++column) {
      std::ranges::for_each(walls.edges_in(column, row, body.lane), visit);
    }
  }
}

bool cuts_a_wall(const Body& body, const Walls& walls) {
  bool any = false;
  for_each_edge_near(body, walls,
                     [&](const Edge& edge) { any = any || cuts(body, edge, tuning::float_slop); });
  return any;
}

/// Returns the greatest depth that it found.
float push_out_of_walls(Body& body, const Walls& walls) {
  const float reach = body.radius + contact_margin;
  float deepest = 0;
  const auto push_out = [&](Vec2 point, Vec2 offset) {
    if (dot(offset, offset) >= reach * reach) {
      return;
    }
    const Vec2 arm = point - body.centre;
    const Vec2 normal = normalized(offset);
    const float depth = body.radius - length(offset);
    body.on_wall = true;
    deepest = std::max(deepest, depth);
    if (depth > 0) {
      const float ease = std::max(body.ease_at(arm, normal), body.ease.y * least_leverage);
      body.kick(arm, normal * (std::max(-dot(body.velocity_at(arm), normal), 0.0F) / ease));
      body.shove(arm, normal * (depth / ease));
    }
  };
  for_each_edge_near(body, walls,
                     [&](const Edge& edge) { for_each_approach(body, edge, push_out); });
  body.stop_at_guide();
  return deepest;
}

bool are_like_discs(const Body& one, const Body& other) {
  return one.half_length == 0 && other.half_length == 0 && !one.source.guide &&
         !other.source.guide &&
         std::max(one.radius, other.radius) <=
             std::min(one.radius, other.radius) * tuning::like_size;
}

bool is_in_gate(const Body& body, int group, const Walls& walls) {
  return std::ranges::any_of(walls.shapes(), [&](const Walls::Shape& shape) {
    if (shape.wall.group != group || !stops(shape.wall, body.lane) ||
        !shape.surroundings.overlaps(body.box())) {
      return false;
    }
    bool inside = solid_at(shape.wall, body.centre);
    for_each_side(shape.wall, [&](Vec2 a, Vec2 b) {
      inside |= cuts(body, {a, normalized(b - a), distance(a, b)}, tuning::float_slop / 2);
    });
    return inside;
  });
}

}  // namespace

bool has_room(const Body& body, const Walls& walls) {
  return walls.is_clear(body.centre, body.lane) && !cuts_a_wall(body, walls);
}

void meet_walls(Body& body, const FloatState& before, const Walls& walls) {
  body.on_wall = false;
  bool clear = false;
  for (int pass = 0; pass < most_contact_passes && !clear; ++pass) {
    clear = push_out_of_walls(body, walls) < contact_margin;
  }
  const float travel =
      distance(body.centre, before.centre) + distance(body.axis, before.axis) * body.half_length;
  // Only a short move to a clear place is made: that is the guarantee that no wall is passed.
  const bool allowed = travel < tuning::longest_float_move && !cuts_a_wall(body, walls);
  if (!allowed) {
    static_cast<FloatState&>(body) = {.centre = before.centre, .axis = before.axis};
  }
}

void meet(Body& one, Body& other) {
  const float furthest = one.half_length + one.radius + other.half_length + other.radius;
  const Vec2 apart = one.centre - other.centre;
  if (dot(apart, apart) > furthest * furthest || pass_unfelt(one.lane, other.lane)) {
    return;
  }
  const bool alike = are_like_discs(one, other);
  const float reach =
      (one.radius + other.radius) * (alike ? 1 - std::max(one.give, other.give) : 1);
  for_each_approach(one, other.core(), [&](Vec2 point, Vec2 offset) {
    const float depth = reach - length(offset);
    if (alike && depth > -contact_margin) {
      one.on_its_like = other.on_its_like = true;
    }
    if (depth <= 0) {
      return;
    }
    const Vec2 normal = offset == Vec2{} ? Vec2{1, 0} : normalized(offset);
    const Vec2 arm = point - one.centre;
    const Vec2 other_arm = point - offset - other.centre;
    const float ease = std::max(one.ease_at(arm, normal) + other.ease_at(other_arm, normal),
                                std::min(one.ease.y, other.ease.y) * least_leverage);
    const float closing = dot(other.velocity_at(other_arm) - one.velocity_at(arm), normal);
    const Vec2 impulse = normal * (std::max(closing, 0.0F) / ease);
    one.kick(arm, impulse);
    other.kick(other_arm, -impulse);
    // Floats that began on top of each other part over several substeps.
    const Vec2 shove = normal * (std::min(depth, tuning::float_slop) / ease);
    one.shove(arm, shove);
    other.shove(other_arm, -shove);
  });
}

bool leave_gate(Body& body, int group, const Walls& walls) {
  if (!is_in_gate(body, group, walls)) {
    return true;
  }
  float furthest = 0;
  for (const Walls::Shape& shape : walls.shapes()) {
    furthest = std::max(furthest, shape.wall.group == group ? length(shape.box.size()) : 0);
  }
  int fewest = static_cast<int>((furthest + length(body.box().size())) / escape_stride);
  const Body start = body;
  bool found = false;
  for (int i = 0; i < escape_directions; ++i) {
    const Vec2 way = direction(360.0 * i / escape_directions);
    Body trial = start;
    for (int strides = 1; strides < fewest; ++strides) {
      const FloatState before = trial.state();
      trial.shove({}, way * (escape_stride / trial.ease.y));
      meet_walls(trial, before, walls);
      if (!is_in_gate(trial, group, walls)) {
        body = trial;
        fewest = strides;
        found = true;
      }
    }
  }
  return found;
}

}  // namespace aqueduct::water
