#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

#include <aqueduct/base/rect.hpp>

namespace aqueduct::render {

/// A rectangle of whole pixels, from the top left.
struct Pixels {
  int x = 0;
  int y = 0;
  int w = 0;
  int h = 0;

  int right() const { return x + w; }
  int bottom() const { return y + h; }
  bool empty() const { return w <= 0 || h <= 0; }
  Rect rect() const {
    return {static_cast<float>(x), static_cast<float>(y), static_cast<float>(w),
            static_cast<float>(h)};
  }

  bool operator==(const Pixels&) const = default;
};

/// The pixels of `limit` that `area` touches.
Pixels pixels_under(Rect area, Pixels limit);

/// The least rectangle that holds both. An empty one counts for nothing.
Pixels joined(Pixels a, Pixels b);

Rect bounds_of(std::span<const Vec2> points);

/// A value for each pixel of an area.
template <typename T>
struct Grid {
  Grid() = default;
  explicit Grid(Pixels where) : area(where), values(static_cast<std::size_t>(where.w) * where.h) {}

  T& at(int x, int y) { return values[index(x, y)]; }
  const T& at(int x, int y) const { return values[index(x, y)]; }
  std::size_t index(int x, int y) const {
    return static_cast<std::size_t>(y - area.y) * area.w + (x - area.x);
  }

  Pixels area;
  std::vector<T> values;
};

}  // namespace aqueduct::render
