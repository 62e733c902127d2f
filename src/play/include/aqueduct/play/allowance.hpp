#pragma once

#include <algorithm>

#include <aqueduct/base/time.hpp>

namespace aqueduct::game {

/// How much of a long job a frame takes on. It begins at the least, is doubled while frames keep up
/// with the display, and is halved after a slow one, so that a slow device still answers.
template <typename Work>
class Allowance {
 public:
  Allowance(Work least, Work most) : least_(least), most_(most) {}

  /// For the next frame of the job, given how long its last one took.
  Work after(Milliseconds last_frame) {
    display_period_ = std::clamp(last_frame, at_60_hz, display_period_);
    if (last_frame < display_period_ * leeway) work_ *= 2;
    if (last_frame > slow_frame) work_ /= 2;
    return work_ = std::clamp(work_, least_, most_);
  }

 private:
  static constexpr Milliseconds at_60_hz{1000.0 / 60};
  static constexpr Milliseconds at_30_hz{1000.0 / 30};
  /// Any later frame has no time to spare, since the next slice may be of twice as dear a kind.
  static constexpr double leeway = 1.2;
  static constexpr Milliseconds slow_frame{60};

  Work least_;
  Work most_;
  Work work_{};
  Milliseconds display_period_ = at_30_hz;  ///< The shortest frame so far.
};

}  // namespace aqueduct::game
