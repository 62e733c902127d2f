#include <algorithm>
#include <array>

#include "life/figures.hpp"
#include "palette.hpp"
#include "pastimes/props.hpp"

/// What wakes, grows or opens.
namespace aqueduct::art::pastimes {
namespace {

void draw_sunflower_head(const Pen& pen, float bud, float open, int tone) {
  constexpr int petals = 14;
  for (int i = 0; open > 0.05F && i < 2 * petals; ++i) {
    const bool behind = i < petals;
    const Vec2 out = direction(360.0 * (i + (behind ? 0.5 : 0)) / petals);
    pen.fill(leaf_shape(out * 4, out * (6 + 11 * open), 0.36F),
             mix(gay_color(tone + 1), terracotta, behind ? 0.45F : 0));
  }
  const float radius = 5.5F * bud + 2 * open;
  pen.disc({}, radius + 0.3F, ui::colors::ink);
  pen.disc({}, radius, mix(leaf_green, ui::rgb(0xc98a4c), open));
  draw_face(pen.scaled(radius), open > 0.5F);
}

}  // namespace

void draw_moon(const Easel& easel, Vec2 centre, bool awake) {
  feature(easel, [&](const Pen& pen) {
    pen.disc(centre, 8, ui::Paint{ui::colors::cream, ui::colors::gold});
    draw_face(pen.moved(centre).scaled(7), awake);
  });
}

void draw_lily_lake(const Easel& easel, int lilies, float open) {
  if (easel.is_plain()) return;
  const Pen pen(easel.list, easel.view);
  draw_waves(pen, 64, 0, {ui::rgb(0x1f5fa8), ui::rgb(0x10285c)});
  for (int i = 0; i < lilies; ++i) {
    const float spread = std::clamp(open - static_cast<float>(i), 0.F, 1.F);
    const Pen lily =
        pen.moved({frame.w * (static_cast<float>(i) + 0.5F) / static_cast<float>(lilies), 68});
    lily.box({{-7, -1, 14, 2.8F}, 1.4F, ui::rgb(0x3f9a5c)});
    for (const float lean : {-3.F, 3.F, -2.F, 2.F, -1.F, 1.F, 0.F}) {
      const Points shape =
          leaf_shape({}, direction(lean * (3 + 22 * spread) - 90) * (5 + 4.5F * spread), 0.42F);
      lily.loop(shape, 0.35F, ui::colors::ink);
      lily.fill(shape, {mix(ui::rgb(0x6f8fa8), ui::colors::cream, spread),
                        mix(ui::rgb(0x3f7a6c), gay_color(i), spread)});
    }
  }
}

void draw_sunflower(const Easel& easel, const Sunflower& flower) {
  const auto part = [&](float number) { return std::clamp(flower.grown - number, 0.F, 1.F); };
  feature(easel, [&](const Pen& whole) {
    const Pen pen = whole.moved({flower.x, Sunflower::soil});
    const Vec2 top{0, -3 - 8 * part(0) - 9 * part(1) - 9 * part(2) - 6 * part(3)};
    pen.line(curve({}, {-0.06F * top.y, top.y / 2}, top), 1.9F, leaf_green);
    for (const float pair : {0.F, 1.F, 2.F}) {
      const float size = pair == 0 ? 0.4F + 0.6F * part(0) : part(pair);
      const Vec2 root{0.6F, std::max(top.y, -6 - 7 * pair)};
      for (const float side : {-1.F, 1.F}) {
        if (size > 0.05F)
          pen.fill(leaf_shape(root, root + Vec2{side * (14 - 2 * pair), -5} * size, 0.4F),
                   {leaf_green, ui::rgb(0x3fa254)});
      }
    }
    if (part(3) > 0.05F) draw_sunflower_head(pen.moved(top), part(3), part(4), flower.tone);
    pen.fill({{-11, 2}, {11, 2}, {8.5F, 12}, {-8.5F, 12}}, {terracotta, ui::rgb(0xb85f3c)});
    pen.box({{-12.5F, -0.5F, 25, 3.6F}, 1.2F, ui::rgb(0xeb9a62)});
  });
}

void draw_watering_can(const Easel& easel, Vec2 rose, float facing, float tipped) {
  const Vec2 along = direction(28 * tipped);
  const auto held = [&](Points points) {
    for (Vec2& point : points) {
      point = along * point.x + perpendicular(along) * point.y;
      point = rose + Vec2{facing * point.x, point.y};
    }
    return points;
  };
  constexpr ui::Color enamel = ui::rgb(0x4cc3c0);
  feature(easel, [&](const Pen& pen) {
    pen.line(held(pen.arc({-19, 5}, 4.2F, 80, 200)), 1.3F, enamel);
    pen.line(held({{-1, 0}, {-9, 8}}), 2, enamel);
    pen.fill(held({{-18, 0}, {-9, 0}, {-7.5F, 12}, {-19.5F, 12}}), {enamel, ui::rgb(0x2a8f9c)});
    pen.line(held({{-18, 3}, {-9, 3}}), 0.8F, ui::colors::cream);
    pen.line(held({{-1.2F, -2}, {1.2F, 2}}), 1.8F, sunshine);
  });
}

void draw_whale(const Easel& easel, const Whale& whale) {
  constexpr ui::Paint hide{ui::rgb(0x7fa6e0), ui::rgb(0x4a68b0)};
  feature(easel, [&](const Pen& whole) {
    const Pen pen = whole.moved({whale.x, 38});
    for (const Vec2 tip : {Vec2{-39, -1}, Vec2{-22, -4}})
      pen.fill(leaf_shape({-29, 6}, tip, 0.4F), hide.top);
    pen.fill(curve({10, 0}, {31, 0}, {31, 17}) + curve({31, 18}, {31, 29}, {14, 29}) +
                 curve({0, 29}, {-30, 29}, {-31, 5}) + curve({-27, 5}, {-24, 15}, {-16, 10}) +
                 curve({-15, 9.3F}, {-4, 0}, {9, 0}),
             hide);
    pen.fill(
        curve({30.9F, 18}, {30, 28.9F}, {14, 28.9F}) + curve({6, 28.9F}, {10, 19}, {29, 18.1F}),
        ui::rgb(0xe8f0fa));
    pen.line(curve({30.5F, 17.6F}, {21, 20.5F}, {15, whale.awake ? 15.F : 17.5F}), 0.7F,
             ui::colors::ink);
    if (whale.awake) {
      pen.disc({19, 10.5F}, 1.9F, ui::colors::ink);
      pen.disc({19.6F, 9.8F}, 0.6F, ui::colors::cream);
    } else {
      pen.line(pen.arc({19, 10}, 2, 20, 140), 0.7F, ui::colors::ink);
    }
    pen.fill(leaf_shape({6, 16}, {-5, 23}, 0.4F), ui::rgb(0x3d5799));
    constexpr std::array<Vec2, 4> perches{{{4, -2}, {-4, 0}, {-11.5F, 4}, {23, 0.2F}}};
    for (int i = 0; i < std::min(whale.gulls, 4); ++i)
      draw_gull(pen.moved(perches.at(i)).scaled(0.1F), whale.awake && i + 1 == whale.gulls);
  });
}

void draw_sea(const Easel& easel) {
  const Pen pen(easel.list, easel.view);
  if (easel.is_plain()) return;
  draw_waves(pen, Whale::sea_level, 0, {ui::rgb(0x35b8ef, 0.7F), ui::rgb(0x1c78c8)});
  draw_waves(pen, Whale::sea_level + 6, 8, {ui::rgb(0x1c88d8), ui::rgb(0x145aa8)});
}

void draw_big_cloud(const Easel& easel, Vec2 centre, bool awake) {
  feature(easel, [&](const Pen& whole) {
    const Pen pen = whole.moved(centre);
    constexpr ui::Color white = ui::rgb(0xffffff);
    pen.box({{-15, -3, 30, 9}, 4.5F, {white, ui::rgb(0xd3e4f5)}});
    pen.disc({-5, -4}, 6.5F, white);
    pen.disc({4.5F, -3.5F}, 5.2F, white);
    draw_face(pen.moved({0, 0.4F}).scaled(7), awake);
  });
}

}  // namespace aqueduct::art::pastimes
