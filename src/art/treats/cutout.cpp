#include "treats/cutout.hpp"

#include <array>

#include "palette.hpp"

namespace aqueduct::art::treats {

ui::Color bright(int tone) {
  constexpr std::array colors{coral, yellow, ui::rgb(0x6fdcc0), ui::rgb(0xff9ed2),
                              ui::rgb(0xc0a2ff)};
  return colors.at(static_cast<std::size_t>(tone) % colors.size());
}

float sway(float seconds, float rate) {
  return direction(360.0 * seconds * rate).y;
}

Points oval(Vec2 centre, Vec2 radii) {
  Points points;
  for (int degrees = 0; degrees < 360; degrees += 10) {
    const Vec2 out = direction(degrees);
    points.push_back(centre + Vec2{out.x * radii.x, out.y * radii.y});
  }
  return points;
}

/// In the plain look it keeps the parts apart, and clear of water that has the same colour.
float Cutout::edge() const {
  return accent ? 0.75F : 0.4F;
}

void Cutout::shape(const Points& corners, ui::Color color) const {
  pen.fill(corners, accent.value_or(color));
  pen.loop(corners, edge(), palette::edge);
}

void Cutout::disc(Vec2 centre, float radius, ui::Color color) const {
  pen.disc(centre, radius + edge() / 2, palette::edge);
  pen.disc(centre, std::max(radius - edge() / 2, 0.F), accent.value_or(color));
}

void Cutout::stem(const Points& line, float width, ui::Color color) const {
  pen.line(line, width + 2 * edge(), palette::edge);
  pen.line(line, width, accent.value_or(color));
}

void Cutout::trim(const Points& line, float width, ui::Color color) const {
  if (!accent) pen.line(line, width, color);
}

void Cutout::eye(Vec2 centre, float radius, bool is_open) const {
  if (is_open) {
    pen.disc(centre, radius, palette::edge);
    pen.disc(centre + Vec2{0.3F, -0.3F} * radius, 0.3F * radius, ui::colors::cream);
  } else {
    pen.line(pen.arc(centre - Vec2{0, radius / 2}, radius, 20, 140), 0.4F, palette::edge);
  }
}

void Cutout::flower(Vec2 centre, float radius, ui::Color petals) const {
  for (int degrees = -90; degrees < 270; degrees += 60)
    disc(centre + direction(degrees) * (0.62F * radius), 0.4F * radius, petals);
  disc(centre, 0.36F * radius, ui::colors::cream);
}

}  // namespace aqueduct::art::treats
