#pragma once

#include <string>
#include <vector>

#include <aqueduct/base/random.hpp>
#include <aqueduct/gaze/selector.hpp>

namespace aqueduct::gaze {

constexpr Rect full_hd{0, 0, 1920, 1080};

constexpr Rect box_a{400, 400, 200, 200};
constexpr Rect box_b{600, 400, 200, 200};
constexpr Vec2 on_a = box_a.centre();
constexpr Vec2 on_b = box_b.centre();
constexpr Vec2 on_nothing{1400, 800};

using Ids = std::vector<std::string>;

/// Close to a normal distribution, with that standard deviation on each axis.
Vec2 scatter(Random& random, float deviation);

/// A made-up person and tracker in front of a selector, which starts with the targets a and b.
struct Viewer {
  explicit Viewer(double hertz = 60, Settings settings = {});

  /// Each returns the ids that were selected meanwhile. Times are in milliseconds.
  Ids look(std::optional<Vec2> point, double time);
  Ids glide(Vec2 from, Vec2 to, double time);
  Ids lose(double time) { return look(std::nullopt, time); }

  /// As trackers report one: the point is dragged down, lost, and comes back up.
  Ids blink(Vec2 point);

  /// As a patchy tracker reports a look: one sample, then a loss of 120 ms, over and over.
  Ids flicker(Vec2 point, double time);

  /// No samples, while the game's frames go on.
  void silence(double time);

  /// The time from the first sample at the point to a selection; infinite if there is none in 8 s.
  double time_to_select(Vec2 point);

  Selector selector;
  double period;
  double now = 0;
  float jitter = 0;
  Random random{1};
};

}  // namespace aqueduct::gaze
