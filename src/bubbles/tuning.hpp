#pragma once

#include <aqueduct/base/time.hpp>

namespace aqueduct::bubbles::tuning {

/// Of pushing apart, each time that bubbles are placed.
inline constexpr int steps = 100;
/// A blocked push tries this many, evenly spaced round the circle.
inline constexpr int directions = 18;
/// What is left of a bubble's alpha after a step. At 0.99 a third outlasts the bubble's own
/// arrival, and the next one shoves text that is being read.
inline constexpr float alpha_decay = 0.95F;
/// A push this much weakened could not move a bubble by a pixel.
inline constexpr float least_alpha = 0.001F;

/// Sizes and distances enter the force in this unit, and a force of 1 moves a pixel a step.
inline constexpr float pixels_a_unit = 100;
inline constexpr float least_distance = 0.01F;
inline constexpr float greatest_force = 30;
inline constexpr float gravity = 10;

/// A bubble goes back towards its speaker when that brings it this much nearer. One that is being
/// read needs a better reason than one that has yet to appear.
inline constexpr float slack_when_new = 30;
inline constexpr float slack_when_shown = 120;

inline constexpr Milliseconds pop_time{220};
inline constexpr Milliseconds glide_time{300};
/// The eye follows a jump this short, so the bubble need not pop in afresh.
inline constexpr float longest_hop = 40;

}  // namespace aqueduct::bubbles::tuning
