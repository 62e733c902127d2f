#pragma once

#include <box2d/box2d.h>

#include "racer.hpp"
#include "scenes.hpp"

namespace aqueduct::bench {

/// A peer: a scene's water as frictionless Box2D circles.
class Box2dWater : public Racer {
 public:
  explicit Box2dWater(const WaterScene& scene);

  double advance(int frames) override;
  water::Particles particles() override;

 private:
  void add(Vec2 place, Vec2 velocity);

  b2World world_;
  int poured_bore_;
  int frame_ = 0;
  CopiedParticles copied_;
};

}  // namespace aqueduct::bench
