#include <cmath>

#include <aqueduct/ui/draw_list.hpp>

namespace aqueduct::ui {

bool Still::operator==(const Still& other) const {
  return part == other.part && (drawings == other.drawings ||
                                (drawings && other.drawings && *drawings == *other.drawings));
}

Box disc(Vec2 centre, float radius, Paint fill) {
  return {.rect = Rect::around(centre, {2 * radius, 2 * radius}), .radius = radius, .fill = fill};
}

std::vector<Vec2> arc(Vec2 centre, float radius, float from_degrees, float sweep_degrees) {
  // Keeps every chord within a tenth of a pixel of the circle.
  const float step_degrees = 50 / std::sqrt(std::max(radius, 2.F));
  const int steps = 1 + static_cast<int>(std::abs(sweep_degrees) / step_degrees);
  std::vector<Vec2> points;
  points.reserve(steps + 1);
  for (int i = 0; i <= steps; ++i) {
    points.push_back(centre + radius * direction(from_degrees + double{sweep_degrees} * i / steps));
  }
  return points;
}

}  // namespace aqueduct::ui
