#pragma once

#include <cstdint>
#include <string_view>

#include "pen.hpp"

namespace aqueduct::art {

/// Paints flat, rounded shapes on a disc about the origin. Filled shapes are cut off at its rim.
/// Colours are 0xRRGGBB. A path is a smooth curve through whole points, such as "0,-9 12,4! 3,8",
/// where ! marks a corner.
class Brush {
 public:
  static constexpr float rim = 50;

  explicit Brush(Pen pen) : pen_(pen) {}

  /// Paints everything twice, on the right and mirrored on the left.
  Brush both() const;

  /// Paints everything turned clockwise about a joint.
  Brush turned(Vec2 joint, float degrees) const;

  void shape(std::uint32_t color, std::string_view path) const;
  /// The path is the right half, from the middle line back to it.
  void symmetric(std::uint32_t color, std::string_view half) const;
  void line(std::uint32_t color, float width, std::string_view path) const;
  void oval(std::uint32_t color, Vec2 centre, Vec2 radii, float degrees = 0) const;
  void dot(std::uint32_t color, Vec2 centre, float radius) const;

  /// Its glint is at the upper left, on both sides.
  void eye(Vec2 centre, float radius) const;

 private:
  void fill(std::uint32_t color, Points outline) const;
  Vec2 posed(Vec2 point) const;
  Points posed(Points points) const;

  Pen pen_;
  Vec2 origin_;
  Vec2 rightward_{1, 0};
  bool twice_ = false;
};

}  // namespace aqueduct::art
