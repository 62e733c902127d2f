#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace aqueduct::water {

/// Particles joined into groups, each named by its first particle.
class Groups {
 public:
  explicit Groups(int capacity) : joined_to_(capacity) {}

  /// Makes each particle a group of its own.
  void reset(int count) { std::iota(joined_to_.begin(), joined_to_.begin() + count, 0); }

  void join(int one, int other) {
    const int group = of(one);
    const int other_group = of(other);
    joined_to_[std::max(group, other_group)] = std::min(group, other_group);
  }

  int of(int particle) {
    while (joined_to_[particle] != particle) {
      joined_to_[particle] = joined_to_[joined_to_[particle]];
      particle = joined_to_[particle];
    }
    return particle;
  }

 private:
  std::vector<int> joined_to_;
};

}  // namespace aqueduct::water
