#pragma once

#include <functional>

#include <aqueduct/art/pastime_art.hpp>

#include "pen.hpp"

namespace aqueduct::art::pastimes {

inline constexpr ui::Color coral = ui::rgb(0xff7a66);
inline constexpr ui::Color sunshine = ui::rgb(0xffd24d);
inline constexpr ui::Color leaf_green = ui::rgb(0x6fce62);
inline constexpr ui::Color sandstone = ui::rgb(0xf3d3a0);
inline constexpr ui::Color terracotta = ui::rgb(0xd9814e);

/// Five gay colours, round and round.
ui::Color gay_color(int tone);

/// Draws the thing that matters. In the plain look it sways a little, to draw the eye.
void feature(const Easel& easel, const std::function<void(const Pen&)>& draw);

/// In a circle of radius 1.
void draw_face(const Pen& pen, bool awake);

/// Water whose top is a row of waves, from there to below the frame and far beyond its sides.
void draw_waves(const Pen& pen, float level, float shift, ui::Paint paint);

}  // namespace aqueduct::art::pastimes
