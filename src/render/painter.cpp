#include "painter.hpp"

#include <utility>

#include <aqueduct/base/overloaded.hpp>

#include "boxes.hpp"
#include "hash.hpp"
#include "shapes.hpp"

namespace aqueduct::render {
namespace {

/// Letters sit on quarter pixels, which keeps their spacing even at small sizes.
constexpr float glyph_phases = 4;

/// Of all but its colours.
std::uint64_t mask_key_of(Shape shape, Pixels window) {
  Hash hash;
  hash.add(window);
  for (const ui::Drawing& part : shape) {
    if (const auto* fill = std::get_if<ui::Fill>(&part))
      hash.add('f', is_opaque(fill->paint)).add_all(fill->corners);
    if (const auto* line = std::get_if<ui::Stroke>(&part))
      hash.add('s', line->width, line->closed).add_all(line->points);
  }
  return hash.value();
}

}  // namespace

void Painter::begin_frame(ui::WaterDetail detail) {
  detail_ = detail;
  std::erase_if(waters_, [](const KnownWater& water) { return !water.is_used; });
  for (KnownWater& water : waters_) water.is_used = false;
}

void Painter::wipe(ui::Color color) {
  batch_.add({.shader = Shader::plain, .replaces = true}, {.area = window(), .blend = {color, {}}});
  batch_.end_shape();
}

void Painter::wipe(const Surface& picture) {
  batch_.add({.shader = Shader::picture, .texture = picture.texture.name(), .replaces = true},
             cut_out(window(), picture.area.rect()));
  batch_.end_shape();
}

void Painter::paint(std::span<const ui::Drawing> drawings) {
  for (Backlog backlog{{drawings, window()}}; !backlog.empty();) paint_next(backlog);
}

void Painter::paint_next(Backlog& backlog) {
  auto& [drawings, limit] = backlog.back();
  if (drawings.empty()) {
    backlog.pop_back();
    return;
  }
  batch_.limit_to(limit);
  paint_shape(take_shape(drawings), backlog);
  batch_.limit_to(window());
}

void Painter::paint_shape(Shape shape, Backlog& backlog) {
  const Pixels limit = batch_.limit();
  const auto shows = [&](const ui::Drawing& part) {
    return batch_.stencil().touches(pixels_under(extent_of(part, *font_), limit));
  };
  if (std::ranges::none_of(shape, shows)) return;
  const auto open = [&](const ui::Still& still) {
    if (still.drawings)
      backlog.push_back({*still.drawings, still.part ? pixels_under(*still.part, limit) : limit});
  };
  std::visit(Overloaded{[&](const ui::Box& box) { paint_box(batch_, box); },
                        [&](const ui::Fill& fill) {
                          paint_mask(shape, {fill.paint, bounds_of(fill.corners)});
                        },
                        [&](const ui::Stroke& line) { paint_mask(shape, {line.color, {}}); },
                        [&](const ui::Text& text) { paint_text(text); },
                        [&](const ui::Water& water) { paint_water(water); }, open},
             shape.front());
  batch_.end_shape();
}

void Painter::paint(const Surface& picture, std::span<const Pixels> parts) {
  for (const Pixels part : parts)
    batch_.add({Shader::picture, picture.texture.name()}, cut_out(part, picture.area.rect()));
  batch_.end_shape();
}

void Painter::flush() {
  atlas_.upload();
  batch_.flush();
}

const WaterPicture& Painter::picture_of(const ui::Water& water, Pixels window) {
  const std::uint64_t hash = Hash()
                                 .add(window, detail_, water.spacing, water.seconds, water.brine)
                                 .add(water.gloom_begins, water.gloom_span, water.dye)
                                 .add_all(water.drops)
                                 .value();
  auto known = std::ranges::find(waters_, hash, &KnownWater::hash);
  if (known == waters_.end())
    known = waters_.insert(known, {.hash = hash, .picture = {water, window, detail_, hash}});
  known->is_used = true;
  return known->picture;
}

void Painter::paint_mask(Shape shape, const Blend& blend) {
  atlas_.draw(batch_, mask_key_of(shape, window()),
              [&](const TakeStrip& take) { rasterise(shape, window(), take); }, {blend});
}

void Painter::paint_text(const ui::Text& text) {
  const Blend blend(text.color, {});
  for (const ui::Glyph glyph : font_->glyphs(text.text, text.size, text.weight)) {
    const float x = std::round((text.origin.x + glyph.x) * glyph_phases) / glyph_phases;
    const Vec2 pen{std::floor(x), std::round(text.origin.y + glyph.y)};
    if (!window().rect().grown(std::min(2 * text.size, 1e6F)).contains(pen)) continue;
    const float shift = x - pen.x;
    atlas_.draw(batch_, hash_of('g', glyph.index, text.size, text.weight, shift),
                [&](const TakeStrip& take) {
                  rasterise(font_->bitmap(glyph.index, text.size, text.weight, shift), take);
                },
                {blend, static_cast<int>(pen.x), static_cast<int>(pen.y)});
  }
}

void Painter::paint_water(const ui::Water& water) {
  const WaterPicture& picture = picture_of(water, window());
  if (!picture.shows_in(batch_.stencil())) return;
  if (batch_.is_waiting_to_read(water_textures_.texels.name()) ||
      batch_.is_waiting_to_read(water_textures_.colors.name()))
    flush();
  picture.paint(batch_, water_textures_);
}

}  // namespace aqueduct::render
