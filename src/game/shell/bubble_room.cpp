#include "shell/bubble_room.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include <aqueduct/ui/bubble_art.hpp>

namespace aqueduct::game {
namespace {

/// With these in reach, no bubble can leave a player stuck.
constexpr std::array ways_on{ui::Role::rest, ui::Role::menu, ui::Role::back, ui::Role::onward};

/// In ems. The long lines fit in a heading's place, and the short ones between things. All but the
/// first sit close, with little room for a tail.
constexpr std::array line_lengths{
    ui::pleasant_line, ui::pleasant_line, 20.F, 25.F, 31.F, 11.F, 8.F, 9.F};

/// Nothing has to be chosen while it shows, so the buttons matter less than the picture.
bool is_only_read(std::span<const Remark> remarks) {
  return std::ranges::all_of(remarks, &Remark::only_informs);
}

bool has_sketch(const Remark& remark) {
  return !remark.sketch.cells.empty();
}

}  // namespace

bool BubbleRoom::give_more() {
  // An odd shape far from its speaker is worse than a hidden heading.
  if (cover_ != Cover::nothing && shape_ + 1 < line_lengths.size()) {
    ++shape_;
    return true;
  }
  if (cover_ == Cover::greater_need) return false;
  shape_ = 0;
  cover_ = static_cast<Cover>(static_cast<int>(cover_) + 1);
  return true;
}

bubbles::Look BubbleRoom::look(const ui::Font& font, const ui::Layout& layout) const {
  bubbles::Look look = ui::bubble_look(
      font, layout, [shows = shows_speaker()](const bubbles::Bubble&) { return shows; },
      line_lengths.at(shape_));
  if (shape_ > 0) look.tail = look.gap /= 2;
  return look;
}

/// The last shape fits in the place of one big target.
bool BubbleRoom::shows_speaker() const {
  return shape_ + 1 < line_lengths.size();
}

bool BubbleRoom::is_tight() const {
  return cover_ >= Cover::lesser_need;
}

bool BubbleRoom::spares(const ui::Control& control, std::span<const Remark> remarks) const {
  if (std::ranges::count(ways_on, control.role) > 0) return true;
  if (std::ranges::count(remarks, control.id, &Remark::at) > 0) return true;
  // Whoever is given a hint studies the whole board, though none of it can be chosen.
  if (control.look == ui::Look::spot)
    return cover_ < Cover::cells && (control.enabled || std::ranges::any_of(remarks, has_sketch));
  if (!control.enabled) return cover_ < Cover::idle_buttons;
  return cover_ < (is_only_read(remarks) ? Cover::lesser_need : Cover::greater_need);
}

std::vector<Rect> BubbleRoom::keep_out(const Screen& screen, const ui::Controls& controls,
                                       std::span<const Remark> remarks) const {
  const Arrangement& arrangement = screen.arrangement();
  std::vector<Rect> areas;
  for (const ui::Control& control : controls) {
    if (spares(control, remarks)) areas.push_back(control.area);
  }
  for (const Remark& remark : remarks) {
    for (const puzzle::Cell cell : remark.sketch.cells)
      areas.push_back(arrangement.board.pixels(area_of(cell)));
  }
  if (cover_ < Cover::words) std::ranges::copy(arrangement.sights, std::back_inserter(areas));
  if (cover_ < (is_only_read(remarks) ? Cover::greater_need : Cover::lesser_need))
    std::ranges::copy(screen.sights(), std::back_inserter(areas));
  return areas;
}

}  // namespace aqueduct::game
