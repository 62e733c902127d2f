#include "water_picture.hpp"

#include <optional>

#include "glints.hpp"
#include "hash.hpp"

namespace aqueduct::render {
namespace {

/// Each square of so many pixels gets the cheapest shader that can paint it.
constexpr int square_side = tile_side / 2;

/// What may be found at a texel. Some count if any texel under a square has them, and some only if
/// all do.
namespace found {
constexpr int water = 1;  ///< Enough to show.
constexpr int deeps = 2;  ///< Neither air, nor the rim, nor white foam.
constexpr int brine = 4;
constexpr int only_brine = 8;
}  // namespace found

/// Brine's share changes faster than the density does. It is clear of the line between the liquids
/// at so many of the density's steepest slopes from a half.
constexpr float slopes_to_one_liquid = 3;

bool reads_colors(Shader shader) {
  return shader == Shader::picture || shader == Shader::crystals;
}

/// The colours of four texels of one row, as the water's shader has them away from any edge.
class DeepColors {
 public:
  explicit DeepColors(const WaterColors& colors)
      : colors_(colors), red_shift_(surface_order() == GL_BGRA ? 16 : 0) {}

  Words of(Floats depth, Floats foam, Ints is_brine) const {
    const Floats tint = foam * (foam_tint * colors_.foam.a);
    const auto channel = [&](float ui::Color::* part) {
      const auto blend = [&](const ui::Color& shallow, const ui::Color& deep) {
        return shallow.*part + (deep.*part - shallow.*part) * depth;
      };
      const Floats body = is_brine ? blend(colors_.shallow_brine, colors_.deep_brine)
                                   : blend(colors_.shallow, colors_.deep);
      return whole_parts(255 * as_shares(body + (colors_.foam.*part - body) * tint) + 0.5F);
    };
    return channel(&ui::Color::r) << red_shift_ | channel(&ui::Color::g) << 8U |
           channel(&ui::Color::b) << (16 - red_shift_) | 0xff000000U;
  }

 private:
  WaterColors colors_;
  unsigned red_shift_;
};

Ints load_texels(const WaterTexel& first) {
  Ints texels;
  std::memcpy(&texels, &first, sizeof texels);
  return texels;
}

Floats byte_shares(Ints bytes) {
  return __builtin_convertvector(bytes, Floats) * (1.F / 255);
}

/// Four columns of texels, each summed up over the rows that lie under a row of squares.
struct Columns {
  Ints in_any{};
  Ints in_all = ~Ints{};
  Words colors{};  ///< Hashed.
};

void sum_up(std::span<Columns> columns, const int* finds, const std::uint32_t* colors) {
  for (Columns& four : columns) {
    Ints here;
    Words color;
    std::memcpy(&here, finds, sizeof here);
    std::memcpy(&color, colors, sizeof color);
    four.in_any |= here;
    four.in_all &= here;
    four.colors = (four.colors ^ four.colors >> 15U ^ color) * 0x2c1b3c6dU;
    finds += lane_count;
    colors += lane_count;
  }
}

std::optional<Shader> shader_for(std::span<const Columns> columns, unsigned first, unsigned count) {
  int in_any = 0;
  int in_all = ~0;
  for (unsigned i = first; i < first + count; ++i) {
    in_any |= columns[i / lane_count].in_any[i % lane_count];
    in_all &= columns[i / lane_count].in_all[i % lane_count];
  }
  if ((in_any & found::water) == 0) return {};
  const bool is_deep = (in_all & found::deeps) != 0;
  if ((in_any & found::brine) == 0) return is_deep ? Shader::picture : Shader::water;
  return is_deep && (in_all & found::only_brine) != 0 ? Shader::crystals : Shader::brine;
}

std::uint64_t hash_of_colors(std::span<const Columns> columns, unsigned first, unsigned count) {
  Hash hash;
  for (unsigned i = first; i < first + count; ++i)
    hash.add(std::uint64_t{columns[i / lane_count].colors[i % lane_count]});
  return hash.value();
}

}  // namespace

WaterPicture::WaterPicture(const ui::Water& water, Pixels window, ui::WaterDetail detail,
                           std::uint64_t hash)
    : field_(water, window, detail),
      colors_(colors_of(water)),
      gloom_(water),
      spacing_(water.spacing),
      deep_colors_(field_.area()),
      tile_hashes_(tiles_under(window)) {
  if (field_.area().empty()) return;
  cut_into_stretches(color_the_deeps(), window, hash);
  for (const Glint& droplet : droplets_in(field_, water)) add_quads(droplets_, droplet, window);
  if (detail == ui::WaterDetail::fine) {
    for (const Glint& trail : trails_in(field_, water)) add_quads(trails_, trail, window);
  }
  for (const Quad& quad : droplets_) mark(quad.area, hash);
  for (const Quad& quad : trails_) mark(quad.area, hash);
}

Grid<int> WaterPicture::color_the_deeps() {
  const Pixels area = field_.area();
  const Grid<WaterTexel>& texels = field_.texels();
  const float slope = field_.steepest_slope();
  const int unseen = rounded_down(255 * (surface_density - outline_pixels * slope), 0, 255);
  const int past_the_rim = rounded_up(255 * (rim_density + slope), 0, 255);
  const int all_fresh = rounded_down(255 * (0.5F - slopes_to_one_liquid * slope), 16, 255);
  const int all_brine = 255 - all_fresh;
  const DeepColors colors(colors_);
  Grid<int> finds(area);
  for (int y = area.y; y < area.bottom(); ++y) {
    const float gloom = gloom_.at(static_cast<float>(y) * field_.cell());
    for (int x = area.x; x < area.right(); x += lane_count) {
      const Ints four = load_texels(texels.at(x, y));
      if (!any_lane(four)) continue;
      const Ints density = four & 255;
      const Ints foam = four >> 16 & 255;
      const Ints brine = field_.has_brine() ? load_texels(texels.at(x, y + area.h)) : Ints{};
      const Ints is_deep = (density >= past_the_rim) & (foam <= static_cast<int>(255 * white_foam));
      const Ints here = ((density > unseen) & found::water) | (is_deep & found::deeps) |
                        ((brine > all_fresh) & found::brine) |
                        ((brine >= all_brine) & found::only_brine);
      std::memcpy(&finds.at(x, y), &here, sizeof here);
      if (!any_lane(is_deep)) continue;
      const Words color =
          colors.of(byte_shares(four >> 8 & 255) * gloom, byte_shares(foam), brine > all_fresh);
      std::memcpy(&deep_colors_.at(x, y), &color, sizeof color);
    }
  }
  return finds;
}

void WaterPicture::cut_into_stretches(const Grid<int>& finds, Pixels window, std::uint64_t hash) {
  const Pixels area = field_.area();
  // Any further out, the first half of a texture would run into the second.
  const Pixels covered = pixels_under(field_.extent().grown(-1 - field_.cell() / 2), window);
  const float texels_a_pixel = 1 / field_.cell();
  const auto texels_under = [&](Pixels square) {
    const Rect middles = square.rect().grown(-0.5F);
    return pixels_under({middles.x * texels_a_pixel, middles.y * texels_a_pixel,
                         middles.w * texels_a_pixel + 1, middles.h * texels_a_pixel + 1},
                        area);
  };
  const std::uint64_t look = hash_of(spacing_, field_.cell(), colors_.salt);
  const int left = covered.x - covered.x % square_side;
  std::vector<Pixels> texel_columns;
  texel_columns.reserve(covered.w / square_side + 2);
  for (int x = left; x < covered.right(); x += square_side)
    texel_columns.push_back(texels_under({x, covered.y, square_side, square_side}));
  std::vector<Columns> columns(area.w / lane_count);
  for (int y = covered.y - covered.y % square_side; y < covered.bottom(); y += square_side) {
    const Pixels rows = texels_under({covered.x, y, covered.w, square_side});
    std::ranges::fill(columns, Columns{});
    for (int row = rows.y; row < rows.bottom(); ++row)
      sum_up(columns, &finds.at(area.x, row), &deep_colors_.at(area.x, row));

    int x = left - square_side;
    for (const Pixels under : texel_columns) {
      x += square_side;
      const std::optional<Shader> shader = shader_for(columns, under.x - area.x, under.w);
      if (!shader) continue;
      add_stretch(
          shared_by({x, y, square_side, square_side}, covered), *shader,
          reads_colors(*shader)
              ? hash_of(look, *shader, x, y, hash_of_colors(columns, under.x - area.x, under.w))
              : hash);
    }
  }
}

void WaterPicture::add_stretch(Pixels area, Shader shader, std::uint64_t hash) {
  mark(area, hash);
  Stretch* last = stretches_.empty() ? nullptr : &stretches_.back();
  if (last != nullptr && last->shader == shader && last->area.y == area.y &&
      last->area.right() == area.x) {
    last->area.w += area.w;
  } else {
    stretches_.push_back({area, shader});
  }
}

void WaterPicture::mark(Pixels area, std::uint64_t hash) {
  const Pixels tiles = tiles_under(area);
  for (int row = tiles.y; row < tiles.bottom(); ++row) {
    for (std::uint64_t& tile : std::span(&tile_hashes_.at(tiles.x, row), tiles.w))
      tile = hash_of(tile, hash);
  }
}

bool WaterPicture::shows_in(const Footprint& stencil) const {
  for (int row = 0; row < tile_hashes_.area.h; ++row) {
    for (int column = 0; column < tile_hashes_.area.w; ++column) {
      if (tile_hashes_.at(column, row) != 0 && stencil.has_tile(column, row)) return true;
    }
  }
  return false;
}

Quad WaterPicture::water_quad() const {
  const Rect extent = field_.extent();
  const auto shallows_at = [&](float y) {
    return ui::Color{colors_.shallow.r, colors_.shallow.g, colors_.shallow.b, gloom_.at(y)};
  };
  Quad quad = cut_out({}, extent);
  quad.blend.top = shallows_at(0);
  quad.blend.bottom = shallows_at(extent.h);
  quad.blend.share_a_pixel = 1 / extent.h;
  const float height = field_.has_brine() ? 2 * extent.h : extent.h;
  const ui::Color deep = colors_.deep;
  quad.figures = {extent.x, extent.y, 1 / extent.w,   1 / height, deep.r,
                  deep.g,   deep.b,   colors_.foam.a, spacing_};
  return quad;
}

void WaterPicture::paint(Batch& batch, const WaterTextures& textures) const {
  const Grid<WaterTexel>& texels = field_.texels();
  glBindTexture(GL_TEXTURE_2D, textures.texels.name());
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, texels.area.w, texels.area.h, 0, GL_RGBA,
               GL_UNSIGNED_BYTE, texels.values.data());
  glBindTexture(GL_TEXTURE_2D, textures.colors.name());
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, deep_colors_.area.w, deep_colors_.area.h, 0,
               surface_order(), GL_UNSIGNED_BYTE, deep_colors_.values.data());

  const auto add_glints = [&](const std::vector<Quad>& quads) {
    for (const Quad& quad : quads) {
      batch.add({Shader::glint}, quad);
      batch.end_shape();
    }
  };
  add_glints(droplets_);
  Quad quad = water_quad();
  for (const auto& [area, shader] : stretches_) {
    quad.area = area;
    const bool is_deep = reads_colors(shader);
    batch.add({shader, (is_deep ? textures.colors : textures.texels).name(), is_deep}, quad);
  }
  batch.end_shape();
  add_glints(trails_);
}

}  // namespace aqueduct::render
