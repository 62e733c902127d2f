#pragma once

#include <aqueduct/art/board_art.hpp>

namespace aqueduct::art {

using Points = std::vector<Vec2>;

/// Adds drawings to a list, in the units of a view instead of pixels.
class Pen {
 public:
  Pen(ui::DrawList& list, const BoardView& view) : list_(&list), view_(view) {}

  /// For the largest square in the area, from -50 to 50 each way.
  static Pen in_square(ui::DrawList& list, Rect area);

  Pen moved(Vec2 by) const { return with_view({pixels(by), view_.scale}); }
  Pen scaled(float factor) const { return with_view({view_.origin, view_.scale * factor}); }

  /// With left and right swapped about its origin.
  Pen flipped() const;

  /// Takes every colour that share of the way to the haze's, as distance does.
  Pen hazed(ui::Color haze, float share) const;

  void box(ui::Box box) const;
  void disc(Vec2 centre, float radius, ui::Paint paint) const;
  void fill(Points corners, ui::Paint paint) const;
  void line(Points points, float width, ui::Color color) const;
  void loop(Points points, float width, ui::Color color) const;

  /// A long line, in runs of that many segments, each of which needs only a small mask.
  void line_in_runs(std::span<const Vec2> points, std::size_t run, float width,
                    ui::Color color) const;

  /// Smooth at the size that it will be drawn.
  Points arc(Vec2 centre, float radius, float from_degrees, float sweep_degrees) const;

 private:
  Pen with_view(const BoardView& view) const;
  Vec2 pixels(Vec2 point) const { return view_.pixels(Vec2{rightward_ * point.x, point.y}); }
  Points in_pixels(Points points) const;
  ui::Color in_haze(ui::Color color) const;
  ui::Paint in_haze(ui::Paint paint) const;

  ui::DrawList* list_;
  BoardView view_;
  ui::Color haze_;
  float haze_share_ = 0;
  float rightward_ = 1;
};

Points operator+(Points first, const Points& second);

Points reversed(const Points& line);

/// With left and right swapped.
Points mirrored(Points points);

/// About the origin, with a point straight up.
Points star_shape(int points, float outer, float inner);

/// Pointed at both ends, and widest at about that share of the way to its tip.
Points leaf_shape(Vec2 root, Vec2 tip, float plumpness, float widest = 0.5F);

/// The two barbs of an arrow whose tip is the line's last point.
Points arrowhead(const Points& line, float size);

/// A quadratic Bézier curve.
Points curve(Vec2 from, Vec2 control, Vec2 to);

/// The point at that share of a cubic one.
Vec2 on_cubic(Vec2 from, Vec2 leaving, Vec2 arriving, Vec2 to, float share);

/// The rectangle with these opposite corners.
Rect spanning(Vec2 a, Vec2 b);

}  // namespace aqueduct::art
