#pragma once

#include "scenes.hpp"

/// How closely the water of the standard scenes behaves like the real thing.
namespace aqueduct::bench {

struct TankQuality {
  double loss = 0;    ///< The share of its height that the water has lost.
  double squash = 0;  ///< How much denser its bottom is than its top, as a share.
  double jitter = 0;  ///< RMS speed, in d/s.
};

TankQuality tank_quality(const water::Particles& particles);

/// The difference in level between the U-tube's legs, in d.
double leg_difference(const water::Particles& particles, int bore);

/// The particles in each of the tee's two bins.
struct TeeSplit {
  int left = 0;
  int right = 0;
};

TeeSplit tee_split(const water::Particles& particles);

/// The level that water of this width stands at, from its particles' heights.
double surface_level(std::vector<float> heights, double width);

/// The share of the particles that lie over 2 d to the wrong side of a level face between the
/// liquids.
double share_unsettled(const water::Particles& particles, Vec2 up = {0, 1});

/// The mean draught of the `floats` scene's discs, as a share of Archimedes'.
double mean_draught(const water::Particles& particles, std::span<const Vec2> centres);

/// Runs the dam break, and gives the RMS relative error of its front against the experiment.
double dam_front_error();

/// The particles that are outside the scene's outline, or have left its bounds altogether.
int leaks(const WaterScene& scene, const water::Fluid& fluid);

bool encloses(std::span<const Vec2> outline, Vec2 point);

}  // namespace aqueduct::bench
