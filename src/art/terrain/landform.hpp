#pragma once

#include <aqueduct/puzzle/level.hpp>

#include "pen.hpp"

namespace aqueduct::art {

/// The shape of a level's ground, in d, from front to back. The water meets only the crags: it
/// runs down between any two, in front of the cliff that joins them.
struct Landform {
  struct Crag {
    puzzle::Cell cell;
    Points outline;
    bool is_buried = false;  ///< A rock or a tank stands on it.
  };

  std::vector<Crag> crags;
  std::vector<Points> ribs;     ///< Of the cliff, down from each crag to what bears it.
  std::vector<Points> cliff;    ///< Parts that overlap.
  std::vector<Points> brows;    ///< The lines along which the cliff meets the sky.
  std::vector<Points> pillars;  ///< Further back, under whatever would hang in the air.
};

/// The land goes on past the board, to the sides and the bottom of `extent`.
Landform landform_of(const puzzle::Level& level, Rect extent);

/// The lowest point of the brow between a rock and the one to the east of it.
Vec2 saddle_east_of(puzzle::Cell rock);

}  // namespace aqueduct::art
