#pragma once

#include <optional>
#include <span>
#include <vector>

#include <aqueduct/art/board_art.hpp>
#include <aqueduct/puzzle/outline.hpp>

/// Big things to choose between, each of which answers water in its own way. Lengths are in d, from
/// the middle of a treat's foot. None is more than 38 wide.
namespace aqueduct::art {

struct Treat {
  /// Four plants, four that float in a tank, and four instruments.
  enum class Kind {
    sunflower,
    cactus,
    orange_tree,
    tulips,
    duck,
    frog,
    boat,
    pupfish,
    chimes,
    drum,
    wheel,
    bell,
  };

  Kind kind = Kind::sunflower;
  Vec2 foot;
  float lively = 0;   ///< From 0, asleep, to 1.
  float level = 0;    ///< From 0 to 1: how far a plant has grown, or how full a tank is.
  float seconds = 0;  ///< Its own clock, which runs only while it is lively.
  int visits = 0;     ///< How often it has woken. Its colours change with each.
};

constexpr bool is_plant(Treat::Kind kind) {
  return kind <= Treat::Kind::tulips;
}
constexpr bool is_afloat(Treat::Kind kind) {
  return !is_plant(kind) && kind <= Treat::Kind::pupfish;
}

/// The inside of a tank, from its brim to its floor.
inline constexpr Rect treat_tank{-16, -31, 32, 25};

/// Where its water comes from, in the view's own units.
Vec2 spout_of(const Treat& treat);

/// What the water collides with, in the same.
std::vector<puzzle::Polygon> walls_of(const Treat& treat);

/// What lies behind the water, and what in front. With an `accent` it is all of that one colour.
void draw_treat_back(ui::DrawList& list, const BoardView& view, const Treat& treat,
                     std::optional<ui::Color> accent);
void draw_treat_front(ui::DrawList& list, const BoardView& view, const Treat& treat,
                      std::optional<ui::Color> accent);

/// A thick white line round the whole of it, which goes behind both.
void draw_treat_outline(ui::DrawList& list, const BoardView& view, const Treat& treat);

/// The butterflies, bubbles or notes that rise from a lively one.
void draw_treat_joy(ui::DrawList& list, const BoardView& view, const Treat& treat);

/// The taps of a row, given from left to right. Their pipe comes down from above the window at
/// `middle`, and so keeps out of the top corners.
void draw_treat_taps(ui::DrawList& list, const BoardView& view, std::span<const Treat> row,
                     float middle);

/// For a button.
ui::Picture treat_picture(Treat::Kind kind);

}  // namespace aqueduct::art
