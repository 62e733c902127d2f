#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include <aqueduct/water/fluid.hpp>

#include "edge.hpp"
#include "tuning.hpp"

namespace aqueduct::water {

/// What the walls do to a particle at one place: the density that they add, the x and y of their
/// push for each unit of pressure, and the squared distance to them, up to slide_reach.
using WallSample = float __attribute__((vector_size(16)));

/// The index of the step that holds `at`, kept within 0 and `last`.
inline int step_at(float at, float step, int last) {
  return static_cast<int>(std::clamp(at / step, 0.0F, static_cast<float>(last)));
}

/// The walls, baked into square tiles of samples. Open space shares one blank tile.
class Walls {
 public:
  static constexpr float nodes_per_d = 2;
  static constexpr int tile_shift = 3;
  static constexpr int tile_cells = 1 << tile_shift;
  static constexpr float node_pitch = 1 / nodes_per_d;
  static constexpr float tile_size = tile_cells * node_pitch;
  /// A tile repeats its neighbours' first nodes, so that blending never leaves it.
  static constexpr int tile_side = tile_cells + 1;
  /// The most by which a blend of squared distances exceeds the true one: half a cell's diagonal.
  static constexpr float blend_error = 0.5F / (nodes_per_d * nodes_per_d);

  struct Shape {
    Wall wall;
    Rect box;
    Rect surroundings;  ///< Holds every point of the scene that is within 1 d of the wall.
    bool open = false;
  };

  explicit Walls(const Scene& scene);

  /// Bakes again if anything changes, in the storage that it has.
  void set_open(int group, bool open);
  bool is_open(int group) const;
  std::span<const Shape> shapes() const { return shapes_; }

  /// Whether a particle may be put there.
  bool is_clear(Vec2 point, Lane lane, float gap = tuning::wall_gap) const;
  /// Where an open point ends up if it is moved, sliding along any wall in the way.
  Vec2 carry(Vec2 point, Vec2 move, Lane lane) const;
  /// Every edge within slide_reach of the point, and perhaps others.
  std::span<const Edge> edges_near(Vec2 point, Lane lane) const;

  /// An area of blank tiles, perhaps empty, that reaches along a row of particles from the point.
  Rect clearing_from(Vec2 point) const;

  Vec2 origin() const { return origin_; }
  int columns() const { return columns_; }
  int rows() const { return rows_; }
  int tiles_per_lane() const { return columns_ * rows_; }
  /// For each tile, lane by lane and row by row, the index of its first sample; 0 in open space.
  const std::int32_t* tiles() const { return tiles_.data(); }
  const WallSample* samples() const { return samples_.data(); }

 private:
  class Baker;

  /// The baker's storage, kept only if a wall can switch.
  struct Scratch {
    std::vector<float> distances;
    std::vector<float> common_distances;
    std::vector<std::pair<int, int>> crossings;
    std::vector<std::pair<int, Edge>> touches;
  };

  void bake();

  Vec2 origin_;
  int columns_;
  int rows_;
  std::vector<Shape> shapes_;
  std::vector<std::int32_t> tiles_;
  std::vector<WallSample> samples_;
  std::vector<std::uint32_t> first_edge_;  ///< For each tile, and one past the last.
  std::vector<Edge> edges_;
  std::vector<std::uint8_t> blanks_;  ///< How many blank tiles follow on from each, in its row.
  Scratch scratch_;
};

}  // namespace aqueduct::water
