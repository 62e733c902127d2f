#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <aqueduct/ui/draw_list.hpp>
#include <aqueduct/ui/font.hpp>

namespace aqueduct::ui {

/// The start is the side that the player's language is read from.
enum class Align { left, centre, start, end };

struct TextStyle {
  float size = 0;
  Weight weight = Weight::regular;
  Color color = colors::cream;
  Align align = Align::centre;
};

inline constexpr float line_spacing = 1.3F;

/// Breaks text at newlines, between words, and inside a word that is wider than a whole line.
std::vector<std::string> wrap(const Font& font, std::string_view text, const TextStyle& style,
                              float width);

/// Whether `wrap` could part it without breaking a word.
bool can_wrap(const Font& font, std::string_view text, Weight weight);

/// About how many Latin letters would take as much room, for a plan made without a font.
float breadth_in_letters(std::string_view text);

/// A draw list in the making, and the means to write on it.
struct Canvas {
  DrawList& list;
  const Font& font;
  float text_scale = 1;  ///< The player's setting. Text grows by it as far as its area allows.
  bool is_right_to_left = false;  ///< The player's language is.

  /// For text whose size already allows for the player's setting.
  Canvas unscaled() const { return {list, font, 1, is_right_to_left}; }

  /// A part of a whole, placed as for English, moved to where the player's language has it.
  Rect in_reading_order(Rect part, Rect whole) const;

  /// One line, centred from top to bottom. Too long a line shrinks, then wraps if its area is
  /// tall enough, and at last loses its end.
  void line(std::string_view text, Rect area, TextStyle style) const;

  /// Wrapped lines, centred from top to bottom. They shrink until they fit.
  void paragraph(std::string_view text, Rect area, TextStyle style) const;

  /// The lines that `wrap` has made of a text, from the first row down. They all run in the whole
  /// text's direction, whatever each begins with.
  void lines(const std::vector<std::string>& wrapped, Rect first_row, TextStyle style) const;
};

}  // namespace aqueduct::ui
