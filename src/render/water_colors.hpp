#pragma once

#include <aqueduct/ui/draw_list.hpp>

namespace aqueduct::render {

/// The surface lies at the first density, and its bright rim runs in to the second.
inline constexpr float surface_density = 0.3F;
inline constexpr float rim_density = 0.45F;
inline constexpr float outline_pixels = 2.2F;
/// Foam tints the water by this share of itself, and past the second figure it is white.
inline constexpr float foam_tint = 0.4F;
inline constexpr float white_foam = 0.55F;

/// The rim and the foam both show or are both clear. The alpha of a trail is how much of it shows.
struct WaterColors {
  ui::Color shallow{0.36F, 0.84F, 0.98F, 1};
  ui::Color deep{0.11F, 0.60F, 0.91F, 1};
  ui::Color shallow_brine{0.93F, 0.45F, 0.66F, 1};
  ui::Color deep_brine{0.72F, 0.27F, 0.56F, 1};
  ui::Color salt{1, 0.92F, 0.95F, 1};
  ui::Color rim{0.76F, 0.95F, 1, 1};
  ui::Color foam{0.93F, 0.99F, 1, 1};
  ui::Color outline{0, 0.13F, 0.27F, 0.75F};  ///< Premultiplied.
  ui::Color trail = ui::rgb(0xeafcff, 0.85F);
  ui::Color droplet = ui::rgb(0x9fe7fd);
  ui::Color briny_droplet = ui::rgb(0xf59ac0);
};

inline WaterColors colors_of(const ui::Water& water) {
  if (water.dye.a == 0) return {};
  constexpr ui::Color brine = ui::rgb(0x6a6a6a);
  return {.shallow = water.dye,
          .deep = water.dye,
          .shallow_brine = brine,
          .deep_brine = brine,
          .salt = ui::colors::quiet_grey,
          .rim = {},
          .foam = {},
          .outline = ui::colors::black,
          .trail = {},
          .droplet = water.dye,
          .briny_droplet = brine};
}

/// Multiplies the depth of the water's colour, by the height in the window.
struct Gloom {
  explicit Gloom(const ui::Water& water) {
    if (!(water.gloom_span > 0)) return;
    constexpr float lightest = 0.6F;
    constexpr float darkest = 2;
    slope = (darkest - lightest) / water.gloom_span;
    at_top = lightest - slope * water.gloom_begins;
  }

  float at(float y) const { return at_top + slope * y; }

  float slope = 0;
  float at_top = 1;
};

}  // namespace aqueduct::render
