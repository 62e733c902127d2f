#include "box2d_water.hpp"

#include "cpu_time.hpp"

namespace aqueduct::bench {
namespace {

/// Box2D's tolerances are tuned for bodies of about this size.
constexpr float metres_per_d = 0.25F;
/// Packed hexagonally, circles of this radius fill one unit of area each.
constexpr float circle_radius = 0.5373F;
constexpr int velocity_iterations = 8;
constexpr int position_iterations = 3;

b2Vec2 in_metres(Vec2 point) {
  return {point.x * metres_per_d, point.y * metres_per_d};
}

Vec2 in_d(b2Vec2 point) {
  return {point.x / metres_per_d, point.y / metres_per_d};
}

void add_body(b2World& world, b2BodyType type, Vec2 position, const b2Shape& shape,
              Vec2 velocity = {}) {
  b2BodyDef body;
  body.type = type;
  body.position = in_metres(position);
  body.linearVelocity = in_metres(velocity);
  body.fixedRotation = true;
  b2FixtureDef fixture;
  fixture.shape = &shape;
  fixture.density = 1;
  fixture.friction = 0;
  world.CreateBody(&body)->CreateFixture(&fixture);
}

}  // namespace

Box2dWater::Box2dWater(const WaterScene& scene)
    : world_(in_metres({0, -gravity})), poured_bore_(scene.poured_bore) {
  world_.SetAllowSleeping(false);
  // Continuous collision would only add to Box2D's time.
  world_.SetContinuousPhysics(false);
  Vec2 from = scene.outline.back();
  for (const Vec2 to : scene.outline) {
    b2EdgeShape edge;
    edge.SetTwoSided(in_metres(from), in_metres(to));
    add_body(world_, b2_staticBody, {}, edge);
    from = to;
  }
  for (const Vec2 place : scene.water) {
    add(place, {});
  }
}

void Box2dWater::add(Vec2 place, Vec2 velocity) {
  b2CircleShape circle;
  circle.m_radius = circle_radius * metres_per_d;
  add_body(world_, b2_dynamicBody, place, circle, velocity);
}

double Box2dWater::advance(int frames) {
  return cpu_milliseconds([&] {
    for (const int end = frame_ + frames; frame_ < end; ++frame_) {
      for (const Vec2 place : poured(poured_bore_, frame_)) {
        add(place, pouring_velocity);
      }
      world_.Step(1.0F / water::steps_per_second, velocity_iterations, position_iterations);
    }
  });
}

water::Particles Box2dWater::particles() {
  copied_ = {};
  for (const b2Body* body = world_.GetBodyList(); body != nullptr; body = body->GetNext()) {
    if (body->GetType() == b2_dynamicBody) {
      copied_.add(in_d(body->GetPosition()), in_d(body->GetLinearVelocity()));
    }
  }
  return copied_.view();
}

}  // namespace aqueduct::bench
