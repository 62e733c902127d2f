#include "walls.hpp"

#include <algorithm>

#include "shape.hpp"
#include "tuning.hpp"

namespace aqueduct::water {
namespace {

/// A particle is retired only once a round, so the tiles cover a round's travel past the bounds.
constexpr float overhang = max_speed * tuning::round_seconds + 0.5F;

}  // namespace

Walls::Walls(const Scene& scene)
    : origin_(scene.bounds.grown(overhang).corner()),
      columns_(static_cast<int>(scene.bounds.grown(overhang).w / tile_size) + 1),
      rows_(static_cast<int>(scene.bounds.grown(overhang).h / tile_size) + 1),
      tiles_(static_cast<std::size_t>(tiles_per_lane()) * (scene.lanes.empty() ? 1 : 3)),
      first_edge_(tiles_.size() + 1),
      blanks_(tiles_per_lane()) {
  shapes_.reserve(scene.walls.size());
  for (const Wall& wall : scene.walls) {
    const Rect box = box_of(wall);
    shapes_.push_back({wall, box, wall.hollow ? scene.bounds.grown(overhang) : box.grown(1)});
  }
  // With every group shut, this bake needs the most storage that any will.
  bake();
  if (std::ranges::all_of(scene.walls, [](const Wall& wall) { return wall.group == 0; })) {
    scratch_ = {};
  }
}

void Walls::set_open(int group, bool open) {
  bool changed = false;
  for (Shape& shape : shapes_) {
    if (group != 0 && shape.wall.group == group && shape.open != open) {
      shape.open = open;
      changed = true;
    }
  }
  if (changed) {
    bake();
  }
}

bool Walls::is_open(int group) const {
  return std::ranges::any_of(
      shapes_, [&](const Shape& shape) { return shape.open && shape.wall.group == group; });
}

bool Walls::is_clear(Vec2 point, Lane lane, float gap) const {
  const auto touches = [&](const Edge& edge) { return length(edge.offset_to(point)) < gap; };
  return std::ranges::none_of(edges_near(point, lane), touches) &&
         std::ranges::none_of(shapes_, [&](const Shape& shape) {
           return shape.surroundings.contains(point) && !shape.open && stops(shape.wall, lane) &&
                  solid_at(shape.wall, point);
         });
}

Vec2 Walls::carry(Vec2 point, Vec2 move, Lane lane) const {
  const int parts = static_cast<int>(length(move) / tuning::longest_move) + 1;
  const Vec2 velocity = move / (static_cast<float>(parts) * tuning::dt);
  for (int part = 0; part < parts; ++part) {
    point = slide({point, velocity}, edges_near(point, lane)).position;
  }
  return point;
}

Rect Walls::clearing_from(Vec2 point) const {
  constexpr float rounding = 0.05F;
  const Vec2 at = point - origin_;
  const int top = step_at(at.y - tuning::reach, tile_size, rows_ - 1);
  const int bottom = std::min(top + 1, rows_ - 1);
  const int first = step_at(at.x, tile_size, columns_ - 1);
  const int blanks = std::min(blanks_[top * columns_ + first], blanks_[bottom * columns_ + first]);
  const auto length_of = [](int tiles) { return static_cast<float>(tiles) * tile_size; };
  return Rect{length_of(first), length_of(top), length_of(blanks), length_of(bottom + 1 - top)}
      .moved(origin_)
      .grown(-rounding);
}

std::span<const Edge> Walls::edges_near(Vec2 point, Lane lane) const {
  const int tile = static_cast<int>(lane) * tiles_per_lane() +
                   step_at(point.y - origin_.y, tile_size, rows_ - 1) * columns_ +
                   step_at(point.x - origin_.x, tile_size, columns_ - 1);
  return {edges_.data() + first_edge_[tile], edges_.data() + first_edge_[tile + 1]};
}

}  // namespace aqueduct::water
