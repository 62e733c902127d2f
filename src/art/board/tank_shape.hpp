#pragma once

#include <algorithm>

#include <aqueduct/puzzle/outline.hpp>
#include <aqueduct/puzzle/water_view.hpp>

/// A tank is laid out round the centre of its cell.
namespace aqueduct::art {

/// The space for water, which reaches a little way under the wall.
inline constexpr Rect tank_hold =
    Rect::around({}, {puzzle::cell_size, puzzle::cell_size}).grown(0.3F - puzzle::wall_thickness);

/// Shares of the hold's height. The quota is always at the same one, so a small need is as easy to
/// watch as a large one, and the first water already shows above the label.
inline constexpr float first_water_height = 0.22F;
inline constexpr float quota_height = 0.6F;
inline constexpr float bank_height = 0.66F;  ///< A reservoir never floods what lives beside it.
inline constexpr float brim_height = 0.9F;

template <typename Tank>
puzzle::Mouth mouth_of(const Tank& tank) {
  puzzle::Mouth mouth = outline_of(tank).mouths.front();
  mouth.centre -= area_of(tank.cell).centre();
  return mouth;
}

constexpr float surface_at(float height) {
  return tank_hold.at(0, 1 - height).y;
}

/// How full a source starts, from 0 to 1. The level's largest is full.
inline float fullness_of(const puzzle::Source& source, const puzzle::Level& level) {
  const double most = std::ranges::max(level.sources, {}, &puzzle::Source::water).water;
  return most > 0 ? static_cast<float>(source.water / most) : 0;
}

inline float reservoir_height(double percent, double need) {
  if (percent <= 0) return 0;
  if (percent <= need)
    return std::lerp(first_water_height, quota_height, static_cast<float>(percent / need));
  return std::lerp(quota_height, bank_height, static_cast<float>((percent - need) / (100 - need)));
}

/// A reservoir with no need rises ever more slowly, and never overflows.
inline float endless_height(int received) {
  constexpr float half_full = 1000;
  const auto held = static_cast<float>(received);
  return bank_height * held / (held + half_full);
}

inline float height_in(std::size_t reservoir, const puzzle::Level& level,
                       const puzzle::WaterView& water) {
  return water.endless
             ? endless_height(water.received_by(reservoir))
             : reservoir_height(water.percent_in(reservoir), level.reservoirs[reservoir].need);
}

}  // namespace aqueduct::art
