#include <algorithm>
#include <cmath>
#include <span>

#include <aqueduct/ui/canvas.hpp>
#include <aqueduct/utf8/characters.hpp>

#include "direction.hpp"
#include "even_lines.hpp"
#include "shaper.hpp"

namespace aqueduct::ui {
namespace {

/// Text shrinks no further than this share of its size; smaller would not be read.
constexpr float least_shrink = 0.6F;

/// From the middle of a line to its baseline, in ems.
constexpr float baseline_drop = 0.34F;

/// How many clusters fit the width; at least one.
std::size_t clusters_that_fit(std::span<const Cluster> clusters, float size, float width) {
  std::size_t count = 1;
  for (float ems = clusters.front().width; count < clusters.size(); ++count) {
    ems += clusters[count].width;
    if (size * ems > width) break;
  }
  return count;
}

/// How many go on the next line, with the spaces after them, which need no room.
std::size_t clusters_on_line(std::span<const Cluster> clusters, float size, float width) {
  std::size_t fitting = clusters_that_fit(clusters, size, width);
  while (fitting < clusters.size() && clusters[fitting].is_space) ++fitting;
  for (const LineEnd least : {LineEnd::freely, LineEnd::if_need_be}) {
    std::size_t count = fitting;
    while (count > 0 && clusters[count - 1].line_end < least) --count;
    if (!std::ranges::all_of(clusters.first(count), &Cluster::is_space)) return count;
  }
  return fitting;
}

/// Takes the text up to the next newline.
std::string_view take_paragraph(std::string_view& text) {
  const std::string_view paragraph = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), paragraph.size() + 1));
  return paragraph;
}

/// In a right-to-left language, only what is all in other letters runs from the left: a sentence
/// may begin with a number or a Latin word. Otherwise the first letter decides.
bool runs_right_to_left(const Canvas& canvas, std::string_view text) {
  const Directions found = directions_in(text);
  if (!canvas.is_right_to_left) return found.begins_right_to_left;
  return found.has_right_to_left || !found.has_left_to_right;
}

/// A line is drawn in the direction of its first letter, so it may need a mark to stand for one.
std::string made_to_run(std::string line, bool right_to_left) {
  if (directions_in(line).begins_right_to_left != right_to_left)
    line.insert(0, right_to_left ? right_to_left_mark : left_to_right_mark);
  return line;
}

/// The share of a line's spare room that is on its left.
float share_on_the_left(const Canvas& canvas, Align align) {
  if (align == Align::centre) return 0.5F;
  const Align on_the_right = canvas.is_right_to_left ? Align::start : Align::end;
  return align == on_the_right ? 1 : 0;
}

void write_line(const Canvas& canvas, std::string_view text, bool right_to_left, Rect area,
                TextStyle style) {
  if (text.empty()) return;
  const Font& font = canvas.font;
  const float least_size = style.size * least_shrink;
  style.size = std::min(style.size * canvas.text_scale, std::max(style.size, area.h));
  std::string shown = made_to_run(std::string(text), right_to_left);
  const float natural_width = font.width(shown, style.size, style.weight);
  if (natural_width > area.w) {
    const float fitting_size = style.size * area.w / natural_width;
    style.size = std::max(fitting_size, least_size);
    if (fitting_size < least_size) {
      const auto shaped = font.shaped(shown, style.weight);
      const std::size_t count =
          clusters_that_fit(shaped->clusters, style.size, area.w - style.size);
      shown.resize(shaped->clusters[count - 1].end);
      shown += "…";
    }
  }
  const float spare = area.w - font.width(shown, style.size, style.weight);
  const Vec2 origin{area.x + spare * share_on_the_left(canvas, style.align),
                    area.centre().y + baseline_drop * style.size};
  canvas.list.emplace_back(Text{origin, std::move(shown), style.size, style.weight, style.color});
}

}  // namespace

float widest_word(const Font& font, std::string_view text, const TextStyle& style) {
  float widest = 0;
  while (!text.empty()) {
    const auto shaped = font.shaped(take_paragraph(text), style.weight);
    float word = 0;
    for (const Cluster& cluster : shaped->clusters) {
      word += cluster.width;
      if (!cluster.is_space) widest = std::max(widest, word);
      if (cluster.line_end == LineEnd::freely) word = 0;
    }
  }
  return style.size * widest;
}

bool can_wrap(const Font& font, std::string_view text, Weight weight) {
  const auto shaped = font.shaped(text, weight);
  return std::ranges::count(shaped->clusters, LineEnd::freely, &Cluster::line_end) > 1;
}

float breadth_in_letters(std::string_view text) {
  float letters = 0;
  for (const utf8::Character& character : utf8::characters(text))
    letters += script_of(character.point) == Script::japanese ? 2 : 1;
  return letters;
}

std::vector<std::string> wrap(const Font& font, std::string_view text, const TextStyle& style,
                              float width) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    const std::string_view paragraph = take_paragraph(text);
    if (paragraph.empty()) lines.emplace_back();
    const auto shaped = font.shaped(paragraph, style.weight);
    std::span<const Cluster> rest = shaped->clusters;
    for (std::size_t start = 0; !rest.empty();) {
      const std::size_t count = clusters_on_line(rest, style.size, width);
      const std::size_t end = rest[count - 1].end;
      std::string& line = lines.emplace_back(paragraph.substr(start, end - start));
      line.erase(line.find_last_not_of(' ') + 1);
      rest = rest.subspan(count);
      start = end;
    }
  }
  return lines;
}

Rect Canvas::in_reading_order(Rect part, Rect whole) const {
  if (is_right_to_left) part.x = whole.x + whole.right() - part.right();
  return part;
}

void Canvas::line(std::string_view text, Rect area, TextStyle style) const {
  const float least_size = style.size * least_shrink;
  if (area.h >= 2 * line_spacing * least_size &&
      font.width(text, least_size, style.weight) > area.w && can_wrap(font, text, style.weight)) {
    paragraph(text, area, style);
  } else {
    write_line(*this, text, runs_right_to_left(*this, text), area, style);
  }
}

void Canvas::lines(const std::vector<std::string>& wrapped, Rect first_row, TextStyle style) const {
  std::string whole;
  for (const std::string& each : wrapped) whole += each;
  const bool right_to_left = runs_right_to_left(*this, whole);
  Rect row = first_row;
  for (const std::string& each : wrapped) {
    write_line(*this, each, right_to_left, row, style);
    row.y += row.h;
  }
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
  std::vector<std::string> wrapped = wrap(font, text, style, area.w);
  while (wrapped.size() > lines_that_fit() && style.size > least_size) {
    style.size *= 0.92F;
    wrapped = wrap(font, text, style, area.w);
  }
  if (wrapped.size() > lines_that_fit()) {
    wrapped.resize(lines_that_fit());
    wrapped.back() += "…";
  } else if (wrapped.size() > 1) {
    wrapped = even_lines(font, text, style, area.w);
  }

  const float pitch = style.size * line_spacing;
  Rect row = Rect::around(area.centre(), {area.w, pitch * static_cast<float>(wrapped.size())});
  row.h = pitch;
  unscaled().lines(wrapped, row, style);
}

}  // namespace aqueduct::ui
