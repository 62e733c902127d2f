#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include <aqueduct/puzzle/board.hpp>
#include <aqueduct/puzzle/outline.hpp>
#include <aqueduct/water/fluid.hpp>

namespace aqueduct::puzzle {

/// Finds where most of the spilled water went astray: the place where it struck a reservoir or
/// another source's water, or else the mouth that it last came out of. Particles have no identity,
/// so each mouth dyes the patches just inside it, and moving water carries dye from patch to patch.
class SpillFinder {
 public:
  SpillFinder(const Level& level, const Board& board, const Rect& bounds);

  /// Call after every step.
  void watch(const water::Fluid& fluid);

  std::optional<Vec2> spill_place() const;

 private:
  struct Dye {
    Vec2 place;
    int source = 0;
    bool has_struck = false;  ///< Only the first blow counts: the rest follow from it.
  };

  enum class Site { air, mouth, rock, reservoir };

  struct Patch {
    std::optional<Dye> dye;
    Site site = Site::air;
    int dyed_at_step = 0;
  };

  struct Suspect {
    Vec2 place;
    int votes = 0;
  };

  void dye(const Outline& outline, int source = 0);
  void mark_round(Cell cell, Site site);
  void carry(Dye carried, Vec2 to);
  void blame(Vec2 place);
  Patch& patch_at(Vec2 point);

  Rect bounds_;
  int cols_;
  int rows_;
  std::vector<Patch> patches_;
  std::vector<Suspect> suspects_;
  int step_ = 0;
  bool spilled_ = false;
};

}  // namespace aqueduct::puzzle
