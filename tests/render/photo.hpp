#pragma once

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include <aqueduct/platform/display.hpp>

namespace aqueduct::test {

inline constexpr ui::Color black = ui::rgb(0x000000);
inline constexpr ui::Color white = ui::rgb(0xffffff);

template <typename T>
T value_of(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().message());
  return std::move(*result);
}

/// Paints drawings over black with the real renderer.
class Studio {
 public:
  render::Image photo(ui::DrawList drawings, int width = 200, int height = 200) {
    drawings.insert(drawings.begin(), ui::Box{.rect = {-1, -1, 9000, 9000}, .fill = black});
    return value_of(photographer.capture(drawings, width, height));
  }

  platform::Photographer photographer = value_of(platform::Photographer::open());
};

inline ui::Color color_at(const render::Image& image, Vec2 point) {
  return image.at(static_cast<int>(point.x), static_cast<int>(point.y));
}

/// In pixels, for white on black.
inline double lit_area(const render::Image& image) {
  double area = 0;
  for (std::size_t i = 0; i < image.rgba.size(); i += render::Image::channels)
    area += image.rgba[i];
  return area / 255;
}

/// In any channel of any pixel, out of 255.
inline int greatest_difference(const render::Image& a, const render::Image& b) {
  int greatest = 0;
  for (std::size_t i = 0; i < a.rgba.size(); ++i)
    greatest = std::max(greatest, std::abs(a.rgba[i] - b.rgba.at(i)));
  return greatest;
}

}  // namespace aqueduct::test
