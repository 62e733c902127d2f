#include "pastimes/props.hpp"

#include <array>
#include <cmath>

#include <aqueduct/art/icons.hpp>
#include <aqueduct/base/random.hpp>
#include <aqueduct/ui/frames.hpp>

#include "life/figures.hpp"

namespace aqueduct::art::pastimes {
namespace {

constexpr ui::Color jet_black = ui::rgb(0x000000);
constexpr ui::Color pure_white = ui::rgb(0xffffff);

/// Adds a drawing again, in one colour and wider all round.
void add_widened(ui::DrawList& list, const ui::Drawing& drawing, float by, ui::Color color) {
  if (const auto* box = std::get_if<ui::Box>(&drawing)) {
    list.emplace_back(ui::Box{box->rect.grown(by), box->radius + by, color});
  } else if (const auto* fill = std::get_if<ui::Fill>(&drawing)) {
    if (by > 0) {
      list.emplace_back(ui::Stroke{fill->corners, 2 * by, color, true});
    } else {
      list.emplace_back(ui::Fill{fill->corners, color});
    }
  } else if (const auto* line = std::get_if<ui::Stroke>(&drawing)) {
    list.emplace_back(ui::Stroke{line->points, line->width + 2 * by, color, line->closed});
  }
}

/// Eyes, mouths and inner edges, which stay black in the plain look.
bool is_inked(const ui::Drawing& drawing) {
  ui::Color color;
  if (const auto* box = std::get_if<ui::Box>(&drawing)) color = box->fill.top;
  if (const auto* fill = std::get_if<ui::Fill>(&drawing)) color = fill->paint.top;
  if (const auto* line = std::get_if<ui::Stroke>(&drawing)) color = line->color;
  return color.r + color.g + color.b < 0.6F;
}

}  // namespace

ui::Color gay_color(int tone) {
  constexpr std::array colors{coral, sunshine, ui::rgb(0xff9ed2), ui::rgb(0xc0a2ff),
                              ui::rgb(0xffa245)};
  return colors.at(static_cast<std::size_t>(tone) % colors.size());
}

void draw_standing_out(const Easel& easel, const ui::DrawList& drawings) {
  const auto outline = [&](float width, ui::Color color) {
    for (const ui::Drawing& each : drawings)
      add_widened(easel.list, each, width * easel.view.scale, color);
  };
  if (!easel.has_scenery()) outline(easel.is_plain() ? 1.1F : 0.7F, pure_white);
  outline(0.35F, easel.has_scenery() ? ui::colors::ink : jet_black);
  for (const ui::Drawing& each : drawings) {
    if (easel.style.accent) {
      add_widened(easel.list, each, 0, is_inked(each) ? jet_black : *easel.style.accent);
    } else {
      easel.list.push_back(each);
    }
  }
}

void feature(const Easel& easel, const std::function<void(const Pen&)>& draw) {
  const bool sways = easel.is_plain() && !easel.style.reduced_motion;
  ui::DrawList drawings;
  draw(Pen(drawings, easel.view).moved({sways ? 0.7F * direction(90 * easel.seconds).y : 0, 0}));
  draw_standing_out(easel, drawings);
}

void draw_face(const Pen& pen, bool awake) {
  for (const float side : {-0.38F, 0.38F}) {
    if (awake) {
      pen.disc({side, -0.18F}, 0.11F, ui::colors::ink);
    } else {
      pen.line(pen.arc({side, -0.24F}, 0.16F, 20, 140), 0.07F, ui::colors::ink);
    }
  }
  const float sweep = awake ? 120 : 60;
  pen.line(pen.arc({0, 0.05F}, 0.4F, 90 - sweep / 2, sweep), 0.07F, ui::colors::ink);
}

void draw_waves(const Pen& pen, float level, float shift, ui::Paint paint) {
  Points shape{{330, frame.h + 1}, {-200, frame.h + 1}};
  for (int x = -200; x <= 330; x += std::abs(x - 64) < 90 ? 1 : 3) {
    const auto along = static_cast<float>(x);
    shape.push_back({along, level + 0.8F * direction(22.5 * (along + shift)).y});
  }
  pen.fill(std::move(shape), paint);
}

void draw_backdrop(ui::DrawList& list, Rect window, puzzle::Landscape place, bool is_night,
                   const ui::Style& style) {
  if (style.accent || style.high_contrast) {
    list.emplace_back(ui::Box{.rect = window, .fill = jet_black});
    return;
  }
  draw_landscape(list, window, {place, 1});
  // Dimmed, so that what answers the player is what catches the eye.
  list.emplace_back(ui::Box{.rect = window,
                            .fill = is_night ? ui::rgb(0x0b1038, 0.78F) : ui::rgb(0x14202e, 0.1F)});
  Random random(5);
  for (int star = 0; is_night && star < 70; ++star) {
    const Vec2 spot = window.at(random.between(0, 1), random.between(0, 0.4F));
    list.emplace_back(ui::disc(spot, window.h * random.between(0.001F, 0.003F), ui::colors::cream));
  }
}

void draw_foreground(ui::DrawList& list, Rect area, bool is_night, const ui::Style& style) {
  if (style.accent || style.high_contrast) {
    list.emplace_back(ui::Box{.rect = area.grown(1), .fill = jet_black});
    return;
  }
  const auto lit = [&](ui::Color color) {
    return mix(color, ui::rgb(0x0b1038), is_night ? 0.78F : 0);
  };
  list.emplace_back(
      ui::Box{.rect = area.grown(1), .fill = {lit(ui::rgb(0x2f7048)), lit(ui::rgb(0x173c34))}});
  Random random(8);
  for (int tuft = 0; tuft < 24; ++tuft) {
    const float near = random.between(0.12F, 1);
    const Vec2 root = area.at(random.between(0, 1), near);
    const float size = area.w * (0.012F + 0.022F * near);
    list.emplace_back(ui::Stroke{{root + Vec2{-0.6F, -0.7F} * size, root, root - Vec2{0, size},
                                  root, root + Vec2{0.6F, -0.7F} * size},
                                 0.16F * size,
                                 lit(ui::rgb(0x3f8550))});
  }
}

void draw_meadow(const Easel& easel, bool glad) {
  if (!easel.has_scenery()) return;
  const Pen pen(easel.list, easel.view);
  pen.box({.rect = {-200, 69, 528, 4}, .fill = {ui::rgb(0x4f9d55), ui::rgb(0x2f7048)}});
  const Mood mood = glad ? Mood::glad : Mood::waiting;
  draw_onlooker(pen.moved({7.5F, 70}), draw_elk, 14, mood);
  draw_onlooker(pen.moved({122, 70}).flipped(), draw_quail, 8, mood);
}

void draw_rainbow(const Easel& easel, Vec2 centre, float radius, float grown) {
  if (grown <= 0) return;
  const auto bows = std::make_shared<ui::DrawList>();
  easel.list.emplace_back(ui::Still{bows});
  const Pen pen(*bows, easel.view);
  constexpr std::array bands{coral,      ui::rgb(0xffa245), sunshine,
                             leaf_green, ui::rgb(0x5cb8fa), ui::rgb(0xb08cff)};
  for (const ui::Color band : bands) {
    // Cut from the whole bow, so that only its last run changes as it grows.
    Points bow = pen.arc(centre, radius, 180, 180);
    const float steps = std::min(grown, 1.F) * static_cast<float>(bow.size() - 1);
    bow.resize(static_cast<std::size_t>(std::ceil(steps)) + 1);
    bow.back() = mix(bow.back(), bow[bow.size() - 2], std::ceil(steps) - steps);
    pen.line_in_runs(bow, 6, 2.1F, easel.style.accent.value_or(band));
    if (easel.is_plain()) break;
    radius -= 2;
  }
}

void draw_cheer(const Easel& easel, Vec2 centre, float radius, float share) {
  if (share <= 0 || share >= 1) return;
  const int count = easel.is_plain() ? 6 : 16;
  const float flown = easel.style.reduced_motion ? 0.5F : share;
  const float size = std::min({1.F, 10 * share, 5 * (1 - share)});
  const Pen pen(easel.list, easel.view);
  for (int i = 0; i < count; ++i) {
    const float reach = radius * (i % 2 == 0 ? 1 : 1.22F) * (0.9F + 0.35F * flown);
    const Vec2 out = direction(360.0 * i / count + 25 * flown);
    const Pen at = pen.moved(centre + Vec2{1.25F * out.x, 0.8F * out.y} * reach).scaled(size);
    if (i % 4 == 1 && !easel.is_plain()) {
      draw_heart(at.scaled(1.9F));
    } else {
      at.loop(star_shape(5, 2.8F, 1.3F), 0.5F, ui::colors::cream);
      at.fill(star_shape(5, 2.8F, 1.3F), easel.style.accent.value_or(gay_color(i)));
    }
  }
}

void draw_ripple(const Easel& easel, Vec2 centre, float share) {
  if (share >= 1) return;
  const float radius = easel.style.reduced_motion ? 14 : 8 + 16 * share * (2 - share);
  ui::Box ring = ui::disc(centre, radius, ui::Color{});
  ring.border = 0.8F;
  ring.border_color = faded(easel.style.accent.value_or(ui::colors::cream), 0.8F * (1 - share));
  Pen(easel.list, easel.view).box(ring);
}

void draw_press_sign(const Easel& easel, Vec2 centre, float waited) {
  const Pen pen = Pen(easel.list, easel.view).moved(centre);
  const ui::Color lit = easel.style.accent.value_or(ui::lit_color);
  if (waited < 1) {
    pen.disc({}, 4.6F, ui::colors::ink);
    pen.loop(pen.arc({}, 3.2F, 0, 360), 0.3F, ui::colors::cream);
    if (waited > 0) pen.line(pen.arc({}, 3.2F, -90, 360 * waited), 1.3F, lit);
    return;
  }
  pen.disc({}, 7.4F, pure_white);
  pen.disc({}, 6.9F, ui::colors::ink);
  pen.disc({}, 6.4F, lit);
  icon(Icon::one_switch)(easel.list, easel.view.pixels(Rect::around(centre, {9, 9})),
                         ui::colors::ink);
}

void draw_bloom(const Easel& easel, float x, float radius, int tone, float open) {
  const Toy flower{Toy::Kind::flower, {x, frame.h - 1}, radius, tone, open};
  ui::DrawList drawings;
  draw_toy_front(easel.has_scenery() ? easel.list : drawings, easel.view, flower);
  draw_standing_out(easel, drawings);
}

}  // namespace aqueduct::art::pastimes
