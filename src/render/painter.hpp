#pragma once

#include <aqueduct/ui/font.hpp>

#include "atlas.hpp"
#include "batch.hpp"
#include "shapes.hpp"
#include "water_picture.hpp"

namespace aqueduct::render {

struct Unpainted {
  std::span<const ui::Drawing> drawings;
  Pixels limit;  ///< Nothing of them shows outside it.
};

/// What is left of a list, and then of each Still within it that has been begun.
using Backlog = std::vector<Unpainted>;

/// Turns drawings into quads. It paints a Still afresh, like any other list.
class Painter {
 public:
  Painter(Batch batch, std::shared_ptr<const ui::Font> font)
      : batch_(std::move(batch)), font_(std::move(font)) {}

  /// Lets go of the water that the last frame did not have.
  void begin_frame(ui::WaterDetail detail);

  /// Goes on to a surface the size of the window, and paints only the stencil's part of it.
  void aim_at(const Surface& target, Footprint stencil) {
    batch_.begin(target, std::move(stencil));
  }

  /// These two fill the stencil in place of what was there.
  void wipe(ui::Color color);
  void wipe(const Surface& picture);

  void paint(std::span<const ui::Drawing> drawings);
  /// Takes one shape off the backlog, which must not be empty. A Still is opened, and not painted.
  void paint_next(Backlog& backlog);
  void paint(const Surface& picture, std::span<const Pixels> parts);

  /// Nothing is sure to be on the surface until then.
  void flush();

  /// It is worked out once for as long as the same water keeps coming, and lasts until the next
  /// call.
  const WaterPicture& picture_of(const ui::Water& water, Pixels window);

  const ui::Font& font() const { return *font_; }

 private:
  struct KnownWater {
    std::uint64_t hash = 0;
    bool is_used = false;
    WaterPicture picture;
  };

  Pixels window() const { return batch_.stencil().window(); }

  void paint_shape(Shape shape, Backlog& backlog);
  void paint_mask(Shape shape, const Blend& blend);
  void paint_text(const ui::Text& text);
  void paint_water(const ui::Water& water);

  Batch batch_;
  Atlas atlas_;
  WaterTextures water_textures_;
  std::vector<KnownWater> waters_;
  ui::WaterDetail detail_{};
  std::shared_ptr<const ui::Font> font_;
};

}  // namespace aqueduct::render
