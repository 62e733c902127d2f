#pragma once

#include <aqueduct/water/fluid.hpp>

#include "edge.hpp"

/// The geometry of a wall's outline.
namespace aqueduct::water {

template <class Visit>
void for_each_side(const Wall& wall, Visit visit) {
  for (std::size_t i = 0; i < wall.outline.size(); ++i) {
    visit(wall.outline[i == 0 ? wall.outline.size() - 1 : i - 1], wall.outline[i]);
  }
}

inline bool spans(Vec2 a, Vec2 b, float y) {
  return (a.y <= y) != (b.y <= y);
}

inline float x_at(Vec2 a, Vec2 b, float y) {
  return a.x + (b.x - a.x) * ((y - a.y) / (b.y - a.y));
}

inline bool solid_at(const Wall& wall, Vec2 point) {
  bool solid = wall.hollow;
  for_each_side(wall, [&](Vec2 a, Vec2 b) {
    solid ^= spans(a, b, point.y) && x_at(a, b, point.y) < point.x;
  });
  return solid;
}

inline bool stops(const Wall& wall, Lane lane) {
  return wall.lane == Lane::none || wall.lane == lane;
}

/// The least rectangle around the outline.
inline Rect box_of(const Wall& wall) {
  Vec2 least = wall.outline.empty() ? Vec2{} : wall.outline.front();
  Vec2 most = least;
  for (const Vec2 corner : wall.outline) {
    least = {std::min(least.x, corner.x), std::min(least.y, corner.y)};
    most = {std::max(most.x, corner.x), std::max(most.y, corner.y)};
  }
  return {least.x, least.y, most.x - least.x, most.y - least.y};
}

inline Rect box_around(const Rect& one, const Rect& other) {
  const Vec2 least{std::min(one.x, other.x), std::min(one.y, other.y)};
  return {least.x, least.y, std::max(one.right(), other.right()) - least.x,
          std::max(one.bottom(), other.bottom()) - least.y};
}

/// Whether the point is in the wall or nearer to it than `gap`.
inline bool within(const Wall& wall, Vec2 point, float gap) {
  bool close = false;
  for_each_side(wall, [&](Vec2 a, Vec2 b) {
    close |= length(Edge{a, normalized(b - a), distance(a, b)}.offset_to(point)) < gap;
  });
  return close || solid_at(wall, point);
}

}  // namespace aqueduct::water
