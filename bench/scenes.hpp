#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include <aqueduct/water/fluid.hpp>

/// The standard scenes that the benchmarks time and the tests judge. In all of them y points up.
namespace aqueduct::bench {

inline constexpr float gravity = 160;
inline constexpr Vec2 pouring_velocity{0, -66};

/// The sizes that the scenes are both built and judged by, in d.
inline constexpr int tank_depth = 50;
inline constexpr int wide_tank = 200;
inline constexpr float disc_radius = 4;
inline constexpr int dam_width = 50;
inline constexpr float u_tube_radius =
    17.5F;  ///< Of the outer wall, so also the x between the legs.
inline constexpr float tee_stem_x = 60;
inline constexpr float tee_floor_y = 28;  ///< Below its arms are the two bins.

struct WaterScene {
  std::vector<Vec2> outline;  ///< The one closed wall around the water.
  std::vector<Vec2> water;    ///< At rest when the scene begins.
  int frames = 0;
  int poured_bore = 0;  ///< If not 0, water is poured into a U-tube's leg of this bore.
  std::vector<Vec2> brine;
  std::vector<water::Float> floats;
  std::vector<water::Pond> ponds;  ///< If there are any, only the peers are given `water`.
};

WaterScene tank(int width);
WaterScene dam();
WaterScene u_tube(int bore);
WaterScene tee(int bore);
WaterScene pond();
WaterScene brine_beside_fresh();
WaterScene floating_discs();

using Choice = bool (*)(Vec2 place);

/// The same scene, with some of its water turned to brine.
WaterScene salted(WaterScene scene, Choice is_brine);

/// Where water is added before that frame, to a U-tube of that bore.
std::vector<Vec2> poured(int bore, int frame);

/// From "tank:200", "dam", "pipe:7", "tee:7", "pond", "brine" or "floats". Nothing for another name
/// or a size out of range.
std::optional<WaterScene> scene_named(std::string_view name);

/// A scene in motion.
class WaterRun {
 public:
  explicit WaterRun(const WaterScene& scene, water::Simd simd = water::Simd::best,
                    bool second_core = false);

  void advance(int frames);

  const water::Fluid& fluid() const { return fluid_; }

 private:
  water::Fluid fluid_;
  int poured_bore_;
  int frame_ = 0;
};

}  // namespace aqueduct::bench
