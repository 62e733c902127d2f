#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include <aqueduct/base/rect.hpp>
#include <aqueduct/ui/color.hpp>

/// What a frame looks like, as plain values in window pixels, from back to front.
namespace aqueduct::ui {

/// One colour, or a blend from the top of a shape to its bottom.
struct Paint {
  constexpr Paint(Color color = {}) : top(color), bottom(color) {}
  constexpr Paint(Color upper, Color lower) : top(upper), bottom(lower) {}

  Color top;
  Color bottom;

  bool operator==(const Paint&) const = default;
};

/// A rounded rectangle; with enough radius, a pill or a disc.
struct Box {
  Rect rect;
  float radius = 0;
  Paint fill;
  float border = 0;  ///< Lies inside the edge.
  Color border_color;
  float blur = 0;  ///< Softens the edge over this width, for shadows and glows.

  bool operator==(const Box&) const = default;
};

/// A simple polygon, convex or not, wound either way. Fills of one paint that follow each other
/// are painted as one shape.
struct Fill {
  std::vector<Vec2> corners;
  Paint paint;

  bool operator==(const Fill&) const = default;
};

/// A line with round ends and joins. Strokes of one colour that follow each other are blended once.
struct Stroke {
  std::vector<Vec2> points;
  float width = 1;
  Color color;
  bool closed = false;

  bool operator==(const Stroke&) const = default;
};

enum class Weight { regular, bold };

/// One line of UTF-8.
struct Text {
  Vec2 origin;  ///< The left end of the baseline.
  std::string text;
  float size = 0;  ///< The em.
  Weight weight = Weight::regular;
  Color color;

  bool operator==(const Text&) const = default;
};

struct Drop {
  Vec2 position;
  Vec2 velocity;  ///< Pixels a second.

  bool operator==(const Drop&) const = default;
};

/// Particles that are drawn as one smooth body, with foam and trails where they are fast.
struct Water {
  std::vector<Drop> drops;
  float spacing = 1;      ///< Between drops at rest.
  double seconds = 0;     ///< The flow's own clock, which carries the trails along.
  std::size_t brine = 0;  ///< So many of the last drops are brine, which is rosy and has crystals.
  /// Where there are ponds, a body of water darkens from this y down, over so many pixels.
  float gloom_begins = 0;
  float gloom_span = 0;
  Color dye;  ///< Unless it is clear, fresh water is this one flat colour, and brine is grey.

  std::span<const Drop> brine_drops() const {
    return std::span(drops).last(std::min(brine, drops.size()));
  }

  bool operator==(const Water&) const = default;
};

struct Still;
using Drawing = std::variant<Box, Fill, Stroke, Text, Water, Still>;
using DrawList = std::vector<Drawing>;

/// Drawings that do not change. They are painted once for as long as an equal Still keeps coming,
/// which is quickest to see if it has the very same list.
struct Still {
  std::shared_ptr<const DrawList> drawings;
  /// If it is given, only this part shows, and it is painted like any other drawings.
  std::optional<Rect> part;

  bool operator==(const Still& other) const;
};

/// Draws something to fit an area, such as the icon on a button.
using Picture = std::function<void(DrawList& list, Rect area, Color ink)>;

Box disc(Vec2 centre, float radius, Paint fill);

/// Points along a circle. Degrees run clockwise from the right.
std::vector<Vec2> arc(Vec2 centre, float radius, float from_degrees, float sweep_degrees);

}  // namespace aqueduct::ui
