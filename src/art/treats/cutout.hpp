#pragma once

#include <aqueduct/art/treat_art.hpp>

#include "pen.hpp"

namespace aqueduct::art::treats {

inline constexpr ui::Color coral = ui::rgb(0xff7a66);
inline constexpr ui::Color yellow = ui::rgb(0xffd24d);
inline constexpr ui::Color orange = ui::rgb(0xff9f38);
inline constexpr ui::Color green = ui::rgb(0x6cc962);
inline constexpr ui::Color deep_green = ui::rgb(0x35945a);
inline constexpr ui::Color brown = ui::rgb(0x9a6240);

/// One of five bright colours, round and round.
ui::Color bright(int tone);

/// From -1 to 1 and back, so many times a second.
float sway(float seconds, float rate);

Points oval(Vec2 centre, Vec2 radii);

/// Draws flat shapes with an edge, as if cut from card. With an accent they are all of that colour,
/// and the edge is thick.
struct Cutout {
  Pen pen;
  std::optional<ui::Color> accent;

  Cutout moved(Vec2 by) const { return {pen.moved(by), accent}; }
  Cutout scaled(float factor) const { return {pen.scaled(factor), accent}; }

  void shape(const Points& corners, ui::Color color) const;
  void disc(Vec2 centre, float radius, ui::Color color) const;
  void stem(const Points& line, float width, ui::Color color) const;
  /// A line on a shape, which the plain look leaves out.
  void trim(const Points& line, float width, ui::Color color) const;
  void eye(Vec2 centre, float radius, bool is_open) const;
  void flower(Vec2 centre, float radius, ui::Color petals) const;

 private:
  float edge() const;
};

void draw_plant(const Cutout& cut, const Treat& treat);
void draw_pot(const Cutout& cut);
void draw_swimmer(const Cutout& cut, const Treat& treat);
void draw_instrument(const Cutout& cut, const Treat& treat);

/// The shapes that the water meets are the ones that are drawn.
std::vector<Points> tank_shapes();
std::vector<Points> instrument_shapes(Treat::Kind kind);
/// They keep an instrument's splashes off its neighbours.
std::vector<Points> post_shapes(Treat::Kind kind);

}  // namespace aqueduct::art::treats
