#include "terrain/terrain.hpp"

#include <algorithm>

#include <aqueduct/puzzle/outline.hpp>

#include "palette.hpp"
#include "terrain/cutting.hpp"
#include "terrain/landform.hpp"
#include "terrain/stone.hpp"

namespace aqueduct::art {
namespace {

/// Shares of the way from the stone's face to its shade, and from there to the haze.
constexpr float cliff_depth = 0.58F;
constexpr float pillar_distance = 0.55F;
constexpr float stone_edge = 0.4F;

ui::Color cliff_color(const Stone& stone) {
  return mix(stone.face, stone.shade, cliff_depth);
}

Random random_for(Vec2 place) {
  return Random(static_cast<std::uint64_t>(std::lround(place.x * 37 + place.y * 1013)));
}

void fill_if_any(const Pen& pen, Points corners, ui::Paint paint) {
  if (corners.size() > 2) pen.fill(std::move(corners), paint);
}

/// One stack of beds runs through all the stone of a board, which is what makes it one ground.
void draw_strata(const Pen& pen, std::vector<Points> shapes, const Stone& stone, float strength) {
  constexpr float step = 3;
  const auto lift = [&](float x) {
    return stone.dip * x + stone.fold * (direction(5.3 * x).y + 0.4F * direction(13 * x + 70).y);
  };
  float top = 0;
  float bottom = 0;
  for (Points& shape : shapes) {
    shape = subdivided(shape, step);
    for (Vec2& corner : shape) {
      corner.y -= lift(corner.x);
      top = std::min(top, corner.y);
      bottom = std::max(bottom, corner.y);
    }
  }
  constexpr float pitch = 3.7F;
  for (int bed = static_cast<int>(top / pitch) - 1; pitch * static_cast<float>(bed) < bottom;
       ++bed) {
    Random random(static_cast<std::uint64_t>(bed));
    const bool is_pale = bed % 2 == 0;
    const float from = pitch * static_cast<float>(bed) + random.between(0, 1.2F);
    const float to = from + (is_pale ? random.between(0.7F, 2.6F) : random.between(0.25F, 0.9F));
    const ui::Color color = faded(is_pale ? stone.seam : faded(stone.shade, 0.24F), strength);
    for (const Points& shape : shapes) {
      Points band = subdivided(cut(cut(shape, {0, from}, {0, 1}), {0, to}, {0, -1}), step);
      for (Vec2& corner : band) corner.y += lift(corner.x);
      fill_if_any(pen, std::move(band), color);
    }
  }
}

/// The same line, in steps short enough for turf to hang from.
Points finely(const Points& line) {
  Points steps = subdivided(line, 0.4F);
  steps.erase(std::ranges::find(steps, line.back()) + 1, steps.end());
  return steps;
}

/// A mat that hangs from a line in scallops, and thins out at its ends.
Points turf_under(const Points& line, float thickness) {
  Points hem;
  for (const Vec2 point : line) {
    const float scallop =
        std::abs(direction(47 * point.x).y) * (0.6F + 0.4F * direction(19 * point.x).y);
    const float to_end = std::min(distance(point, line.front()), distance(point, line.back()));
    hem.push_back(point + Vec2{0, std::min(thickness * (0.7F + 0.7F * scallop), 0.8F * to_end)});
  }
  return line + reversed(hem);
}

/// The sides of a crag that face the sky, from west to east. Its first corner is its peak.
Points crown_of(const Points& outline) {
  return finely({outline.back(), outline.front(), outline[1]});
}

/// The sun is high on the right. Each crag breaks along lines of its own.
void draw_facets(const Pen& pen, const Landform::Crag& crag, const Stone& stone) {
  const Points& outline = crag.outline;
  const Vec2 centre = area_of(crag.cell).centre();
  Random random = random_for(centre);
  const Vec2 knee = centre + Vec2{random.between(-2.5F, 1.5F), random.between(-2.5F, 1)};
  const Vec2 heel = mix(outline[4], outline[3], random.between(0, 0.9F));
  const float strength = crag.is_buried ? 0.5F : 1;
  pen.fill({outline[0], knee, heel, outline[4], outline[5], outline[6]},
           {faded(stone.shade, 0.3F * strength), faded(stone.shade, 0.12F)});
  pen.fill({outline[0], outline[1], mix(outline[1], outline[2], random.between(0.3F, 1)), knee},
           {faded(stone.lit, 0.6F * strength), faded(stone.lit, 0.1F)});
}

void draw_crags(const Pen& pen, const Landform& land, const Stone& stone) {
  for (const Landform::Crag& crag : land.crags) {
    pen.fill(crag.outline, {mix(stone.face, stone.shade, crag.is_buried ? 0.16F : 0),
                            mix(stone.face, stone.shade, 0.26F)});
    draw_facets(pen, crag, stone);
  }
}

/// They lie in the shade of the crags above them, and leave gullies between.
void draw_ribs(const Pen& pen, const Landform& land, const Stone& stone) {
  for (const Points& rib : land.ribs) {
    pen.fill(rib, {mix(stone.face, stone.shade, 0.48F), mix(stone.face, stone.shade, 0.24F)});
    const Vec2 ridge = mix(rib.front(), rib.back(), 0.45F);
    fill_if_any(pen, cut(rib, ridge, {-1, 0.05F}), faded(stone.shade, 0.2F));
  }
}

/// Dust in the air, which sets the landscape back from the ground. Water lays it.
void draw_haze(ui::DrawList& list, Rect window, const Stone& stone, float green) {
  list.emplace_back(
      ui::Box{.rect = spanning(window.at(0, 0.4F), window.at(1, 1)).grown(1),
              .fill = {faded(stone.haze, 0), faded(stone.haze, 0.3F - 0.24F * green)}});
}

void draw_tuft(const Pen& pen, ui::Color color, Random& random) {
  for (const float lean : {-0.8F, -0.2F, 0.35F, 0.9F}) {
    pen.fill({{lean * 0.4F - 0.22F, 0.4F},
              {lean, -random.between(0.8F, 1.7F)},
              {lean * 0.4F + 0.22F, 0.4F}},
             color);
  }
}

Tones foliage_of(const Stone& stone, float green) {
  const ui::Color leaf = mix(stone.green_turf, stone.dry_turf, 0.45F * (1 - green));
  return {mix(leaf, stone.shade, 0.2F), mix(leaf, stone.shade, 0.55F)};
}

/// Here and there on the shoulder of a crag in the cliff's face.
void draw_clinging_plants(const Pen& pen, const Landform& land, const Stone& stone, float green) {
  for (const Landform::Crag& crag : land.crags) {
    Random random = random_for(crag.outline.front());
    if (!crag.is_buried || random.below(5) > 1) continue;
    const Vec2 shoulder = crag.outline[random.below(2) == 0 ? 1 : 6];
    const Pen here = pen.moved(mix(shoulder, crag.outline.front(), 0.2F) + Vec2{0, 0.4F});
    draw_sagebrush(here.scaled(random.between(1.6F, 2.4F)), foliage_of(stone, green), random);
  }
}

/// They root behind the brow, so none is taken for something that the water would meet.
void draw_growth(const Pen& pen, const Points& brow, const Stone& stone, float green) {
  const ui::Color turf = mix(stone.dry_turf, stone.green_turf, green);
  const Tones tones = foliage_of(stone, green);
  for (std::size_t i = 5; i + 4 < brow.size(); i += 3) {
    Random random = random_for(brow[i]);
    const Pen here = pen.moved(brow[i] + Vec2{0, 0.3F});
    const int kind = random.below(6);
    if (kind == 0) {
      stone.tree(here.scaled(stone.tree_height * random.between(0.75F, 1)), tones, random);
    } else if (kind < 3) {
      draw_sagebrush(here.scaled(random.between(1.7F, 2.6F)), tones, random);
    } else {
      draw_tuft(here, mix(turf, stone.shade, 0.25F), random);
      if (green > 0 && stone.blossom.a > 0)
        draw_flower(here.scaled(green * random.between(2.4F, 3.6F)), stone.blossom, tones.shaded);
    }
  }
}

void draw_pillars(const Pen& pen, const Landform& land, const Stone& stone) {
  const Pen far = pen.hazed(stone.haze, pillar_distance);
  for (const Points& pillar : land.pillars) {
    far.fill(pillar, {mix(stone.face, stone.shade, 0.5F), mix(stone.face, stone.shade, 0.3F)});
    const Vec2 axis = mix(pillar.front(), pillar.back(), 0.42F);
    fill_if_any(far, cut(pillar, axis, {-1, -0.02F}), faded(stone.shade, 0.4F));
  }
  draw_strata(far, land.pillars, stone, 0.9F);
}

void draw_ground_in_full(const Pen& pen, const Landform& land, const Stone& stone, float green) {
  const ui::Color turf = mix(stone.dry_turf, stone.green_turf, green);
  draw_pillars(pen, land, stone);
  for (const Points& brow : land.brows) draw_growth(pen, brow, stone, green);
  for (const Points& part : land.cliff) pen.loop(part, stone_edge, stone.shade);
  for (const Points& part : land.cliff) pen.fill(part, cliff_color(stone));
  draw_ribs(pen, land, stone);
  draw_strata(pen, land.cliff, stone, 0.7F);
  for (const Points& brow : land.brows)
    pen.fill(turf_under(finely(brow), 1.3F), mix(turf, stone.shade, 0.36F));
  for (const Landform::Crag& crag : land.crags) {
    if (!crag.is_buried) pen.line(crown_of(crag.outline), stone_edge, stone.shade);
  }
  draw_crags(pen, land, stone);
  std::vector<Points> outlines;
  outlines.reserve(land.crags.size());
  for (const Landform::Crag& crag : land.crags) outlines.push_back(crag.outline);
  draw_strata(pen, outlines, stone, 0.9F);
  for (const Landform::Crag& crag : land.crags) {
    if (!crag.is_buried) pen.fill(turf_under(crown_of(crag.outline), 1.6F), turf);
  }
  draw_clinging_plants(pen, land, stone, green);
}

}  // namespace

void draw_terrain(ui::DrawList& list, const BoardView& view, Rect window,
                  const puzzle::Level& level, Scenery scenery) {
  const Pen pen(list, view);
  const Vec2 corner = (window.corner() - view.origin) / view.scale;
  const Landform land =
      landform_of(level, {corner.x, corner.y, window.w / view.scale, window.h / view.scale});
  const Stone stone = stone_of(level.landscape);
  if (!scenery.high_contrast) {
    draw_haze(list, window, stone, scenery.green);
    draw_ground_in_full(pen, land, stone, scenery.green);
    return;
  }
  draw_crags(pen, land, stone);
  for (const Landform::Crag& crag : land.crags)
    pen.loop(crag.outline, palette::edge_width, stone.lit);
}

void draw_small_terrain(const Pen& pen, const puzzle::Level& level, Rect extent,
                        const Points& frame) {
  const Landform land = landform_of(level, extent);
  const Stone stone = stone_of(level.landscape);
  for (const Points& pillar : land.pillars)
    fill_if_any(pen, cut_to(pillar, frame), mix(cliff_color(stone), stone.haze, pillar_distance));
  for (const Points& part : land.cliff) fill_if_any(pen, cut_to(part, frame), cliff_color(stone));
  for (const Points& rib : land.ribs)
    fill_if_any(pen, cut_to(rib, frame), mix(stone.face, stone.shade, 0.36F));
  draw_crags(pen, land, stone);
  for (const Landform::Crag& crag : land.crags) {
    if (!crag.is_buried) pen.fill(turf_under(crown_of(crag.outline), 2), stone.dry_turf);
  }
}

}  // namespace aqueduct::art
