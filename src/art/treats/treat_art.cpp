#include <algorithm>
#include <cmath>
#include <utility>

#include "palette.hpp"
#include "treats/cutout.hpp"

namespace aqueduct::art {
namespace treats {
namespace {

constexpr float spout_height = 54;

/// Beside a swimmer and not on its head, and where it will turn a wheel. A treat that may end a row
/// has it on the inner side, clear of the buttons in the corners.
float spout_offset(Treat::Kind kind) {
  if (kind == Treat::Kind::duck || kind == Treat::Kind::chimes) return 11;
  if (is_afloat(kind)) return -11;
  if (kind == Treat::Kind::wheel) return -5.5F;
  return is_plant(kind) ? 5.5F : 0;
}

void draw_butterfly(const Cutout& cut, float seconds, ui::Color color) {
  const float spread = 2.6F + sway(seconds, 1.5F);
  for (const float side : {-1.F, 1.F}) {
    cut.shape(leaf_shape({}, {side * spread * 0.8F, 2.6F}, 0.6F), ui::colors::cream);
    cut.shape(leaf_shape({}, {side * spread * 1.2F, -3.2F}, 0.7F), color);
  }
  cut.pen.line({{0, -1.3F}, {0, 1.6F}}, 0.7F, palette::edge);
}

void draw_quaver(const Cutout& cut, ui::Color color) {
  cut.stem({{1.4F, 1.6F}, {1.4F, -4}, {3.8F, -2.4F}}, 0.7F, color);
  cut.shape(oval({0, 2}, {2, 1.5F}), color);
}

void draw_soap_bubble(const Pen& pen) {
  pen.disc({}, 2.6F, faded(ui::colors::foam, 0.35F));
  pen.loop(pen.arc({}, 2.6F, 0, 360), 0.35F, ui::colors::foam);
  pen.line(pen.arc({}, 1.6F, 200, 60), 0.4F, ui::colors::cream);
}

}  // namespace
}  // namespace treats

Vec2 spout_of(const Treat& treat) {
  return treat.foot + Vec2{treats::spout_offset(treat.kind),
                           -treats::spout_height - (is_plant(treat.kind) ? 5.F : 0)};
}

std::vector<puzzle::Polygon> walls_of(const Treat& treat) {
  // Water soaks through a pot.
  if (is_plant(treat.kind)) return {};
  std::vector<Points> walls = treats::tank_shapes();
  if (!is_afloat(treat.kind)) {
    walls = treats::instrument_shapes(treat.kind);
    for (const Points& post : treats::post_shapes(treat.kind)) walls.push_back(post);
  }
  for (Points& wall : walls) {
    for (Vec2& corner : wall) corner += treat.foot;
  }
  return walls;
}

void draw_treat_back(ui::DrawList& list, const BoardView& view, const Treat& treat,
                     std::optional<ui::Color> accent) {
  const treats::Cutout cut{Pen(list, view).moved(treat.foot), accent};
  if (!accent) cut.pen.fill(treats::oval({0, 0.3F}, {18, 1.8F}), palette::shadow);
  if (is_afloat(treat.kind)) {
    if (!accent)
      cut.pen.box({.rect = treat_tank.grown(0.8F), .radius = 5, .fill = palette::pipe_inside});
  } else if (is_plant(treat.kind)) {
    treats::draw_plant(cut, treat);
  } else {
    treats::draw_instrument(cut, treat);
  }
}

void draw_treat_front(ui::DrawList& list, const BoardView& view, const Treat& treat,
                      std::optional<ui::Color> accent) {
  const treats::Cutout cut{Pen(list, view).moved(treat.foot), accent};
  if (is_plant(treat.kind)) treats::draw_pot(cut);
  if (is_afloat(treat.kind)) treats::draw_swimmer(cut, treat);
}

void draw_treat_outline(ui::DrawList& list, const BoardView& view, const Treat& treat) {
  constexpr ui::Color white = ui::rgb(0xffffff);
  const float margin = 0.7F * view.scale;
  ui::DrawList parts;
  draw_treat_back(parts, view, treat, white);
  draw_treat_front(parts, view, treat, white);
  for (const ui::Drawing& part : parts) {
    if (const auto* line = std::get_if<ui::Stroke>(&part); line && line->color != white)
      list.emplace_back(ui::Stroke{line->points, line->width + 2 * margin, white, line->closed});
    if (const auto* disc = std::get_if<ui::Box>(&part); disc && disc->fill.top != white)
      list.emplace_back(ui::Box{disc->rect.grown(margin), disc->radius + margin, white});
  }
}

void draw_treat_joy(ui::DrawList& list, const BoardView& view, const Treat& treat) {
  constexpr int count = 6;
  for (int i = 0; i < count && treat.lively > 0; ++i) {
    const float age = std::fmod(0.3F * treat.seconds + static_cast<float>(i) / count, 1.F);
    const float side = i % 2 == 0 ? -1 : 1;
    const Vec2 place{side * (12 + 9 * age) + 2.5F * treats::sway(age, 1.5F), -24 - 38 * age};
    const float size = treat.lively * std::min(1.F, 6 * age * (1 - age));
    if (size < 0.05F) continue;
    const treats::Cutout cut{Pen(list, view).moved(treat.foot + place).scaled(size), {}};
    if (is_plant(treat.kind)) {
      treats::draw_butterfly(cut, treat.seconds + age, treats::bright(treat.visits + i));
    } else if (is_afloat(treat.kind)) {
      treats::draw_soap_bubble(cut.pen);
    } else {
      treats::draw_quaver(cut, treats::bright(treat.visits + i));
    }
  }
}

void draw_treat_taps(ui::DrawList& list, const BoardView& view, std::span<const Treat> row,
                     float middle) {
  if (row.empty()) return;
  const Pen pen(list, view);
  const float level = spout_of(row.front()).y - 4;
  const Points down{{middle, -view.origin.y / view.scale - 1}, {middle, level}};
  const Points across{{std::min(middle, spout_of(row.front()).x), level},
                      {std::max(middle, spout_of(row.back()).x), level}};
  for (const auto& [width, color] : {std::pair{5.8F, palette::edge}, {5.F, palette::old_wall}}) {
    pen.line(down, width, color);
    pen.line(across, width, color);
  }
  for (const Points& pipe : {down, across})
    pen.moved({-1.2F, -1.2F}).line(pipe, 0.8F, palette::wall);
  for (const Treat& treat : row) {
    const treats::Cutout tap{pen.moved(spout_of(treat)), {}};
    tap.shape(puzzle::corners_of({-5, -2.2F, 10, 3}), ui::colors::gold);
  }
}

ui::Picture treat_picture(Treat::Kind kind) {
  return [kind](ui::DrawList& list, Rect area, ui::Color /*ink*/) {
    const float scale = std::min(area.w, area.h) / 54;
    const BoardView view{area.centre() + Vec2{0, (is_plant(kind) ? 28.F : 23.F) * scale}, scale};
    const Treat treat{.kind = kind, .lively = 1, .level = 0.7F};
    draw_treat_back(list, view, treat, {});
    draw_treat_front(list, view, treat, {});
  };
}

}  // namespace aqueduct::art
