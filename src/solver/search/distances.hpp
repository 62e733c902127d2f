#pragma once

#include <array>

#include "model/flow.hpp"
#include "search/choices.hpp"

namespace aqueduct::solver {

/// A hopeful guess at what it costs to lead water from anywhere to one reservoir. It supposes an
/// endless dock, and that any jet can be thrown.
class Distances {
 public:
  static constexpr float unreachable = 1000;

  Distances(const puzzle::Level& level, const Choices& choices, std::size_t reservoir, Air air);

  float from(const LooseEnd& end) const;
  Work work() const { return steps_ / steps_in_a_work; }

 private:
  static constexpr Work steps_in_a_work = 100;

  bool improve(Cell cell, const Choices& choices);
  float entering(Port inlet) const;
  float leaving(Port outlet) const;
  float flying(Cell cell, int heading) const;
  float through(Port inlet, const std::vector<PlacedTile>& tiles) const;

  const puzzle::Level* level_;
  Air air_;
  Grid<std::array<float, 4>> by_pipe_;
  Grid<std::array<float, 3>> by_air_;  ///< For each heading, from a cell that is left empty.
  Work steps_ = 0;
};

}  // namespace aqueduct::solver
