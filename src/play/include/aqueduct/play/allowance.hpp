#pragma once

#include <algorithm>

#include <aqueduct/base/time.hpp>

namespace aqueduct::game {

/// How much of a long job a frame takes on. It begins at the least, and is doubled after a quick
/// frame and halved after a slow one, so that a slow device still answers.
template <typename Work>
class Allowance {
 public:
  Allowance(Work least, Work most) : least_(least), most_(most) {}

  /// For the next frame of the job, given how long its last one took.
  Work after(Milliseconds last_frame) {
    if (last_frame < quick_frame) work_ *= 2;
    if (last_frame > slow_frame) work_ /= 2;
    return work_ = std::clamp(work_, least_, most_);
  }

 private:
  /// A display of 30 Hz has time to spare.
  static constexpr Milliseconds quick_frame{36};
  static constexpr Milliseconds slow_frame{60};

  Work least_;
  Work most_;
  Work work_{};
};

}  // namespace aqueduct::game
