#pragma once

#include <aqueduct/solver/hinter.hpp>

#include "hints/stretches.hpp"

namespace aqueduct::solver {

/// The player's board and one that wins, each with the water's way over it.
struct Comparison {
  const puzzle::Level& level;
  const puzzle::Board& board;
  const puzzle::Board& goal;
  std::span<const puzzle::TimedFlip> flips;
  std::vector<Stretch> now = stretches_of(level, board, {});
  std::vector<Stretch> wanted = stretches_of(level, goal, flips);
};

/// The most telling thing that is true of laying those pieces along a stretch of the goal.
/// `is_short` is whether the dock can pay for them only by taking back pieces from elsewhere.
Idea idea_of(const Comparison& boards, const Stretch& stretch, std::span<const Piece> laid,
             bool is_short);

}  // namespace aqueduct::solver
