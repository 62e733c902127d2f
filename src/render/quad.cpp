#include "quad.hpp"

#include <span>

#include "pixels.hpp"

namespace aqueduct::render {
namespace {

using Corners = std::vector<Vertex>;

/// Cuts off the part of a polygon where `depth` is below zero.
template <typename Depth>
Corners cut(Corners corners, Depth depth) {
  if (std::ranges::all_of(corners, [&](const Vertex& v) { return depth(v.position) >= 0; }))
    return corners;
  Corners kept;
  kept.reserve(corners.size() + 1);
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Vertex& from = corners[i];
    const Vertex& to = corners[(i + 1) % corners.size()];
    const float here = depth(from.position);
    const float there = depth(to.position);
    if (here >= 0) kept.push_back(from);
    if (here * there >= 0) continue;
    const float share = here / (here - there);
    kept.push_back({mix(from.position, to.position, share), mix(from.local, to.local, share),
                    mix(from.color, to.color, share), from.shape});
  }
  return kept;
}

void add_fan(std::vector<Vertex>& triangles, std::span<const Vertex> corners) {
  for (std::size_t i = 2; i < corners.size(); ++i)
    triangles.insert(triangles.end(), {corners[0], corners[i - 1], corners[i]});
}

}  // namespace

ui::Color premultiplied(ui::Color color) {
  return {color.r * color.a, color.g * color.a, color.b * color.a, color.a};
}

Quad upright_quad(Rect area, Rect local) {
  const auto corner = [&](float across, float down) {
    return Vertex{.position = area.at(across, down), .local = local.at(across, down)};
  };
  return {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)};
}

Quad cut_out(Rect part, Rect extent) {
  const Vec2 corner = part.corner() - extent.corner();
  return upright_quad(
      part, {corner.x / extent.w, corner.y / extent.h, part.w / extent.w, part.h / extent.h});
}

Quad painted(Quad quad, const ui::Paint& paint, Rect extent) {
  const ui::Color top = premultiplied(paint.top);
  const ui::Color bottom = premultiplied(paint.bottom);
  for (Vertex& vertex : quad) {
    vertex.color = mix(top, bottom, (vertex.position.y - extent.y) / std::max(extent.h, 1.F));
  }
  return quad;
}

Rect bounds_of(const Quad& quad) {
  return bounds_of(
      std::array{quad[0].position, quad[1].position, quad[2].position, quad[3].position});
}

void add_triangles(std::vector<Vertex>& triangles, const Quad& quad) {
  add_fan(triangles, quad);
}

void add_triangles(std::vector<Vertex>& triangles, const Quad& quad, Rect limit) {
  const auto add_part_of = [&](Corners corners) {
    corners = cut(std::move(corners), [&](Vec2 p) { return p.x - limit.x; });
    corners = cut(std::move(corners), [&](Vec2 p) { return limit.right() - p.x; });
    corners = cut(std::move(corners), [&](Vec2 p) { return p.y - limit.y; });
    add_fan(triangles, cut(std::move(corners), [&](Vec2 p) { return limit.bottom() - p.y; }));
  };
  if (quad[0].position.y == quad[1].position.y && quad[2].position.y == quad[3].position.y &&
      quad[0].position.x == quad[3].position.x) {
    add_part_of({quad.begin(), quad.end()});
    return;
  }
  // A bent or tapered quad shades differently if it is split along another diagonal.
  add_part_of({quad[0], quad[1], quad[2]});
  add_part_of({quad[0], quad[2], quad[3]});
}

}  // namespace aqueduct::render
