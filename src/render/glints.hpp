#pragma once

#include "quad.hpp"
#include "water_field.hpp"

namespace aqueduct::render {

/// Streaks of light that ride the flow, for the box shader. Drops have no identity to hang them on,
/// so each starts from a fixed place in the window, fades in, drifts and fades out again by the
/// water's clock. Nothing is remembered between frames.
std::vector<Quad> trails_in(const WaterField& field, const ui::Water& water);

/// Drops too far from others to be part of the smooth body, for the box shader.
std::vector<Quad> droplets_in(const WaterField& field, const ui::Water& water);

}  // namespace aqueduct::render
