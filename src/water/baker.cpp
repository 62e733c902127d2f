#include <algorithm>
#include <array>
#include <bitset>
#include <cmath>
#include <limits>
#include <utility>

#include "shape.hpp"
#include "tuning.hpp"
#include "walls.hpp"

namespace aqueduct::water {
namespace {

constexpr float node_pitch = Walls::node_pitch;
constexpr float far_squared = slide_reach * slide_reach;
/// How many nodes to each side lie within a particle's reach.
constexpr int apron = 3;
static_assert((apron + 1) * node_pitch >= tuning::reach);
constexpr int taps = 2 * apron + 1;
constexpr int patch_side = Walls::tile_side + 2 * apron;

/// What one solid node adds to a sample, for each place of the node around the sample.
constexpr auto stencil = [] {
  std::array<std::array<WallSample, taps>, taps> result{};
  constexpr float mass = tuning::wall_weight * node_pitch * node_pitch;
  for (int row = 0; row < taps; ++row) {
    for (int column = 0; column < taps; ++column) {
      const Vec2 away =
          Vec2{static_cast<float>(apron - column), static_cast<float>(apron - row)} * node_pitch;
      const float q = std::max(tuning::reach_squared - dot(away, away), 0.0F);
      const Vec2 push = away * (tuning::wall_push * mass * q * q);
      result[row][column] = WallSample{mass * q * q * q, push.x, push.y, 0};
    }
  }
  return result;
}();

}  // namespace

/// Draws the walls on a grid of squared distances, then blurs that into the tiles that need it.
/// Nothing that it finds for a tile depends on which other tiles are baked with it.
class Walls::Baker {
 public:
  /// The tiles must lie in one plot.
  Baker(Walls& walls, const TileSpan& tiles)
      : walls_(walls),
        baked_(tiles),
        drawn_(
            TileSpan{tiles.left - 1, tiles.top - 1, tiles.right + 1, tiles.bottom + 1}.shared_with(
                {0, 0, walls.columns_ - 1, walls.rows_ - 1})),
        width_(walls.columns_ * tile_cells),
        height_(walls.rows_ * tile_cells),
        left_(drawn_.left * tile_cells),
        top_(drawn_.top * tile_cells),
        distances_(walls.canvas_) {
    distances_.resize(std::size_t{canvas_side} * canvas_side);
  }

  /// Files the edges, and gives a slot to each tile that needs one.
  void plan() {
    for_each_lane([&](Lane lane) {
      needs_ = {};
      for_each_tile(baked_, [&](int column, int row) { edges_of(column, row).clear(); });
      for_each_shape(lane, [&](const Shape& shape) {
        for_each_side(shape.wall, [&](Vec2 a, Vec2 b) { claim(a, b, shape.open); });
      });
      for_each_tile(baked_, [&](int column, int row) { finish_tile(column, row); });
    });
    count_blanks();
  }

  /// Fills the slots that are in use.
  void bake() {
    for_each_lane([&](Lane lane) {
      bool drawn = false;
      for_each_tile(baked_, [&](int column, int row) {
        const int tile = first_tile_ + row * walls_.columns_ + column;
        const std::int32_t slot = walls_.slots_[tile];
        if (slot == 0 || walls_.tiles_[tile] != slot) {
          return;
        }
        if (!std::exchange(drawn, true)) {
          draw(lane);
        }
        blur(patch_at(column, row), &walls_.samples_[slot]);
      });
    });
  }

 private:
  /// A plot, and a tile all round it.
  static constexpr int canvas_side = (plot_side + 2) * tile_cells;
  using NodeRow = std::bitset<canvas_side>;

  /// What the walls of the lane being baked need of a tile.
  struct Needs {
    bool samples = false;
    bool slot = false;      ///< Counts open walls too,
    std::size_t edges = 0;  ///< and so does this.
  };

  template <class Visit>
  void for_each_lane(Visit visit) {
    for (const Lane lane : {Lane::none, Lane::over, Lane::under}) {
      first_tile_ = static_cast<int>(lane) * walls_.tiles_per_lane();
      if (first_tile_ < std::ssize(walls_.tiles_)) {
        visit(lane);
      }
    }
  }

  template <class Visit>
  static void for_each_tile(const TileSpan& tiles, Visit visit) {
    for (int row = tiles.top; row <= tiles.bottom; ++row) {
      for (int column = tiles.left; column <= tiles.right; ++column) {
        visit(column, row);
      }
    }
  }

  template <class Visit>
  void for_each_shape(Lane lane, Visit visit) const {
    for (const Shape& shape : walls_.shapes_) {
      if (shape.wall.lane == lane && !shape.felt_in.shared_with(baked_).empty()) {
        visit(shape);
      }
    }
  }

  /// Calls `visit(column, row, edge, touchable)` for those of the tiles that feel the side.
  template <class Visit>
  void trace(Vec2 a, Vec2 b, const TileSpan& tiles, Visit visit) const {
    const Rect box{std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x),
                   std::abs(a.y - b.y)};
    const Rect felt = box.moved(-walls_.origin_).grown(tuning::reach + node_pitch);
    const TileSpan near = tiles.shared_with({step_at(felt.x, tile_size, walls_.columns_ - 1),
                                             step_at(felt.y, tile_size, walls_.rows_ - 1),
                                             step_at(felt.right(), tile_size, walls_.columns_ - 1),
                                             step_at(felt.bottom(), tile_size, walls_.rows_ - 1)});
    if (a == b || near.empty()) {
      return;
    }
    const Edge edge{a, normalized(b - a), distance(a, b)};
    const float half_breadth = (std::abs(edge.along.x) + std::abs(edge.along.y)) * tile_size / 2;
    for_each_tile(near, [&](int column, int row) {
      const Vec2 corner = corner_of(column, row);
      const Rect area{corner.x, corner.y, tile_size, tile_size};
      const float clear = std::abs(cross(edge.along, area.centre() - a)) - half_breadth;
      if (clear < tuning::reach + node_pitch) {
        visit(column, row, edge, clear < slide_reach && area.grown(slide_reach).overlaps(box));
      }
    });
  }

  /// Marks the tiles that feel the side, and files it in those where a particle could touch it.
  void claim(Vec2 a, Vec2 b, bool open) {
    trace(a, b, baked_, [&](int column, int row, const Edge& edge, bool touchable) {
      Needs& needs = needs_of(column, row);
      needs.slot = true;
      needs.samples |= !open;
      needs.edges += touchable ? 1 : 0;
      if (touchable && !open) {
        edges_of(column, row).push_back(edge);
      }
    });
  }

  void draw(Lane lane) {
    std::fill_n(distances_.begin(), (drawn_.bottom + 1 - drawn_.top) * tile_cells * canvas_side,
                far_squared);
    solid_ = {};
    const auto draw_shape = [&](const Shape& shape) {
      if (shape.open) {
        return;
      }
      fill(shape.wall);
      for_each_side(shape.wall, [&](Vec2 a, Vec2 b) {
        trace(a, b, drawn_, [&](int column, int row, const Edge& edge, bool touchable) {
          if (touchable) {
            measure(
                edge, corner_of(column, row),
                &distances_[(row * tile_cells - top_) * canvas_side + column * tile_cells - left_]);
          }
        });
      });
    };
    for_each_shape(Lane::none, draw_shape);
    if (lane != Lane::none) {
      for_each_shape(lane, draw_shape);
    }
  }

  /// Notes every node in the wall's solid: those past an odd number of crossings of their row.
  void fill(const Wall& wall) {
    const NodeRow all = ~NodeRow();
    std::array<NodeRow, canvas_side> inside{};
    for_each_side(wall, [&](Vec2 from, Vec2 to) {
      const Vec2 a = from - walls_.origin_;
      const Vec2 b = to - walls_.origin_;
      const int first = std::max(step_at(std::min(a.y, b.y), node_pitch, height_), top_);
      const int last =
          std::min(step_at(std::max(a.y, b.y), node_pitch, height_ - 1), top_ + canvas_side - 1);
      for (int row = first; row <= last; ++row) {
        if (const float y = static_cast<float>(row) * node_pitch; spans(a, b, y)) {
          const int column = step_at(x_at(a, b, y) + node_pitch, node_pitch, width_);
          inside[row - top_] ^= all << std::max(column - left_, 0);
        }
      }
    });
    for (int row = 0; row < canvas_side; ++row) {
      solid_[row] |= wall.hollow ? ~inside[row] : inside[row];
    }
  }

  /// A lane shares every tile that its own walls leave alone, and has the common edges too.
  void finish_tile(int column, int row) {
    const Needs& needs = needs_of(column, row);
    const int common = row * walls_.columns_ + column;
    const int tile = first_tile_ + common;
    std::vector<Edge>& edges = walls_.edges_[tile];
    std::ranges::reverse(edges);
    edges.reserve(needs.edges + (tile == common ? 0 : walls_.edges_[common].capacity()));
    if (tile != common) {
      edges.insert(edges.end(), walls_.edges_[common].begin(), walls_.edges_[common].end());
    }
    std::int32_t& slot = walls_.slots_[tile];
    if (needs.slot && slot == 0) {
      slot = take_slot();
    } else if (!needs.slot && slot != 0) {
      walls_.free_slots_.push_back(std::exchange(slot, 0));
    }
    if (needs.samples) {
      walls_.tiles_[tile] = slot;
    } else {
      walls_.tiles_[tile] = tile == common ? 0 : walls_.tiles_[common];
    }
  }

  std::int32_t take_slot() {
    if (walls_.free_slots_.empty()) {
      return walls_.slots_made_++ * tile_side * tile_side;
    }
    const std::int32_t slot = walls_.free_slots_.back();
    walls_.free_slots_.pop_back();
    return slot;
  }

  Vec2 corner_of(int column, int row) const {
    return walls_.origin_ + Vec2{static_cast<float>(column), static_cast<float>(row)} * tile_size;
  }

  Needs& needs_of(int column, int row) { return needs_[row - baked_.top][column - baked_.left]; }

  std::vector<Edge>& edges_of(int column, int row) {
    return walls_.edges_[first_tile_ + row * walls_.columns_ + column];
  }

  static void measure(const Edge edge, Vec2 corner, float* nodes) {
    for (int row = 0; row < tile_cells; ++row, nodes += canvas_side) {
      for (int column = 0; column < tile_cells; ++column) {
        const Vec2 offset = edge.offset_to(
            corner + Vec2{static_cast<float>(column), static_cast<float>(row)} * node_pitch);
        nodes[column] = std::min(nodes[column], dot(offset, offset));
      }
    }
  }

  void count_blanks() {
    constexpr int most = std::numeric_limits<std::uint8_t>::max();
    for (int row = baked_.top; row <= baked_.bottom; ++row) {
      int blanks = 0;
      for (int column = walls_.columns_ - 1; column >= 0; --column) {
        const int tile = row * walls_.columns_ + column;
        blanks = walls_.tiles_[tile] == 0 ? std::min(blanks + 1, most) : 0;
        walls_.blanks_[tile] = static_cast<std::uint8_t>(blanks);
      }
    }
  }

  /// The nodes that a tile's samples are made from.
  struct Patch {
    std::array<std::array<float, patch_side>, patch_side> squared_distance;
    std::array<std::array<WallSample, patch_side>, patch_side> solidity;  ///< In all four places.
    std::array<bool, patch_side> blank_row;
  };

  Patch patch_at(int tile_column, int tile_row) const {
    Patch patch;
    for (int row = 0; row < patch_side; ++row) {
      const int y = std::clamp(tile_row * tile_cells + row - apron, 0, height_ - 1) - top_;
      float nearest = far_squared;
      for (int column = 0; column < patch_side; ++column) {
        const int x = std::clamp(tile_column * tile_cells + column - apron, 0, width_ - 1) - left_;
        const float squared = solid_[y][x] ? 0 : distances_[y * canvas_side + x];
        // Solidity fades over exactly one node, so a face weighs the same wherever it cuts the
        // grid.
        const float solidity = std::max(1 - std::sqrt(squared) * nodes_per_d, 0.0F);
        patch.squared_distance[row][column] = squared;
        patch.solidity[row][column] = WallSample{solidity, solidity, solidity, solidity};
        nearest = std::min(nearest, squared);
      }
      patch.blank_row[row] = nearest >= node_pitch * node_pitch;
    }
    return patch;
  }

  static void blur(const Patch& patch, WallSample* samples) {
    for (int row = 0; row < tile_side; ++row) {
      std::array<WallSample, tile_side> sums{};
      for (int down = 0; down < taps; ++down) {
        for (int across = 0; across < taps && !patch.blank_row[row + down]; ++across) {
#pragma GCC unroll 9
          for (int column = 0; column < tile_side; ++column) {
            sums[column] += stencil[down][across] * patch.solidity[row + down][column + across];
          }
        }
      }
#pragma GCC unroll 9
      for (int column = 0; column < tile_side; ++column) {
        const float squared_distance = patch.squared_distance[row + apron][column + apron];
        *samples++ = sums[column] + WallSample{0, 0, 0, squared_distance};
      }
    }
  }

  Walls& walls_;
  TileSpan baked_;
  TileSpan drawn_;  ///< Has the nodes that those tiles' samples are made from.
  int width_;       ///< Of the whole grid, in nodes.
  int height_;
  int left_;  ///< The first node that is drawn.
  int top_;
  int first_tile_ = 0;  ///< Of the lane being baked.
  std::array<std::array<Needs, plot_side>, plot_side> needs_;
  std::vector<float>& distances_;
  std::array<NodeRow, canvas_side> solid_;
};

void Walls::bake_stale() {
  for (const TileSpan& tiles : stale_) {
    if (!tiles.empty()) {
      Baker(*this, tiles).plan();
    }
  }
  samples_.resize(static_cast<std::size_t>(slots_made_) * tile_side * tile_side);
  for (TileSpan& tiles : stale_) {
    if (!tiles.empty()) {
      Baker(*this, std::exchange(tiles, {})).bake();
    }
  }
}

}  // namespace aqueduct::water
