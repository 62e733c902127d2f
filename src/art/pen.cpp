#include "pen.hpp"

namespace aqueduct::art {

Pen Pen::in_square(ui::DrawList& list, Rect area) {
  return {list, {area.centre(), std::min(area.w, area.h) / 100}};
}

Pen Pen::flipped() const {
  Pen pen = *this;
  pen.rightward_ = -rightward_;
  return pen;
}

Pen Pen::hazed(ui::Color haze, float share) const {
  Pen pen = *this;
  pen.haze_ = haze;
  pen.haze_share_ = share;
  return pen;
}

void Pen::box(ui::Box box) const {
  box.fill = in_haze(box.fill);
  box.border_color = in_haze(box.border_color);
  if (rightward_ < 0) box.rect.x = -box.rect.right();
  box.rect = view_.pixels(box.rect);
  box.radius *= view_.scale;
  box.border *= view_.scale;
  box.blur *= view_.scale;
  list_->emplace_back(box);
}

void Pen::disc(Vec2 centre, float radius, ui::Paint paint) const {
  box(ui::disc(centre, radius, paint));
}

void Pen::fill(Points corners, ui::Paint paint) const {
  list_->emplace_back(ui::Fill{in_pixels(std::move(corners)), in_haze(paint)});
}

void Pen::line(Points points, float width, ui::Color color) const {
  list_->emplace_back(
      ui::Stroke{in_pixels(std::move(points)), width * view_.scale, in_haze(color)});
}

void Pen::loop(Points points, float width, ui::Color color) const {
  list_->emplace_back(
      ui::Stroke{in_pixels(std::move(points)), width * view_.scale, in_haze(color), true});
}

void Pen::line_in_runs(std::span<const Vec2> points, std::size_t run, float width,
                       ui::Color color) const {
  for (std::size_t from = 0; from + 1 < points.size(); from += run) {
    const auto part = points.subspan(from, std::min(run + 1, points.size() - from));
    line({part.begin(), part.end()}, width, color);
  }
}

Points Pen::arc(Vec2 centre, float radius, float from_degrees, float sweep_degrees) const {
  const float scale = std::max(view_.scale, 1e-3F);
  Points points = ui::arc({}, radius * scale, from_degrees, sweep_degrees);
  for (Vec2& point : points) point = centre + point / scale;
  return points;
}

Pen Pen::with_view(const BoardView& view) const {
  Pen pen = *this;
  pen.view_ = view;
  return pen;
}

ui::Color Pen::in_haze(ui::Color color) const {
  return mix(color, ui::Color{haze_.r, haze_.g, haze_.b, color.a}, haze_share_);
}

ui::Paint Pen::in_haze(ui::Paint paint) const {
  paint.top = in_haze(paint.top);
  paint.bottom = in_haze(paint.bottom);
  return paint;
}

Points Pen::in_pixels(Points points) const {
  for (Vec2& point : points) point = pixels(point);
  return points;
}

Points operator+(Points first, const Points& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Points reversed(const Points& line) {
  return {line.rbegin(), line.rend()};
}

Points mirrored(Points points) {
  for (Vec2& point : points) point.x = -point.x;
  return points;
}

Points star_shape(int points, float outer, float inner) {
  Points corners;
  for (int i = 0; i < 2 * points; ++i) {
    corners.push_back(direction(180.0 * i / points - 90) * (i % 2 == 0 ? outer : inner));
  }
  return corners;
}

Points leaf_shape(Vec2 root, Vec2 tip, float plumpness, float widest) {
  const Vec2 bulge = perpendicular(tip - root) * plumpness;
  const Vec2 belly = mix(root, tip, widest);
  const Points back = curve(tip, belly - bulge, root);
  return curve(root, belly + bulge, tip) + Points(back.begin() + 1, back.end() - 1);
}

Points arrowhead(const Points& line, float size) {
  const Vec2 tip = line.back();
  // Aimed along the chord under the barbs, which sits better on a bend than the tangent does.
  auto tail = line.rbegin();
  while (tail + 1 != line.rend() && distance(*tail, tip) < size) ++tail;
  const Vec2 back = normalized(*tail - tip) * size;
  return {tip + back + perpendicular(back), tip, tip + back - perpendicular(back)};
}

Points curve(Vec2 from, Vec2 control, Vec2 to) {
  constexpr int steps = 16;
  Points points(steps + 1);
  for (int i = 0; i <= steps; ++i) {
    const float share = static_cast<float>(i) / steps;
    points[i] = mix(mix(from, control, share), mix(control, to, share), share);
  }
  return points;
}

Vec2 on_cubic(Vec2 from, Vec2 leaving, Vec2 arriving, Vec2 to, float share) {
  const Vec2 middle = mix(leaving, arriving, share);
  return mix(mix(mix(from, leaving, share), middle, share),
             mix(middle, mix(arriving, to, share), share), share);
}

Rect spanning(Vec2 a, Vec2 b) {
  return Rect::around(mix(a, b, 0.5F), {std::abs(a.x - b.x), std::abs(a.y - b.y)});
}

}  // namespace aqueduct::art
