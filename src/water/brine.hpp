#pragma once

#include <cstdint>
#include <vector>

#include "groups.hpp"

namespace aqueduct::water {

struct World;

/// Particles under load lock together like grains, firmly enough to hold brine up for ever, or in a
/// heap. One drop is like another, so brine gets down by changing places with fresh water instead.
class Sinking {
 public:
  /// What the search leaves for a particle, unless it is the index of fresh water under it.
  static constexpr std::int32_t away_from_fresh = -1;
  static constexpr std::int32_t beside_fresh = -2;

  /// With no capacity it leaves the face between the liquids as it lies.
  explicit Sinking(int capacity);

  /// Called once a round.
  bool is_due();
  /// Follows the search, while the neighbours are good.
  void trade_places(World& world);

 private:
  struct Entry {
    auto operator<=>(const Entry&) const = default;

    int face = 0;
    float height = 0;
    int particle = 0;
  };

  void find_faces(const World& world);
  /// Moves a little of the highest brine on each face to where its lowest fresh water is.
  void level_faces(World& world);

  int rounds_waited_ = 0;
  Groups faces_;  ///< Slow particles, joined wherever brine feels fresh water.
  std::vector<bool> on_face_;
  std::vector<Entry> entries_;
};

}  // namespace aqueduct::water
