#pragma once

#include <vector>

#include <aqueduct/water/fluid.hpp>

namespace aqueduct::bench {

/// A peer's particles, copied into the layout of ours.
class CopiedParticles {
 public:
  void add(Vec2 place, Vec2 velocity, water::Liquid liquid = water::Liquid::fresh) {
    liquids_.push_back(liquid);
    x_.push_back(place.x);
    y_.push_back(place.y);
    vx_.push_back(velocity.x);
    vy_.push_back(velocity.y);
  }

  water::Particles view() const { return {x_, y_, vx_, vy_, {}, liquids_}; }

 private:
  std::vector<float> x_, y_, vx_, vy_;
  std::vector<water::Liquid> liquids_;
};

/// One engine's water in a standard scene.
class Racer {
 public:
  Racer() = default;
  Racer(const Racer&) = delete;
  Racer& operator=(const Racer&) = delete;
  virtual ~Racer() = default;

  /// Returns the processor time that the frames took, in milliseconds.
  virtual double advance(int frames) = 0;

  /// In d. Valid until the next call.
  virtual water::Particles particles() = 0;
  virtual std::vector<Vec2> float_centres() { return {}; }
};

}  // namespace aqueduct::bench
