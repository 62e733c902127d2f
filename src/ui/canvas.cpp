#include <algorithm>
#include <cmath>

#include <aqueduct/ui/canvas.hpp>

#include "even_lines.hpp"

namespace aqueduct::ui {
namespace {

/// Text shrinks no further than this share of its size; smaller would not be read.
constexpr float least_shrink = 0.6F;

/// From the middle of a line to its baseline, in ems.
constexpr float baseline_drop = 0.34F;

bool starts_a_letter(char byte) {
  return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U;
}

/// How many bytes of whole letters fit the width; at least one letter.
std::size_t bytes_that_fit(const Font& font, std::string_view text, const TextStyle& style,
                           float width) {
  std::size_t fitting = 0;
  float used = 0;
  for (std::size_t end = 1; end <= text.size(); ++end) {
    if (end < text.size() && !starts_a_letter(text[end])) continue;
    // The font has no kerning, so widths add up.
    used += font.width(text.substr(fitting, end - fitting), style.size, style.weight);
    if (fitting > 0 && used > width) break;
    fitting = end;
  }
  return fitting;
}

float widest_word(const Font& font, std::string_view text, const TextStyle& style) {
  float widest = 0;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find_first_of(" \n"));
    widest = std::max(widest, font.width(word, style.size, style.weight));
    text.remove_prefix(std::min(text.size(), word.size() + 1));
  }
  return widest;
}

}  // namespace

std::vector<std::string> wrap(const Font& font, std::string_view text, const TextStyle& style,
                              float width) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    const std::string_view rest_of_line = text.substr(0, text.find('\n'));
    std::size_t end = bytes_that_fit(font, rest_of_line, style, width);
    if (end < rest_of_line.size()) {
      const std::size_t space = rest_of_line.rfind(' ', end);
      if (space != std::string_view::npos && space > 0) end = space;
    }
    lines.emplace_back(text.substr(0, end));
    text.remove_prefix(end);
    if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

void Canvas::line(std::string_view text, Rect area, TextStyle style) const {
  if (text.empty()) return;
  const float least_size = style.size * least_shrink;
  style.size = std::min(style.size * text_scale, std::max(style.size, area.h));
  std::string shown(text);
  const float natural_width = font.width(shown, style.size, style.weight);
  if (natural_width > area.w) {
    const float fitting_size = style.size * area.w / natural_width;
    style.size = std::max(fitting_size, least_size);
    if (fitting_size < least_size) {
      shown.resize(bytes_that_fit(font, shown, style, area.w - style.size));
      shown += "…";
    }
  }
  const float spare = area.w - font.width(shown, style.size, style.weight);
  const float indent = spare * static_cast<float>(style.align) / 2;
  const Vec2 origin{area.x + indent, area.centre().y + baseline_drop * style.size};
  list.emplace_back(Text{origin, std::move(shown), style.size, style.weight, style.color});
}

void Canvas::paragraph(std::string_view text, Rect area, TextStyle style) const {
  const float least_size = style.size * least_shrink;
  style.size = std::min(style.size * text_scale, std::max(style.size, area.h / line_spacing));
  // A word is broken only if shrinking would not keep it whole.
  if (const float widest = widest_word(font, text, style); widest > area.w) {
    const float whole_size = 0.99F * style.size * area.w / widest;
    if (whole_size >= least_size) style.size = whole_size;
  }
  const auto lines_that_fit = [&] {
    return static_cast<std::size_t>(std::max(1.F, area.h / (style.size * line_spacing) + 0.01F));
  };
  std::vector<std::string> lines = wrap(font, text, style, area.w);
  while (lines.size() > lines_that_fit() && style.size > least_size) {
    style.size *= 0.92F;
    lines = wrap(font, text, style, area.w);
  }
  if (lines.size() > lines_that_fit()) {
    lines.resize(lines_that_fit());
    lines.back() += "…";
  } else if (lines.size() > 1) {
    lines = even_lines(font, text, style, area.w);
  }

  const float pitch = style.size * line_spacing;
  Rect row = Rect::around(area.centre(), {area.w, pitch * static_cast<float>(lines.size())});
  row.h = pitch;
  for (const std::string& each : lines) {
    Canvas{list, font}.line(each, row, style);
    row.y += pitch;
  }
}

}  // namespace aqueduct::ui
