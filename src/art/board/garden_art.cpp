#include <array>
#include <cmath>

#include <aqueduct/art/garden_art.hpp>

#include "palette.hpp"
#include "pen.hpp"

namespace aqueduct::art {
namespace {

using ui::colors::cream;

constexpr float toy_edge = 0.4F;
constexpr float hub_share = 0.36F;
constexpr float basin_wall = 2;
/// Lets out less than the cloud pours, so a basin fills while it is watched and empties after.
constexpr float basin_hole = 2.4F;
constexpr ui::Color stem_green = ui::rgb(0x7fd66b);

/// Too fine to see. A toy that changes slowly then need not be painted in every frame.
constexpr float glow_steps = 32;
constexpr float flower_steps = 160;

float in_steps(float share, float steps) {
  return std::round(share * steps) / steps;
}

ui::Color toy_color(int tone) {
  constexpr std::array colors{ui::rgb(0xff7a66), ui::rgb(0xffd24d), ui::rgb(0x7fe08a),
                              ui::rgb(0xff9ed2), ui::rgb(0xc0a2ff)};
  return colors.at(static_cast<std::size_t>(tone) % colors.size());
}

void fill_edged(const Pen& pen, const Points& shape, ui::Paint paint) {
  pen.fill(shape, paint);
  pen.loop(shape, toy_edge, palette::edge);
}

void disc_edged(const Pen& pen, Vec2 centre, float radius, ui::Paint paint) {
  pen.disc(centre, radius + toy_edge / 2, palette::edge);
  pen.disc(centre, radius - toy_edge / 2, paint);
}

/// Asleep or awake, in a circle of radius 1.
void draw_toy_face(const Pen& pen, bool awake) {
  for (const float side : {-0.38F, 0.38F}) {
    if (awake) {
      pen.disc({side, -0.2F}, 0.14F, palette::edge);
    } else {
      pen.line(pen.arc({side, -0.25F}, 0.17F, 20, 140), 0.08F, palette::edge);
    }
  }
  pen.line(awake ? pen.arc({0, 0.08F}, 0.45F, 25, 130) : pen.arc({0, 0.1F}, 0.3F, 55, 70), 0.09F,
           palette::edge);
}

bool is_awake(const Toy& toy) {
  return toy.lively > 0.1F;
}

void draw_toy_wheel(const Pen& pen, const Toy& toy) {
  constexpr int paddles = 10;
  const Points ring = pen.arc({}, 0.68F * toy.radius, 0, 360);
  pen.loop(ring, 0.9F + 2 * toy_edge, palette::edge);
  pen.loop(ring, 0.9F, cream);
  for (int i = 0; i < paddles; ++i) {
    const Vec2 out = direction(toy.degrees + 360.0 * i / paddles) * toy.radius;
    const Vec2 side = perpendicular(out) * 0.035F;
    const Points scoop = Points{side, -side} +
                         curve(out * 0.6F - side, out * 0.62F - side * 9, out * 0.97F - side * 6) +
                         Points{out + side};
    fill_edged(pen, scoop, toy_color(toy.tone + i));
  }
}

Vec2 head_of(const Toy& flower) {
  return {0, -flower.radius * (1.1F + 1.5F * flower.lively)};
}

void draw_toy_flower(const Pen& pen, Toy toy) {
  toy.lively = in_steps(toy.lively, flower_steps);
  constexpr int petals = 8;
  const Vec2 head = head_of(toy);
  const Points stem = curve({0, 1}, {toy.tone % 2 == 0 ? 1.5F : -1.5F, head.y / 2}, head);
  pen.line(stem, 0.7F + 2 * toy_edge, palette::edge);
  pen.line(stem, 0.7F, stem_green);
  for (const float side : {-1.F, 1.F}) {
    const Vec2 tip = Vec2{side, -0.7F} * (toy.radius * (0.6F + 0.4F * toy.lively));
    fill_edged(pen, leaf_shape({}, tip, 0.4F, 0.7F), stem_green);
  }
  const float size = toy.radius * (0.42F + 0.58F * toy.lively);
  for (int i = 0; i < petals; ++i) {
    const Vec2 petal = direction(360.0 * i / petals + 45 * toy.lively) * (0.68F * size);
    disc_edged(pen, head + petal, 0.34F * size, toy_color(toy.tone));
  }
  disc_edged(pen, head, 0.52F * size, cream);
  draw_toy_face(pen.moved(head).scaled(0.48F * size), toy.lively > 0.5F);
}

/// Where a toy's light comes from.
Vec2 heart_of(const Toy& toy) {
  if (toy.kind == Toy::Kind::flower) return toy.centre + head_of(toy);
  return toy.centre + Vec2{0, toy.kind == Toy::Kind::basin ? 0.35F * toy.radius : 0};
}

/// From the brim on one side down to the hole.
Points basin_side(const Toy& toy, float side, float radius) {
  constexpr int segments = 14;
  constexpr double degrees_a_radian = 57.3;
  const double sweep = 90 - degrees_a_radian * basin_hole / 2 / radius;
  Points points;
  for (int i = 0; i <= segments; ++i) {
    const Vec2 out = direction(sweep * i / segments);
    points.push_back(toy.centre + Vec2{side * out.x, out.y} * radius);
  }
  return points;
}

}  // namespace

std::vector<puzzle::Polygon> walls_of(const Toy& toy) {
  std::vector<puzzle::Polygon> walls;
  if (toy.kind == Toy::Kind::wheel) {
    constexpr int corners = 16;
    puzzle::Polygon& hub = walls.emplace_back();
    for (int i = 0; i < corners; ++i)
      hub.push_back(toy.centre + direction(360.0 * i / corners) * (hub_share * toy.radius));
  } else if (toy.kind == Toy::Kind::basin) {
    for (const float side : {-1.F, 1.F}) {
      walls.push_back(basin_side(toy, side, toy.radius) +
                      reversed(basin_side(toy, side, toy.radius - basin_wall)));
    }
  }
  return walls;
}

void draw_toy_glow(ui::DrawList& list, const BoardView& view, Toy toy) {
  toy.lively = in_steps(toy.lively, glow_steps);
  if (toy.lively <= 0) return;
  Pen(list, view)
      .box({.rect = Rect::around(heart_of(toy), Vec2{2.3F, 2.3F} * toy.radius),
            .radius = 1.15F * toy.radius,
            .fill = faded(mix(toy_color(toy.tone), cream, 0.5F), 0.45F * toy.lively),
            .blur = 0.7F * toy.radius});
}

void draw_toy_back(ui::DrawList& list, const BoardView& view, const Toy& toy) {
  const Pen pen(list, view);
  if (toy.kind == Toy::Kind::wheel) draw_toy_wheel(pen.moved(toy.centre), toy);
  if (toy.kind == Toy::Kind::basin)
    pen.fill(pen.arc(toy.centre, toy.radius - 1, 0, 180), palette::pipe_inside);
}

void draw_toy_front(ui::DrawList& list, const BoardView& view, const Toy& toy) {
  const Pen pen(list, view);
  switch (toy.kind) {
    case Toy::Kind::wheel:
      disc_edged(pen, toy.centre, hub_share * toy.radius, cream);
      draw_toy_face(pen.moved(toy.centre).scaled(0.9F * hub_share * toy.radius), is_awake(toy));
      break;
    case Toy::Kind::basin:
      for (const puzzle::Polygon& wall : walls_of(toy)) fill_edged(pen, wall, toy_color(toy.tone));
      for (const float side : {-1.F, 1.F}) {
        const Vec2 brim = toy.centre + Vec2{side * (toy.radius - basin_wall / 2), 0};
        disc_edged(pen, brim, 0.75F * basin_wall, cream);
      }
      break;
    case Toy::Kind::flower: draw_toy_flower(pen.moved(toy.centre), toy); break;
  }
}

void draw_sparkles(ui::DrawList& list, const BoardView& view, const Toy& toy, double seconds) {
  constexpr int stars = 7;
  const float strength = 2 * toy.lively - 1;
  if (strength <= 0) return;
  const Pen pen = Pen(list, view).moved(heart_of(toy));
  for (int i = 0; i < stars; ++i) {
    double flights = 0;
    const auto age = static_cast<float>(std::modf(0.6 * seconds + 1.0 * i / stars, &flights));
    const Vec2 place = direction(137.5 * (i + stars * flights) + 50 * toy.tone) *
                       (toy.radius * (1.05F + 0.5F * age));
    pen.moved(place).scaled(7 * strength * age * (1 - age)).fill(star_shape(4, 1, 0.3F), cream);
  }
}

void draw_rain_cloud(ui::DrawList& list, const BoardView& view, Vec2 spout, float grown) {
  if (grown <= 0) return;
  const Pen pen = Pen(list, view).moved(spout).scaled(grown);
  constexpr std::array<std::pair<Vec2, float>, 5> puffs{{{{-5.8F, -1}, 3},
                                                         {{5.8F, -1}, 3},
                                                         {{-2, -3.6F}, 4},
                                                         {{2.6F, -3}, 3.5F},
                                                         {{0, -1.4F}, 3.4F}}};
  for (const auto& [edge, color] : {std::pair{toy_edge, palette::edge}, {0.F, ui::rgb(0xffffff)}}) {
    for (const auto& [centre, radius] : puffs) pen.disc(centre, radius + edge, color);
    pen.box({.rect = Rect{-5.8F, -1, 11.6F, 3}.grown(edge), .fill = color});
  }
  draw_toy_face(pen.moved({0, -1.9F}).scaled(3.6F), true);
}

}  // namespace aqueduct::art
