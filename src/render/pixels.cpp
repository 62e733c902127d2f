#include "pixels.hpp"

namespace aqueduct::render {
namespace {

/// What is not a number ends up at `low`.
int clamped_to_int(float value, int low, int high) {
  if (value >= static_cast<float>(high)) return high;
  return value > static_cast<float>(low) ? static_cast<int>(value) : low;
}

}  // namespace

Pixels pixels_under(Rect area, Pixels limit) {
  const int left = clamped_to_int(std::floor(area.x), limit.x, limit.right());
  const int top = clamped_to_int(std::floor(area.y), limit.y, limit.bottom());
  return {left, top, clamped_to_int(std::ceil(area.right()), left, limit.right()) - left,
          clamped_to_int(std::ceil(area.bottom()), top, limit.bottom()) - top};
}

Pixels joined(Pixels a, Pixels b) {
  if (a.empty()) return b;
  if (b.empty()) return a;
  const int left = std::min(a.x, b.x);
  const int top = std::min(a.y, b.y);
  return {left, top, std::max(a.right(), b.right()) - left, std::max(a.bottom(), b.bottom()) - top};
}

Rect bounds_of(std::span<const Vec2> points) {
  if (points.empty()) return {};
  Vec2 low = points.front();
  Vec2 high = low;
  for (const Vec2 point : points) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
  }
  return {low.x, low.y, high.x - low.x, high.y - low.y};
}

}  // namespace aqueduct::render
