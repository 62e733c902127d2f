#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <vector>

#include <aqueduct/base/rect.hpp>

/// A 2D particle fluid. Lengths are in d, the spacing of particles at rest; times are in seconds.
namespace aqueduct::water {

inline constexpr int steps_per_second = 60;

/// No particle moves faster. A fall of 280 d under the default gravity would reach it.
inline constexpr float max_speed = 300;

/// Lets two streams cross: water that is `over` and water that is `under` do not feel each other.
/// Water in no lane feels both, so pressure passes along each.
enum class Lane : std::int32_t { none, over, under };

/// A particle keeps its lane while it is in any area of that lane. Otherwise it takes the lane of
/// the first area that it is in, or none. So a crossing is two areas, one along each pipe's bore,
/// that overlap in the middle and reach at least 3 d beyond it.
struct LaneArea {
  Rect area;
  Lane lane = Lane::none;
};

/// A simple polygon, wound either way, that no particle crosses. Walls may touch and overlap.
struct Wall {
  std::vector<Vec2> outline;
  bool hollow = false;  ///< Solid outside the outline instead of inside: a container.
  int group = 0;        ///< Unless 0, Fluid::set_open takes the wall away and back. It starts shut.
  Lane lane = Lane::none;  ///< Unless none, the wall is solid only for water in this lane.

  bool operator==(const Wall&) const = default;
};

/// Makes particles along a line, but only where there is room, so a backed-up pipe stops it.
/// In a scene with emitters, no water rises more than about 3 d above the highest that it came
/// from.
struct Emitter {
  /// A supply that outlasts weeks of pouring.
  static constexpr int endless = std::numeric_limits<int>::max();

  Vec2 centre;
  Vec2 velocity;  ///< The line lies across this.
  float width = 1;
  int supply = 0;  ///< How many particles it has to give.
};

/// Returns to the pool every particle that enters it. One under 3 d thick can be jumped.
struct Drain {
  Rect area;
};

enum class Simd { best, scalar };

struct Scene {
  Rect bounds;  ///< A particle that leaves goes back to the pool, and counts as escaped.
  Vec2 gravity{0, 160};
  int capacity = 0;  ///< The size of the pool. Emitters wait while it is empty.
  std::vector<Wall> walls;
  std::vector<Emitter> emitters;
  std::vector<Drain> drains;
  std::vector<LaneArea> lanes;
  Simd simd = Simd::best;  ///< Changes the speed, never the result.
  /// Lets a thread share the work while there are thousands of particles, where there is a second
  /// core and this is not a browser. It too changes only the speed.
  bool second_core = false;
};

/// The live particles, in no lasting order. Valid until the fluid next changes.
struct Particles {
  std::span<const float> x, y, vx, vy;
  std::span<const Lane> lanes;  ///< Empty in a scene with no lanes.

  std::size_t size() const { return x.size(); }
  Lane lane(std::size_t index) const { return lanes.empty() ? Lane::none : lanes[index]; }
};

class Fluid {
 public:
  /// Makes every allocation that the fluid will need.
  explicit Fluid(const Scene& scene);
  Fluid(Fluid&& other) noexcept;
  Fluid& operator=(Fluid&& other) noexcept;
  ~Fluid();

  /// Advances by 1 / steps_per_second.
  void step();

  /// Puts one particle in by hand. False if the pool is empty or the place is not open space.
  bool add(Vec2 position, Vec2 velocity);

  /// Takes away a group of walls, or puts it back. Water in the way is pushed to the nearest side.
  void set_open(int group, bool open);
  /// False for a group that no wall is in.
  bool is_open(int group) const;

  /// Pours from there on. Any part of the emitter that is in a wall or out of bounds gives nothing.
  void move_emitter(std::size_t emitter, Vec2 centre);
  void set_supply(std::size_t emitter, int supply);

  /// Carries the water over to another scene. Open groups stay open, and escaped and displaced
  /// count on; supplies and drains start afresh. Only the walls that differ are baked again.
  /// This alone allocates.
  void rebuild(const Scene& scene);

  Particles particles() const;
  int supply(std::size_t emitter) const;
  int drained(std::size_t drain) const;
  int escaped() const;
  /// Particles that went back to the pool because a rebuild left no place for them, or because a
  /// wall shut on them with no way out at all.
  int displaced() const;

  /// Of every particle's position and velocity, bit for bit.
  std::uint64_t hash() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace aqueduct::water
