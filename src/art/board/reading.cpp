#include "board/reading.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "palette.hpp"

namespace aqueduct::art {
namespace {

/// In d, on a board that is large enough.
constexpr float natural_number_size = 3.6F;
/// A line may be this much wider than its cell, and shrink to this share, to stay in one piece.
constexpr float widest_reading = 1.08F;
constexpr float most_shrunk = 0.9F;

// In ems.
constexpr float digit_height = 0.7F;
constexpr float digit_pitch = 0.98F;
constexpr Vec2 plate_margins{0.4F, 0.22F};

}  // namespace

Reading::Reading(const ui::Font& font, const BoardView& view, float least_size, double held,
                 std::optional<double> need)
    : font_(font),
      lines_{fmt::format("{:.0f}", held)},
      text_size_(std::max(natural_number_size * view.scale, least_size)) {
  if (!need) return;
  const std::string of_need = fmt::format("/ {:.0f}", *need);
  // Measured as it will be once the need is met, so that it keeps its shape while it counts up.
  const float ems = ems_of(fmt::format("{:.0f} {}", *need, of_need)) + plate_margins.x;
  const float fitting = widest_reading * puzzle::cell_size * view.scale / ems;
  if (fitting >= most_shrunk * least_size) {
    lines_.front() += ' ' + of_need;
    text_size_ = std::min(text_size_, fitting);
  } else {
    lines_.push_back(of_need);
    text_size_ = most_shrunk * least_size;
  }
}

Vec2 Reading::size() const {
  float ems = 0;
  for (const std::string& line : lines_) ems = std::max(ems, ems_of(line));
  return (Vec2{ems, digit_pitch * static_cast<float>(lines_.size())} + plate_margins) * text_size_;
}

void Reading::draw(ui::DrawList& list, Vec2 centre) const {
  list.emplace_back(ui::Box{Rect::around(centre, size()), 0.35F * text_size_, palette::edge,
                            0.05F * text_size_, palette::old_wall});
  float baseline = (digit_height - digit_pitch * static_cast<float>(lines_.size() - 1)) / 2;
  for (const std::string& line : lines_) {
    list.emplace_back(ui::Text{centre + Vec2{-ems_of(line) / 2, baseline} * text_size_, line,
                               text_size_, ui::Weight::bold, ui::colors::cream});
    baseline += digit_pitch;
  }
}

}  // namespace aqueduct::art
