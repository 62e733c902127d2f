#pragma once

#include <algorithm>
#include <cmath>

#include <aqueduct/base/time.hpp>
#include <aqueduct/water/fluid.hpp>

namespace aqueduct::game {

/// Turns the time between frames into whole steps of the water.
class StepClock {
 public:
  /// A frame that is worth more steps than that, at the usual speed, slows the water instead of
  /// making the next frame longer still.
  explicit StepClock(double most_steps_a_frame) : most_steps_(most_steps_a_frame) {}

  int steps_for(Milliseconds elapsed, double speed = 1) {
    owed_ += speed * std::min<double>(seconds_in(elapsed) * water::steps_per_second, most_steps_);
    // Rounding to the nearest step keeps a 60 Hz display at one a frame despite its jitter.
    const double steps = std::floor(owed_ + 0.5);
    owed_ -= steps;
    return static_cast<int>(steps);
  }

 private:
  double most_steps_;
  double owed_ = 0;
};

}  // namespace aqueduct::game
