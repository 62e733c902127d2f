#pragma once

#include "world.hpp"

namespace aqueduct::water {

/// The passes, compiled for one instruction set. Each gives the same bits in all of them.
struct Kernels {
  /// Runs a round's substeps, having found the neighbours afresh if they may have changed.
  void (*run_round)(World& world);
  /// The first particle from `from` on that is inside the area (or outside it), or else the count.
  int (*find)(const Pool& pool, int from, const Rect& area, bool inside);
};

Kernels kernels_for(Simd simd);

}  // namespace aqueduct::water
