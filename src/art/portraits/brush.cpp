#include "portraits/brush.hpp"

#include <charconv>

namespace aqueduct::art {
namespace {

struct Knot {
  Vec2 at;
  bool corner = false;
};

std::vector<Knot> knots_of(std::string_view path) {
  const auto take_number = [&] {
    int number = 0;
    path.remove_prefix(std::from_chars(path.data(), path.data() + path.size(), number).ptr -
                       path.data());
    return static_cast<float>(number);
  };
  const auto take = [&](char mark) {
    const bool found = path.starts_with(mark);
    if (found) path.remove_prefix(1);
    return found;
  };
  std::vector<Knot> knots;
  do {
    const float x = take_number();
    take(',');
    knots.push_back({{x, take_number()}, take('!')});
  } while (take(' '));
  return knots;
}

/// Cubic Béziers, whose handles lie along the chord between a knot's neighbours.
Points spline_through(const std::vector<Knot>& knots, bool closed) {
  constexpr int steps = 8;
  constexpr float handle_share = 0.36F;
  const std::size_t count = knots.size();
  const auto handle = [&](std::size_t i) {
    if (knots[i].corner || (!closed && (i == 0 || i + 1 == count))) return Vec2{};
    return normalized(knots[(i + 1) % count].at - knots[(i + count - 1) % count].at) * handle_share;
  };
  Points points;
  for (std::size_t i = 0; i < (closed ? count : count - 1); ++i) {
    const std::size_t next = (i + 1) % count;
    const Vec2 a = knots[i].at;
    const Vec2 d = knots[next].at;
    const Vec2 b = a + handle(i) * distance(a, d);
    const Vec2 c = d - handle(next) * distance(a, d);
    for (int step = 0; step < steps; ++step) {
      points.push_back(on_cubic(a, b, c, d, static_cast<float>(step) / steps));
    }
  }
  if (!closed) points.push_back(knots.back().at);
  return points;
}

}  // namespace

Brush Brush::both() const {
  Brush brush = *this;
  brush.twice_ = true;
  return brush;
}

Brush Brush::turned(Vec2 joint, float degrees) const {
  const Vec2 turn = direction(degrees);
  Brush brush = *this;
  brush.rightward_ = rightward_ * turn.x + perpendicular(rightward_) * turn.y;
  brush.origin_ += posed(joint) - brush.posed(joint);
  return brush;
}

Vec2 Brush::posed(Vec2 point) const {
  return origin_ + rightward_ * point.x + perpendicular(rightward_) * point.y;
}

Points Brush::posed(Points points) const {
  for (Vec2& point : points) point = posed(point);
  return points;
}

void Brush::shape(std::uint32_t color, std::string_view path) const {
  fill(color, spline_through(knots_of(path), true));
}

void Brush::symmetric(std::uint32_t color, std::string_view half) const {
  std::vector<Knot> knots = knots_of(half);
  for (std::size_t i = knots.size() - 2; i > 0; --i) {
    knots.push_back({{-knots[i].at.x, knots[i].at.y}, knots[i].corner});
  }
  fill(color, spline_through(knots, true));
}

void Brush::line(std::uint32_t color, float width, std::string_view path) const {
  const Points points = posed(spline_through(knots_of(path), false));
  pen_.line(points, width, ui::rgb(color));
  if (twice_) pen_.line(mirrored(points), width, ui::rgb(color));
}

void Brush::oval(std::uint32_t color, Vec2 centre, Vec2 radii, float degrees) const {
  const Vec2 across = direction(degrees);
  Points outline;
  for (int angle = 0; angle < 360; angle += 8) {
    const Vec2 on = direction(angle);
    outline.push_back(centre + across * (on.x * radii.x) +
                      perpendicular(across) * (on.y * radii.y));
  }
  fill(color, std::move(outline));
}

void Brush::dot(std::uint32_t color, Vec2 centre, float radius) const {
  centre = posed(centre);
  pen_.disc(centre, radius, ui::rgb(color));
  if (twice_) pen_.disc({-centre.x, centre.y}, radius, ui::rgb(color));
}

void Brush::eye(Vec2 centre, float radius) const {
  dot(0x1c1620, centre, radius);
  centre = posed(centre);
  const Vec2 glint = Vec2{-0.3F, -0.35F} * radius;
  pen_.disc(centre + glint, 0.36F * radius, ui::rgb(0xffffff));
  if (twice_) pen_.disc(Vec2{-centre.x, centre.y} + glint, 0.36F * radius, ui::rgb(0xffffff));
}

void Brush::fill(std::uint32_t color, Points outline) const {
  for (Vec2& point : outline) {
    if (length(point) > rim) point = normalized(point) * rim;
  }
  outline = posed(std::move(outline));
  if (twice_) pen_.fill(mirrored(outline), ui::rgb(color));
  pen_.fill(std::move(outline), ui::rgb(color));
}

}  // namespace aqueduct::art
